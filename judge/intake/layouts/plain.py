"""Folders made by hand or by git: a file or a folder a person, perhaps under a folder a problem."""

import re
from collections.abc import Sequence

from judge.intake.download import ARCHIVE, File
from judge.intake.layouts.claim import Claim
from judge.intake.names import ProblemNames, stem
from judge.intake.program import Piece, Unclear, find_program
from judge.intake.submission import Person
from judge.languages.catalog import language_of

_GRADERS_OWN = re.compile(
    r"(?:readme|licen[cs]e|makefile)(?:\.(?:md|txt|rst))?|.*\.(?:csv|xlsx?|ya?ml|json|md)", re.I
)
_WRAPPER = re.compile(r"submissions|solutions|download|export|students|candidates", re.IGNORECASE)

_Placed = tuple[File, tuple[str, ...]]  # with its path below the folder that is being looked at


def claims(files: Sequence[File], names: ProblemNames, source_name: str) -> tuple[str, list[Claim]]:
    placed = _unwrapped([(file, file.parts) for file in files], names, source_name)
    folders: dict[str, list[_Placed]] = {}
    for file, parts in placed:
        if len(parts) > 1:
            folders.setdefault(parts[0], []).append((file, parts[1:]))
    problems = {folder: problem for folder in folders if (problem := names.exactly(ARCHIVE.sub("", folder)))}
    if not problems:
        return "a folder a person" if folders else "a file a person", people(placed, None)
    found = people([(file, parts) for file, parts in placed if len(parts) == 1 and file.data], None)
    for folder, inside in folders.items():
        if folder in problems or any(file.data or file.refusal for file, _ in inside):
            if folder in problems or not any(names.within(parts[0]) for _, parts in inside):
                found += people(inside, problems.get(folder, folder))
            else:
                found += people([(file, (folder, *parts)) for file, parts in inside], None)
    return "a folder a problem", found


def _unwrapped(placed: list[_Placed], names: ProblemNames, source_name: str) -> list[_Placed]:
    """Without the folders that merely hold everything."""
    while True:
        telling = [
            parts
            for file, parts in placed
            if not (len(parts) == 1 and (file.junk or _GRADERS_OWN.fullmatch(parts[0])))
            and not (file.refusal and "/".join(file.parts) != file.path)
        ]
        tops = {parts[0] for parts in telling}
        if len(tops) != 1 or any(len(parts) == 1 for parts in telling) or names.exactly(top := tops.pop()):
            return placed
        inside = [Piece(file, parts[1:]) for file, parts in placed if parts[0] == top and len(parts) > 1]
        if top != source_name and not _WRAPPER.search(top) and _is_one_persons(inside, names):
            return placed
        placed = [
            (file, parts[1:] if parts[0] == top and len(parts) > 1 else parts) for file, parts in placed
        ]


def _is_one_persons(pieces: list[Piece], names: ProblemNames) -> bool:
    sources = [piece for piece in pieces if piece.language]
    if any(len(piece.inside) > 1 and piece.inside[0] != "src" for piece in sources):
        return False
    if not sources:
        return not any(len(piece.inside) > 1 or piece.file.refusal for piece in pieces)
    if all(names.exactly(stem(piece.name)) for piece in sources):
        return True
    try:
        return set(find_program(pieces).pieces) >= set(sources)
    except Unclear:
        return False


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
