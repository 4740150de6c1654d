import threading

import pytest
from msgspec.structs import replace

from judge.grading.cpu_lock import CpuLock
from judge.grading.group_runs import MAX_CORES, idle_cores
from judge.judging import judge
from judge.verdict import Verdict


def group(name, *numbers, **keys):
    tests = [{"input": f"{number}\n", "answer": f"{2 * number}\n"} for number in numbers]
    return {"name": name, "points": 10, "tests": tests, **keys}


GROUPS = [group("a", 2, 3, 4), group("b", 5, 6, 7, scoring="each"), group("c", 8, 9), group("d", 10, 11)]


def outcome(result):
    return replace(result, tests=[(test.name, test.verdict) for test in result.tests])


@pytest.mark.parametrize("all_tests", [False, True])
@pytest.mark.parametrize(
    "statement", ["", "n += n in (3, 6)", "if n == 4: time.sleep(0.1); n = 0\nassert n != 8"]
)
def test_the_result_is_the_same_on_any_number_of_cores(statement, all_tests, problem, source, sandbox):
    loaded, told = problem(groups=GROUPS), []
    options = {"all_tests": all_tests, "explain": False}
    alone = judge(loaded, source(statement), sandbox, **options)
    shared = judge(
        loaded,
        source(statement),
        sandbox,
        cores=3,
        on_test=lambda test: told.append((test, threading.get_ident())),
        **options,
    )
    assert outcome(shared) == outcome(alone)
    assert told == [(test, threading.get_ident()) for test in shared.tests]


def test_groups_run_side_by_side(problem, source, sandbox):
    loaded, both = problem(groups=[group("a", 2), group("b", 3)]), threading.Barrier(2, timeout=60)

    def check(input, answer, output, test=None):
        if test.name != "samples/01":
            both.wait()
        return type(loaded).check(loaded, input, answer, output, test)

    loaded.check = check
    assert judge(loaded, source(), sandbox, cores=2).verdict is Verdict.AC


def test_cancelling_ends_the_runs_and_their_threads(problem, source, sandbox):
    class Cancelled(BaseException):
        pass

    class Cancelling(CpuLock):
        def give_way(self):
            if threading.active_count() > threads:
                calls.append(1)
            if len(calls) > 3:
                raise Cancelled

    loaded = problem(groups=GROUPS, limits={"time_ms": 60_000})
    threads, calls = threading.active_count(), []
    with pytest.raises(Cancelled):
        judge(loaded, source("if n > 1: time.sleep(100)"), sandbox, cores=2, cpu_lock=Cancelling())
    assert threading.active_count() == threads


def test_a_submission_always_has_a_core():
    assert 1 <= idle_cores() <= MAX_CORES
