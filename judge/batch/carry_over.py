"""Joins a download to those graded into the same folder before, so that a late student adds to the class."""

from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from judge.grading.submission import Attention, Intake, Person, Submission


class Download(Struct, frozen=True):
    """One source of submissions, as the store keeps it."""

    path: str
    problems: list[str]  # the ids that it was graded for
    intake: Intake


class Joined(Struct, frozen=True):
    intake: Intake  # the whole class
    downloads: list[Download]  # for the store, oldest first
    carried_over: list[str]  # authors whose work all comes from earlier downloads
    left: list[str]  # authors who were taken out of a download since its last grading


def join(current: Download, earlier: Sequence[Download], gradable: Collection[str]) -> Joined:
    """Adds the work of earlier downloads for the same problems. Where both have some, the current wins."""
    replaced = [download for download in earlier if _is_older_copy(download, current)]
    others = [download for download in earlier if download not in replaced]
    intake = current.intake
    for download in reversed(others):
        if set(download.problems) & set(current.problems) and set(download.problems) <= set(gradable):
            intake = _merged(intake, download.intake)
    everyone = _authors(intake)
    carried_over = _submitters(intake) - _submitters(current.intake) | everyone - _authors(current.intake)
    left = {author for download in replaced for author in _authors(download.intake)} - everyone
    return Joined(intake, [*others, current], sorted(carried_over), sorted(left))


def _is_older_copy(download: Download, current: Download) -> bool:
    """Whether this is a regrade. A late student's download may have the same path, but not most people."""
    if download.path != current.path or not set(download.problems) <= set(current.problems):
        return False
    now = _People(item.person for item in _work(current.intake))
    before = {item.person for item in _work(download.intake)}
    if len(_submitters(current.intake)) >= len(before) > 1:
        return True  # the same people may have other names now, from a roster
    return 2 * sum(now.find(person) is not None for person in before) >= len(before)


def _merged(newer: Intake, older: Intake) -> Intake:
    people = _People(item.person for item in _items(newer))
    renamed = {person: people.find(person) or people.apart(person) for person in _persons(older)}
    older_items = [replace(item, person=renamed[item.person]) for item in _items(older)]
    items: list[Submission | Attention] = []
    covered: dict[str, set[str | None]] = {}
    # Work comes before its absence: someone who is missing from one download may be in the other.
    for missing, group in (
        (False, _items(newer)),
        (False, older_items),
        (True, _items(newer)),
        (True, older_items),
    ):
        added = [
            item
            for item in group
            if _is_missing(item) == missing and not _overlaps(item.problem, covered.get(item.person.author))
        ]
        for item in added:
            covered.setdefault(item.person.author, set()).add(item.problem)
        items += added
    submissions = [item for item in items if isinstance(item, Submission)]
    return replace(
        newer,
        layout=max(newer, older, key=lambda intake: len(intake.submissions)).layout,
        submissions=sorted(submissions, key=lambda sent: (sent.problem, sent.person.author)),
        attention=[item for item in items if isinstance(item, Attention)],
    )


def _overlaps(problem: str | None, covered: set[str | None] | None) -> bool:
    """Whether something newer already speaks for this problem. A flag on no problem yields to anything."""
    return covered is not None and (problem is None or problem in covered)


class _People:
    """Finds a person of another download among these."""

    def __init__(self, people: Iterable[Person]) -> None:
        self._by_key = {key: person for person in people for key in self._keys(person)}

    def find(self, person: Person) -> Person | None:
        for key in self._keys(person):
            found = self._by_key.get(key)
            if found and not (found.id and person.id and found.id != person.id):
                return found
        return None

    def apart(self, person: Person) -> Person:
        """Returns the person under an author that none of these has."""
        is_taken = ("handle", person.author) in self._by_key
        return replace(person, author=f"{person.author} ({person.id})") if is_taken else person

    @staticmethod
    def _keys(person: Person) -> list[tuple[str, str]]:
        keys = (
            ("id", person.id),
            ("email", person.email.lower()),
            ("handle", person.author),
            ("handle", person.login),
        )
        return [key for key in keys if key[1]]


def _items(intake: Intake) -> list[Submission | Attention]:
    return [*intake.submissions, *intake.attention]


def _is_missing(item: Submission | Attention) -> bool:
    """Whether this flag is on someone's absence, be it certain or not."""
    if isinstance(item, Submission):
        return False
    return item.missing or not (item.problem or item.files or item.upload.name)


def _work(intake: Intake) -> list[Submission | Attention]:
    return [item for item in _items(intake) if not _is_missing(item)]


def _persons(intake: Intake) -> set[Person]:
    return {item.person for item in _items(intake)}


def _authors(intake: Intake) -> set[str]:
    return {person.author for person in _persons(intake)}


def _submitters(intake: Intake) -> set[str]:
    return {item.person.author for item in _work(intake)}
