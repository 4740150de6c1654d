"""Recognises the layout of a download."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from judge.batch.intake.download import ARCHIVE, MAX_ARCHIVE_BYTES, File
from judge.batch.intake.layouts import (
    autolab,
    blackboard,
    brightspace,
    canvas,
    github,
    gradescope,
    moodle,
    plain,
)
from judge.batch.intake.layouts.claim import Claim
from judge.batch.intake.names import ProblemNames, shared_start, squashed
from judge.batch.intake.project import source_bytes_wanted
from judge.batch.intake.roster import handles, name_orders
from judge.grading.submission import Person

# They are tried in this order, so the loosest patterns are last.
SYSTEMS: dict[str, Callable[[Sequence[File]], Iterable[Claim]]] = {
    "Gradescope": gradescope.claims,
    "Moodle": moodle.claims,
    "Blackboard": blackboard.claims,
    "Brightspace": brightspace.claims,
    "Autolab": autolab.claims,
    "Canvas": canvas.claims,
    "GitHub Classroom": github.claims,
}
_RECORDS = [gradescope.RECORDS, blackboard.RECORDS]  # the names of the systems' own files that are read


def record_bytes_wanted(filename: str) -> int:
    return MAX_ARCHIVE_BYTES if any(pattern.fullmatch(filename) for pattern in _RECORDS) else 0


def recognise(
    files: Sequence[File], names: ProblemNames, source_name: str, listed: Collection[Person] = ()
) -> tuple[str, list[Claim]]:
    """Returns the layout's name, and the owner of each file. `listed` are the people on the roster."""
    logins = {person.login.lower() for person in listed} - {""}
    systems = SYSTEMS | {"GitHub Classroom": partial(github.claims, logins=logins, source_name=source_name)}
    for layout, claims_of in systems.items():
        claims = list(claims_of(files))
        keys = {claim.key for claim in claims}
        # ada_2026_10_maze.py and bob_2026_10_maze.py only look like Canvas: a real id has one name.
        if len({(claim.key, claim.person.name) for claim in claims}) >= 2 * len(keys):
            continue
        added = _added_by_hand(files, claims)
        if len(keys) > len({claim.key for claim in added}):
            return layout, [_with_problem(claim, names) for claim in claims + added]
    known = {squashed(name) for person in listed for name in (*handles(person), *name_orders(person.name))}
    return plain.claims(files, names, source_name, known - {""})


def _added_by_hand(files: Sequence[File], claims: list[Claim]) -> list[Claim]:
    """Returns claims for the work that lies beside the system's files, such as a file that came by mail."""
    claimed = {claim.file for claim in claims}
    top = shared_start([claim.file.parts[: -len(claim.inside)] for claim in claims])
    strays = [
        (file, file.parts[len(top) :] if file.parts[: len(top)] == top else file.parts)
        for file in files
        if file not in claimed and (file.refusal or (file.data and source_bytes_wanted(file.parts[-1])))
    ]
    found = plain.people([(file, parts) for file, parts in strays if parts], None)
    return [replace(claim, key=f"added {claim.key}") for claim in found]


def _with_problem(claim: Claim, names: ProblemNames) -> Claim:
    """Sets the problem of a download that lies in a folder or an archive named for it."""
    folders = claim.download or claim.file.parts[: -len(claim.inside)][:1]
    named = (names.exactly(ARCHIVE.sub("", folder)) for folder in reversed(folders))
    problem = next(filter(None, named), None)
    return replace(claim, problem=problem) if problem else claim
