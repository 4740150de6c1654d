"""The one search behind every rule.

A state is a cell on a layer. The layer is what the walker carries (keys, checkpoints passed) and how many
walls it has entered. A move's cost depends only on the cell entered, so the first arrival at a state is a
cheapest one, with a heap just as with a queue.
"""

from collections import deque
from collections.abc import Callable
from functools import lru_cache, partial
from heapq import heappop, heappush

from msgspec import Struct

from judge.domains.routes.maze import Cell, Maze
from judge.domains.routes.rules import CHECKPOINT, DOORS, KEYS, OPEN, WALL, Rules
from judge.domains.routes.solve.board import OUTSIDE, Board


class Solution(Struct, frozen=True):
    """All that any kind of answer is written from."""

    length: int | None = None  # of the route, as the rules count and cost it; None if there is no route
    route: tuple[Cell, ...] = ()  # a shortest one, from a start to a goal
    ways: int = 0  # for `answer: count`: how many shortest routes there are, modulo the rules' modulus
    visited: tuple[Cell, ...] = ()  # for `answer: visit-order`


PLAIN, BARRED, BREAKABLE, DOOR, ITEM = range(5)


@lru_cache(maxsize=1)  # a test is searched once to generate it and at once again to answer it
def search(rules: Rules, maze: Maze) -> Solution:
    board = Board(maze.rows, rules.offsets)
    tiles, steps, size = board.tiles, board.steps, len(board.tiles)
    kinds, bits, all_checkpoints, one_break = _obstacles(rules, maze, board)
    costs = [1] * 128
    for tile, cost in rules.terrain.items():
        costs[ord(tile)] = cost
    goals = set(map(board.index, maze.goals))
    counting = rules.answer == "count"

    # A queue entry is length * span + state: one int, which a heap orders by length.
    span = size * one_break * (maze.breaks + 1)
    queue, push, pop = _queue(weighted=bool(rules.terrain))
    came_from: list[int | None] = [None] * (size * one_break)  # grows by one layer of breaks at a time
    fewest_breaks = [maze.breaks + 1] * (size * one_break if maze.breaks else 0)
    arrivals: dict[int, list[int]] = {}  # when counting: for each queued state, its length and its ways
    for start in map(board.index, maze.starts):
        if tiles[start] != ord(WALL):
            length = costs[tiles[start]] if rules.count == "cells" else 0
            came_from[start] = start
            arrivals[start] = [length, 1]
            push(length * span + start)

    best, last, total, ways = None, 0, 0, 0
    prunes = maze.breaks and not counting
    while queue:
        length, state = divmod(pop(), span)
        layer, here = divmod(state, size)
        if counting:
            if best is not None and length > best:
                break
            ways = arrivals.pop(state)[1] % rules.modulus
        if here in goals and layer & all_checkpoints == all_checkpoints:
            best, last, total = length, state, total + ways
            if not counting:
                break
        for step in steps:
            there = here + step
            target = state + step
            if kind := kinds[there]:
                if kind == BARRED or (kind == DOOR and not layer & bits[there]):
                    continue
                if kind == ITEM:
                    target = (layer | bits[there]) * size + there
                elif kind == BREAKABLE:
                    target += one_break * size
                    if target >= span:
                        continue
                    if target >= len(came_from):
                        came_from += [None] * (one_break * size)
            if came_from[target] is None:
                if prunes:  # an earlier arrival with no more walls behind it can do all that this one can
                    broken, unbroken_state = divmod(target, one_break * size)
                    if broken >= fewest_breaks[unbroken_state]:
                        continue
                    fewest_breaks[unbroken_state] = broken
                came_from[target] = state
                push((length + costs[tiles[there]]) * span + target)
                if counting:
                    arrivals[target] = [length + costs[tiles[there]], ways]
            elif counting and target in arrivals and arrivals[target][0] == length + costs[tiles[there]]:
                arrivals[target][1] += ways

    visited = _depth_first_order(board, maze) if rules.answer == "visit-order" else ()
    if best is None:
        return Solution(visited=visited)
    states = [last]
    while (previous := came_from[states[-1]]) is not None and previous != states[-1]:
        states.append(previous)
    route = tuple(board.cell(state % size) for state in reversed(states))
    return Solution(best, route, total % rules.modulus, visited)


def _queue(*, weighted: bool) -> tuple[list[int] | deque[int], Callable[[int], None], Callable[[], int]]:
    if weighted:
        heap: list[int] = []
        return heap, partial(heappush, heap), partial(heappop, heap)
    line: deque[int] = deque()
    return line, line.append, line.popleft


def _obstacles(rules: Rules, maze: Maze, board: Board) -> tuple[bytearray, dict[int, int], int, int]:
    """Each cell's kind; the layer bit of each item and door; all checkpoints' bits; the layers of a break."""
    table = bytearray(256)
    table[ord(OUTSIDE)] = BARRED
    table[ord(WALL)] = BREAKABLE if maze.breaks else BARRED
    kinds = board.tiles.translate(table)
    bits: dict[int, int] = {}
    for number, (key, door) in enumerate(zip(KEYS[: rules.keys], DOORS, strict=False)):
        for tile, kind in (key, ITEM), (door, DOOR):
            for index in map(board.index, maze.find(tile)):
                kinds[index], bits[index] = kind, 1 << number
    first_checkpoint = bit = 1 << rules.keys
    for index in map(board.index, maze.find(CHECKPOINT) if rules.checkpoints else ()):
        kinds[index], bits[index] = ITEM, bit
        bit <<= 1
    return kinds, bits, bit - first_checkpoint, bit


def _depth_first_order(board: Board, maze: Maze) -> tuple[Cell, ...]:
    free = board.mask(OPEN)
    goals = set(map(board.index, maze.goals))
    backwards = board.steps[::-1]
    order = []
    stack = [board.index(maze.starts[0])]
    while stack:
        here = stack.pop()
        if free[here]:
            free[here] = 0
            order.append(here)
            if here in goals:
                break
            stack += [here + step for step in backwards if free[here + step]]
    return tuple(map(board.cell, order))
