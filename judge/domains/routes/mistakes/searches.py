"""Simulates searches that have common bugs. They run step by step, so they are for small mazes."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Literal

from msgspec import Struct

from judge.domains.routes.mistakes.behaviour import Prints
from judge.domains.routes.mistakes.space import Space, State
from judge.domains.routes.solve.answers import route_length, write
from judge.domains.routes.solve.search import Solution

DEEPEST = 400  # calls: well within the judge's own stack
Revisit = Literal["recalls", "recalls routes", "gives up"]  # on coming to a cell that it has left


class SearchResult(Struct, frozen=True):
    route: Sequence[State]  # empty if the search found none
    visited: Sequence[State] = ()


def printed(space: Space, result: SearchResult) -> Prints:
    """Returns what a program prints after it finds this route, with this order of visits."""
    route = tuple(state[:2] for state in result.route)
    length = route_length(space.rules, space.maze, list(map(space.cell, result.route))) if route else None
    solution = Solution(length, route, 1, tuple(state[:2] for state in result.visited))
    return Prints(write(space.rules, space.maze, solution))


def route_to(last: State, came_from: dict[State, State | None]) -> list[State]:
    route = [last]
    while previous := came_from[route[-1]]:
        route.append(previous)
    return route[::-1]


def sweep(
    space: Space,
    take: Literal["oldest", "newest"] = "oldest",
    mark: Literal["push", "pop"] = "push",
    key: Callable[[State], Hashable] = lambda state: state,
    is_goal: Callable[[State], bool] | None = None,
) -> SearchResult:
    """Searches with a queue or a stack. It enters each `key` once, and stops at the first goal it takes."""
    is_goal = is_goal or space.is_goal
    waiting: deque[tuple[State, State | None]] = deque((start, None) for start in space.starts)
    marked = {key(start) for start in space.starts} if mark == "push" else set()
    came_from: dict[State, State | None] = {}
    while waiting:
        state, previous = waiting.popleft() if take == "oldest" else waiting.pop()
        if mark == "pop":
            if key(state) in marked:
                continue
            marked.add(key(state))
        came_from[state] = previous
        if is_goal(state):
            return SearchResult(route_to(state, came_from), list(came_from))
        for following in space.after(state):
            if key(following) not in marked:
                if mark == "push":
                    marked.add(key(following))
                waiting.append((following, state))
    return SearchResult((), list(came_from))


def depth_first(space: Space, stops: bool = True) -> SearchResult:
    """Searches as the textbook recursion does, and never unmarks a cell."""
    visited: dict[State, None] = {}
    route: list[State] = []
    found: list[State] = []
    choices: list[Iterable[State]] = [iter(space.starts)]
    while choices:
        state = next((state for state in choices[-1] if state not in visited), None)
        if state is None:
            choices.pop()
            del route[-1:]
            continue
        visited[state] = None
        route.append(state)
        choices.append(space.after(state))
        if space.is_goal(state) and not found:
            found = list(route)
            if stops:
                break
    return SearchResult(found, list(visited))


def best_of_branches(space: Space, revisit: Revisit) -> SearchResult | None:
    """Takes the best of all branches by recursion, but never searches twice from one cell.

    That is wrong, because the first result depended on the cells that were then on the path.
    """
    best: dict[State, tuple[int, tuple[State, ...]] | None] = {}
    on_path: set[State] = set()
    calls_left = 20 * min(DEEPEST, space.maze.area)  # "recalls routes" is exponential in a dead end

    def way_on(state: State) -> tuple[int, tuple[State, ...]] | None:
        nonlocal calls_left
        if space.is_goal(state):
            return 0, (state,)
        if state in best:
            return best[state]
        calls_left -= 1
        if len(on_path) >= DEEPEST or calls_left < 0:
            raise RecursionError
        on_path.add(state)
        way = None
        for following in space.after(state):
            if following not in on_path and (rest := way_on(following)):
                length = rest[0] + space.cost(following)
                if way is None or length < way[0]:
                    way = length, (state, *rest[1])
        on_path.remove(state)
        if way or revisit != "recalls routes":
            best[state] = None if revisit == "gives up" else way
        return way

    try:
        ways = [way for start in space.starts if (way := way_on(start))]
    except RecursionError:
        return None
    return SearchResult(min(ways)[1] if ways else ())


def relaxing(space: Space, stops_on: Literal["push", "pop"]) -> SearchResult:
    """Searches with a plain queue, revisits a cell if it finds a cheaper way, and stops at the first goal."""
    lengths = dict.fromkeys(space.starts, 0)
    came_from: dict[State, State | None] = dict.fromkeys(space.starts)
    waiting = deque(space.starts)
    while waiting:
        state = waiting.popleft()
        if space.is_goal(state):
            return SearchResult(route_to(state, came_from))
        for following in space.after(state):
            length = lengths[state] + space.cost(following)
            if length < lengths.get(following, length + 1):
                lengths[following], came_from[following] = length, state
                if stops_on == "push" and space.is_goal(following):
                    return SearchResult(route_to(following, came_from))
                waiting.append(following)
    return SearchResult(())
