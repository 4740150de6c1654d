from hashlib import sha256
from itertools import islice
from typing import get_args

import pytest

from judge.domains.routes.generate.generate import generate, small_mazes
from judge.domains.routes.generate.recipes import DEFAULT_GROUPS, Recipe, Shape, misfit
from judge.domains.routes.rules import Rules
from judge.domains.routes.solve.search import search
from judge.domains.routes.text import render
from judge.domains.routes.validity import flaw
from judge.errors import SpecError

SHAPES = get_args(Shape)
RICH = Rules(start="markers", goal="marker", keys=2, checkpoints=2, breaks=2, costs={"~": 4})


@pytest.mark.parametrize(
    ("shapes", "digest"), [(SHAPES[:7], "bede733f23205bc6"), (SHAPES[7:], "b7b6f7ff4e1759ae")]
)
def test_a_seed_gives_the_same_mazes_everywhere(shapes, digest):
    kinds = Rules(), RICH, Rules(answer="matrix"), Rules(start="coordinates", goal="border", moves="knight")
    recipes = [Recipe(shape, "5-30", solvable=want) for shape in shapes for want in (True, False, None)]
    texts = [render(rules, generate(rules, recipe, "seed")) for rules in kinds for recipe in recipes]
    assert sha256("".join(texts).encode()).hexdigest()[:16] == digest
    assert generate(RICH, recipes[0], "seed") != generate(RICH, recipes[0], "another")


def test_any_recipe_gives_a_valid_maze_under_any_rules(random_rules):
    recipes = [recipe for _, _, recipes in DEFAULT_GROUPS for recipe in recipes]
    for number, rules in enumerate(random_rules(60, rows=12) + random_rules(10, rows=(3, 9), columns=(3, 9))):
        for recipe in recipes:
            assert flaw(rules, generate(rules, recipe, str(number))) is None


@pytest.mark.parametrize("solvable", [True, False])
def test_solvable_or_not_on_demand(random_rules, solvable):
    for number, rules in enumerate(random_rules(250, seed=5)):
        if isinstance(rules.moves, tuple):  # may be unable to join the ends
            continue
        maze = generate(rules, Recipe(SHAPES[number % len(SHAPES)], "12-24", solvable=solvable), str(number))
        assert (search(rules, maze).length is not None) == solvable, (rules, maze)


def test_the_bounds_are_reached_and_never_passed():
    rules = Rules(rows=(2, 20), columns=(3, 24), breaks=(1, 40), keys=2, checkpoints=3)
    largest = [generate(rules, Recipe(size=size, solvable=True), str(size)) for size in ("max", 500, "99x99")]
    assert {(maze.height, maze.width, len(maze.find("*"))) for maze in largest} == {(20, 24, 3)}
    assert {maze.breaks for maze in largest} == {40}
    assert all(set("abAB") <= set("".join(maze.rows)) for maze in largest)
    smallest = generate(rules, Recipe(size=1), "")
    assert (smallest.height, smallest.width) == (2, 3)


@pytest.mark.parametrize("size", ["3x3", "4x9", "15x8", "20x20", "21x33"])
@pytest.mark.parametrize("shape", ["perfect", "spiral", "serpentine", "braided", "rooms"])
def test_corridors_are_connected_and_only_some_have_loops(shape, size):
    maze = generate(Rules(), Recipe(shape, size), "seed")
    cells = set(maze.find("."))
    reached = [(0, 0)]
    for r, c in reached:
        reached += {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} & cells - set(reached)
    assert set(reached) == cells
    loops = sum(((r + 1, c) in cells) + ((r, c + 1) in cells) for r, c in cells) - (len(cells) - 1)
    if shape in ("perfect", "serpentine", "spiral"):
        assert loops == 0
    elif maze.area > 100:
        assert loops > 0


def test_blocked_ends():
    rules = Rules(may_be_wall=("start", "goal"))
    rows = {
        place: generate(rules, Recipe("open", 3, blocked=place), "").rows
        for place in ("start", "goal", "around-goal", "midway")
    }
    assert rows == {
        "start": ("#..", "...", "..."),
        "goal": ("...", "...", "..#"),
        "around-goal": ("...", "..#", ".#."),
        "midway": ("..#", ".#.", "#.."),
    }


@pytest.mark.parametrize(
    ("rule", "value"), [("keys", 2), ("checkpoints", 2), ("breaks", 2), ("costs", {"~": 5})]
)
def test_a_rule_matters_in_most_of_its_tests(rule, value):
    rules, changed = Rules(**{rule: value}), 0
    for number in range(30):
        maze = generate(rules, Recipe("braided", "21-30", solvable=True), str(number))
        bare = tuple("".join("#" if tile == "#" else "." for tile in row) for row in maze.rows)
        changed += (
            search(rules, maze).length != search(Rules(), type(maze)(bare, maze.starts, maze.goals)).length
        )
    assert changed > 20


def test_tests_use_every_freedom_that_the_statement_gives():
    def mazes(rules, solvable):
        return [generate(rules, Recipe(size="5-9", solvable=solvable), str(seed)) for seed in range(20)]

    assert any(len(maze.find("a")) > 1 for maze in mazes(Rules(keys=1), True))
    assert any(maze.find("A") and not maze.find("a") for maze in mazes(Rules(keys=1), False))
    assert any(maze.rows[-1][-1] == "#" for maze in mazes(Rules(breaks=2, may_be_wall=("goal",)), True))


def test_small_mazes_are_valid_varied_and_smallest_first(random_rules):
    for rules in random_rules(15, seed=7, moves=4, square=False):
        mazes = list(islice(small_mazes(rules, "seed"), 330))
        assert not any(flaw(rules, maze) for maze in mazes)
        assert mazes[0].area <= 2
        assert max(maze.area for maze in mazes[:60]) <= 16
        assert len(set(mazes)) > 280
        assert {search(rules, maze).length is None for maze in mazes} == {True, False}


def test_rules_that_allow_no_maze_are_the_authors_error():
    with pytest.raises(SpecError, match="No valid maze"):
        generate(Rules(moves=("up",), rows=(2, 9), always_solvable=True), Recipe(size=5), "")


@pytest.mark.parametrize(
    ("rules", "recipe", "reason"),
    [
        (Rules(), Recipe(size="3x501"), "1 to 500 columns"),
        (Rules(rows=(2, 9)), Recipe(size="1-5"), "2 to 9 rows"),
        (Rules(), Recipe(solvable=True, blocked="midway"), "cannot be solvable"),
        (Rules(always_solvable=True), Recipe(solvable=False), "every maze is solvable"),
        (Rules(), Recipe(blocked="goal"), "may_be_wall"),
        (Rules(), Recipe("spiral", density=0.5), "density"),
    ],
)
def test_a_recipe_that_cannot_be_followed_is_refused(rules, recipe, reason):
    assert reason in misfit(rules, recipe)
