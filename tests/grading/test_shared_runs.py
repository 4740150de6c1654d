"""Which tests get a fresh process, and that no verdict depends on it."""

from pathlib import Path

import pytest

from judge.core.paths import BUNDLED
from judge.grading import shared_runs
from judge.grading.built_solution import built_solution
from judge.grading.shared_runs import MAX_INPUT_BYTES, run_tests
from judge.judging import judge
from judge.languages.catalog import language_of
from judge.languages.runner import Runner
from judge.languages.source import Source
from judge.problem.catalog import load_problem

SAMPLES = sorted(path for path in (BUNDLED / "submissions").glob("*/*.*") if path.suffix in (".java", ".js"))
SAMPLES += [  # of Python's many, those of a maze and of each kind of call
    path
    for name in ("rat-in-a-maze", "grid-markers", "two-sum", "lru-cache", "reverse-list")
    for path in sorted((BUNDLED / "submissions" / name).glob("*.py"))
]


@pytest.fixture
def run(problem, sandbox, monkeypatch):
    """Runs a solution that doubles n. Gives the verdicts, the fresh runs' n, and the number of shared processes."""

    def run(code="", count=12, public=False, large=()):
        numbers = range(1, count + 1)
        tests = [
            {"input": f"{n} {'x' * MAX_INPUT_BYTES * (n in large)}\n", "answer": f"{2 * n}\n"}
            for n in numbers
        ]
        doubling = problem(
            groups=[{"name": "all", "points": 100, "tests": tests}], limits={"time_ms": 30_000}
        )
        text = f'let n = parseInt(require("fs").readFileSync(0, "utf8"));\n{code}\nconsole.log(2 * n);'
        with built_solution(doubling, Source("javascript", {"a.js": text.encode()}), sandbox) as solution:
            fresh, processes = [], []
            run_fresh, run_shared = Runner.run, Runner.run_shared
            monkeypatch.setattr(
                Runner,
                "run",
                lambda self, stdin, limits: (
                    fresh.append(int(stdin.split()[0])) or run_fresh(self, stdin, limits)
                ),
            )
            monkeypatch.setattr(
                Runner, "run_shared", lambda *given: processes.append(1) or run_shared(*given)
            )
            runs = [run for _, run in run_tests(solution, doubling.groups()[-1].tests, public)]
        failed = {n: run.verdict for n, run in zip(numbers, runs, strict=True) if run.verdict != "AC"}
        return failed, fresh, len(processes)

    return run


def test_the_first_small_test_and_every_large_one_are_fresh(run):
    assert run(large=(1, 7)) == ({}, [1, 2, 7], 1)


def test_public_tests_are_fresh(run):
    assert run(count=5, public=True) == ({}, [1, 2, 3, 4, 5], 0)


def test_each_failure_is_run_again_in_a_fresh_process(run):
    assert run("if (n == 3) n++; if (n == 7) null.a;") == ({3: "WA", 7: "RE"}, [1, 3, 7], 2)


def test_sharing_starts_only_after_a_fresh_pass(run):
    assert run("if (n < 3) n = 0;") == ({1: "WA", 2: "WA"}, [1, 2, 3], 1)


def test_the_fresh_run_stands(run):
    wrong_when_shared = "if (n == 5 && new Error().stack.includes('shared-run')) n = 0;"
    assert run(wrong_when_shared) == ({}, [1, 5], 1)


def test_a_program_that_cannot_share_is_seldom_tried(run):
    assert run("setTimeout(() => {});") == ({}, list(range(1, 13)), 2)


def test_many_tests_are_split_among_processes(run):
    assert run(count=shared_runs.MAX_INPUTS + 10) == ({}, [1], 2)


@pytest.mark.exhaustive
@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_verdicts_are_the_same_without_sharing(path: Path, sandbox, monkeypatch):
    problem, source = (
        load_problem(path.parent.name),
        Source(language_of(path).id, {path.name: path.read_bytes()}),
    )

    def verdicts():
        result = judge(problem, source, sandbox, explain=False)
        return result.score, [(test.name, test.verdict) for test in result.tests]

    with_sharing = verdicts()
    monkeypatch.setattr(shared_runs, "MAX_INPUT_BYTES", 0)
    assert with_sharing == verdicts()
