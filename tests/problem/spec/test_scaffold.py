import re

import pytest

from judge.errors import UsageError
from judge.problem.catalog import load_problem
from judge.problem.spec.scaffold import write_spec
from tests.bundled import IDS, exhaustive_unless_quick


@pytest.mark.parametrize("parent", [None, *map(exhaustive_unless_quick, IDS)])
def test_a_new_spec_is_valid_as_written_and_with_its_comments_in_force(write, parent):
    path = write_spec("no", parent, maze=not parent)
    problem = load_problem("no")
    assert problem.info.title == "No" and problem.samples()
    if parent:
        assert problem.rules == load_problem(parent).rules

    keys = r"(?m)^( *)# (?=  |(?!yaml)[a-z_]+:)"
    path.write_text(re.sub(keys, r"\1", path.read_text()))
    uncommented = load_problem("no")
    assert (uncommented.rules, uncommented.info.difficulty) == (problem.rules, "medium")
    assert uncommented.samples()[0].note


def test_a_parent_given_by_path_is_found_from_the_new_spec(write):
    write("old/echo.yaml", "groups: [{name: a, points: 7, tests: [{input: 1, answer: 1}]}]")
    write_spec("mine", "old/echo.yaml")
    assert load_problem("mine").groups()[0].points == 7


@pytest.mark.parametrize("name", ["taken", "grid-markers", "../up", "two words", "line\n"])
def test_a_name_that_is_taken_or_unfit_is_refused(write, name):
    taken = write("problems/taken.yaml", "mine")
    with pytest.raises(UsageError):
        write_spec(name)
    assert (list(taken.parent.iterdir()), taken.read_text()) == ([taken], "mine")
