"""What an explanation costs, and what it finds, for each of the test suite's wrong solutions.

    python benchmarks/explain.py [WORD...]      only the cases whose name holds one of the words
    python benchmarks/explain.py --fixes [WORD...]      the search for a fix, with its check on every test

Each case runs in a fresh process, as under `judge run`, so its time includes making the probe mazes.
"""

import multiprocessing
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "explain"))

from corpus import Case, cases, opened


def measure(case: Case) -> tuple[str, float, int, int | None, str | None]:
    from judge.explain.explain import explain
    from judge.grading.built_solution import BuiltSolution

    runs = 0
    run = BuiltSolution.run

    def counted(*arguments):
        nonlocal runs
        runs += 1
        return run(*arguments)

    BuiltSolution.run = counted
    with tempfile.TemporaryDirectory() as folder, opened(case, Path(folder)) as (solution, failed_test):
        started = time.perf_counter()
        explanation = explain(solution.problem, solution, case.verdict, failed_test)
        seconds = time.perf_counter() - started
    picture = explanation.counterexample and explanation.counterexample.picture
    cells = picture and len(picture.rows) * len(picture.rows[0])
    return solution.source.language, seconds, runs, cells, explanation.mistake


def measure_fix(case: Case) -> tuple[str, float, str | None]:
    from judge.explain import fix
    from judge.judging import judge

    seconds, find_fix = 0.0, fix.find_fix

    def timed(*arguments):
        nonlocal seconds
        started = time.perf_counter()
        found = find_fix(*arguments)
        seconds = time.perf_counter() - started
        return found

    fix.find_fix = timed
    with tempfile.TemporaryDirectory() as folder, opened(case, Path(folder)) as (solution, _):
        result = judge(solution.problem, solution.source, solution.sandbox, fixes=True)
    return result.language, seconds, result.fix_title


def report_fixes(chosen: list[Case]) -> None:
    searches = defaultdict(list)
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        for case in chosen:
            language, seconds, title = pool.apply(measure_fix, [case])
            searches[language].append((seconds, title))
            print(f"{case.id:72} {seconds * 1000:6.0f} ms  {title or '-'}", flush=True)
    for language, all_ in searches.items():
        fixed = [seconds for seconds, title in all_ if title] or [0]
        print(
            f"{language}: {sum(bool(title) for _, title in all_)} of {len(all_)} fixed;"
            f" a fix took {statistics.median(fixed):.2f} s (median) and {max(fixed):.2f} s (slowest);"
            f" the longest search took {max(seconds for seconds, _ in all_):.2f} s"
        )


def main() -> None:
    words = [word for word in sys.argv[1:] if word != "--fixes"]
    chosen = [case for case in cases() if not words or any(word in case.id for word in words)]
    if "--fixes" in sys.argv:
        report_fixes(chosen)
        return
    seconds_by_language = defaultdict(list)
    misnamed = 0
    print(f"{'case':72} {'ms':>6} {'runs':>5} {'cells':>5}  named")
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        for case in chosen:
            language, seconds, runs, cells, mistake = pool.apply(measure, [case])
            seconds_by_language[language].append(seconds)
            misnamed += mistake != case.mistake
            named = f"{mistake or '-'}{'' if mistake == case.mistake else '  (not as expected)'}"
            print(f"{case.id:72} {seconds * 1000:6.0f} {runs:5} {cells or '-':>5}  {named}", flush=True)
    for language, seconds in seconds_by_language.items():
        print(f"{language}: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")
    print(f"{len(chosen) - misnamed} of {len(chosen)} named as expected")


if __name__ == "__main__":
    main()
