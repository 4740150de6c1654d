"""A maze ready to draw, with the routes that explain a failure."""

from msgspec import Struct

Cell = tuple[int, int]


class Picture(Struct, frozen=True):
    rows: tuple[str, ...]
    right_route: tuple[Cell, ...] = ()
    submitted_route: tuple[Cell, ...] = ()
    illegal_step: Cell | None = None
