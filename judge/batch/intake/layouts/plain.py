"""Folders made by hand or by git: a file or folder for each person, perhaps in one for each problem."""

import re
from collections.abc import Collection, Iterator, Sequence

from judge.batch.intake.download import ARCHIVE, File
from judge.batch.intake.layouts.claim import Claim
from judge.batch.intake.names import ProblemNames, squashed, stem, words
from judge.batch.intake.project import USUAL_NAMES, Piece, is_aside, linked
from judge.errors import UsageError
from judge.grading.submission import Person
from judge.languages.catalog import language_of

_GRADERS_OWN = re.compile(
    r"(?:readme|licen[cs]e|makefile)(?:\.(?:md|txt|rst))?|.*\.(?:csv|xlsx?|ya?ml|json|md)", re.I
)
_WRAPPER = re.compile(r"submissions|solutions|download|export|students|candidates", re.IGNORECASE)
_ASSIGNMENT = re.compile(  # the words of a folder such as "CS101 HW1"
    r"(?:[a-z]+ \d+ )?(?:hw|homework|home work|assignment|assign|a(?= \d)|pa|lab|week|ps|pset"
    r"|problem set|project|exercise|ex|sheet|task|quiz|exam|midterm|final|late|class)(?: \d+.*)?"
)
_PROJECT_FOLDERS = ("src", "include", "lib")

_Placed = tuple[File, tuple[str, ...]]  # with its path below the folder that is being looked at


def claims(
    files: Sequence[File], names: ProblemNames, source_name: str, listed: Collection[str] = ()
) -> tuple[str, list[Claim]]:
    """Returns the layout's name and its claims. `listed` are the roster's names and logins, squashed."""
    placed, above = _without_top_folders([(file, file.parts) for file in files], names, source_name, listed)
    where = f", inside {above}" if above else ""  # this was a judgement, so the grader is told
    folders: dict[str, list[_Placed]] = {}
    for file, parts in placed:
        if len(parts) > 1:
            folders.setdefault(parts[0], []).append((file, parts[1:]))
    if not any(names.exactly(ARCHIVE.sub("", folder)) for folder in folders):
        return f"one {'folder' if folders else 'file'} for each person{where}", people(placed, None)
    found = people([(file, parts) for file, parts in placed if len(parts) == 1 and file.data], None)
    for folder, inside in folders.items():
        found += _beside_problem_folders(folder, inside, names)
    return "one folder for each problem" + where, found


def _beside_problem_folders(folder: str, inside: list[_Placed], names: ProblemNames) -> list[Claim]:
    """Returns the claims of one folder, in a download where some folders are named for problems."""
    if problem := names.exactly(ARCHIVE.sub("", folder)):
        return people(inside, problem)
    if not any(file.data or file.refusal for file, _ in inside):
        return []
    if any(names.within(parts[0]) for _, parts in inside):
        return people([(file, (folder, *parts)) for file, parts in inside], None)  # it is a person's
    return people(inside, names.misspelt(folder) or folder)


def _without_top_folders(
    placed: list[_Placed], names: ProblemNames, source_name: str, listed: Collection[str]
) -> tuple[list[_Placed], str]:
    """Removes the folders that only hold everything else. Also returns their path."""
    above = ""
    while (top := _only_folder(placed)) and not names.exactly(top):
        inside = [Piece(file, parts[1:]) for file, parts in placed if parts[0] == top and len(parts) > 1]
        if top != source_name and not _WRAPPER.search(top) and _is_one_persons(top, inside, names, listed):
            break
        above += f"{top}/"
        placed = [
            (file, parts[1:] if parts[0] == top and len(parts) > 1 else parts) for file, parts in placed
        ]
    return placed, above


def _only_folder(placed: list[_Placed]) -> str | None:
    """Returns the folder that holds all the work. A handout or a path that leads out does not count."""
    work = [
        parts
        for file, parts in placed
        if (len(parts) > 1 or language_of(parts[0]) or ARCHIVE.search(parts[0]))
        and not (file.refusal and "/".join(file.parts) != file.path)
    ]
    tops = {parts[0] for parts in work}
    return tops.pop() if len(tops) == 1 and all(len(parts) > 1 for parts in work) else None


def _is_one_persons(folder: str, pieces: list[Piece], names: ProblemNames, listed: Collection[str]) -> bool:
    """Whether the only folder belongs to one person, or else holds the class. Raises if both are likely."""
    work = [piece for piece in pieces if (piece.language or piece.file.refusal) and not is_aside(piece)]
    if squashed(ARCHIVE.sub("", folder)) in listed:
        return True
    if any(squashed(stem(piece.inside[0])) in listed for piece in work):
        return False
    if not work:
        return not any(len(piece.inside) > 1 for piece in pieces)
    signs = _signs_of_one_person(work, names)
    if len(work) == 1 and len(work[0].inside) == 1:
        return bool(signs) or not _ASSIGNMENT.fullmatch(" ".join(words(ARCHIVE.sub("", folder))))
    if len(signs) < len(work) <= 2 * len(signs):
        raise UsageError(
            f"Cannot tell whether {folder} holds one person's files or a file for each person.",
            "If it is one person's, put it in a folder named for the problem. If not, rename it submissions.",
        )
    return len(signs) == len(work)


def _signs_of_one_person(work: list[Piece], names: ProblemNames) -> set[Piece]:
    """Returns the files that lie in a project's folders, or that are clearly not named for people."""
    near = [p for p in work if len(p.inside) == 1 or (len(p.inside) == 2 and names.exactly(p.inside[0]))]
    signs = {piece for piece in work if piece.inside[0] in _PROJECT_FOLDERS}
    signs |= {p for p in near if stem(p.name).lower() in USUAL_NAMES or names.exactly(stem(p.name))}
    signs |= {piece for piece in near if names.misspelt(piece.name) and not names.within(piece.name)}
    return signs | linked(near) | _versions(near)


def _versions(pieces: list[Piece]) -> set[Piece]:
    """Returns files such as maze.py and maze_v2.py, where one's name starts with the other's."""
    by_words = {tuple(words(stem(piece.name))): piece for piece in pieces}
    return {
        piece
        for name, longer in by_words.items()
        for length in range(1, len(name))
        if name[:length] in by_words
        for piece in (longer, by_words[name[:length]])
    }


def people(placed: list[_Placed], problem: str | None) -> list[Claim]:
    """Makes a person of each folder, archive or source file. Other files go with the one of the same stem."""
    by_stem: dict[str, list[_Placed]] = {}
    for file, parts in placed:
        if len(parts) > 1:
            by_stem.setdefault(ARCHIVE.sub("", parts[0]) or parts[0], []).append((file, parts))
        elif parts[0] and not file.junk and not _GRADERS_OWN.fullmatch(parts[0]):
            by_stem.setdefault(stem(parts[0]), []).append((file, parts))
    return [claim for name, group in by_stem.items() for claim in _claims_of_stem(name, group, problem)]


def _claims_of_stem(name: str, group: list[_Placed], problem: str | None) -> Iterator[Claim]:
    """Yields the claims of files with one stem. bfs.py and bfs.c are two people, known by those names."""
    owners = {
        parts[0]: None
        for file, parts in group
        if len(parts) > 1 or ARCHIVE.search(parts[0]) or (language_of(parts[0]) and not file.wrapped)
    }
    for file, parts in group:
        authors = [name] if len(owners) < 2 else [parts[0]] if parts[0] in owners else owners
        yield from (Claim(file, who, Person(who), parts[1:] or parts, problem=problem) for who in authors)
