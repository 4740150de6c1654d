"""Folders made by hand or by git: a file or a folder a person, perhaps under a folder a problem."""

import re
from collections.abc import Sequence

from judge.batch.intake.download import ARCHIVE, File
from judge.batch.intake.layouts.claim import Claim
from judge.batch.intake.names import ProblemNames, stem, words
from judge.batch.intake.project import USUAL_NAMES, Piece, is_aside, linked
from judge.errors import UsageError
from judge.grading.submission import Person
from judge.languages.catalog import language_of

_GRADERS_OWN = re.compile(
    r"(?:readme|licen[cs]e|makefile)(?:\.(?:md|txt|rst))?|.*\.(?:csv|xlsx?|ya?ml|json|md)", re.I
)
_WRAPPER = re.compile(r"submissions|solutions|download|export|students|candidates", re.IGNORECASE)
_PROJECT_FOLDERS = ("src", "include", "lib")

_Placed = tuple[File, tuple[str, ...]]  # with its path below the folder that is being looked at


def claims(files: Sequence[File], names: ProblemNames, source_name: str) -> tuple[str, list[Claim]]:
    placed, above = _unwrapped([(file, file.parts) for file in files], names, source_name)
    where = f", inside {above}" if above else ""  # it was a judgement, so the grader is told
    folders: dict[str, list[_Placed]] = {}
    for file, parts in placed:
        if len(parts) > 1:
            folders.setdefault(parts[0], []).append((file, parts[1:]))
    problems = {folder: problem for folder in folders if (problem := names.exactly(ARCHIVE.sub("", folder)))}
    if not problems:
        return ("a folder a person" if folders else "a file a person") + where, people(placed, None)
    found = people([(file, parts) for file, parts in placed if len(parts) == 1 and file.data], None)
    for folder, inside in folders.items():
        if folder in problems or any(file.data or file.refusal for file, _ in inside):
            if folder in problems or not any(names.within(parts[0]) for _, parts in inside):
                found += people(inside, problems.get(folder, folder))
            else:
                found += people([(file, (folder, *parts)) for file, parts in inside], None)
    return "a folder a problem" + where, found


def _unwrapped(placed: list[_Placed], names: ProblemNames, source_name: str) -> tuple[list[_Placed], str]:
    """Without the folders that merely hold everything, and the path of those."""
    above = ""
    while True:
        # A handout beside the folder does not count, nor does a path that leads out of the download.
        telling = [
            parts
            for file, parts in placed
            if (len(parts) > 1 or language_of(parts[0]) or ARCHIVE.search(parts[0]))
            and not (file.refusal and "/".join(file.parts) != file.path)
        ]
        tops = {parts[0] for parts in telling}
        if len(tops) != 1 or any(len(parts) == 1 for parts in telling) or names.exactly(top := tops.pop()):
            return placed, above
        inside = [Piece(file, parts[1:]) for file, parts in placed if parts[0] == top and len(parts) > 1]
        if top != source_name and not _WRAPPER.search(top) and _is_one_persons(top, inside, names):
            return placed, above
        above += f"{top}/"
        placed = [
            (file, parts[1:] if parts[0] == top and len(parts) > 1 else parts) for file, parts in placed
        ]


def _is_one_persons(folder: str, pieces: list[Piece], names: ProblemNames) -> bool:
    """Whether the only folder is a person, or else holds the class. Where both are likely, it is refused."""
    work = [piece for piece in pieces if (piece.language or piece.file.refusal) and not is_aside(piece)]
    if not work:
        return not any(len(piece.inside) > 1 for piece in pieces)
    near = [p for p in work if len(p.inside) == 1 or (len(p.inside) == 2 and names.exactly(p.inside[0]))]
    if len(work) == 1 and len(work[0].inside) == 1:
        return True
    # The signs of one person: a project's folders, and files that are not named for people.
    signs = {piece for piece in work if piece.inside[0] in _PROJECT_FOLDERS}
    signs |= {p for p in near if stem(p.name).lower() in USUAL_NAMES or names.exactly(stem(p.name))}
    signs |= linked(near) | _versions(near)
    if len(signs) < len(work) <= 2 * len(signs):
        raise UsageError(
            f"Cannot tell whether {folder} holds one person's files or a file for each person.",
            "If it is one person's, put it in a folder named for the problem. If not, rename it submissions.",
        )
    return len(signs) == len(work)


def _versions(pieces: list[Piece]) -> set[Piece]:
    """Those like maze.py and maze_v2.py, where one's name goes on from another's."""
    by_words = {tuple(words(stem(piece.name))): piece for piece in pieces}
    return {
        piece
        for name, longer in by_words.items()
        for length in range(1, len(name))
        if name[:length] in by_words
        for piece in (longer, by_words[name[:length]])
    }


def people(placed: list[_Placed], problem: str | None) -> list[Claim]:
    """Each folder, archive or source file here is a person. Other files go with their namesake."""
    by_stem: dict[str, list[_Placed]] = {}
    for file, parts in placed:
        if len(parts) > 1:
            by_stem.setdefault(ARCHIVE.sub("", parts[0]) or parts[0], []).append((file, parts))
        elif parts[0] and not file.junk and not _GRADERS_OWN.fullmatch(parts[0]):
            by_stem.setdefault(stem(parts[0]), []).append((file, parts))
    found = []
    for name, group in by_stem.items():
        owners = {
            parts[0]: None
            for _, parts in group
            if len(parts) > 1 or language_of(parts[0]) or ARCHIVE.search(parts[0])
        }
        for file, parts in group:
            # bfs.py beside bfs.c: two people, told apart by their whole names.
            authors = [name] if len(owners) < 2 else [parts[0]] if parts[0] in owners else owners
            found += [Claim(file, who, Person(who), parts[1:] or parts, problem=problem) for who in authors]
    return found
