"""Times `judge verify` on the catalogue or some of it, with an empty cache and again, then `judge export`.

taskset -c 0,1 python benchmarks/verify.py [--mutants] [PROBLEM...]
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TARGET_SECONDS = 120


def timed(label: str, *arguments: str) -> float:
    cpu_before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    start = time.perf_counter()
    done = subprocess.run(
        [Path(sys.executable).with_name("judge"), *arguments], capture_output=True, text=True
    )
    seconds = time.perf_counter() - start
    cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu_before
    print(f"{label:32}{seconds:7.1f} s{cpu:7.1f} s of CPU", flush=True)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)
    return seconds


def main() -> int:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    problems = [word for word in sys.argv[1:] if word != "--mutants"]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        cold = timed("verify, empty cache", "verify", *problems)
        timed("verify again", "verify", *problems)
        exported = problems[0] if problems else "rat-in-a-maze"
        timed(f"export {exported}", "export", exported, "--out", f"{folder}/package")
        timed("verify that package", "verify", f"{folder}/package")
        if "--mutants" in sys.argv:
            timed("verify --mutants", "verify", "--mutants", *problems)
    return cold > TARGET_SECONDS


if __name__ == "__main__":
    sys.exit(main())
