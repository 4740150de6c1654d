import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.grading.scoring import score_group, total, undecided, verdict_of
from judge.problem.interface import Group
from judge.sandbox.facts import Facts, Limits
from judge.verdict import Check, Verdict

AC, WA, JE = Check(Verdict.AC), Check(Verdict.WA), Check(Verdict.JE, "broken")


def group(size, scoring="all", points=60):
    return Group("group", points, [None] * size, scoring)


@pytest.mark.parametrize(
    ("status", "exceeded", "cpu_ms", "verdict"),
    [
        (0, None, 1, None),
        (0, None, 1000, None),
        (0, None, 1000.1, "TLE"),
        (-9, "cpu", 1200, "TLE"),
        (-9, "wall", 2, "TLE"),
        (-9, "memory", 50, "MLE"),
        (0, "memory", 50, "MLE"),
        (-25, "output", 50, "OLE"),
        (-9, "threads", 50, "RE"),
        (1, None, 1, "RE"),
        (-11, None, 1, "RE"),
        (-11, None, 1100, "TLE"),  # overtime must not change what the plain limit would have said
        (-9, "memory", 1100, "TLE"),
    ],
)
def test_verdict_of_facts(status, exceeded, cpu_ms, verdict):
    facts = Facts(status, exceeded, cpu_ms, cpu_ms, 1000, b"", b"")
    assert verdict_of(facts, Limits(1000, 3000, 1 << 18, 1 << 20)) == verdict


@pytest.mark.parametrize(
    ("scoring", "checks", "score"),
    [
        ("all", [AC, AC, AC], 60),
        ("all", [AC, WA], 0),
        ("all", [AC, Check(Verdict.AC, score=0.5), Check(Verdict.AC, score=0.75)], 30),
        ("each", [AC, WA, AC], 40),
        ("each", [AC, WA, Check(Verdict.AC, score=0.5)], 30),
    ],
)
def test_points_of_a_group(scoring, checks, score):
    assert score_group(group(3, scoring), checks).score == pytest.approx(score)


@given(st.lists(st.sampled_from([AC, WA, JE, Check(Verdict.TLE)]), min_size=1))
def test_running_on_past_a_failure_changes_no_all_or_nothing_score(checks):
    stop = next((index + 1 for index, check in enumerate(checks) if check is not AC), len(checks))
    whole = group(len(checks))
    stopped, complete = score_group(whole, checks[:stop]), score_group(whole, checks)
    assert (stopped.verdict, stopped.score) == (complete.verdict, complete.score)
    assert undecided(whole, checks[:stop]) == undecided(whole, checks)


def test_any_judge_error_leaves_a_per_test_score_unknown():
    assert undecided(group(2, "each"), [WA, JE]) is JE
    assert undecided(group(2, "each"), [WA, AC]) is None


def test_thirds_add_up_to_the_whole():
    assert total(score_group(group(7, "each", 100 / 3), [AC] * 7).score for _ in range(3)) == 100
