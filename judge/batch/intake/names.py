"""Compares names as people write them: `GridMarkers` and `hw1 grid_markers` are one problem."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile

from judge.batch.intake.download import ARCHIVE

_MIN_MISSPELT_LETTERS = 6  # a shorter name is one letter away from too many other words
_MAX_WORDS = 16


def words(name: str) -> list[str]:
    """Returns the words and numbers in a name, in lower case and without accents."""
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
    """Finds the problem that a file or folder is named for."""

    def __init__(
        self, known: Iterable[str], asked: Iterable[str] = (), titles: Mapping[str, str] | None = None
    ) -> None:
        """`titles` are those of the problems asked for. Their ids, then titles, win over other ids."""
        others = {squashed(id): id for id in known}
        ids = {squashed(id): id for id in asked}
        counts = Counter(map(squashed, (titles or {}).values()))
        titled = {name: id for id, title in (titles or {}).items() if counts[name := squashed(title)] == 1}
        titled.pop("", None)
        self._problems = others | titled | ids
        self._wanted = titled | ids or others
        self._misspelt: dict[str, str | None] = {}
        self.ids = set(self._problems.values())

    def exactly(self, name: str) -> str | None:
        return self._problems.get(squashed(name))

    def within(self, name: str) -> str | None:
        """Returns the problem that the longest run of the name's words spells."""
        spelt = (run for run in _runs(name) if run in self._problems)
        return self._problems.get(max(spelt, key=len, default="?"))

    def misspelt(self, name: str) -> str | None:
        """Returns the only problem that a run of the name's words spells with one wrong letter."""
        if name not in self._misspelt:
            runs = _runs(name)
            found = {
                problem
                for spelling, problem in self._wanted.items()
                if len(spelling) >= _MIN_MISSPELT_LETTERS
                and any(_one_letter_off(run, spelling) for run in runs)
            }
            self._misspelt[name] = found.pop() if len(found) == 1 else None
        return self._misspelt[name]

    def resembles(self, name: str) -> bool:
        return bool(difflib.get_close_matches(squashed(name), self._problems, n=1))


@lru_cache(maxsize=1024)  # a class uses the same few file names
def _runs(name: str) -> list[str]:
    found = words(name)[:_MAX_WORDS]
    return ["".join(found[a:b]) for a in range(len(found)) for b in range(a + 1, len(found) + 1)]


def _one_letter_off(one: str, other: str) -> bool:
    """Whether one letter was added, dropped, changed or swapped with the next. A digit is never a typo."""
    if abs(len(one) - len(other)) > 1:
        return False
    start = len(shared_start([one, other]))
    one, other = one[start:][::-1], other[start:][::-1]
    end = len(shared_start([one, other]))
    one, other = one[end:], other[end:]
    swapped = len(one) == 2 and one == other[::-1]
    return (one + other).isalpha() and (swapped or max(len(one), len(other)) == 1)
