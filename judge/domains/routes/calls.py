"""Turns a maze into a function's arguments, and the function's result into an output."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from judge.domains.routes.describe import code, legend
from judge.domains.routes.maze import Cell, Maze
from judge.domains.routes.rules import WALL, Rules
from judge.domains.routes.solve.answers import cell_lines, heading_lines, route_length, write
from judge.domains.routes.solve.search import Solution, search
from judge.domains.routes.text import listed_tiles, symbol_rows

Parameters = Sequence[tuple[str, str]]  # each one's name and type

GRID_TYPES = ("int[][]", "char[][]", "string[][]", "string[]")

# The roles of parameters. Each has its allowed types, its words in a statement, and the names that select it.
# A parameter of any other name is the grid.
ROLES = {
    "rows": (("int",), "the number of rows", "n rows height h"),
    "columns": (("int",), "the number of columns", "m columns cols width w"),
    "breaks": (("int",), "the most walls that a route may enter", "k breaks"),
    "start": (("int[]",), "the start, as [row, column]", "start source src entrance"),
    "goal": (("int[]",), "the goal, as [row, column]", "goal destination dest target end exit"),
    "r1": (("int",), "the start's row", "r1 sr startrow"),
    "c1": (("int",), "the start's column", "c1 sc startcol startcolumn"),
    "r2": (("int",), "the goal's row", "r2 tr goalrow"),
    "c2": (("int",), "the goal's column", "c2 tc goalcol goalcolumn"),
    "walls": (("int[][]",), "the walls, each as [row, column]", "walls obstacles"),
    "grid": (GRID_TYPES, "the rows of the grid", ""),
}

# For each kind of answer: the types that may be returned, what the value is, and what says "no route".
RETURNS = {
    "distance": (("int", "long"), "the length of a shortest route", "{number}"),
    "count": (("int", "long"), "the number of shortest routes, modulo {modulus}", "{number}"),
    "yes-no": (("bool",), "whether there is a route", ""),
    "route": (("int[][]",), "the route's cells in order, each as [row, column]", "an empty list"),
    "letters": (("string",), "the route's moves as one word", "an empty string"),
    "matrix": (("int[][]",), "the rows of 0 and 1 that mark the route", "an empty list"),
    "visit-order": (("int[][]",), "the cells in the order entered, each as [row, column]", ""),
}


def default_signature(rules: Rules) -> str:
    if rules.form == "wall-list" and not listed_tiles(rules):
        parameters = ["n: int", "walls: int[][]"] if rules.square else ["n: int", "m: int", "walls: int[][]"]
    else:
        parameters = ["grid: int[][]" if _is_numeric(rules) else "grid: string[]"]
    if rules.start == "coordinates":
        parameters.append("start: int[]")
    if rules.goal == "coordinates":
        parameters.append("goal: int[]")
    if rules.breakable:
        parameters.append("k: int")
    return f"solve({', '.join(parameters)}) -> {RETURNS[rules.answer][0][0]}"


def misfit(rules: Rules, parameters: Parameters, returns: str) -> str | None:
    """Returns why a function with this signature does not fit the rules, or None if it fits."""
    example = f"These rules fit {default_signature(rules)}"
    for name, type in parameters:
        role = role_of(name)
        types, meaning, _ = ROLES[role]
        if role == "grid" and type not in types:
            return f"nothing in a maze is called {name}, and {type} cannot hold the grid. {example}"
        if type not in types:
            return f"{name} is {meaning}, so its type is {types[0]}, not {type}"
        if role == "grid" and type == "int[][]" and not _is_numeric(rules):
            return f"{name} cannot be int[][], as some symbols are not digits. {example}"
        if role in ("start", "r1", "c1") and rules.start == "markers":
            return f"{name} cannot be the start, as there may be several"
        if role in ("goal", "r2", "c2") and rules.goal in ("markers", "border"):
            return f"{name} cannot be the goal, as there may be several"
    roles = [role_of(name) for name, _ in parameters]
    if roles.count("grid") > 1:
        return f"two parameters would both be the grid. {example}"
    if lacking := _missing_role(rules, set(roles)):
        return f"no parameter gives {lacking}. {example}"
    if returns not in (types := RETURNS[rules.answer][0]):
        return f"with `answer: {rules.answer}` the function returns {types[0]}, not {returns}"
    return None


def _missing_role(rules: Rules, roles: set[str]) -> str | None:
    sized_walls = {"walls", "rows", "rows" if rules.square else "columns"} <= roles
    given = {
        "the grid": "grid" in roles or (sized_walls and not listed_tiles(rules)),
        "the start": rules.start != "coordinates" or "start" in roles or {"r1", "c1"} <= roles,
        "the goal": rules.goal != "coordinates" or "goal" in roles or {"r2", "c2"} <= roles,
        "k": not rules.breakable or "breaks" in roles,
    }
    return next((what for what in given if not given[what]), None)


def arguments(rules: Rules, maze: Maze, parameters: Parameters) -> list[object]:
    (r1, c1), (r2, c2) = maze.starts[0], maze.goals[0] if maze.goals else (0, 0)
    values: dict[str, object] = {"rows": maze.height, "columns": maze.width, "breaks": maze.breaks}
    values |= {"start": [r1, c1], "goal": [r2, c2], "r1": r1, "c1": c1, "r2": r2, "c2": c2}

    def value(role: str, type: str) -> object:
        if role == "walls":
            return list(map(list, maze.find(WALL)))
        if role != "grid":
            return values[role]
        rows = symbol_rows(rules, maze)
        if type == "int[][]":
            return [[ord(symbol) - ord("0") for symbol in row] for row in rows]
        return rows if type == "string[]" else list(map(list, rows))

    return [value(role_of(name), type) for name, type in parameters]


def output(rules: Rules, maze: Maze, returned: Any) -> str:
    """Returns what a whole program would print for this result. It has the right type, but may be wrong."""
    heading = heading_lines(rules)
    if rules.answer in ("distance", "count"):
        lines = [rules.missing] if _means_no_route(rules, maze, returned) else [*heading, str(returned)]
    elif rules.answer == "yes-no":
        lines = [rules.found if returned else rules.missing]
    elif rules.answer == "letters":
        lines = _letter_lines(rules, maze, returned)
    elif rules.answer == "matrix":
        lines = [*heading, *_rows_of(returned, maze.width)] if returned else [rules.missing]
    elif any(len(cell) != 2 for cell in returned):
        lines = _rows_of(returned, 2)
    else:
        cells: tuple[Cell, ...] = tuple(map(tuple, returned))
        if rules.answer == "route":
            length = route_length(rules, maze, cells) if cells else None
            return write(rules, maze, Solution(length, cells))
        lines = [*cell_lines(cells), rules.found if cells and cells[-1] in maze.goals else rules.missing]
    return "\n".join(lines) + "\n"


def describe(rules: Rules, parameters: Parameters) -> str:
    """Describes the function's arguments and result, in Markdown."""
    items = []
    for name, _ in parameters:
        role = role_of(name)
        symbols = f", where {legend(rules, rules.symbols)}" if role == "grid" else ""
        items.append(f"- {code(name)}: {ROLES[role][1]}{symbols}.")
    _, value, otherwise = RETURNS[rules.answer]
    otherwise = f", or {otherwise} if there is no route" if otherwise and not rules.always_solvable else ""
    returns = (value + otherwise).format(number=number_for_no_route(rules), modulus=rules.modulus)
    return "\n".join([*items, f"- It returns {returns}."])


def role_of(name: str) -> str:
    plain = name.lower().replace("_", "")
    return next((role for role, (_, _, names) in ROLES.items() if plain in names.split()), "grid")


def _is_numeric(rules: Rules) -> bool:
    return all(symbol.isdigit() for symbol in rules.symbols.values())


def number_for_no_route(rules: Rules) -> int:
    try:
        return int(rules.missing)
    except ValueError:
        return 0 if rules.answer == "count" else -1


def _means_no_route(rules: Rules, maze: Maze, number: int) -> bool:
    if number == 0 == number_for_no_route(rules):  # 0 can also be a count, modulo the modulus, or a length
        return search(rules, maze).length is None
    return number == number_for_no_route(rules)


def _letter_lines(rules: Rules, maze: Maze, letters: str) -> list[str]:
    if not letters and len(search(rules, maze).route) != 1:  # a route of no moves has no letters either
        return [rules.missing]
    moves = {letter: offset for offset, letter in rules.letters.items()}
    steps = (moves.get(letter, (0, 0)) for letter in letters)
    cells = list(accumulate(steps, lambda at, by: (at[0] + by[0], at[1] + by[1]), initial=maze.starts[0]))
    return [*heading_lines(rules), str(route_length(rules, maze, cells)), letters]


def _rows_of(rows: list[list[int]], width: int) -> list[str]:
    """Writes a line for each row.

    A row of the wrong width keeps its brackets, so that its numbers cannot be read as part of the next row.
    """
    return [" ".join(map(str, row)) if len(row) == width else str(row) for row in rows]
