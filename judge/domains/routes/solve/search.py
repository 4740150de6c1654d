"""Finds shortest routes under any rules.

A state is a cell and a layer. The layer holds the keys and checkpoints collected so far, and the number of
walls entered. A move's cost depends only on the cell entered. So the first arrival at a state is a cheapest
one, whether the search uses a heap or a queue.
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
    """The result of a search. Every kind of answer is written from it."""

    length: int | None = None  # of the route, as the rules count and cost it; None if there is no route
    route: tuple[Cell, ...] = ()  # a shortest one, from a start to a goal
    ways: int = 0  # for `answer: count`: how many shortest routes there are, modulo the rules' modulus
    visited: tuple[Cell, ...] = ()  # for `answer: visit-order`


PLAIN, BARRED, BREAKABLE, DOOR, ITEM = range(5)


@lru_cache(maxsize=1)  # a test is searched once to generate it and at once again to answer it
def search(rules: Rules, maze: Maze) -> Solution:
    board = Board(maze.rows, rules.offsets)
    states = _States(rules, maze, board)
    is_plain = rules.layers == 1 and not rules.terrain and rules.answer != "count"
    length, last, ways = _explore_plain(states) if is_plain else _explore(rules, states)
    visited = _depth_first_order(board, maze) if rules.answer == "visit-order" else ()
    if length is None:
        return Solution(visited=visited)
    return Solution(length, states.route_to(last), ways % rules.modulus, visited)


class _States:
    """The states of one search. A queue entry is length * span + state: one int, ordered by length."""

    def __init__(self, rules: Rules, maze: Maze, board: Board) -> None:
        self.board, self.size = board, len(board.tiles)
        self.kinds, self.bits, self.all_checkpoints, layers_of_a_break = _obstacles(rules, maze, board)
        self.one_break = self.size * layers_of_a_break
        self.span = self.one_break * (maze.breaks + 1)
        self.costs = [rules.terrain.get(chr(byte), 1) for byte in range(128)] if rules.terrain else [1] * 128
        self.goals = set(map(board.index, maze.goals))
        self.queue, self.push, self.pop = _queue(weighted=bool(rules.terrain))
        self.came_from: list[int | None] = [None] * self.one_break  # grows by one layer of breaks at a time
        self.fewest_breaks = [maze.breaks + 1] * (self.one_break if maze.breaks else 0)
        self.arrivals: dict[int, list[int]] = {}  # when counting: each queued state's length and its ways
        for start in map(board.index, maze.starts):
            if board.tiles[start] != ord(WALL):
                length = self.costs[board.tiles[start]] if rules.count == "cells" else 0
                self.came_from[start] = start
                self.arrivals[start] = [length, 1]
                self.push(length * self.span + start)

    def entering(self, layer: int, there: int) -> int:
        """Returns the state after a move onto a door, an item or a breakable wall. -1 if it is barred."""
        kind, state = self.kinds[there], layer * self.size + there
        if kind == DOOR:
            return state if layer & self.bits[there] else -1
        if kind == ITEM:
            return (layer | self.bits[there]) * self.size + there
        state += self.one_break
        if state >= self.span:
            return -1
        if state >= len(self.came_from):
            self.came_from += [None] * self.one_break
        return state

    def route_to(self, last: int) -> tuple[Cell, ...]:
        states = [last]
        while (previous := self.came_from[states[-1]]) is not None and previous != states[-1]:
            states.append(previous)
        return tuple(self.board.cell(state % self.size) for state in reversed(states))


def _explore(rules: Rules, states: _States) -> tuple[int | None, int, int]:
    """Returns the shortest length, its last state, and the count of ways. The loop uses locals, for speed."""
    tiles, steps, size, span = states.board.tiles, states.board.steps, states.size, states.span
    kinds, costs, goals, needed = states.kinds, states.costs, states.goals, states.all_checkpoints
    queue, push, pop = states.queue, states.push, states.pop
    came_from, arrivals, fewest_breaks = states.came_from, states.arrivals, states.fewest_breaks
    counting = rules.answer == "count"
    prunes = fewest_breaks and not counting
    best, last, total, ways = None, 0, 0, 0
    while queue:
        length, state = divmod(pop(), span)
        layer, here = divmod(state, size)
        if best is not None and (length > best or not counting):
            break
        if counting:
            ways = arrivals.pop(state)[1] % rules.modulus
        if here in goals and layer & needed == needed:
            best, last, total = length, state, total + ways
        for step in steps:
            there, target = here + step, state + step
            if (kind := kinds[there]) and (kind == BARRED or (target := states.entering(layer, there)) < 0):
                continue
            if came_from[target] is None:
                if prunes:  # an earlier arrival that entered no more walls is at least as good
                    broken, unbroken_state = divmod(target, states.one_break)
                    if broken >= fewest_breaks[unbroken_state]:
                        continue
                    fewest_breaks[unbroken_state] = broken
                came_from[target] = state
                push((length + costs[tiles[there]]) * span + target)
                if counting:
                    arrivals[target] = [length + costs[tiles[there]], ways]
            elif counting and target in arrivals and arrivals[target][0] == length + costs[tiles[there]]:
                arrivals[target][1] += ways
    return best, last, total


def _explore_plain(states: _States) -> tuple[int | None, int, int]:
    """Gives what `_explore` gives, three times as fast, where a state is a cell and every move costs 1."""
    steps, goals, came_from = states.board.steps, states.goals, states.came_from
    closed = states.kinds.copy()
    ring = list(states.arrivals)
    length = states.arrivals[ring[0]][0] if ring else 0
    for start in ring:
        closed[start] = BARRED
    while ring:
        inner, ring = ring, []
        for here in inner:
            if here in goals:
                return length, here, 0
            for step in steps:
                if not closed[there := here + step]:
                    closed[there], came_from[there] = BARRED, here
                    ring.append(there)
        length += 1
    return None, 0, 0


def _queue(*, weighted: bool) -> tuple[list[int] | deque[int], Callable[[int], None], Callable[[], int]]:
    if weighted:
        heap: list[int] = []
        return heap, partial(heappush, heap), partial(heappop, heap)
    line: deque[int] = deque()
    return line, line.append, line.popleft


def _obstacles(rules: Rules, maze: Maze, board: Board) -> tuple[bytearray, dict[int, int], int, int]:
    """Finds the cells that block a move or change the layer.

    Returns each cell's kind, the layer bit of each item and door, the bits of all checkpoints, and the number
    of layers for each count of breaks.
    """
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
