"""What the judge tells the author of each wrong solution in natural_bugs.yaml, and what the fix costs.

    python benchmarks/natural_bugs.py [WORD...]      only the bugs whose name holds one of the words

Each bug's true cause is printed above the judge's explanation, so that a reader can compare the two.
"""

import multiprocessing
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

import judge
from judge.explain import fix
from judge.grading.result import Result
from judge.sandbox.session import Session


class Bug(NamedTuple):
    name: str
    problem: str
    file: str
    code: str
    cause: str


def bugs() -> Iterator[Bug]:
    for program in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text()):
        problem, file = program["problem"], program["file"]
        for name, (cause, *texts) in program["bugs"].items():
            code = program["code"]
            for right, wrong in zip(texts[::2], texts[1::2], strict=True):
                code = code.replace(right, wrong)
            yield Bug(f"{problem}/{file}:{name}", problem, file, code, cause)


def judged(bug: Bug) -> tuple[Result, float]:
    """Returns the result, and the CPU seconds of the search for a fix, with the programs that it ran."""
    find_fix, run = fix.find_fix, Session.run
    seconds = sandboxed_seconds = 0.0

    def counted(*arguments):
        nonlocal sandboxed_seconds
        facts = run(*arguments)
        sandboxed_seconds += facts.cpu_ms / 1000
        return facts

    def timed(*arguments):
        nonlocal seconds
        before = time.process_time() + sandboxed_seconds
        found = find_fix(*arguments)
        seconds += time.process_time() + sandboxed_seconds - before
        return found

    fix.find_fix, Session.run = timed, counted
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, bug.file)
        file.write_text(bug.code)
        return judge.run(bug.problem, file), seconds


def outcome(result: Result) -> str:
    if result.verdict in ("AC", "CE", "JE"):
        return result.verdict
    if result.fix:
        return "fix"
    if (result.diagnosis or "").startswith("Crashes at line"):
        return "crash line"
    return "diagnosis" if result.diagnosis else "nothing"


def main() -> None:
    words = sys.argv[1:]
    outcomes, searches = Counter(), defaultdict(list)
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        for bug in bugs():
            if words and not any(word in bug.name for word in words):
                continue
            result, seconds = pool.apply(judged, [bug])
            outcomes[outcome(result)] += 1
            searches[result.language].append(seconds)
            print(f"{bug.name}  {result.verdict}  {outcome(result)}  {seconds:.1f} s\n  cause: {bug.cause}")
            changes = [f"{it.line}: {it.before.strip()}  ->  {it.after.strip()}" for it in result.fix or []]
            for text in filter(None, [result.diagnosis, result.remark, result.fix_title, *changes]):
                print(f"    {text}")
            sys.stdout.flush()
    print(dict(outcomes))
    for language, seconds in searches.items():
        print(f"{language}: median {statistics.median(seconds):.1f} CPU s, most {max(seconds):.1f} s")


if __name__ == "__main__":
    main()
