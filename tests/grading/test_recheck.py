import pytest
from msgspec.structs import replace

from judge.errors import HostError
from judge.grading import recheck
from judge.grading.built_solution import built_solution
from judge.grading.cpu_lock import shared_cpu_lock
from judge.grading.recheck import run_with_recheck
from judge.languages.source import Source
from judge.problem.catalog import load_problem


class Watched:
    """The real runner. It notes whether each run was alone, and sets how loaded each run looks."""

    def __init__(self, solution, load):
        self.solution, self.load, self.alone = solution, load, []

    def run(self, stdin, limits):
        facts = self.solution.runner.run(stdin, limits)
        self.alone.append(not self.solution.cpu_lock.has_other_workers)
        return replace(facts, **{"queued_ms": 0} | next(self.load, {}))


@pytest.fixture
def tried(problem, source, sandbox, tmp_path, monkeypatch):
    """The verdict, and for each run whether it was alone, under a limit of 200 ms."""
    monkeypatch.setattr(recheck, "PAUSES_SECONDS", (0, 0, 0))

    def run(statement, *later, **load):
        double = problem()
        with (
            shared_cpu_lock(tmp_path) as cpu_lock,
            built_solution(double, source(statement), sandbox, cpu_lock=cpu_lock) as solution,
        ):
            watched = Watched(solution, iter([load, *later]))
            limits = replace(solution.limits, cpu_ms=200, wall_ms=600)
            attempt = run_with_recheck(
                replace(solution, runner=watched, limits=limits), double.groups()[0].tests[0]
            )
        return attempt.verdict, watched.alone

    return run


def test_a_run_within_the_limit_stands(tried):
    assert tried("", cpu_ms=199) == ("AC", [False])


def test_a_plainly_slow_program_runs_once(tried):
    assert tried("while True: pass") == ("TLE", [False])


def test_a_near_miss_is_confirmed_alone(tried):
    assert tried("while time.process_time() < 0.21: pass") == ("TLE", [False, True])


@pytest.mark.parametrize(
    "load",
    [
        {"cpu_ms": 250},
        {"exceeded": "wall", "status": -9},
        {"status": -9},
        {"exceeded": "cpu", "cpu_ms": 300, "queued_ms": 900},
    ],
    ids=["slowed", "starved", "killed", "slowed a lot"],
)
def test_a_run_that_the_host_spoiled_does_not_stand(tried, load):
    assert tried("", **load) == ("AC", [False, load.get("exceeded") != "wall"])


def test_a_near_miss_is_not_confirmed_on_an_overloaded_machine(tried):
    overloaded = {"cpu_ms": 220, "queued_ms": 2000}
    assert tried("", overloaded, **overloaded) == ("AC", [False, True, True])
    with pytest.raises(HostError, match="too busy"):
        tried("", *[overloaded] * 3, **overloaded)


@pytest.mark.parametrize(("faults", "alone"), [(0, [False, False]), (9999, [False, False, True])])
def test_a_sleeper_pauses_the_other_workers_only_on_a_machine_that_swaps(tried, monkeypatch, faults, alone):
    monkeypatch.setattr("judge.grading.recheck._major_page_faults", iter([0, faults]).__next__)
    assert tried("time.sleep(30)") == ("TLE", alone)


@pytest.mark.parametrize(
    ("statement", "verdict"),
    [
        ("for _ in range(10**7): os.write(1, b'1234\\n')", "OLE"),
        ("os.write(1, b'1\\n' * 10**5)\nwhile time.process_time() < 0.21: pass", "OLE"),
        ("print('debug\\n' * 1000, flush=True)\nwhile True: pass", "TLE"),
        ("os.write(2, b'1\\n' * 10**5)\nwhile True: pass", "TLE"),
    ],
)
def test_a_flood_is_ole_even_where_time_runs_out_first(tried, statement, verdict):
    assert tried(statement)[0] == verdict


def test_a_function_floods_through_standard_error(sandbox):
    grid = load_problem("maze-shortest-path")
    text = "def shortestPath(grid):\n    print('1' * 10**5, flush=True)\n    while True: pass"
    with built_solution(grid, Source("python", {"a.py": text.encode()}), sandbox) as solution:
        assert solution.attempt(b"1 1\n0\n", b"0\n", cpu_ms=100).verdict == "OLE"
