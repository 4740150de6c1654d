from itertools import islice, pairwise

import pytest

from judge.domains.routes import calls
from judge.domains.routes.check.check import check
from judge.domains.routes.generate.generate import small_mazes
from judge.domains.routes.rules import Legend, Rules, Wording
from judge.domains.routes.solve.answers import solve
from judge.domains.routes.solve.search import search
from judge.domains.routes.text import parse
from judge.values.signature import parse_signature

DIGITS = Rules(legend=Legend(0, 1))
GIVEN = Rules(legend=Legend(0, 1), start="coordinates", goal="coordinates", breaks=2)


def right_value(rules, maze):
    solution = search(rules, maze)
    route = solution.route
    matrix = [[int((r, c) in route) for c in range(maze.width)] for r in range(maze.height)]
    return {
        "distance": solution.length if route else -1,
        "count": solution.ways,
        "yes-no": bool(route),
        "route": list(map(list, route)),
        "letters": "".join(rules.letters.get((r - r0, c - c0), "") for (r0, c0), (r, c) in pairwise(route)),
        "matrix": matrix if route else [],
        "visit-order": list(map(list, solution.visited)),
    }[rules.answer]


def test_the_right_value_is_the_right_answer_under_any_rules(random_rules):
    for rules in random_rules(70):
        signature = parse_signature(calls.default_signature(rules))
        assert calls.misfit(rules, signature.parameters, signature.returns) is None
        assert all(
            f"`{name}`" in calls.describe(rules, signature.parameters) for name, _ in signature.parameters
        )
        for maze in islice(small_mazes(rules, "calls"), 0, 50, 3):
            assert calls.output(rules, maze, right_value(rules, maze)) == solve(rules, maze)


def test_arguments_go_by_name_and_type():
    maze = parse(GIVEN, "2 3 1\n0 2 1 0\n010\n000")
    named = "f(n: int, cols: int, k: int, entrance: int[], goal_row: int, c2: int, walls: int[][]) -> int"
    assert calls.arguments(GIVEN, maze, parse_signature(named).parameters) == [
        2,
        3,
        1,
        [0, 2],
        1,
        0,
        [[0, 1]],
    ]
    assert calls.arguments(GIVEN, maze, [("a", "int[][]"), ("b", "char[][]"), ("c", "string[]")]) == [
        [[0, 1, 0], [0, 0, 0]],
        [["0", "1", "0"], ["0", "0", "0"]],
        ["010", "000"],
    ]


@pytest.mark.parametrize(
    ("rules", "text", "returned"),
    [
        (Rules(), "1 3\n.#.", 0),
        (Rules(wording=Wording(missing="NO")), "1 3\n.#.", -2),
        (Rules(answer="route"), "1 2\n..", [[0, 0, 0, 1]]),
        (Rules(answer="route"), "1 2\n..", [[0], [0, 0], [1]]),
        (Rules(answer="route"), "1 2\n..", [[1], [0, 0], [0, 1]]),
        (Rules(answer="route"), "1 3\n.#.", [[-1]]),
        (Rules(answer="route", costs={"~": 2}), "1 2\n..", [[0, 0], [7, -9]]),
        (Rules(answer="matrix"), "2 2\n..\n..", [[1, 1, 0, 1]]),
        (Rules(answer="matrix"), "1 3\n.#.", [[]]),
        (Rules(answer="letters"), "1 2\n..", ""),
        (Rules(answer="letters"), "1 2\n..", "R\0"),
        (Rules(answer="visit-order"), "1 3\n.#.", [[0], [0]]),
    ],
)
def test_a_wrong_value_is_a_wrong_answer(rules, text, returned):
    maze = parse(rules, text)
    assert (
        check(rules, maze, solve(rules, maze), calls.output(rules, maze, returned).encode()).verdict == "WA"
    )


@pytest.mark.parametrize(
    ("rules", "signature", "reason"),
    [
        (Rules(), "f(grid: int[][]) -> int", "not digits"),
        (DIGITS, "f(grid: int[][], depth: int) -> int", "nothing in a maze is called depth"),
        (DIGITS, "f(grid: int[][], k: bool) -> int", "its type is int"),
        (DIGITS, "f(grid: int[][], other: int[][]) -> int", "both be the grid"),
        (DIGITS, "f(n: int, walls: int[][]) -> int", "gives the grid"),
        (DIGITS, "f(grid: int[][]) -> bool", "returns int"),
        (GIVEN, "f(grid: int[][], start: int[], k: int) -> int", "gives the goal"),
        (GIVEN, "f(grid: int[][], start: int[], goal: int[]) -> int", "gives k"),
        (Rules(goal="border"), "f(grid: string[], goal: int[]) -> int", "several"),
    ],
)
def test_a_signature_that_does_not_fit_is_refused(rules, signature, reason):
    signature = parse_signature(signature)
    assert reason in calls.misfit(rules, signature.parameters, signature.returns)
