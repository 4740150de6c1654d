from pathlib import Path

import pytest

from judge.judging import judge as judge_source
from judge.practice.help import model_in, style_note
from judge.practice.submit import open_problem
from judge.problem.catalog import load_problem
from judge.problem.locate import BUNDLED_PROBLEMS
from judge.verdict import Verdict

IDS = sorted(spec.stem for spec in BUNDLED_PROBLEMS.glob("*.yaml"))
ROUTES = [id for id in IDS if (BUNDLED_PROBLEMS.parent / f"reference/{id}.function.py").exists()]
PARTS = ("**Idea.**", "**Why the obvious approach fails.**", "**Complexity.**", "**Follow-up.**")


def test_every_bundled_problem_has_a_topic_hints_an_editorial_and_a_function():
    for problem in map(load_problem, IDS):
        assert problem.info.topic and problem.info.hints, problem.info.id
        assert all(part in " ".join(problem.editorial.split()) for part in PARTS), problem.info.id
        assert style_note(problem, model_in(problem, "function"), "function") == "", problem.info.id


@pytest.mark.exhaustive
@pytest.mark.parametrize("id", ROUTES)
def test_the_function_that_is_shown_is_accepted(id):
    problem, sandbox = open_problem(id)
    result = judge_source(problem, model_in(problem, "function"), sandbox, explain=False)
    assert (result.verdict, result.style) == (Verdict.AC, "function")


def test_the_model_follows_the_style_that_was_written(judge, own):
    Path("function.py").write_text(judge("show", "small-easy", "--solution").stdout)
    assert "Python function" in (done := judge("run", "small-easy", "function.py")).stdout
    assert done.returncode == 0
    judge("run", "small-easy", "right.py")
    assert judge("show", "small-easy", "--solution").stdout == own.right
    typed = judge("show", "flood-fill", "--solution", "--program")
    assert "def floodFill" in typed.stdout and "This model is a function" in typed.stderr


def test_a_parents_function_is_not_shown_for_another_signature(own):
    Path("problems/renamed.yaml").write_text('extends: small-easy\nfunction: "go(grid: int[][]) -> int"\n')
    problem = load_problem("renamed")
    assert "is a whole program" in style_note(problem, model_in(problem, "function"), "function")
