"""A picture as data. A domain makes it, a result stores it, and `draw.py` shows it."""

from typing import Literal, Optional

from msgspec import Struct

from judge.pictures.figures import Figure

Cell = tuple[int, int]
# None stands for a stretch that lies outside the window.
Route = tuple[Optional[Cell], ...]  # noqa: UP045 (exported validators import this on Python 3.9)

# Results are stored with their pictures, so a larger grid shows only a window of this many cells a side.
WINDOW = 36


class Feature(Struct, frozen=True, array_like=True):
    kind: Literal["cost", "key", "door"]
    label: str  # the cost, or the symbol that the problem's input uses


class Picture(Struct, frozen=True, omit_defaults=True):
    """Either `figures`, or a maze with routes on it, whose cells count from the window's top left corner."""

    rows: tuple[str, ...] = ()  # "." is open, "#" is a wall, and any other symbol is in `features`
    right_route: Route = ()
    submitted_route: Route = ()
    illegal_step: Cell | None = None  # may lie just outside the maze
    starts: tuple[Cell, ...] = ()
    goals: tuple[Cell, ...] = ()
    checkpoints: tuple[Cell, ...] = ()
    features: dict[str, Feature] = {}
    answer: Literal["route", "marks", "visits"] = "route"  # submitted marks have no order
    origin: Cell = (0, 0)  # where the window lies in the maze
    size: Cell | None = None  # the whole maze's rows and columns, if the window shows only a part
    figures: tuple[Figure, ...] = ()
    # As the input writes them, where it has a symbol for them.
    start_symbol: str = "S"
    goal_symbol: str = "G"
    checkpoint_symbol: str = "*"
