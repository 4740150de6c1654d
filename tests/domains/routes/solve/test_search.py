import math
import random

import pytest

from judge.domains.routes.check.routes import first_illegal_step
from judge.domains.routes.generate.generate import generate
from judge.domains.routes.generate.recipes import Recipe
from judge.domains.routes.maze import make_maze
from judge.domains.routes.rules import Rules
from judge.domains.routes.solve.answers import route_length, solve
from judge.domains.routes.solve.search import search
from judge.domains.routes.text import parse
from judge.domains.routes.validity import flaw

MARKERS = {"start": "marker", "goal": "marker"}


def noise(rules, rng):
    """Any tiles anywhere, unlike a generated maze."""
    height, width = rng.randint(1, 5), rng.randint(1, 5)
    rows = ["".join(rng.choices(rules.tiles + "....#", k=width)) for _ in range(height)]
    ends = [
        [(rng.randrange(height), rng.randrange(width)) for _ in range(3 if place == "markers" else 1)]
        for place in (rules.start, rules.goal)
    ]
    return make_maze(rules, rows, *ends, rng.randint(*rules.break_range))


def test_the_search_agrees_with_brute_force_under_random_rules(random_rules, brute_force):
    rng = random.Random(1)
    solved = unsolved = 0
    for number, rules in enumerate(random_rules(300) + random_rules(150, answer="count")):
        mazes = [maze for maze in (noise(rules, rng) for _ in range(25)) if not flaw(rules, maze)]
        for maze in [*mazes, generate(rules, Recipe(size="3-6", solvable=True), str(number))]:
            length, ways = brute_force(rules, maze)
            solution = search(rules, maze)
            assert solution.length == length, (rules, maze)
            if rules.answer == "count":
                assert solution.ways == ways % rules.modulus, (rules, maze)
            if length is None:
                unsolved += 1
            else:
                solved += 1
                assert first_illegal_step(rules, maze, solution.route) == (None, "")
                assert route_length(rules, maze, solution.route) == length
    assert min(solved, unsolved) > 1000


def test_the_visit_order_is_that_of_recursion(random_rules):
    def enter(rules, maze, cell, order):
        if cell not in maze or maze.tile(cell) == "#" or cell in order:
            return False
        order.append(cell)
        return cell in maze.goals or any(
            enter(rules, maze, (cell[0] + r, cell[1] + c), order) for r, c in rules.offsets
        )

    for number, rules in enumerate(random_rules(150, answer="visit-order")):
        maze, order = generate(rules, Recipe(size="2-8"), str(number)), []
        reached = enter(rules, maze, maze.starts[0], order)
        lines = [f"{r} {c}" for r, c in order] + [rules.found if reached else rules.missing]
        assert solve(rules, maze).splitlines() == lines


@pytest.mark.parametrize(
    ("rules", "text", "answer"),
    [
        (Rules(), "1 1\n.", "0"),
        (Rules(count="cells"), "1 1\n.", "1"),
        (Rules(may_be_wall=("start", "goal")), "1 1\n#", "-1"),
        (Rules(may_be_wall=("start",), breaks=1), "1 2 1\n#.", "-1"),
        (Rules(may_be_wall=("goal",), breaks=1), "1 2 1\n.#", "1"),
        (Rules(costs={"~": 5}), "1 3\n~~.", "6"),
        (Rules(costs={"~": 5}, count="cells"), "1 3\n~~.", "11"),
        (Rules(keys=1, **MARKERS), "1 5\na.SAE", "6"),
        (Rules(keys=1, breaks=1, **MARKERS), "1 5 1\na#SAE", "-1"),  # the wall is there on the way back
        (Rules(checkpoints=1, **MARKERS), "1 3\nSE*", "3"),
        (Rules(start="marker", goal="border"), "3 3\n#S#\n#.#\n#.#", "2"),
        (Rules(answer="letters", **MARKERS), "2 2\nE#\n.S", "2\nLU"),
        (Rules(answer="count"), "40 40" + ("\n" + "." * 40) * 40, str(math.comb(78, 39) % 1_000_000_007)),
    ],
)
def test_worked_examples(rules, text, answer):
    assert solve(rules, parse(rules, text)) == answer + "\n"
