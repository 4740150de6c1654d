import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from judge.grading import result as records
from judge.grading.explanation import Counterexample
from judge.grading.view import Audience, view
from judge.verdict import Verdict

TEXTS = ["about", "summary", "message", "input", "expected", "got", "stderr"]
hidden_facts = st.fixed_dictionaries(
    {name: st.text(max_size=8) for name in TEXTS}
    | {"name": st.from_regex(r"big/[a-z]{1,5}", fullmatch=True), "figure": st.integers(0, 10**6)}
)


def result_with(facts, verdict=Verdict.RE, public=False):
    """A result in which everything that a test or a run on it can influence comes from `facts`."""
    name, figure = facts["name"], facts["figure"]
    described = f"{name} ({facts['about']})" if facts["about"] else name
    return records.Result(
        problem="sum",
        author="ada",
        language="python",
        verdict=verdict,
        score=None if verdict is Verdict.JE else 0,
        max_score=100,
        tests=[records.TestResult(name, "big", each, figure / 7, figure) for each in (Verdict.AC, verdict)],
        groups=[records.GroupResult("big", verdict, 0, 100, 1, 5)],
        failure=records.Failure(test=name, public=public, **{text: facts[text] for text in TEXTS}),
        error=facts["message"] if verdict is Verdict.JE else None,
        model=records.Calibration("python", figure, figure, 1),
        counterexample=Counterexample("1 1", "2", "3"),
        remark=f"Small inputs pass. It failed on test {described}.",
    )


@settings(max_examples=60, derandomize=True, deadline=None)
@given(hidden_facts, hidden_facts, st.sampled_from(sorted(set(Verdict) - {Verdict.AC, Verdict.CE})))
def test_nothing_of_a_hidden_test_but_its_verdict_reaches_a_submitter(one, other, verdict):
    for audience in (Audience.VERDICT, Audience.SAMPLES, Audience.EXPLAINED):
        shown = view(result_with(one, verdict), audience)
        assert shown == view(result_with(other, verdict), audience)
        assert shown.tests[-1].verdict is verdict


def test_a_judge_error_without_a_message_is_still_a_judge_error():
    facts = dict.fromkeys(TEXTS, "") | {"name": "big/a", "figure": 1}
    assert "not a zero" in view(result_with(facts, Verdict.JE), Audience.VERDICT).error


@pytest.mark.parametrize(
    ("audience", "sample", "explanation", "hidden_error", "hidden_input"),
    [
        ("verdict", False, False, False, False),
        ("samples", True, False, False, False),
        ("explained", True, True, False, False),
        ("practiser", True, True, True, False),
        ("full", True, True, True, True),
        ("grader", True, True, True, True),
    ],
)
def test_what_each_audience_sees(audience, sample, explanation, hidden_error, hidden_input):
    facts = dict.fromkeys(TEXTS, "text") | {"name": "big/a", "figure": 1}
    hidden = view(result_with(facts), audience)
    assert view(result_with(facts, public=True), audience).failure.has_case == sample
    assert bool(hidden.counterexample) == bool(hidden.remark) == explanation
    assert (bool(hidden.failure.stderr), hidden.failure.has_case) == (hidden_error, hidden_input)
    assert view(hidden, audience) == hidden
    assert view(replace(hidden, verdict=Verdict.CE, compiler_messages="line 3"), audience).compiler_messages
