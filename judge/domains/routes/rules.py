"""The rules of a grid problem: what a spec says under `grid:`, and what follows from it."""

from functools import cached_property
from string import ascii_lowercase
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

# The tiles of a Maze, whatever symbols a problem writes them with.
OPEN, WALL, CHECKPOINT = ".", "#", "*"
KEYS, DOORS = "abcdef", "ABCDEF"
TERRAIN = "0123456789"  # the kinds of terrain, cheapest first: the digit is not the cost
START, GOAL = "S", "G"  # only in `Rules.symbols`: a Maze keeps its ends beside its tiles

MAX_SIDE = 1000
USUAL_STATES = 250_000
USUAL_SIDES = (500, 400, 300, 250, 200, 150, 100, 80, 60, 50, 40, 30, 20, 15, 10, 5)

Offset = tuple[int, int]
DIRECTIONS: dict[str, Offset] = {
    "right": (0, 1),
    "down-right": (1, 1),
    "down": (1, 0),
    "down-left": (1, -1),
    "left": (0, -1),
    "up-left": (-1, -1),
    "up": (-1, 0),
    "up-right": (-1, 1),
}
MOVE_SETS: dict[int | str, tuple[Offset, ...]] = {
    4: tuple(DIRECTIONS.values())[::2],
    8: tuple(DIRECTIONS.values()),
    "knight": ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)),
}
USUAL_LETTERS = dict(zip(MOVE_SETS[4], "RDLU", strict=True))

Symbol = (
    Annotated[str, Meta(pattern=r"^[!-~]$", max_length=1, description="Use one visible ASCII character.")]
    | Annotated[int, Meta(ge=0, le=9)]
)
Symbols = Annotated[str, Meta(pattern=r"^[!-~]+$", max_length=64)]
Words = Annotated[str, Meta(pattern=r"\S", max_length=100)] | int
Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
Breaks = Annotated[int, Meta(ge=0, le=MAX_SIDE * MAX_SIDE)]
# Not tuple[Side, Side]: msgspec crashes on a union of a bounded int and a tuple of fixed length.
SideRange = Annotated[tuple[Side, ...], Meta(min_length=2, max_length=2)]
BreakRange = Annotated[tuple[Breaks, ...], Meta(min_length=2, max_length=2)]
Stride = Annotated[int, Meta(ge=-9, le=9)]
Direction = Literal["right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"]
MoveList = Annotated[tuple[Direction | tuple[Stride, Stride], ...], Meta(min_length=1, max_length=32)]
Costs = Annotated[dict[Symbol, Annotated[int, Meta(ge=1, le=1000)]], Meta(max_length=len(TERRAIN))]
Place = Literal["top-left", "top-right", "bottom-left", "bottom-right", "marker", "markers", "coordinates"]
Answer = Literal["distance", "yes-no", "route", "letters", "matrix", "count", "visit-order"]

CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
MARKED = ("marker", "markers")
ROUTE_ANSWERS = ("route", "letters", "matrix")


class Legend(Struct, frozen=True, forbid_unknown_fields=True):
    """The symbol of each kind of cell. One that is left out gets a free symbol when a rule needs it."""

    open: Annotated[Symbol, Meta(description="An open cell.")] = "."
    wall: Annotated[Symbol, Meta(description="A wall.")] = "#"
    start: Annotated[Symbol | None, Meta(description="A start marker: S, or 2 among digits.")] = None
    goal: Annotated[Symbol | None, Meta(description="A goal marker: E, or 3 among digits.")] = None
    checkpoint: Annotated[Symbol | None, Meta(description="A checkpoint: *, or 4 among digits.")] = None
    keys: Annotated[Symbols | None, Meta(description="One symbol for each kind of key: abc...")] = None
    doors: Annotated[Symbols | None, Meta(description="Their doors, in the same order: ABC...")] = None


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    """The fixed words of an answer."""

    found: Annotated[Words | None, Meta(description="The line that says that there is a route.")] = None
    missing: Annotated[Words | None, Meta(description="The line that says that there is none.")] = None
    letters: Annotated[Symbols | None, Meta(description="A letter for each move, in their order.")] = None


class Rules(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """The rules of a grid problem. Its solver, validator, checker and tests all come from them."""

    form: Annotated[
        Literal["unspaced", "spaced", "wall-list"],
        Meta(description="How the input gives the cells: rows without or with spaces, or a list of walls."),
    ] = "unspaced"
    legend: Legend = Legend()
    rows: Annotated[
        Side | SideRange | None,
        Meta(description="The most rows, or [least, most]. By default 500, or fewer under costlier rules."),
    ] = None
    columns: Annotated[
        Side | SideRange | None,
        Meta(description="The most columns, or [least, most]. By default the same as the rows."),
    ] = None
    square: Annotated[bool, Meta(description="Every grid is n×n, and the input gives n alone.")] = False
    start: Annotated[Place, Meta(description="Where a route starts.")] = "top-left"
    goal: Annotated[
        Place | Literal["border"],
        Meta(description="Where a route ends. `border` is any border cell that is not a wall or a start."),
    ] = "bottom-right"
    may_be_wall: Annotated[
        tuple[Literal["start", "goal"], ...],
        Meta(description="The ends that may lie on a wall, if given by a corner or by coordinates."),
    ] = ()
    distinct_ends: Annotated[bool, Meta(description="The start is never the goal.")] = False
    always_solvable: Annotated[bool, Meta(description="Every input has a route.")] = False
    moves: Annotated[
        Literal[4, 8, "knight"] | MoveList,
        Meta(description="4, 8, knight, or a list of directions and [rows, columns] offsets."),
    ] = 4
    costs: Annotated[
        Costs | None,
        Meta(description="Terrain: each symbol with the cost of entering it. Any other cell costs 1."),
    ] = None
    breaks: Annotated[
        Breaks | BreakRange,
        Meta(description="A route may enter k walls, k being in the input: the largest k, or [least, most]."),
    ] = 0
    checkpoints: Annotated[
        int, Meta(ge=0, le=10, description="The most cells that a route must pass, in any order.")
    ] = 0
    keys: Annotated[
        int, Meta(ge=0, le=len(KEYS), description="How many kinds of key there are, each with its doors.")
    ] = 0
    count: Annotated[
        Literal["moves", "cells"], Meta(description="What a route's length counts. `cells` adds the start.")
    ] = "moves"
    answer: Annotated[Answer, Meta(description="What a solution prints.")] = "distance"
    shortest: Annotated[
        bool | None,
        Meta(description="Whether a printed route must be a shortest one. By default all but a matrix must."),
    ] = None
    modulus: Annotated[
        int, Meta(ge=2, le=2**31 - 1, description="The number of routes is given modulo this.")
    ] = 1_000_000_007
    wording: Wording = Wording()

    def __hash__(self) -> int:
        """Hashes only some fields, because `costs` is a dict and cannot be hashed."""
        return hash((self.start, self.goal, self.moves, self.breaks, self.count, self.answer))

    @cached_property
    def offsets(self) -> tuple[Offset, ...]:
        """The moves, in the order that a depth-first search tries them."""
        if isinstance(self.moves, (int, str)):
            return MOVE_SETS[self.moves]
        return tuple(DIRECTIONS[move] if isinstance(move, str) else move for move in self.moves)

    @cached_property
    def letters(self) -> dict[Offset, str]:
        """The letter of each move that has one."""
        if self.wording.letters:
            return dict(zip(self.offsets, self.wording.letters, strict=False))
        return {offset: USUAL_LETTERS[offset] for offset in self.offsets if offset in USUAL_LETTERS}

    @cached_property
    def terrain(self) -> dict[str, int]:
        """The cost of entering each terrain tile. Every other tile costs 1."""
        return dict(zip(TERRAIN, sorted((self.costs or {}).values()), strict=False))

    @cached_property
    def tiles(self) -> str:
        """Every tile that a maze may hold."""
        carried = KEYS[: self.keys] + DOORS[: self.keys] + (CHECKPOINT if self.checkpoints else "")
        return OPEN + WALL + "".join(self.terrain) + carried

    @cached_property
    def symbols(self) -> dict[str, str]:
        """The problem's own symbol for each of its tiles, and for START and GOAL if they are marked."""
        needed = self.tiles + START * (self.start in MARKED) + GOAL * (self.goal in MARKED)
        symbols = {tile: symbol for tile, symbol in self._stated_symbols().items() if tile in needed}

        digits = (symbols[OPEN] + symbols[WALL]).isdigit()
        for tile, digit, usual in (START, "2", "S"), (GOAL, "3", "E"), (CHECKPOINT, "4", "*"):
            if tile in needed and tile not in symbols:
                candidates = (digit + "56789" if digits else "") + usual + "@$%&!?=+^~:;<>/|"
                symbols[tile] = next(each for each in candidates if each not in symbols.values())
        for key, door in zip(KEYS[: self.keys], DOORS, strict=False):
            taken = "".join(symbols.values()).lower()
            letter = next((letter for letter in ascii_lowercase if letter not in taken), "?")
            other_case = (symbols.get(key) or symbols.get(door, "")).swapcase()
            matches = other_case and other_case not in symbols.values()
            symbols.setdefault(key, other_case if matches else letter)
            symbols.setdefault(door, other_case if matches else letter.upper())
        return {tile: symbols[tile] for tile in needed}

    def _stated_symbols(self) -> dict[str, str]:
        legend = self.legend
        by_cost = sorted((cost, str(symbol)) for symbol, cost in (self.costs or {}).items())
        stated = {OPEN: legend.open, WALL: legend.wall, START: legend.start, GOAL: legend.goal}
        stated |= {CHECKPOINT: legend.checkpoint}
        stated |= zip(TERRAIN, (symbol for _, symbol in by_cost), strict=False)
        stated |= zip(KEYS, legend.keys or "", strict=False)
        stated |= zip(DOORS, legend.doors or "", strict=False)
        return {tile: str(symbol) for tile, symbol in stated.items() if symbol is not None}

    @cached_property
    def break_range(self) -> tuple[int, int]:
        return (0, self.breaks) if isinstance(self.breaks, int) else (self.breaks[0], self.breaks[1])

    @property
    def breakable(self) -> bool:
        return self.break_range[1] > 0

    @property
    def layers(self) -> int:
        """The number of search states for each cell: the combinations of keys, checkpoints and breaks."""
        return (self.break_range[1] + 1) << (self.keys + self.checkpoints)

    @cached_property
    def row_range(self) -> tuple[int, int]:
        return self._side_range(self.rows or self.columns)

    @cached_property
    def column_range(self) -> tuple[int, int]:
        return self._side_range(self.columns or self.rows)

    @property
    def side_ranges(self) -> tuple[tuple[int, int], tuple[int, int]]:
        return self.row_range, self.column_range

    def _side_range(self, stated: int | tuple[int, ...] | None) -> tuple[int, int]:
        if stated is None:
            effort = self.layers * max(1, len(self.offsets) / 8) * (2 if self.costs else 1)
            stated = next((side for side in USUAL_SIDES if side * side * effort <= USUAL_STATES), 5)
        return (1, stated) if isinstance(stated, int) else (stated[0], stated[1])

    @property
    def wants_shortest(self) -> bool:
        """Whether the answer depends on how long routes are."""
        if self.answer in ROUTE_ANSWERS:
            return self.answer != "matrix" if self.shortest is None else self.shortest
        return self.answer in ("distance", "count")

    @property
    def found(self) -> str:
        """The line that says that there is a route. Empty if the answer has no such line."""
        usual = "YES" if self.answer in ("yes-no", "visit-order") else ""
        return _line(self.wording.found, usual)

    @property
    def missing(self) -> str:
        """The line that says that there is no route."""
        usual = {"yes-no": "NO", "visit-order": "NO", "count": "0"}.get(self.answer, "-1")
        return _line(self.wording.missing, usual)

    def narrows(self, other: "Rules") -> bool:
        """Says whether these are the other rules, at most with tighter bounds on the same quantities."""
        ranges = zip(
            (*self.side_ranges, self.break_range), (*other.side_ranges, other.break_range), strict=True
        )
        within = all(outer[0] <= inner[0] and inner[1] <= outer[1] for inner, outer in ranges)
        within = within and self.checkpoints <= other.checkpoints
        same_kinds = (self.breakable, self.tiles) == (other.breakable, other.tiles)
        bounds = {key: getattr(other, key) for key in ("rows", "columns", "breaks", "checkpoints")}
        return within and same_kinds and replace(self, **bounds) == other

    def allows_wall_at(self, end: Literal["start", "goal"]) -> bool:
        place = self.start if end == "start" else self.goal
        return end in self.may_be_wall and place in (*CORNERS, "coordinates")


def _line(words: str | int | None, usual: str) -> str:
    """Returns the words with plain spaces, because a no-break space looks the same in a statement."""
    return usual if words is None else " ".join(str(words).split())


def tile_name(tile: str) -> str:
    names = {OPEN: "an open cell", WALL: "a wall", CHECKPOINT: "a checkpoint"}
    names |= {START: "the start", GOAL: "the goal"}
    return names.get(tile) or ("a key" if tile in KEYS else "a door" if tile in DOORS else "terrain")
