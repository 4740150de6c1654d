"""GitHub Classroom: a repository `<assignment>-<login>` for each person.

Both parts may hold hyphens, and ordinary folders can look the same. So the assignment's name must come from
the roster's logins, or from the folder `<assignment>-submissions` that `gh classroom clone` makes.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from judge.batch.intake.download import ARCHIVE, File
from judge.batch.intake.layouts.claim import Claim
from judge.grading.submission import Person

_MAX_DEPTH = 3  # of a repository in the download

_Path = tuple[str, ...]


def claims(files: Sequence[File], logins: Collection[str] = (), source_name: str = "") -> Iterator[Claim]:
    """`logins` are the roster's, in lower case."""
    folders = {
        file.parts[:depth] for file in files for depth in range(1, min(len(file.parts), _MAX_DEPTH + 1))
    }
    assignments = _assignments(folders, logins, source_name)
    for file in files if assignments else ():
        for at, part in enumerate(file.parts[:-1][:_MAX_DEPTH]):
            above, name = file.parts[:at], ARCHIVE.sub("", part)
            if assignment := next((a for a in assignments.get(above, ()) if name.startswith(f"{a}-")), None):
                login = name[len(assignment) + 1 :]
                person = Person(login, login=login)
                yield Claim(file, login.lower(), person, file.parts[at + 1 :], download=(*above, assignment))
                break


def _assignments(folders: set[_Path], logins: Collection[str], source_name: str) -> dict[_Path, list[str]]:
    """Returns the assignments that have repositories in each folder, the likeliest first."""
    votes: Counter[tuple[_Path, str]] = Counter()
    siblings = Counter(folder[:-1] for folder in folders)
    for folder in sorted(folders):
        above, name = folder[:-1], ARCHIVE.sub("", folder[-1])
        parent = ARCHIVE.sub("", above[-1]) if above else source_name
        for at in (at for at, character in enumerate(name) if character == "-" and at):
            if parent == f"{name[:at]}-submissions" != name:
                votes[above, name[:at]] += 2
            elif name[at + 1 :].lower() in logins and name.lower() not in logins:
                votes[above, name[:at]] += 2 if siblings[above] == 1 and not above else 1
    assignments: dict[_Path, list[str]] = {}
    for (above, assignment), count in votes.most_common():
        if count > 1:
            assignments.setdefault(above, []).append(assignment)
    return assignments
