"""Explanations of real programs, run in the real sandbox."""

import json
import runpy
from pathlib import Path

import pytest

from judge.errors import HostError
from judge.grading.explain.explain import explain
from judge.languages.catalog import language_of
from judge.languages.toolchain import toolchain
from judge.sandbox.sandbox import Sandbox
from judge.verdict import Verdict

corpus = runpy.run_path(str(Path(__file__).with_name("corpus.py")))
CASES, opened = corpus["cases"](), corpus["opened"]
SUM = """
title: Sum
statement: Print the sum of two numbers.
samples:
  - {input: "2 3", answer: "5"}
groups:
  - name: hidden
    points: 100
    tests:
      - {input: "424242 1", answer: "424243"}
"""


def require(case):
    try:
        toolchain(language_of(case.file).id, Sandbox.detect())
    except HostError as error:
        pytest.skip(str(error))


def named(name):
    return next(case for case in CASES if case.id.endswith(name))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_a_wrong_solution_is_explained(case, tmp_path):
    require(case)
    with opened(case, tmp_path) as (entrant, failed_test):
        explanation = explain(entrant.problem, entrant, case.verdict, failed_test)
        shown = explanation.counterexample
        assert case.says in f"{explanation.diagnosis} {explanation.remark} {shown and shown.message}"

        if case.verdict in (Verdict.TLE, Verdict.MLE):
            # A busy machine may blur the times. It may then say less, but nothing else.
            assert explanation.mistake in (case.mistake, None)
            assert not explanation.growth or explanation.growth.trend in (case.trend, None)
            return
        assert explanation.mistake == case.mistake
        assert (shown is None) == (case.cells == 0)
        if shown:
            assert len(shown.picture.rows) * len(shown.picture.rows[0]) <= case.cells
            assert entrant.problem.solve(shown.input.encode()).decode() == shown.expected
        if shown and case.name != "flaky" and shown.verdict is not Verdict.OLE:
            again = entrant.attempt(shown.input.encode(), shown.expected.encode())
            assert (again.verdict, again.output.decode()) == (shown.verdict, shown.got)
            assert again.verdict is not Verdict.AC


def test_an_explanation_repeats(tmp_path):
    case = named("narrow beam")
    with opened(case, tmp_path) as (entrant, failed_test):
        first, second = (explain(entrant.problem, entrant, case.verdict, failed_test) for _ in range(2))
    assert first.counterexample
    assert first == second


def test_backtracking_is_named_and_plotted_beside_the_model(tmp_path):
    case = named("textbook.py/unmarks-cells")
    with opened(case, tmp_path) as (entrant, failed_test):
        explanation = explain(entrant.problem, entrant, case.verdict, failed_test)
    assert explanation.mistake == "unmarks-cells"
    assert explanation.growth.submitted[-1].timed_out
    assert explanation.growth.model[-1].cells > 100 * explanation.growth.submitted[-1].cells


@pytest.fixture
def run_sum(judge, tmp_path):
    def run(program):
        (tmp_path / "sum.yaml").write_text(SUM)
        (tmp_path / "sum.py").write_text(program)
        return json.loads(judge("run", "sum.yaml", "sum.py", "--json").stdout)

    return run


def test_a_prompt_is_named_without_a_grid(run_sum):
    assert run_sum("print(sum(map(int, input('Numbers: ').split())))")["mistake"] == "extra-output"


def test_a_crash_on_a_sample_gives_its_line(run_sum):
    result = run_sum("a, b = input().split()\nprint(a - b)")
    assert "TypeError" in result["diagnosis"]
    assert "line 2 (`print(a - b)`)" in result["diagnosis"]


def test_a_crash_cannot_carry_a_hidden_test_into_the_explanation(run_sum):
    result = run_sum("line = input()\nassert line == '2 3', line\nprint(5)")
    assert result["verdict"] == "RE"
    assert [result[key] for key in ("counterexample", "diagnosis", "remark")] == [None] * 3
