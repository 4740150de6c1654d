"""Helpers for defining known mistakes."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from judge.domains.routes.maze import Cell, Maze, painted
from judge.domains.routes.mistakes.behaviour import Behaviour, Solves
from judge.domains.routes.mistakes.searches import SearchResult, printed
from judge.domains.routes.mistakes.space import Order, Space, usual_orders
from judge.domains.routes.rules import (
    Offset,
    Rules,
)

Form = Callable[[Maze], Behaviour]
Forms = Iterator[Form]


class Known(Struct, frozen=True):
    id: str
    diagnosis: str
    needs_size: bool
    rare: bool
    forms: Callable[[Rules], Forms]  # the commonest first; none if the rules make it impossible


def known(
    id: str, diagnosis: str, *, needs_size: bool = False, rare: bool = False
) -> Callable[[Callable[[Rules], Forms]], Known]:
    return partial(Known, id, diagnosis, needs_size, rare)


def under(rules: Rules) -> Form:
    return partial(Solves, rules)


def with_moves(rules: Rules, moves: Iterable[Offset]) -> Form:
    moves = tuple(moves)
    letters = "".join(rules.letters.get(move, "?") for move in moves)
    return under(replace(rules, moves=moves, wording=replace(rules.wording, letters=letters)))


def repainted(rules: Rules, maze: Maze, cells: Iterable[Cell], tile: str) -> Solves:
    return Solves(rules, replace(maze, rows=painted(maze.rows, ((cell, tile) for cell in cells))))


def seeing(rules: Rules, tiles: str, as_tile: str) -> Form:
    table = str.maketrans(dict.fromkeys(tiles, as_tile))
    return lambda maze: Solves(rules, replace(maze, rows=tuple(row.translate(table) for row in maze.rows)))


def in_each_order(
    rules: Rules,
    *searches: Callable[[Space], SearchResult | None],
    orders: Iterable[Order] = (),
    wraps: bool = False,
) -> Forms:
    def form(order: Order, follow: Callable[[Space], SearchResult | None], maze: Maze) -> Behaviour:
        space = Space(rules, maze, order, wraps)
        result = follow(space)
        return replace(printed(space, result), or_overruns=wraps) if result else None

    return (partial(form, order, follow) for order in orders or usual_orders(rules) for follow in searches)


def measures_a_route(rules: Rules) -> bool:
    return rules.wants_shortest and rules.answer != "count"


def prints_a_length(rules: Rules) -> bool:
    return rules.answer in ("distance", "route", "letters")
