"""Mistakes in the search itself."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from judge.domains.routes.maze import Maze
from judge.domains.routes.mistakes import effort
from judge.domains.routes.mistakes.behaviour import Behaviour, Fails, Slow
from judge.domains.routes.mistakes.forms import Forms, in_each_order, known, measures_a_route, with_moves
from judge.domains.routes.mistakes.searches import (
    Revisit,
    SearchResult,
    best_of_branches,
    depth_first,
    relaxing,
    sweep,
)
from judge.domains.routes.mistakes.space import Space, usual_orders
from judge.domains.routes.rules import (
    ROUTE_ANSWERS,
    Rules,
)
from judge.domains.routes.solve.search import search


@known(
    "first-path",
    "Takes the first route that a depth-first search finds, which need not be the shortest."
    " Search breadth first, with a queue.",
)
def _first_path(rules: Rules) -> Forms:
    if measures_a_route(rules):
        yield from in_each_order(rules, depth_first, partial(sweep, take="newest"))


@known(
    "memo-dfs",
    "Searches depth first and settles each cell once, with a memo table or a visited mark. What it finds from"
    " a cell depends on the path that led there, so it can miss the shortest route. Search breadth first.",
)
def _memo_dfs(rules: Rules) -> Forms:
    if measures_a_route(rules):
        yield from in_each_order(
            rules, *(partial(best_of_branches, revisit=way) for way in get_args(Revisit))
        )


@known(
    "stops-at-first-arrival",
    "Stops on first reaching the destination, though moves differ in cost and a later route may be cheaper."
    " Always go on from the cheapest cell, as Dijkstra's algorithm does.",
)
def _stops_at_first_arrival(rules: Rules) -> Forms:
    if rules.terrain and measures_a_route(rules):
        relaxed = partial(relaxing, stops_on="pop"), partial(relaxing, stops_on="push")
        yield from in_each_order(rules, sweep, *relaxed)


@known(
    "prints-visited-cells",
    "Prints every cell that its search visited, dead ends too, and not only those on the route.",
)
def _prints_visited_cells(rules: Rules) -> Forms:
    def whole(follow: Callable[[Space], SearchResult], space: Space) -> SearchResult:
        result = follow(space)
        return SearchResult(result.visited if result.route else ())

    if rules.answer in ROUTE_ANSWERS and rules.answer != "letters":
        searches = depth_first, sweep, partial(sweep, take="newest")
        yield from in_each_order(rules, *(partial(whole, follow) for follow in searches))
        flood = partial(whole, partial(depth_first, stops=False))
        yield from in_each_order(rules, flood, orders=[rules.offsets])


@known(
    "unmarks-cells",
    "Walks every possible path, so its time grows exponentially, as when it unmarks cells as it backtracks."
    " A cell needs only one visit.",
    needs_size=True,
)
def _unmarks_cells(rules: Rules) -> Forms:
    def form(maze: Maze) -> Behaviour:
        if not rules.wants_shortest and search(rules, maze).length is not None:
            return None  # it stops at its first path, which may come at once
        return Slow(effort.backtracking_calls(Space(rules, maze)))

    if rules.answer != "visit-order":
        yield form


@known(
    "marks-late",
    "Its time grows with the number of equally short routes, so it reaches each cell again and again."
    " Mark a cell as soon as it is first reached, and never go on to a marked one.",
    needs_size=True,
)
def _marks_late(rules: Rules) -> Forms:
    if rules.answer != "visit-order" and not rules.terrain:
        yield lambda maze: Slow(effort.late_marking_pops(Space(rules, maze)))


@known(
    "deep-recursion",
    "Recurses once for each cell on its path, deeper than the language allows."
    " Keep a stack or a queue of your own, or raise the limit.",
    needs_size=True,
)
def _deep_recursion(rules: Rules) -> Forms:
    def form(maze: Maze) -> Behaviour:
        orders = rules.offsets, rules.offsets[::-1]
        deep = all(effort.recurses_too_deep(Space(rules, maze, order)) for order in orders)
        return Fails() if deep else None

    yield form


# The order of visits.


@known(
    "stack-not-reversed",
    "Tries the directions in reverse. A stack pops the newest item first, so push them in reverse order.",
)
def _stack_not_reversed(rules: Rules) -> Forms:
    if rules.answer == "visit-order":
        yield with_moves(rules, rules.offsets[::-1])


@known(
    "marks-on-push",
    "Marks a cell when it is pushed on the stack. Depth-first search marks a cell when it enters it.",
)
def _marks_on_push(rules: Rules) -> Forms:
    if rules.answer == "visit-order":
        orders = rules.offsets[::-1], rules.offsets
        yield from in_each_order(rules, partial(sweep, take="newest"), orders=orders)


@known("wrong-direction-order", "Tries the directions in another order than the one that is asked for.")
def _wrong_direction_order(rules: Rules) -> Forms:
    if rules.answer == "visit-order":
        for order in usual_orders(rules):
            if order not in (rules.offsets, rules.offsets[::-1]):
                yield with_moves(rules, order)


@known("breadth-first-order", "Visits the cells breadth first, with a queue, not depth first.")
def _breadth_first_order(rules: Rules) -> Forms:
    if rules.answer == "visit-order":
        yield from in_each_order(rules, sweep, orders=[rules.offsets])


@known("passes-the-goal", "Goes on searching after it has entered the destination.")
def _passes_the_goal(rules: Rules) -> Forms:
    if rules.answer == "visit-order":
        yield from in_each_order(rules, partial(depth_first, stops=False), orders=[rules.offsets])
