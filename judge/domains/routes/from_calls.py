"""Undoes `calls.py`: a function's arguments as an input, and an answer as a returned value."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from judge.domains.errors import InvalidInput
from judge.domains.routes.calls import Parameters, arguments, number_for_no_route, role_of
from judge.domains.routes.maze import Maze, size_flaw
from judge.domains.routes.rules import OPEN, WALL, Rules
from judge.domains.routes.solve.search import search
from judge.domains.routes.text import coordinate_names, header_names, parse, render


def returned(rules: Rules, maze: Maze, answer: str) -> Any:
    """Returns what a right function returns."""
    solution = search(rules, maze)
    if rules.answer == "yes-no":
        return solution.length is not None
    if rules.answer in ("route", "visit-order"):
        return list(map(list, solution.route if rules.answer == "route" else solution.visited))
    if solution.length is None:
        return {"letters": "", "matrix": []}.get(rules.answer, number_for_no_route(rules))
    if rules.answer == "matrix":
        marked = set(solution.route)
        return [[int((r, c) in marked) for c in range(maze.width)] for r in range(maze.height)]
    if rules.answer == "letters":
        return answer.split()[-1] if len(solution.route) > 1 else ""
    return int(answer.split()[-1])


def input_of(rules: Rules, parameters: Parameters, values: Sequence[Any]) -> str:
    """Returns the input that stands for these arguments. Raises ValueError with the reason."""
    given = {role_of(name): value for (name, _), value in zip(parameters, values, strict=True)}
    rows = (
        [list(map(str, row)) for row in given["grid"]] if "grid" in given else _rows_from_walls(rules, given)
    )
    numbers = {"n": len(rows), "m": len(rows[0]) if rows else 0, "k": given.get("breaks", 0)}
    for role, names in ("start", ["r1", "c1"]), ("goal", ["r2", "c2"]):
        numbers |= zip(names, given.get(role, [given.get(name) for name in names]), strict=False)
    lines = [[str(numbers.get(name)) for name in names(rules)] for names in (header_names, coordinate_names)]
    try:
        maze = parse(replace(rules, form="spaced"), "\n".join(map(" ".join, lines + rows)))
    except InvalidInput as error:
        raise ValueError(error.message) from None
    for (name, _), value, meant in zip(parameters, values, arguments(rules, maze, parameters), strict=True):
        if meant != (sorted(value) if role_of(name) == "walls" else value):
            raise ValueError(f"with this grid, {name} must be {meant}")
    return render(rules, maze)


def _rows_from_walls(rules: Rules, given: dict[str, Any]) -> list[list[str]]:
    height, width = given["rows"], given.get("columns", given["rows"])
    if flaw := size_flaw(rules, height, width, given.get("breaks", 0)):
        raise ValueError(flaw)
    walls = set(map(tuple, given["walls"]))
    return [[rules.symbols[WALL if (r, c) in walls else OPEN] for c in range(width)] for r in range(height)]
