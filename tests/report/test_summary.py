import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from judge.grading import result
from judge.grading.explanation import Growth, GrowthPoint
from judge.report.html import environment
from judge.report.plot import growth_sentence, plot_of
from judge.report.summary import (
    group_by_mistake,
    mean_share,
    needing_attention,
    notable_tests,
    ranks,
    summarise,
)
from judge.report.wording import duration, percent, points
from judge.verdict import Verdict


def test_a_judge_error_is_not_counted_as_a_zero(make):
    verdicts = [Verdict.AC, Verdict.WA, Verdict.CE, Verdict.JE]
    batch = make.batch([make.result(verdict, verdict.lower()) for verdict in verdicts])
    [summary] = summarise(batch)
    assert (summary.mean, summary.median) == (46.7, 40)
    assert mean_share(batch) == pytest.approx(1.4 / 3)
    assert summary.bands == [1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]
    assert {rate.group: rate.passed for rate in summary.pass_rates} == {"samples": 2, "small": 2, "large": 1}
    assert [item.person.author for item in needing_attention(batch)] == ["je"]


def test_only_full_marks_reach_the_last_band(make):
    [summary] = summarise(make.batch([make.result(score=score, author=str(score)) for score in (99.99, 30)]))
    assert summary.bands == [0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0]


def test_mistakes_are_grouped_with_the_smallest_example_first(make):
    large = make.result(Verdict.WA, "a-large")
    small = make.result(
        Verdict.WA, "b-small", counterexample=replace(large.counterexample, input="1 2\n2 3\n")
    )
    unknown = [make.result(Verdict.WA, f"unknown-{n}", mistake=None, diagnosis=None) for n in range(3)]
    groups = group_by_mistake(make.batch([*unknown, large, small, make.result()]))
    assert [(group.title, [entry.person.author for entry in group.entries]) for group in groups] == [
        ("Treats the destination as a wall.", ["b-small", "a-large"]),
        ("Wrong answer", ["unknown-0", "unknown-1", "unknown-2"]),
    ]


def test_ties_share_a_place():
    assert ranks([100, 100, None, 40, 0]) == [1, 1, None, 3, 4]


def test_figures():
    assert [points(score) for score in (0, 100, 33.333, 1400.0, None)] == ["0", "100", "33.33", "1,400", "–"]
    assert [duration(ms) for ms in (1.24, 9.96, 999.7)] == ["1.2 ms", "10 ms", "1.00 s"]
    assert [percent(part, 1000) for part in (0, 1, 999, 1000)] == ["0%", "1%", "99%", "100%"]


series = st.lists(
    st.builds(GrowthPoint, st.integers(1, 10**7), st.floats(0, 60_000), st.booleans()), max_size=6
)


@given(series, series)
def test_every_dot_lies_within_the_axes(submitted, model):
    plot = plot_of(Growth("rooms", submitted, model, None))
    assert len(plot.submitted) == len(submitted)
    assert all(0 <= dot.x <= 1 and 0 <= dot.y <= 1 for dot in plot.submitted + plot.model)


def test_no_trend_is_named_without_one():
    assert "grows" not in growth_sentence(Growth("rooms", [GrowthPoint(9, 1)], [], None))


def test_a_long_group_lists_its_failures_and_extremes():
    tests = [result.TestResult(f"a/{number}", "a", Verdict.AC, 1, 1) for number in range(200)]
    tests[7] = replace(tests[7], verdict=Verdict.WA)
    tests[50], tests[90] = replace(tests[50], cpu_ms=9), replace(tests[90], memory_kib=9)
    assert [test.name for test in notable_tests(tests)] == ["a/7", "a/50", "a/90"]
    assert notable_tests(tests[:20]) == tests[:20]
    assert "197 more in a: all passed" in environment().globals["test_rows"](tests)
