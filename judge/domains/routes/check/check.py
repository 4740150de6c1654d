"""Checks an output. Where several answers are right, each of them is accepted."""

from collections.abc import Sequence

from judge.domains.routes.check.hamiltonian import NoPath, Undecided, order_cells
from judge.domains.routes.check.routes import read_printed_route, says
from judge.domains.routes.maze import Cell, Maze, painted
from judge.domains.routes.rules import OPEN, ROUTE_ANSWERS, WALL, Rules
from judge.domains.routes.solve.answers import route_length
from judge.domains.routes.solve.board import Board
from judge.domains.routes.solve.search import search
from judge.values.tokens import ACCEPTED, Tokens, quote, wrong
from judge.verdict import Check, Verdict


def needs_maze(rules: Rules, answer: bytes, output: bytes) -> bool:
    """Says whether the check needs the maze. If not, comparing tokens is enough, and saves parsing."""
    return rules.answer in ROUTE_ANSWERS and answer != output and not says(rules.missing, answer)


def check(rules: Rules, maze: Maze, answer: str, output: bytes) -> Check:
    """Checks an output against the maze. `answer` is any right answer."""
    expected = answer.encode()
    if not needs_maze(rules, expected, output):
        return Tokens().compare(expected, output)
    if says(rules.missing, output):
        return wrong(f"Printed {quote(output)}, but there is a route.")
    route = read_printed_route(rules, maze, output)
    if route.fault:
        return wrong(route.fault)
    if rules.answer == "matrix":
        return _check_marks(rules, maze, route.cells)

    length = route_length(rules, maze, route.cells)
    if route.length != length:
        return wrong(f"The output gives the length {route.length}, but its route has length {length}.")
    if not rules.wants_shortest:
        return ACCEPTED
    heading = len(rules.found.split())
    return _check_length(length, int(expected.split(None, heading + 1)[heading]))


def _check_length(length: int, shortest: int) -> Check:
    if length < shortest:
        return Check(Verdict.JE, f"A legal route of length {length} beats the answer, {shortest}.")
    if length > shortest:
        return wrong(f"The route has length {length}; a shortest has {shortest}.")
    return ACCEPTED


def _check_marks(rules: Rules, maze: Maze, cells: Sequence[Cell]) -> Check:
    marked = set(cells)
    starts = tuple(cell for cell in maze.starts if cell in marked and maze.tile(cell) != WALL)
    goals = tuple(cell for cell in maze.goals if cell in marked)
    if not starts or not goals:
        return wrong(f"The matrix does not mark the {'goal' if starts else 'start'}.")
    if rules.wants_shortest:
        return _check_shortest_marks(rules, maze, cells, starts, goals)
    board = Board(maze.rows, rules.offsets)
    try:
        order_cells(board, rules.offsets, *({*map(board.index, some)} for some in (cells, starts, goals)))
    except NoPath as refusal:
        reason = refusal.reason.format(refusal.at and board.cell(refusal.at))
        return wrong(f"The marked cells are not one path: {reason}.")
    except Undecided:
        return Check(Verdict.JE, "The marked cells are too complex to decide whether they are one path.")
    return ACCEPTED


def _check_shortest_marks(
    rules: Rules, maze: Maze, cells: Sequence[Cell], starts: tuple[Cell, ...], goals: tuple[Cell, ...]
) -> Check:
    """Checks that the marked cells are a shortest route.

    They are if the shortest route within them uses them all, and is also a shortest route of the whole maze.
    """
    tiles = ((cell, maze.tile(cell).replace(WALL, OPEN)) for cell in cells)  # the walls are already counted
    within = search(rules, Maze(painted([WALL * maze.width] * maze.height, tiles), starts, goals))
    if within.length is None:
        return wrong("The marked cells do not join the start to the goal.")
    if spare := set(cells).difference(within.route):
        return wrong(f"The marked cells are not a shortest route: one can do without {min(spare)}.")
    return _check_length(within.length, search(rules, maze).length or 0)
