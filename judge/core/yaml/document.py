"""Reads a YAML file as typed records, and gives every error its file and line."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar, cast

from msgspec import Struct

from judge.core.yaml.decode import decode
from judge.core.yaml.nodes import Node, parse
from judge.errors import SpecError

MAX_FILE_BYTES = 1 << 20

T = TypeVar("T")
Place = Sequence[str | int]  # keys and indices from the top, such as ("groups", 0, "points")


class Document(Struct, frozen=True):
    path: Path
    root: Node

    def decode(self, wanted: type[T], base: T | None = None) -> T:
        """Decodes the file. Keys that it lacks come from `base`, also in nested records."""
        try:
            return cast(T, decode(self.root, wanted, "The file", base))
        except SpecError as error:
            raise SpecError(error.message, error.hint, str(self.path), error.line) from None

    def find(self, *place: str | int) -> Node | None:
        trail = self._trail(place)
        return trail[-1] if len(trail) > len(place) else None

    def error(self, place: Place, message: str, hint: str = "", text_line: int | None = None) -> SpecError:
        """Makes an error at this place, or the nearest one above it.

        `text_line` counts from 1 within a block of text.
        """
        node = self._trail(place)[-1]
        line = node.line
        if text_line and node.style == "|" and node.lines:
            line = node.lines[min(text_line, len(node.lines)) - 1]
        return SpecError(message, hint, str(self.path), line)

    def _trail(self, place: Place) -> list[Node]:
        trail = [self.root]
        for step in place:
            value = trail[-1].value
            children: dict[Any, Node] = value if isinstance(value, dict) else {}
            children = dict(enumerate(value)) if isinstance(value, list) else children
            if step not in children:
                break
            trail.append(children[step])
        return trail


def read_document(path: Path) -> Document:
    if not path.is_file():
        raise SpecError("There is no such file.", file=str(path))
    if path.stat().st_size > MAX_FILE_BYTES:
        raise SpecError(f"The file is larger than the limit of {MAX_FILE_BYTES >> 20} MiB.", file=str(path))
    try:
        return Document(path, parse(path.read_text(encoding="utf-8-sig")))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SpecError("This is not UTF-8 text.", "Save the file as UTF-8.", str(path), line) from None
    except SpecError as error:
        raise SpecError(error.message, error.hint, str(path), error.line) from None
