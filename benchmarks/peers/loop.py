"""The simplest judge: compile, then one subprocess a test. With --bubblewrap, each goes through `bwrap`.

    python loop.py [--bubblewrap] TESTS LANGUAGES_JSON SUBMISSION...

Like Gridjudge, it stops a group of tests at its first failure. It prints the names of those that pass all.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

BUBBLEWRAP = ["bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/", "/", "--dev", "/dev"]


def passes(command: list[str], folder: str, test: Path, seconds: float) -> bool:
    with open(test) as stdin:
        process = subprocess.Popen(
            command, stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, cwd=folder
        )
    # A timer, since subprocess's own timeout polls, and that would slow every test.
    signal.signal(signal.SIGALRM, lambda *_: process.kill())
    signal.setitimer(signal.ITIMER_REAL, seconds)
    output = process.communicate()[0]
    signal.setitimer(signal.ITIMER_REAL, 0)
    return process.returncode == 0 and output.split() == test.with_suffix(".ans").read_bytes().split()


def main(arguments: list[str]) -> None:
    sandboxed = arguments[0] == "--bubblewrap"
    tests, languages, *submissions = arguments[sandboxed:]
    groups = [sorted(group.glob("*.in")) for group in Path(tests).iterdir()]
    for submission in map(Path, submissions):
        language = json.loads(languages)[submission.suffix]
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "Main" + submission.suffix).write_bytes(submission.read_bytes())
            sandbox = [*BUBBLEWRAP, "--proc", "/proc", "--bind", folder, folder] if sandboxed else []
            if language["compile"]:
                environment = os.environ | {"TMPDIR": folder}
                cache = environment["XDG_CACHE_HOME"]  # Swift and Go keep their libraries there
                command = (sandbox and [*sandbox, "--bind", cache, cache]) + language["compile"]
                if subprocess.run(command, cwd=folder, env=environment, capture_output=True).returncode:
                    continue
            command, seconds = sandbox + language["run"], language["seconds"]
            passed = [all(passes(command, folder, test, seconds) for test in group) for group in groups]
            if all(passed):
                print(submission.stem)


if __name__ == "__main__":
    main(sys.argv[1:])
