"""Checks a maze against the rules, and adapts a maze to other rules."""

from judge.domains.routes.maze import Maze, layout_flaw, make_maze, painted
from judge.domains.routes.rules import CHECKPOINT, MARKED, OPEN, WALL, Rules
from judge.domains.routes.solve.search import search


def flaw(rules: Rules, maze: Maze) -> str | None:
    """Returns why the rules forbid this maze, or None if they allow it."""
    if found := layout_flaw(rules, maze):
        return found
    if rules.always_solvable and search(rules, maze).length is None:
        return "there must be a route from the start to the goal"
    return None


def refit(rules: Rules, maze: Maze) -> Maze | None:
    """Adapts a maze to other rules: keeps its walls, and drops what they forbid. None if it stays invalid."""
    foreign = set("".join(maze.rows)) - set(rules.tiles)
    rows = tuple(row.translate({ord(tile): OPEN for tile in foreign}) for row in maze.rows)
    starts = maze.starts if rules.start == "markers" else maze.starts[:1]
    goals = maze.goals if rules.goal == "markers" else maze.goals[-1:]
    least, most = rules.break_range
    fitted = make_maze(rules, rows, starts, goals, min(max(maze.breaks, least), most))

    cleared = fitted.find(CHECKPOINT)[rules.checkpoints :]
    for place, cells in (rules.start, fitted.starts), (rules.goal, fitted.goals):
        if place != "border":
            kept = WALL if place in MARKED else WALL + "".join(rules.terrain)
            cleared += [cell for cell in cells if fitted.tile(cell) not in kept]
    fitted = make_maze(rules, painted(rows, ((cell, OPEN) for cell in cleared)), starts, goals, fitted.breaks)
    return None if flaw(rules, fitted) else fitted
