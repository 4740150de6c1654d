"""Checks and solves a maze that the user draws."""

import random
from typing import Annotated

from msgspec import Meta, Struct

from judge.domains.interface import InvalidInput
from judge.domains.routes.domain import RouteDomain
from judge.domains.routes.generate.generate import generate
from judge.domains.routes.generate.recipes import Recipe
from judge.domains.routes.maze import Maze, make_maze
from judge.domains.routes.rules import CHECKPOINT, CORNERS, DOORS, GOAL, KEYS, OPEN, START, WALL, Rules
from judge.domains.routes.solve import answers
from judge.domains.routes.text import parse, render
from judge.domains.routes.validity import flaw
from judge.errors import UsageError
from judge.practice.maze_lab.replay import Replay, replays
from judge.problem.interface import Problem

MAX_SIDE = 30
Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]


class Brush(Struct, frozen=True):
    tile: str
    kind: str
    label: str  # what a cell shows
    name: str


class Easel(Struct, frozen=True):
    """What may be drawn under a problem's rules."""

    brushes: list[Brush]
    rows: tuple[int, int]
    columns: tuple[int, int]
    square: bool
    breaks: tuple[int, int]
    many_starts: bool
    many_goals: bool


class Sketch(Struct, frozen=True):
    maze: Maze
    flaw: str | None = None  # why the rules forbid it; the rest is then empty
    input: str = ""
    answer: str = ""
    replays: dict[str, Replay] = {}


class MazeRequest(Struct, forbid_unknown_fields=True):
    maze: Maze | None = None
    input: str | None = None
    random: tuple[Side, Side] | None = None


def easel_of(problem: Problem) -> Easel | None:
    """Returns None for a problem that has no maze to draw."""
    return easel_for(problem.domain.rules) if isinstance(problem.domain, RouteDomain) else None


def requested_sketch(problem: Problem, asked: MazeRequest) -> Sketch:
    if not isinstance(problem.domain, RouteDomain) or easel_of(problem) is None:
        raise UsageError("This problem has no maze that can be drawn.")
    rules = problem.domain.rules
    if asked.maze is not None:
        return sketch_of(rules, asked.maze)
    if asked.input is not None:
        return typed_sketch(rules, asked.input)
    if asked.random is not None:
        return random_sketch(rules, *asked.random)
    raise UsageError("Give one of `maze`, `input` and `random`.")


def easel_for(rules: Rules) -> Easel | None:
    """Returns what may be drawn, or None if even the smallest maze is too large to draw."""
    rows, columns = ((least, min(most, MAX_SIDE)) for least, most in (rules.row_range, rules.column_range))
    if max(rows[0], columns[0]) > MAX_SIDE:
        return None
    brushes = [Brush(WALL, "wall", "", "Wall"), Brush(OPEN, "open", "", "Open")]
    if rules.start not in CORNERS:
        brushes.append(Brush(START, "start", "S", "Start"))
    if rules.goal not in (*CORNERS, "border"):
        brushes.append(Brush(GOAL, "goal", "G", "Goal"))
    if rules.checkpoints:
        brushes.append(Brush(CHECKPOINT, "pickup", "★", "Checkpoint"))
    brushes += [Brush(tile, "cost", str(cost), "Cost") for tile, cost in rules.terrain.items()]
    for kind, name, tiles in ("pickup", "Key", KEYS), ("door", "Door", DOORS):
        brushes += [Brush(tile, kind, rules.symbols[tile], name) for tile in tiles[: rules.keys]]
    many = rules.start == "markers", rules.goal == "markers"
    return Easel(brushes, rows, columns, rules.square, rules.break_range, *many)


def sketch_of(rules: Rules, drawn: Maze) -> Sketch:
    """Checks and solves a maze. A start or a goal that the rules fix is moved to its place."""
    if not drawn.rows or not drawn.rows[0] or any(len(row) != drawn.width for row in drawn.rows):
        raise UsageError("A maze needs at least one cell, and rows of one length.")
    if max(drawn.height, drawn.width) > MAX_SIDE:
        size = f"{drawn.height}×{drawn.width}"
        raise UsageError(f"This maze is {size}, and the board shows at most {MAX_SIDE}×{MAX_SIDE}.")
    maze = make_maze(rules, drawn.rows, drawn.starts, drawn.goals, drawn.breaks)
    if reason := flaw(rules, maze):
        return Sketch(maze, f"{reason[0].upper()}{reason[1:]}.")
    return Sketch(maze, None, render(rules, maze), answers.solve(rules, maze), replays(rules, maze))


def typed_sketch(rules: Rules, input: str) -> Sketch:
    try:
        return sketch_of(rules, parse(rules, input))
    except InvalidInput as error:
        raise UsageError(f"This is not a valid input: {error}.") from None


def random_sketch(rules: Rules, height: int, width: int) -> Sketch:
    recipe = Recipe(random.choice(["random", "braided"]), f"{height}x{width}", solvable=True, ends="far")
    return sketch_of(rules, generate(rules, recipe, str(random.random())))
