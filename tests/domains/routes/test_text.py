from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.domains.interface import InvalidInput
from judge.domains.routes.generate.generate import generate, small_mazes
from judge.domains.routes.generate.recipes import Recipe
from judge.domains.routes.rules import Legend, Rules
from judge.domains.routes.text import parse, render
from judge.domains.routes.validity import flaw, refit

DIGITS = Rules(form="spaced", legend=Legend(0, 1), start="marker", goal="marker")
LISTED = Rules(form="wall-list", start="coordinates", goal="coordinates")


def test_a_maze_survives_its_text_however_that_is_saved(random_rules):
    for rules in random_rules(50):
        for maze in islice(small_mazes(rules, "text"), 0, 30, 3):
            text = render(rules, maze)
            assert parse(rules, text) == maze
            assert parse(rules, "\ufeff" + text.replace(" ", "\t ").replace("\n", " \r\n") + "\r\n") == maze


@pytest.mark.parametrize(
    ("rules", "text", "line", "reason"),
    [
        (DIGITS, "", 1, "ends where `n m` should be"),
        (DIGITS, "2,2", 1, "expected whole numbers `n m`"),
        (DIGITS, "0 2", 1, "rows must be from 1 to 500, not 0"),
        (DIGITS, "1 999999999", 1, "columns must be from 1 to 500"),
        (DIGITS, "2 2\n2 3", 3, "row 2 of 2"),
        (DIGITS, "1 3\n2 3", 2, "has 2 cells, not 3"),
        (DIGITS, "1 2\n23", 2, "must have spaces"),
        (DIGITS, "1 3\n2 3 7", 2, "'7' is not one of the symbols 0 1 2 3"),
        (DIGITS, "1 2\n2 3\n\n0 0", 4, "goes on after"),
        (DIGITS, "1 3\n2 2 3", None, "exactly one start, not 2"),
        (DIGITS, "1 2\n2 0", None, "exactly one goal, not 0"),
        (Rules(), "1 2\n. .", 2, "must not have spaces"),
        (Rules(), "1 2\n#.", None, "the start (0, 0) must not be a wall"),
        (Rules(breaks=2), "1 1 3\n.", 1, "k must be from 0 to 2"),
        (Rules(checkpoints=1), "1 4\n.**.", None, "at most 1 checkpoints"),
        (Rules(always_solvable=True), "1 3\n.#.", None, "must be a route"),
        (Rules(distinct_ends=True), "1 1\n.", None, "different cells"),
        (LISTED, "2 2\n0 0 2 0\n0", None, "the goal (2, 0) is outside"),
        (LISTED, "2 2\n0 0 1 1\n1\n0 -1", 4, "outside the grid"),
        (LISTED, "2 2\n0 0 1 1\n2\n0 1\n0 1", 5, "listed twice"),
        (LISTED, "2 2\n0 0 1 1\n5", 3, "w must be from 0 to 4"),
    ],
)
def test_invalid_input_is_told_where_and_why(rules, text, line, reason):
    with pytest.raises(InvalidInput) as raised:
        parse(rules, text)
    assert reason in raised.value.message
    assert raised.value.line == line


@given(
    st.sampled_from([(DIGITS, "2 2\n2 0\n1 3"), (LISTED, "2 2\n0 0 1 1\n1\n0 1")]),
    st.integers(0, 20),
    st.text("012- \nx²\0", max_size=3),
)
def test_damaged_input_is_refused_or_valid(case, place, damage):
    rules, text = case
    try:
        assert flaw(rules, parse(rules, text[:place] + damage + text[place + 1 :])) is None
    except InvalidInput as error:
        assert error.message


def test_a_maze_keeps_its_walls_under_other_rules(random_rules):
    carried = 0
    for old, new in zip(random_rules(100, seed=1), random_rules(100, seed=2), strict=True):
        maze = generate(old, Recipe(size="2-5"), "refit")
        assert refit(old, maze) == maze
        if fitted := refit(new, maze):
            carried += 1
            assert parse(new, render(new, fitted)) == fitted
            assert fitted.find("#") == maze.find("#")
    assert carried > 30
