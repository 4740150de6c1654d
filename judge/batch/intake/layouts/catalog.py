"""Tells which layout a download has."""

from collections.abc import Sequence

from msgspec.structs import replace

from judge.batch.intake.download import ARCHIVE, MAX_ARCHIVE_BYTES, File
from judge.batch.intake.layouts import blackboard, brightspace, canvas, gradescope, moodle, plain
from judge.batch.intake.layouts.claim import Claim
from judge.batch.intake.names import ProblemNames, shared_start
from judge.batch.intake.project import source_bytes_wanted

# Each has `claims(files)`, and `RECORDS` if it reads files of the system's own. The loosest pattern is last.
SYSTEMS = {
    "Gradescope": gradescope,
    "Moodle": moodle,
    "Blackboard": blackboard,
    "Brightspace": brightspace,
    "Canvas": canvas,
}
_RECORDS = [system.RECORDS for system in SYSTEMS.values() if hasattr(system, "RECORDS")]


def record_bytes_wanted(filename: str) -> int:
    return MAX_ARCHIVE_BYTES if any(pattern.fullmatch(filename) for pattern in _RECORDS) else 0


def recognise(files: Sequence[File], names: ProblemNames, source_name: str) -> tuple[str, list[Claim]]:
    """The layout's name, and whose each file is."""
    for name, system in SYSTEMS.items():
        claims: list[Claim] = list(system.claims(files))
        keys = {claim.key for claim in claims}
        # ada_2026_10_maze.py and bob_2026_10_maze.py only look like Canvas: an id has one name.
        if len({(claim.key, claim.person.name) for claim in claims}) >= 2 * len(keys):
            continue
        # Beside the system's files may lie a few that the grader added, such as one that came by mail.
        claimed = {claim.file for claim in claims}
        top = shared_start([claim.file.parts[: -len(claim.inside)] for claim in claims])
        strays = [
            (file, file.parts[len(top) :] if file.parts[: len(top)] == top else file.parts)
            for file in files
            if file not in claimed and (file.refusal or (file.data and source_bytes_wanted(file.parts[-1])))
        ]
        added = plain.people([(file, parts) for file, parts in strays if parts], None)
        if len(keys) > len({claim.key for claim in added}):
            claims += [replace(claim, key=f"added {claim.key}") for claim in added]
            return name, [_under_its_problem(claim, names) for claim in claims]
    return plain.claims(files, names, source_name)


def _under_its_problem(claim: Claim, names: ProblemNames) -> Claim:
    """Several downloads may lie side by side, each in a folder or an archive named for its problem."""
    parts = claim.file.parts
    problem = names.exactly(ARCHIVE.sub("", parts[0])) if len(parts) > len(claim.inside) else None
    return replace(claim, problem=problem) if problem else claim
