"""Explanations of real programs, run in the real sandbox."""

import json
import runpy
from pathlib import Path

import pytest
from msgspec.structs import replace

from judge.errors import HostError
from judge.explain.explain import explain
from judge.grading.explanation import Explanation
from judge.languages.catalog import language_of
from judge.languages.toolchain import toolchain
from judge.sandbox.sandbox import Sandbox
from judge.verdict import Verdict
from tests.bundled import QUICK_IDS

corpus = runpy.run_path(str(Path(__file__).with_name("corpus.py")))
# Only Python's lines can be counted, so a slow program in another language is left to the benchmark.
CASES = [case for case in corpus["cases"]() if case.line_ms or case.verdict not in (Verdict.TLE, Verdict.MLE)]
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


def is_quick(case):
    return case.id.split("/")[0] in QUICK_IDS and case.file.endswith(".py")


def named(name):
    return next(case for case in CASES if case.id.endswith(name))


@pytest.mark.parametrize(
    "case",
    [
        pytest.param(case, id=case.id, marks=[] if is_quick(case) else [pytest.mark.exhaustive])
        for case in CASES
    ],
)
def test_a_wrong_solution_is_explained(case, steadily):
    require(case)
    with steadily(case) as (solution, failed_test):
        explanation = explain(solution.problem, solution, case.verdict, failed_test)
        shown = explanation.counterexample
        assert case.says in f"{explanation.diagnosis} {explanation.remark} {shown and shown.message}"
        assert explanation.mistake == case.mistake
        if growth := explanation.growth:
            assert (growth.trend, growth.submitted[-1].timed_out, shown) == (case.trend, True, None)
            assert growth.model
            return
        assert (shown is None) == (case.cells == 0) and not case.trend
        if shown:
            assert len(shown.picture.rows) * len(shown.picture.rows[0]) <= case.cells
            assert solution.problem.solve(shown.input.encode()).decode() == shown.expected
        if shown and case.name != "flaky" and shown.verdict is not Verdict.OLE:
            again = solution.attempt(shown.input.encode(), shown.expected.encode())
            assert (again.verdict, again.output.decode()) == (shown.verdict, shown.got)
            assert again.verdict is not Verdict.AC


def test_an_explanation_repeats(steadily):
    case = named("narrow beam")
    with steadily(case) as (solution, failed_test):
        first, second = (explain(solution.problem, solution, case.verdict, failed_test) for _ in range(2))
    assert first.counterexample
    assert first == second


def test_waiting_is_not_shown_as_a_fault_of_the_search(tmp_path):
    case = replace(named("doubles"), source="import time; time.sleep(600)", edits={})
    with corpus["opened"](case, tmp_path) as (solution, failed_test):
        impatient = replace(solution, limits=replace(solution.limits, wall_ms=50))
        assert explain(solution.problem, impatient, Verdict.TLE, failed_test) == Explanation()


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
