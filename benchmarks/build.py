"""Times each problem's first build, its load from the cache, and the check of a small output.

    taskset -c 0 python benchmarks/build.py [PROBLEM...]

A build and a load are each a whole fresh process. The build includes running the model solution on every
test. Preparing the Python toolchain, which is done once for all problems, is timed apart.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
import timeit
from functools import partial

from judge.problem.catalog import load_problem, problem_ids

BUILD_TARGET_SECONDS = 5

BUILD = "import sys, judge.problem.catalog as catalog; catalog.load_problem(sys.argv[1]).groups()"
LIST = "import judge.problem.catalog as catalog; catalog.list_problems()"
PREPARE = """
from judge.languages.toolchain import toolchain
from judge.sandbox.sandbox import Sandbox
toolchain("python", Sandbox.detect())
"""


def seconds(script: str, *arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", script, *arguments], check=True)
    return time.perf_counter() - start


def best_ms(script: str, *arguments: str) -> float:
    return 1000 * min(seconds(script, *arguments) for _ in range(5))


def main() -> int:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"Python toolchain, once: {seconds(PREPARE):.2f} s")
    print(f"bare interpreter: {best_ms(''):.0f} ms; list_problems: {best_ms(LIST):.0f} ms")
    print(f"{'problem':22}{'tests':>6}{'MiB':>6}{'build s':>9}{'load ms':>9}{'right µs':>10}{'wrong µs':>10}")
    slowest = 0.0
    for id in sys.argv[1:] or problem_ids():
        build, load_ms = seconds(BUILD, id), best_ms(BUILD, id)
        problem = load_problem(id)
        tests = [test for group in problem.groups() for test in group.tests]
        mib = sum(len(test.input()) + len(test.answer()) for test in tests) / 2**20
        input, answer = tests[0].input(), tests[0].answer()
        right, wrong = (
            min(timeit.repeat(partial(problem.check, input, answer, output), number=100, repeat=5)) * 10_000
            for output in (answer.rstrip(), answer + b"1\n")  # an identical output would take a shortcut
        )
        print(f"{id:22}{len(tests):6}{mib:6.1f}{build:9.2f}{load_ms:9.0f}{right:10.1f}{wrong:10.1f}")
        slowest = max(slowest, build)
    print(f"largest process: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10} MiB")
    return slowest > BUILD_TARGET_SECONDS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        sys.exit(main())
