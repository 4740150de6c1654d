"""Stores a maze as a flat array, with a margin so wide that no move needs a bounds check."""

from collections.abc import Iterable, Iterator, Sequence

from judge.domains.routes.maze import Cell
from judge.domains.routes.rules import Offset

OUTSIDE = " "


class Board:
    """Cells are indexes into `tiles`, and a move adds one of `steps`."""

    def __init__(self, rows: Sequence[str], offsets: Sequence[Offset]) -> None:
        margin = max(max(abs(down), abs(right)) for down, right in offsets)
        self.height, self.width = len(rows), len(rows[0])
        self.stride = self.width + margin
        self.origin = margin * self.stride + margin
        edge = OUTSIDE * self.origin
        self.tiles = bytearray(edge + (OUTSIDE * margin).join(rows) + edge, "ascii")
        self.steps = tuple(down * self.stride + right for down, right in offsets)

    def index(self, cell: Cell) -> int:
        return self.origin + cell[0] * self.stride + cell[1]

    def cell(self, index: int) -> Cell:
        return divmod(index - self.origin, self.stride)

    def rows(self) -> tuple[str, ...]:
        text = self.tiles.decode()
        firsts = range(self.origin, self.origin + self.height * self.stride, self.stride)
        return tuple(text[first : first + self.width] for first in firsts)

    def mask(self, tiles: str) -> bytearray:
        """Returns an array with 1 at each index that holds one of these tiles, and 0 elsewhere."""
        table = bytearray(256)
        for tile in tiles:
            table[ord(tile)] = 1
        return self.tiles.translate(table)

    def rings(self, sources: Iterable[int], over: str, *, backwards: bool = False) -> Iterator[list[int]]:
        """Searches breadth first over these tiles. Yields the sources, then the cells at each distance."""
        steps = [-step for step in self.steps] if backwards else self.steps
        free = self.mask(over)
        ring = list(sources)
        for index in ring:
            free[index] = 0
        while ring:
            yield ring
            inner, ring = ring, []
            for index in inner:
                for step in steps:
                    if free[index + step]:
                        free[index + step] = 0
                        ring.append(index + step)
