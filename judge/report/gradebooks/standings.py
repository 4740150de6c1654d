"""Each person's weighted total, for the scoreboard and for every gradebook."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from judge.grading.result import Batch, Entry
from judge.grading.submission import Attention, Person


class Standing(Struct, frozen=True):
    person: Person
    entries: dict[str, Entry]  # by problem
    attention: list[Attention]
    earned: float  # the weighted sum of the scores that there are

    @property
    def total(self) -> float | None:
        """None until the grader has dealt with what needs attention, or with a JE."""
        pending = self.attention or any(entry.result.score is None for entry in self.entries.values())
        return None if pending else self.earned

    @property
    def late(self) -> bool:
        return any(entry.late for entry in self.entries.values())


def standings(batch: Batch) -> list[Standing]:
    """Everyone in the batch, best first."""
    weights = {problem.info.id: problem.weight for problem in batch.problems}
    people: dict[str, tuple[Person, dict[str, Entry], list[Attention]]] = {}
    for entry in batch.entries:
        people.setdefault(entry.person.author, (entry.person, {}, []))[1][entry.result.problem] = entry
    for flag in batch.attention:
        people.setdefault(flag.person.author, (flag.person, {}, []))[2].append(flag)
    found = []
    for person, entries, flags in people.values():
        earned = sum((entry.result.score or 0) * weights[problem] for problem, entry in entries.items())
        found.append(Standing(person, entries, flags, round(earned, 6)))
    return sorted(
        found, key=lambda s: (-s.earned, s.total is None, s.person.author.casefold(), s.person.author)
    )


def max_total(batch: Batch) -> float:
    return round(sum(problem.max_score * problem.weight for problem in batch.problems), 6)


def file_names(authors: Iterable[str]) -> dict[str, str]:
    """For each author a name that is safe as a file's, and unique even where case is ignored."""
    plain = {author: re.sub(r"[^\w-]+", "-", author).strip("-")[:50] or "person" for author in authors}
    counts = Counter(name.casefold() for name in plain.values())
    return {
        author: name
        if counts[name.casefold()] == 1
        else f"{name}.{hashlib.sha256(author.encode()).hexdigest()[:10]}"
        for author, name in plain.items()
    }
