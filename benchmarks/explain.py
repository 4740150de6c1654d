"""What an explanation costs, and what it finds, for each of the test suite's wrong solutions.

    python benchmarks/explain.py [WORD...]      only the cases whose name holds one of the words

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


def main() -> None:
    words = sys.argv[1:]
    chosen = [case for case in cases() if not words or any(word in case.id for word in words)]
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
