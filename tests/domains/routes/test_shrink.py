from itertools import islice

import pytest

from judge.domains.routes.generate.generate import generate, small_mazes
from judge.domains.routes.generate.recipes import Recipe
from judge.domains.routes.rules import Rules
from judge.domains.routes.shrink import MazeSimplifier, weight
from judge.domains.routes.solve.search import search
from judge.domains.routes.validity import flaw
from judge.domains.shrink import shrink

MARKED = {"start": "marker", "goal": "marker"}


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(square=True, may_be_wall=("start", "goal")),
        Rules(rows=(3, 9), always_solvable=True, breaks=(1, 3)),
        Rules(**MARKED, keys=2, checkpoints=2),
        Rules(start="markers", goal="markers", costs={"~": 4}),
        Rules(start="coordinates", goal="border", moves="knight"),
    ],
)
def test_it_asks_only_of_new_valid_mazes_and_ends_on_a_failing_one(rules):
    for number, maze in enumerate(islice(small_mazes(rules, "shrink"), 100, 300, 10)):
        asked = {}

        def fails(candidate, asked=asked, number=number):
            assert candidate not in asked
            assert not flaw(rules, candidate)
            asked[candidate] = (len(asked) + number) % 3 == 0
            return asked[candidate]

        shrunk = shrink(MazeSimplifier(rules), maze, fails, tries=25)
        assert len(asked) <= 25
        assert shrunk == maze or asked[shrunk]
        assert weight(shrunk) <= weight(maze)


def test_a_large_maze_shrinks_to_the_least_that_has_the_property():
    rules = Rules(**MARKED)
    maze = generate(rules, Recipe("braided", 41, solvable=True), "shrink")
    shrunk = shrink(
        MazeSimplifier(rules), maze, lambda maze: (search(rules, maze).length or 0) >= 3, tries=150
    )
    assert shrunk.area <= 6
    assert search(rules, shrunk).length == 3
    assert "#" not in "".join(shrunk.rows)
