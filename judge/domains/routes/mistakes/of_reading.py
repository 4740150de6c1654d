"""Mistakes in reading the problem: its ends, its grid, its moves, and the number that it asks for."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from judge.domains.routes.maze import Cell, Maze
from judge.domains.routes.mistakes.behaviour import Behaviour, Fails, MayFail, Prints, Solves
from judge.domains.routes.mistakes.forms import (
    Forms,
    in_each_order,
    known,
    prints_a_length,
    repainted,
    under,
    with_moves,
)
from judge.domains.routes.mistakes.searches import SearchResult, printed, sweep
from judge.domains.routes.mistakes.space import Space, State
from judge.domains.routes.rules import (
    DIRECTIONS,
    MARKED,
    MOVE_SETS,
    OPEN,
    WALL,
    Rules,
)
from judge.domains.routes.solve.answers import write
from judge.domains.routes.solve.search import search

# The ends.


@known(
    "goal-as-wall",
    "Treats the destination as a wall. The destination has a symbol of its own, so a test for an open cell"
    " rejects it.",
)
def _goal_as_wall(rules: Rules) -> Forms:
    if rules.goal in MARKED:
        yield lambda maze: repainted(rules, maze, maze.goals, WALL)


def _end_opened(rules: Rules, maze: Maze, ends: tuple[Cell, ...]) -> Behaviour:
    walls = [cell for cell in ends if maze.tile(cell) == WALL]
    return None if walls and maze.starts == maze.goals else repainted(rules, maze, walls, OPEN)


@known(
    "accepts-blocked-goal",
    "Treats the destination as open when it is a wall. Test for a wall before testing for the destination.",
)
def _accepts_blocked_goal(rules: Rules) -> Forms:
    if rules.allows_wall_at("goal"):
        yield lambda maze: _end_opened(rules, maze, maze.goals)


@known("ignores-blocked-start", "Searches from the start even when it is a wall.")
def _ignores_blocked_start(rules: Rules) -> Forms:
    if rules.allows_wall_at("start"):
        yield lambda maze: _end_opened(rules, maze, maze.starts)


@known("first-start-only", "Searches from only one of the starts. The best route may begin at any of them.")
def _first_start_only(rules: Rules) -> Forms:
    if rules.start == "markers":
        yield lambda maze: Solves(rules, replace(maze, starts=maze.starts[:1]))
        yield lambda maze: Solves(rules, replace(maze, starts=maze.starts[-1:]))


@known("first-goal-only", "Searches for only one of the destinations. The best route may end at any of them.")
def _first_goal_only(rules: Rules) -> Forms:
    if rules.goal == "markers":
        yield lambda maze: Solves(rules, replace(maze, goals=maze.goals[:1]))
        yield lambda maze: Solves(rules, replace(maze, goals=maze.goals[-1:]))


@known("start-as-exit", "Treats a start on the border as an exit.")
def _start_as_exit(rules: Rules) -> Forms:
    def form(maze: Maze) -> Behaviour:
        edge = [(r, c) for r, c in maze.starts if r in (0, maze.height - 1) or c in (0, maze.width - 1)]
        return Solves(rules, replace(maze, goals=(*maze.goals, *edge)))

    if rules.goal == "border":
        yield form


# The shape of the grid.


@known("single-cell", "Fails when the start is itself the destination, as in a 1×1 maze.")
def _single_cell(rules: Rules) -> Forms:
    def form(maze: Maze) -> Behaviour:
        if set(maze.starts).isdisjoint(maze.goals):
            return Solves(rules, maze)
        return Fails() if len(search(rules, maze).route) == 1 else None

    if not rules.distinct_ends and rules.start not in MARKED and rules.goal not in (*MARKED, "border"):
        yield form


@known("single-line", "Fails on a maze that is a single row or a single column.")
def _single_line(rules: Rules) -> Forms:
    def form(is_line: Callable[[Maze], bool], maze: Maze) -> Behaviour:
        if not is_line(maze):
            return Solves(rules, maze)
        return Fails() if len(search(rules, maze).route) > 1 else None

    if not rules.square:
        yield partial(form, lambda maze: maze.height == 1)
        yield partial(form, lambda maze: maze.width == 1)
        yield partial(form, lambda maze: 1 in (maze.height, maze.width))


@known("swaps-rows-and-columns", "Mixes up rows and columns: it is right on square mazes, but not on others.")
def _swaps_rows_and_columns(rules: Rules) -> Forms:
    def form(maze: Maze) -> Behaviour:
        if maze.height == maze.width:
            return Solves(rules, maze)
        side = min(maze.height, maze.width)
        if side == 1:
            return None
        rows = [row[:side].ljust(maze.width, WALL) for row in maze.rows[:side]]
        rows += [WALL * maze.width] * (maze.height - side)
        return MayFail(Solves(rules, replace(maze, rows=tuple(rows))))

    if not rules.square:
        yield form


@known(
    "wraps-around",
    "Steps off the top or the left edge and comes in on the far side: an index of -1 is not rejected.",
)
def _wraps_around(rules: Rules) -> Forms:
    def follow(shares_marks: bool, by_tile: bool, space: Space) -> SearchResult:
        def folded(state: State) -> State:
            return *space.cell(state), state[2], state[3]

        key = folded if shares_marks else lambda state: state
        is_goal = (lambda state: space.is_goal(folded(state))) if by_tile else None
        if rules.answer == "visit-order" or (rules.answer == "matrix" and not rules.wants_shortest):
            return sweep(space, "newest", "pop", key, is_goal)
        return sweep(space, key=key, is_goal=is_goal)

    def overruns(maze: Maze) -> Behaviour:
        """Predicts a search that wraps all the way round the grid, until an index is out of range."""
        space = Space(rules, maze, wraps=True)
        result = sweep(space)
        for state in result.visited:
            if any(state[0] + r < -maze.height or state[1] + c < -maze.width for r, c in rules.offsets):
                moves_there = len(sweep(space, is_goal=state.__eq__).route)
                return Fails() if not result.route or moves_there < len(result.route) - 1 else None
        return printed(space, result)

    if rules.answer != "count" and not rules.terrain:
        orders = [rules.offsets[::-1]] if rules.answer == "visit-order" else []
        ways = [partial(follow, shares, by_tile) for shares in (True, False) for by_tile in (False, True)]
        yield from in_each_order(rules, *ways, orders=orders, wraps=True)
        yield overruns


# The moves.


@known(
    "right-and-down",
    "Answers as if it could move only right and down. A route may also have to go left or up.",
)
def _right_and_down(rules: Rules) -> Forms:
    if set(MOVE_SETS[4]) <= set(rules.offsets):
        yield with_moves(rules, (move for move in rules.offsets if min(move) >= 0))


@known("missing-direction", "Answers as if one of the allowed moves did not exist.")
def _missing_direction(rules: Rules) -> Forms:
    if len(rules.offsets) > 1:
        for missing in rules.offsets:
            yield with_moves(rules, (move for move in rules.offsets if move != missing))


@known("allows-diagonals", "Moves diagonally, which the rules do not allow.")
def _allows_diagonals(rules: Rules) -> Forms:
    if set(rules.offsets) == set(MOVE_SETS[4]) and rules.answer != "letters":
        yield with_moves(rules, DIRECTIONS.values())


@known("forgets-diagonals", "Moves only up, down, left and right, but the rules allow other moves.")
def _forgets_diagonals(rules: Rules) -> Forms:
    if not set(rules.offsets) <= set(MOVE_SETS[4]) and rules.answer != "letters":
        yield with_moves(rules, MOVE_SETS[4])


# The number that is printed.


def _recounted(rules: Rules, change: int) -> Forms:
    def form(maze: Maze) -> Behaviour:
        solution = search(rules, maze)
        if solution.length is not None:
            solution = replace(solution, length=solution.length + change)
        return Prints(write(rules, maze, solution))

    miscounted = replace(rules, count="cells" if change > 0 else "moves")
    yield under(miscounted)
    if rules.terrain:
        yield form
    if rules.missing == "-1" and not rules.always_solvable:  # the change is made to every answer alike
        yield under(replace(miscounted, wording=replace(rules.wording, missing=change - 1)))


@known("counts-cells", "Its length is too high, as when it counts the cells on the route and not the moves.")
def _counts_cells(rules: Rules) -> Forms:
    if prints_a_length(rules) and rules.count == "moves":
        yield from _recounted(rules, 1)


@known("counts-moves", "Its length is too low, as when it counts the moves and not the cells on the route.")
def _counts_moves(rules: Rules) -> Forms:
    if prints_a_length(rules) and rules.count == "cells":
        yield from _recounted(rules, -1)


def _when_unreachable(rules: Rules, *numbers: int) -> Forms:
    if prints_a_length(rules) and not rules.always_solvable:
        for number in numbers:
            if str(number) != rules.missing:
                yield under(replace(rules, wording=replace(rules.wording, missing=number)))


@known("zero-for-unreachable", "Answers 0 when the destination cannot be reached.")
def _zero_for_unreachable(rules: Rules) -> Forms:
    return _when_unreachable(rules, 0)


@known("infinity-for-unreachable", "Answers its value for infinity when the destination cannot be reached.")
def _infinity_for_unreachable(rules: Rules) -> Forms:
    return _when_unreachable(rules, 10**9, 2**31 - 1, 0x3F3F3F3F, 987654321, 10**18, 2**63 - 1)


@known("forgets-modulus", "Gives the whole number of routes, without taking it modulo the given number.")
def _forgets_modulus(rules: Rules) -> Forms:
    if rules.answer == "count":
        yield under(replace(rules, modulus=1 << 4096))
