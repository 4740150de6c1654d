"""Mistakes about costs, checkpoints, keys and breaks."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from judge.domains.routes.maze import Cell, Maze
from judge.domains.routes.mistakes.behaviour import Behaviour, Prints, Solves
from judge.domains.routes.mistakes.forms import Forms, in_each_order, known, repainted, seeing
from judge.domains.routes.mistakes.searches import sweep
from judge.domains.routes.rules import (
    CHECKPOINT,
    DOORS,
    KEYS,
    OPEN,
    TERRAIN,
    WALL,
    Rules,
)
from judge.domains.routes.solve.search import search


@known("ignores-costs", "Counts every move as 1, whatever the cell costs to enter.")
def _ignores_costs(rules: Rules) -> Forms:
    if rules.terrain:
        yield seeing(rules, TERRAIN, OPEN)


@known("ignores-checkpoints", "Goes straight to the destination, without passing the checkpoints.")
def _ignores_checkpoints(rules: Rules) -> Forms:
    if rules.checkpoints:
        yield seeing(rules, CHECKPOINT, OPEN)


def _by_legs(rules: Rules, choose: Callable[[list[tuple[int, Cell]]], tuple[int, Cell]]) -> Forms:
    def form(maze: Maze) -> Behaviour:
        plain = replace(maze, rows=tuple(row.replace(CHECKPOINT, OPEN) for row in maze.rows))
        here, left, length = maze.starts, maze.find(CHECKPOINT), 0
        for last in [False] * len(left) + [True]:
            targets = [maze.goals] if last else [(cell,) for cell in left]
            legs = [search(rules, replace(plain, starts=here, goals=goals)) for goals in targets]
            reached = [(leg.length, leg.route[-1]) for leg in legs if leg.length is not None]
            if len(reached) < len(legs):
                return Prints(rules.missing)
            leg_length, end = choose(reached)
            here, left, length = (end,), [cell for cell in left if cell != end], length + leg_length
        return Prints(f"{rules.found}\n{length}")

    plain_distance = rules.answer == "distance" and rules.count == "moves"
    if rules.checkpoints > 1 and plain_distance and not rules.keys and not rules.breakable:
        yield form


@known(
    "nearest-checkpoint-first", "Always goes to the nearest checkpoint next, which need not be best overall."
)
def _nearest_checkpoint_first(rules: Rules) -> Forms:
    return _by_legs(rules, min)


@known("checkpoints-in-reading-order", "Takes the checkpoints row by row. Another order may be shorter.")
def _checkpoints_in_reading_order(rules: Rules) -> Forms:
    return _by_legs(rules, lambda reached: reached[0])


@known("ignores-doors", "Walks through doors without their keys.")
def _ignores_doors(rules: Rules) -> Forms:
    if rules.keys:
        yield seeing(rules, DOORS, OPEN)


@known("never-opens-doors", "Treats every door as a wall, even with its key.")
def _never_opens_doors(rules: Rules) -> Forms:
    if rules.keys:
        yield seeing(rules, DOORS, WALL)


@known("opens-keyless-doors", "Walks through a door whose key is nowhere in the grid. It stays shut.")
def _opens_keyless_doors(rules: Rules) -> Forms:
    def form(maze: Maze) -> Behaviour:
        keyless = (door for key, door in zip(KEYS, DOORS, strict=True) if not maze.find(key))
        return seeing(rules, "".join(keyless), OPEN)(maze)

    if rules.keys:
        yield form


@known("one-key-of-a-kind", "Keeps one place for each kind of key, though a key may lie in several.")
def _one_key_of_a_kind(rules: Rules) -> Forms:
    def form(lost: slice, maze: Maze) -> Behaviour:
        return repainted(rules, maze, (cell for key in KEYS for cell in maze.find(key)[lost]), OPEN)

    if rules.keys:
        yield from (partial(form, lost) for lost in (slice(-1), slice(1, None)))


@known("never-breaks-the-goal", "Gives up when the destination is a wall, though a break may enter it.")
def _never_breaks_the_goal(rules: Rules) -> Forms:
    def form(maze: Maze) -> Behaviour:
        return Solves(
            rules, replace(maze, goals=tuple(goal for goal in maze.goals if maze.tile(goal) != WALL))
        )

    if rules.breakable and rules.allows_wall_at("goal"):
        yield form


@known("never-breaks-walls", "Never passes through a wall, though k of them may be broken.")
def _never_breaks_walls(rules: Rules) -> Forms:
    if rules.breakable:
        yield lambda maze: Solves(rules, replace(maze, breaks=0))


@known("breaks-without-limit", "Passes through any number of walls, though only k of them may be broken.")
def _breaks_without_limit(rules: Rules) -> Forms:
    if rules.breakable:
        yield seeing(rules, WALL, OPEN)


@known("miscounts-breaks", "Is off by one in how many walls it may break.")
def _miscounts_breaks(rules: Rules) -> Forms:
    if rules.breakable:
        yield lambda maze: Solves(rules, replace(maze, breaks=maze.breaks + 1))
    if rules.break_range[1] > 1:
        yield lambda maze: Solves(rules, replace(maze, breaks=max(maze.breaks - 1, 0)))


@known(
    "visited-ignores-state",
    "Marks a cell as visited by its position alone. The same cell with other keys, checkpoints or breaks is"
    " another state, and needs its own mark.",
)
def _visited_ignores_state(rules: Rules) -> Forms:
    if rules.layers > 1 and rules.answer != "count" and not rules.terrain:
        yield from in_each_order(rules, partial(sweep, key=lambda state: state[:2]))
