"""Mistakes that few mazes show. Tests are added to catch them, but a submission is never told of them."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import count, pairwise, product
from math import inf

from msgspec.structs import replace

from judge.domains.routes.maze import Maze
from judge.domains.routes.mistakes.behaviour import Behaviour, Fails, Prints, Slow, Solves
from judge.domains.routes.mistakes.forms import Forms, in_each_order, known, measures_a_route, repainted
from judge.domains.routes.mistakes.searches import SearchResult, route_to
from judge.domains.routes.mistakes.space import Space, State
from judge.domains.routes.rules import CHECKPOINT, CORNERS, OPEN, WALL, Rules
from judge.domains.routes.sample_mazes import STRAIGHT_WAY_MOVES
from judge.domains.routes.solve.board import Board
from judge.domains.routes.solve.search import search

TieBreak = Callable[[int, int], int]  # from a cell's distance so far and the order in which it was pushed

_ITEMS_MOVED_IN_A_STEP = 8  # shifting an array is one fast copy


def _is_plain(rules: Rules) -> bool:
    """Says whether the rules ask for a shortest route between two cells, and add nothing to the search."""
    two_ends = rules.start != "markers" and rules.goal not in ("markers", "border")
    return two_ends and measures_a_route(rules) and rules.layers == 1 and not rules.terrain


def _a_star(space: Space, estimate: Callable[[int, int], int], tie_break: TieBreak) -> SearchResult:
    """A* that never pushes a cell twice. Ties that remain go to the lowest row, then the lowest column."""
    ((goal_row, goal_column),) = space.maze.goals
    came_from: dict[State, State | None] = dict.fromkeys(space.starts)
    heap = [(0, 0, start, 0) for start in space.starts]
    pushes = count()
    while heap:
        _, _, state, length = heappop(heap)
        if space.is_goal(state):
            return SearchResult(route_to(state, came_from))
        for following in space.after(state):
            if following not in came_from:
                came_from[following] = state
                left = estimate(abs(following[0] - goal_row), abs(following[1] - goal_column))
                heappush(heap, (length + 1 + left, tie_break(length, next(pushes)), following, length + 1))
    return SearchResult(())


def _manhattan(down: int, across: int) -> int:
    return down + across


@known("a-star-marks-on-push", "Marks a cell when A* pushes it, though a shorter way may follow.", rare=True)
def _a_star_marks_on_push(rules: Rules) -> Forms:
    if _is_plain(rules) and rules.moves in (4, 8):
        estimate = _manhattan if rules.moves == 4 else max
        tie_breaks: tuple[TieBreak, ...] = (lambda *_: 0, lambda length, _: -length, lambda _, order: order)
        searches = (partial(_a_star, estimate=estimate, tie_break=tie_break) for tie_break in tie_breaks)
        yield from in_each_order(rules, *searches, orders=[rules.offsets])


@known("weighted-a-star", "Multiplies the estimate of A*, so it may miss the shortest route.", rare=True)
def _weighted_a_star(rules: Rules) -> Forms:
    if _is_plain(rules) and rules.moves in (4, 8):
        distance = _manhattan if rules.moves == 4 else max
        searches = (partial(_best_first, distance=distance, weight=weight) for weight in (2, 1.5))
        yield from in_each_order(rules, *searches, orders=[rules.offsets])


def _best_first(space: Space, distance: Callable[[int, int], int], weight: float) -> SearchResult:
    """A* that is right if the weight is 1: it takes a cell again whenever it finds a shorter way there."""
    ((goal_row, goal_column),) = space.maze.goals
    came_from: dict[State, State | None] = dict.fromkeys(space.starts)
    lengths = dict.fromkeys(space.starts, 0)
    heap = [(0.0, start) for start in space.starts]
    while heap:
        _, state = heappop(heap)
        if space.is_goal(state):
            return SearchResult(route_to(state, came_from))
        length = lengths[state] + 1
        for following in space.after(state):
            if following not in lengths or length < lengths[following]:
                lengths[following], came_from[following] = length, state
                left = distance(abs(following[0] - goal_row), abs(following[1] - goal_column))
                heappush(heap, (length + weight * left, following))
    return SearchResult(())


@known("a-star-overestimates", "Guides A* by the Manhattan distance, though diagonal moves exist.", rare=True)
def _a_star_overestimates(rules: Rules) -> Forms:
    if _is_plain(rules) and rules.moves == 8:
        follow = partial(_a_star, estimate=_manhattan, tie_break=lambda *_: 0)
        yield from in_each_order(rules, follow, orders=[rules.offsets])


def _two_way(space: Space) -> SearchResult | None:
    """Searches from both ends, one cell of each in turn, and stops at the first meeting."""
    (start,), (goal,) = (((*cell, 0, 0) for cell in ends) for ends in (space.maze.starts, space.maze.goals))
    if start == goal or WALL in (space.maze.tile(start[:2]), space.maze.tile(goal[:2])):
        return None
    came_from: list[dict[State, State | None]] = [{start: None}, {goal: None}]
    queues, side = [deque([start]), deque([goal])], 0
    while all(queues):
        state = queues[side].popleft()
        for following in space.after(state):
            if following not in came_from[side]:
                came_from[side][following] = state
                if following in came_from[1 - side]:
                    there, back = (route_to(following, half) for half in came_from)
                    return SearchResult(there + back[-2::-1])
                queues[side].append(following)
        side = 1 - side
    return SearchResult(())


@known("two-way-by-cell", "Searches from both ends a cell at a time, and not a level at a time.", rare=True)
def _two_way_by_cell(rules: Rules) -> Forms:
    if _is_plain(rules) and rules.moves in (4, 8, "knight"):
        by_rows = tuple(sorted(rules.offsets))
        orders = dict.fromkeys([by_rows, rules.offsets, by_rows[::-1], rules.offsets[::-1]])
        yield from in_each_order(rules, _two_way, orders=orders)


@known("straight-way-unchecked", "Takes the straight way, but misses a wall beside one end.", rare=True)
def _straight_way_unchecked(rules: Rules) -> Forms:
    def form(axis: int, missed: int, maze: Maze) -> Behaviour:
        first, last = sorted([*maze.starts, *maze.goals])
        if first[1 - axis] != last[1 - axis] or last[axis] - first[axis] < STRAIGHT_WAY_MOVES:
            return None
        way = list(product(range(first[0], last[0] + 1), range(first[1], last[1] + 1)))
        walls = [cell for cell in way if maze.tile(cell) == WALL]
        return repainted(rules, maze, walls, OPEN) if walls == [way[missed]] else None

    if _is_plain(rules) and rules.moves == 4 and not {rules.start, rules.goal} & set(CORNERS):
        yield from (partial(form, axis, missed) for axis in (1, 0) for missed in (-2, 1))


@known("checkpoints-by-reversals", "Improves one order of the checkpoints, and does not try all.", rare=True)
def _checkpoints_by_reversals(rules: Rules) -> Forms:
    def form(maze: Maze) -> Behaviour:
        board = Board(maze.rows, rules.offsets)
        start, goal, *order = map(board.index, [*maze.starts, *maze.goals, *maze.find(CHECKPOINT)])
        if len(order) < 3:
            return None
        distances = {
            origin: {
                cell: at for at, ring in enumerate(board.rings([origin], OPEN + CHECKPOINT)) for cell in ring
            }
            for origin in [start, *order]
        }
        if not distances[start].keys() >= {goal, *order}:
            return None

        def length(stops: list[int]) -> float:
            return sum(distances[here].get(there, inf) for here, there in pairwise([start, *stops, goal]))

        order.sort(key=distances[start].__getitem__)
        while length(better := min(_reversals(order), key=length)) < length(order):
            order = better
        return Prints(f"{rules.found}\n{length(order)}")

    plain_distance = rules.answer == "distance" and rules.count == "moves"
    if rules.checkpoints > 3 and plain_distance and _is_plain(replace(rules, checkpoints=0)):
        yield form


def _reversals(order: list[int]) -> Iterator[list[int]]:
    return (order[:i] + order[i:j][::-1] + order[j:] for j in range(len(order) + 1) for i in range(j))


@known("sum-overflows", "Adds up a cell's counts in 32 bits before it takes the remainder.", rare=True)
def _sum_overflows(rules: Rules) -> Forms:
    """Two counts fit in 32 bits under the usual modulus. Only a cell with three ways in shows this."""

    def form(maze: Maze) -> Behaviour:
        space = Space(rules, maze)
        ring = Counter(space.starts)
        seen = set(ring)
        while ring and not any(map(space.is_goal, ring)):
            inner, ring = ring, Counter()
            for state, ways in inner.items():
                ring.update({it: _int32(ways) % rules.modulus for it in space.after(state) if it not in seen})
            seen.update(ring)
        ways = sum(_int32(ways) for state, ways in ring.items() if space.is_goal(state))
        return Solves(rules, maze) if ways % rules.modulus == search(rules, maze).ways else Fails()

    if rules.answer == "count" and rules.layers == 1 and not rules.terrain:
        yield form


@known("zero-count", "Takes a count of 0 to mean that a cell has not been reached.", rare=True)
def _zero_count(rules: Rules) -> Forms:
    def form(maze: Maze) -> Behaviour:
        solution = search(rules, maze)
        return Fails() if solution.length is not None and not solution.ways else None

    if rules.answer == "count":
        yield form


def _int32(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31


@known("slow-queue", "Takes cells from the front of an array, which shifts it.", needs_size=True, rare=True)
def _slow_queue(rules: Rules) -> Forms:
    """From one start a queue stays short. It is long only where most cells are starts."""

    def form(maze: Maze) -> Behaviour:
        return Slow(len(maze.starts) ** 2 / 2 / _ITEMS_MOVED_IN_A_STEP)

    if rules.start == "markers" and rules.answer != "visit-order":
        yield form
