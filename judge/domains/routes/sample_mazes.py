"""Makes mazes to try mistakes and submissions on. They come from the rules, never from the tests."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product

from judge.domains.routes.generate.generate import generate, small_mazes
from judge.domains.routes.generate.recipes import Recipe, Shape, about
from judge.domains.routes.maze import Cell, Maze, border, corner, make_maze, painted
from judge.domains.routes.rules import CORNERS, MAX_SIDE, OPEN, WALL, Rules
from judge.domains.routes.shrink import weight
from judge.domains.routes.validity import flaw, refit

Size = tuple[int, int]

STRAIGHT_WAY_MOVES = 5  # a shorter way is too short for a solution to treat it apart

_SEED = "specimens"  # another seed would change the tests that building adds, and so marks
_MAX_SMALL, _MAX_SMALL_CELLS = 400, 12_000  # the second matters where the rules allow no small maze
_LARGEST_SMALL_CELLS = 2500
_CLUTTERED_ROOMS = 200
_MERGING_ROWS = 400
_LARGE: tuple[tuple[Shape, str], ...] = (
    ("random", "12x12"),
    ("braided", "11x17"),
    ("open", "19x20"),
    ("open", "1x120"),
    ("open", "120x1"),
    ("random", "23x29"),
    ("braided", "31x31"),
    ("serpentine", "51x51"),
    ("random", "60x110"),
    ("serpentine", "131x131"),
)


def fewest_cells(rules: Rules) -> int:
    return rules.row_range[0] * rules.column_range[0]


def has_small_mazes(rules: Rules) -> bool:
    """Says whether the rules allow mazes that are small enough to simulate each mistake on."""
    return fewest_cells(rules) <= _LARGEST_SMALL_CELLS


@lru_cache(maxsize=16)
def small_samples(rules: Rules) -> list[Maze]:
    """Returns a few hundred small mazes, smallest first."""
    mazes, cells = [], 0
    for maze in islice(small_mazes(rules, _SEED), _MAX_SMALL):
        mazes.append(maze)
        if (cells := cells + maze.area) > _MAX_SMALL_CELLS:
            break
    # Random walls seldom give the smallest mazes whose only route turns back.
    thickness = min(rules.break_range[0], 3) + 1
    for size in (3 + 2 * thickness, 3), (3 + 2 * thickness,) * 2:
        across = _serpentine(*nearest_size(rules, (size[1], size[0]))[::-1], thickness)
        for rows in (
            _serpentine(*nearest_size(rules, size), thickness),
            list(map("".join, zip(*across, strict=True))),
        ):
            mazes += filter(None, [_corner_to_corner(rules, rows)])
    return sorted(dict.fromkeys(mazes), key=weight)


def large_samples(rules: Rules) -> Iterator[tuple[str, Maze]]:
    """Yields larger mazes, smallest first, each with its size and shape in words."""
    return (_large_sample(rules, shape, size) for shape, size in _LARGE)


@lru_cache(maxsize=4 * len(_LARGE))
def _large_sample(rules: Rules, shape: Shape, size: str) -> tuple[str, Maze]:
    recipe = Recipe(shape, size, solvable=True, ends="far")
    maze = generate(rules, recipe, _SEED)
    return about(recipe, maze), maze


def nearest_size(rules: Rules, size: Size) -> Size:
    height, width = (
        min(max(side, least), most)
        for side, (least, most) in zip(size, (rules.row_range, rules.column_range), strict=True)
    )
    return (height, height) if rules.square else (height, width)


def growing_sizes(rules: Rules) -> list[Size]:
    """Returns sizes that are close at first, where exponential time shows, and then grow by 1.4 times."""
    sizes = [(3, 3), (4, 4), (4, 5), (5, 5), (5, 6), (6, 6), (6, 7), *((side, side) for side in range(7, 13))]
    sizes += [(side, side) for step in range(27) if (side := round(13 * 2 ** (step / 4)) | 1) < MAX_SIDE]
    return list(dict.fromkeys(nearest_size(rules, size) for size in [*sizes, (MAX_SIDE, MAX_SIDE)]))


@lru_cache(maxsize=64)
def room(rules: Rules, size: Size) -> Maze | None:
    """Returns an open room with the goal walled off if the rules allow it, so a search visits every cell."""
    height, width = size
    rows = [OPEN * width] * height
    if rules.goal == "border":
        sealed = painted(rows, ((cell, WALL) for cell in border(height, width)))
        return _corner_to_corner(rules, sealed) or _corner_to_corner(rules, rows)
    start, (r, c) = _far_ends(rules, size)
    seals = {(r - down, c - right) for down, right in rules.offsets} - {start}
    sealed = painted(rows, (((r, c), WALL) for r, c in seals if 0 <= r < height and 0 <= c < width))
    return _corner_to_corner(rules, sealed) or _corner_to_corner(rules, rows)


@lru_cache(maxsize=64)
def corridor(rules: Rules, size: Size) -> Maze | None:
    """Returns a maze that is one long, winding corridor."""
    return _corner_to_corner(rules, _serpentine(*size))


def crowded_room(rules: Rules) -> Maze | None:
    """Returns the largest room, with a start on nearly every cell, so that the queue is long."""
    height, width = nearest_size(rules, (MAX_SIDE, MAX_SIDE))
    goal = _far_ends(rules, (height, width))[1]
    inset = int(rules.goal == "border")
    cells = product(range(inset, height - inset), range(inset, width - inset))
    starts = [(r, c) for r, c in cells if abs(r - goal[0]) > 2 or abs(c - goal[1]) > 2]
    return refit(rules, make_maze(rules, [OPEN * width] * height, starts, [goal])) if starts else None


def merging_corridor(rules: Rules) -> Maze | None:
    """Returns a long corridor that splits and merges, with three equally short ways into each merge."""
    height, width = nearest_size(rules, (_MERGING_ROWS, 3))
    merge = ["...", ".#.", "...", "...", "#.#"]
    rows = [".##", "..#", "#.#", *merge * ((height - 4) // len(merge))]
    rows += ["#.#"] * (height - 1 - len(rows)) + ["#" + OPEN * (width - 1)]
    return _corner_to_corner(rules, [row.ljust(width, WALL) for row in rows]) if len(rows) == height else None


def multiple_of_modulus(rules: Rules) -> Maze | None:
    """Returns a maze whose number of shortest routes is the modulus itself.

    Loops down the diagonal double the number. Each bit of the modulus joins its loop to the last row.
    """
    bits = rules.modulus.bit_length()
    height, width = nearest_size(rules, (2 * bits + 3,) * 2)
    cells = [(height - 1, column) for column in range(width)]
    for bit in range(bits):
        at = 2 * bit
        cells += [(at + r, at + c) for r, c in product(range(3), repeat=2) if (r, c) != (1, 1)]
        if rules.modulus >> bit & 1:
            cells += [(row, at) for row in range(at, height)]
    if min(height, width) < 2 * bits + 3:
        return None
    return _corner_to_corner(rules, painted([WALL * width] * height, ((cell, OPEN) for cell in cells)))


def blocked_straight_ways(rules: Rules) -> Iterator[Maze]:
    """Yields rooms whose ends share a row or a column, with one wall between them, next to an end."""
    height, width = nearest_size(rules, (STRAIGHT_WAY_MOVES + 1,) * 2)
    for way in [(0, column) for column in range(width)], [(row, 0) for row in range(height)]:
        for wall in way[1:-1][:1] + way[1:-1][-1:]:
            rows = painted([OPEN * width] * height, [(wall, WALL)])
            yield from filter(None, [refit(rules, make_maze(rules, rows, [way[0]], [way[-1]]))])


def cluttered_rooms(rules: Rules) -> Iterator[Maze]:
    """Yields mazes with many routes of nearly the same length, which show a search that is not exact."""
    return (_cluttered_room(rules, number) for number in range(_CLUTTERED_ROOMS))


@lru_cache(maxsize=_CLUTTERED_ROOMS)
def _cluttered_room(rules: Rules, number: int) -> Maze:
    return generate(rules, Recipe("tricky", "7-12", solvable=True, ends="far"), f"{_SEED}/{number}")


def squared(rules: Rules, maze: Maze) -> Maze | None:
    """Returns the same maze, made square with walls below or to the right."""
    side = max(maze.height, maze.width)
    rows = [row.ljust(side, WALL) for row in maze.rows] + [WALL * side] * (side - maze.height)
    return refit(rules, make_maze(rules, rows, maze.starts, maze.goals, maze.breaks))


def variations(rules: Rules, maze: Maze) -> Iterator[Maze]:
    """Yields the valid mazes with one wall more or one fewer."""
    for cell in product(range(maze.height), range(maze.width)):
        rows = painted(maze.rows, [(cell, OPEN if maze.tile(cell) == WALL else WALL)])
        varied = make_maze(rules, rows, maze.starts, maze.goals, maze.breaks)
        if not flaw(rules, varied):
            yield varied


def _serpentine(height: int, width: int, thickness: int = 1) -> list[str]:
    wall = WALL * (width - 1)
    turns = [OPEN * width, *[wall + OPEN] * thickness, OPEN * width, *[OPEN + wall] * thickness]
    return [turns[row % len(turns)] for row in range(height)]


def _far_ends(rules: Rules, size: Size) -> tuple[Cell, Cell]:
    def opposite(cell: Cell) -> Cell:
        return size[0] - 1 - cell[0], size[1] - 1 - cell[1]

    goal = corner(rules.goal, *size) if rules.goal in CORNERS else None
    inset = int(rules.goal == "border" and min(size) > 2)
    start = (
        corner(rules.start, *size) if rules.start in CORNERS else opposite(goal) if goal else (inset, inset)
    )
    return start, goal or opposite(start)


def _corner_to_corner(rules: Rules, rows: list[str] | tuple[str, ...]) -> Maze | None:
    start, goal = _far_ends(rules, (len(rows), len(rows[0])))
    ends = [start] if rules.goal == "border" else [start, goal]
    return refit(rules, make_maze(rules, painted(rows, ((end, OPEN) for end in ends)), [start], [goal]))
