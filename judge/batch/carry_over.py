"""Joins a download to those graded into the same folder before, so that a late student adds to the class."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import PurePath

from msgspec import Struct
from msgspec.structs import replace

from judge.core.text import listing
from judge.grading.submission import Attention, Intake, Person, Submission

MAX_NAMES = 5  # in one notice

_Item = Submission | Attention


class Download(Struct, frozen=True):
    """One source of submissions, as the store keeps it."""

    path: str
    problems: list[str]  # the ids that it was graded for
    intake: Intake
    arrivals: dict[str, int] = {}  # by `_work_key`: a number that is higher for work that came later

    @property
    def name(self) -> str:
        return PurePath(self.path).name


class Joined(Struct, frozen=True):
    intake: Intake  # the whole class
    downloads: list[Download]  # for the store, oldest first
    carried_over: list[str]  # authors whose work all comes from earlier downloads
    left: list[str]  # authors who were taken out of a download since its last grading
    notices: list[str] = []


class _Found(Struct, frozen=True):
    item: _Item
    download: Download

    def priority(self) -> tuple[int, int]:
        """Sorts the latest work first, and a certain absence last, since that can become a zero."""
        if not _is_absence(self.item):
            return 0, -self.download.arrivals.get(_work_key(self.item), 0)
        return 1, isinstance(self.item, Attention) and self.item.missing


def join(current: Download, earlier: Sequence[Download], gradable: Collection[str]) -> Joined:
    """Adds the work of earlier downloads for the same problems.

    Where two have work for a problem, the one that came later counts. A regrade does not change that order.
    """
    current = _with_arrivals(current, earlier)
    replaced = _older_copy(current, earlier)
    before = (replaced or current).intake
    others = [download for download in earlier if download is not replaced]
    related = [
        download
        for download in reversed(others)
        if set(download.problems) & set(current.problems) and set(download.problems) <= set(gradable)
    ]
    intake, notices = _merged(current, related) if related else (current.intake, [])
    everyone = _authors(intake)
    carried_over = _submitters(intake) - _submitters(current.intake) | everyone - _authors(current.intake)
    left = _authors(before) - everyone
    if carried_over:
        notices.append(
            f"The report and the gradebooks also hold {some_names(carried_over)}, "
            "from earlier gradings into this folder."
        )
    if dropped := [item.person.author for item in _work_not_in(intake, before)]:
        notices.append(f"Work of {some_names(dropped)} is no longer in {current.name}, and no longer counts.")
    if unrelated := [download.name for download in others if download not in related]:
        notices.append(
            f"The report and the gradebooks leave out {some_names(unrelated)}, which had other problems. "
            "Use one --out folder for each assignment."
        )
    return Joined(intake, [*others, current], sorted(carried_over), sorted(left), notices)


def _with_arrivals(current: Download, earlier: Sequence[Download]) -> Download:
    known = {key: number for download in earlier for key, number in download.arrivals.items()}
    now = 1 + max(known.values(), default=0)
    keys = map(_work_key, _work(current.intake))
    return replace(current, arrivals={key: known.get(key, now) for key in keys})


def _work_key(item: _Item) -> str:
    """Identifies a piece of work in any download. It holds no author, because a roster can change that."""
    content = item.source.digest if isinstance(item, Submission) else item.reason
    return f"{item.problem}/{_file(item)}/{content}"


def _older_copy(current: Download, earlier: Sequence[Download]) -> Download | None:
    """Returns the download that this one is a regrade of. A late one may have its path, but not its work."""
    best, best_fit = None, (0, 0)
    for download in earlier:
        if download.path == current.path and set(download.problems) <= set(current.problems):
            gone = len(_work_not_in(current.intake, download.intake))
            kept = len(_work(download.intake)) - gone
            has_new_work = len(_work(current.intake)) > kept
            if (kept > gone or (kept == gone and not has_new_work)) and (kept, -gone) >= best_fit:
                best, best_fit = download, (kept, -gone)
    return best


def _work_not_in(intake: Intake, older: Intake) -> list[_Item]:
    """Returns the older work for which `intake` has neither the file nor other work of that person."""
    work = _work(intake)
    people, files = _People(item.person for item in work), set(map(_file, work)) - {""}
    solved = {(item.person, problem) for item in work for problem in (item.problem, None)}
    return [
        item
        for item in _work(older)
        if _file(item) not in files and (people.find(item.person), item.problem) not in solved
    ]


def _merged(current: Download, related: Sequence[Download]) -> tuple[Intake, list[str]]:
    """Returns one intake for all the downloads, and notices of the people who have different work in two."""
    items: list[_Item] = []
    chosen: dict[str, list[_Found]] = {}
    resubmitted: dict[str, set[str]] = {}
    for found in sorted(_under_common_names([current, *related]), key=_Found.priority):
        item, own = found.item, chosen.setdefault(found.item.person.author, [])
        # A flag that names no problem yields to anything from another download.
        rivals = (each for each in own if each.download is not found.download)
        rival = next((each for each in rivals if item.problem in (None, each.item.problem)), None)
        if rival is None:
            own.append(found)
            items.append(item)
        elif not _is_absence(item) and _work_key(item) != _work_key(rival.item):
            resubmitted.setdefault(rival.download.name, set()).add(item.person.author)
    submissions = [item for item in items if isinstance(item, Submission)]
    intake = replace(
        current.intake,
        layout=max(current, *related, key=lambda each: len(each.intake.submissions)).intake.layout,
        submissions=sorted(submissions, key=lambda sent: (sent.problem, sent.person.author)),
        attention=[item for item in items if isinstance(item, Attention)],
    )
    return intake, [
        f"Two downloads have different work of {some_names(authors)}. That in {name} came later, and counts."
        for name, authors in resubmitted.items()
    ]


def _under_common_names(downloads: Sequence[Download]) -> Iterator[_Found]:
    """Yields every item, with its person as in the first of the downloads that has them."""
    seen: list[Person] = []
    for download in downloads:
        people, items = _People(seen), _items(download.intake)
        renamed = {item.person: people.find(item.person) or people.apart(item.person) for item in items}
        seen += renamed.values()
        yield from (_Found(replace(item, person=renamed[item.person]), download) for item in items)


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


def _items(intake: Intake) -> list[_Item]:
    return [*intake.submissions, *intake.attention]


def _file(item: _Item) -> str:
    return item.path if isinstance(item, Submission) else item.upload.name


def _is_absence(item: _Item) -> bool:
    return isinstance(item, Attention) and (item.missing or item.nothing_found)


def _work(intake: Intake) -> list[_Item]:
    return [item for item in _items(intake) if not _is_absence(item)]


def _authors(intake: Intake) -> set[str]:
    return {item.person.author for item in _items(intake)}


def _submitters(intake: Intake) -> set[str]:
    return {item.person.author for item in _work(intake)}


def some_names(names: Iterable[str]) -> str:
    """Lists the first few, in quotes, since a name such as "Example, Ada" holds a comma."""
    quoted = [f'"{name}"' for name in sorted(set(names))]
    more = [f"{len(quoted) - MAX_NAMES} more"] if len(quoted) > MAX_NAMES else []
    return listing(quoted[:MAX_NAMES] + more)
