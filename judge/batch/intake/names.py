"""Names as people write them: `GridMarkers`, `grid_markers` and `hw1 grid-markers` are one problem."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import takewhile

from judge.batch.intake.download import ARCHIVE


def words(name: str) -> list[str]:
    """In lower case and without accents."""
    if not name.isascii():
        name = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())


def squashed(name: str) -> str:
    return "".join(words(name))


def stem(filename: str) -> str:
    return ARCHIVE.sub("", filename) if ARCHIVE.search(filename) else filename.rpartition(".")[0] or filename


def shared_start(sequences: Sequence[Sequence[str]]) -> tuple[str, ...]:
    columns = takewhile(lambda column: len(set(column)) == 1, zip(*sequences, strict=False))
    return tuple(column[0] for column in columns)


class ProblemNames:
    def __init__(self, ids: Iterable[str]) -> None:
        """Of two ids that are written alike, the later wins."""
        self._ids = {squashed(id): id for id in ids}
        self.ids = set(self._ids.values())

    def exactly(self, name: str) -> str | None:
        return self._ids.get(squashed(name))

    def within(self, name: str) -> str | None:
        """The problem spelt by the longest run of the name's words."""
        found = words(name)[:16]
        runs = ("".join(found[a:b]) for a in range(len(found)) for b in range(a + 1, len(found) + 1))
        return self._ids.get(max((run for run in runs if run in self._ids), key=len, default="?"))

    def nearly(self, name: str) -> bool:
        return bool(difflib.get_close_matches(squashed(name), self._ids, n=1))
