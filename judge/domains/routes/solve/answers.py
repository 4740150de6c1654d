"""Writes the answer to a maze, as a program prints it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from judge.domains.routes.maze import Cell, Maze, painted
from judge.domains.routes.rules import Rules
from judge.domains.routes.solve.search import Solution, search


def solve(rules: Rules, maze: Maze) -> str:
    return write(rules, maze, search(rules, maze))


def write(rules: Rules, maze: Maze, solution: Solution) -> str:
    """Writes a solution, right or wrong, in the problem's output format."""
    if rules.answer == "visit-order":
        lines = [*cell_lines(solution.visited), rules.missing if solution.length is None else rules.found]
    elif solution.length is None:
        lines = [rules.missing]
    else:
        lines = heading_lines(rules) + _body(rules, maze, solution)
    return "\n".join(lines) + "\n"


def _body(rules: Rules, maze: Maze, solution: Solution) -> list[str]:
    if rules.answer == "distance":
        return [str(solution.length)]
    if rules.answer == "count":
        return [str(solution.ways)]
    if rules.answer == "route":
        return [str(solution.length), *cell_lines(solution.route)]
    if rules.answer == "letters":
        moves = ((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(solution.route))
        return [str(solution.length), "".join(rules.letters.get(move, "?") for move in moves)]
    if rules.answer == "matrix":
        marks = ((cell, "1") for cell in solution.route if cell in maze)
        return list(map(" ".join, painted(["0" * maze.width] * maze.height, marks)))
    return []


def heading_lines(rules: Rules) -> list[str]:
    """Returns the line that says that there is a route, if the rules have one."""
    return [rules.found] if rules.found else []


def cell_lines(cells: Iterable[Cell]) -> list[str]:
    return [f"{r} {c}" for r, c in cells]


def route_length(rules: Rules, maze: Maze, route: Sequence[Cell]) -> int:
    """Returns a route's length under the rules' `count` and `costs`."""
    counted = route if rules.count == "cells" else route[1:]
    if not rules.terrain:
        return len(counted)
    return sum(rules.terrain.get(maze.tile(cell), 1) for cell in counted if cell in maze)
