"""A download as submissions. Every person ends up graded or flagged, and every file graded or listed."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.intake.download import File, read_download
from judge.batch.intake.layouts.catalog import SYSTEMS, recognise, record_bytes_wanted
from judge.batch.intake.layouts.claim import Claim
from judge.batch.intake.names import ProblemNames, stem
from judge.batch.intake.project import (
    Piece,
    Unclear,
    find_program,
    skipped,
    source_bytes_wanted,
    used_by,
    why_unused,
)
from judge.batch.intake.roster import enrol, read_roster
from judge.errors import UsageError
from judge.grading.submission import Attention, Intake, Person, Submission


class FileRuling(Struct, frozen=True):
    """The grader's decision that one of a person's files solves a problem."""

    person: str  # an author, id, login or email
    problem: str
    file: str  # the file's name, or the end of its path


class _Findings(Struct):
    submissions: list[Submission] = []
    attention: list[Attention] = []
    used: set[File] = set()
    reasons: dict[File, str] = {}


def collect(
    source: Path,
    problems: Collection[str],
    known: Collection[str],
    roster: Path | None = None,
    *,
    ignore: Iterable[Path] = (),
    encoding: str | None = None,
    languages: Collection[str] = (),
    file_rulings: Sequence[FileRuling] = (),
) -> Intake:
    """`problems` are the ids asked for, if any; `known` are those that a file or folder may be named for."""
    enrolled = read_roster(roster, encoding) if roster else None
    files = read_download(
        source, lambda name: source_bytes_wanted(name) or record_bytes_wanted(name), [*ignore], encoding
    )
    names = ProblemNames([*known, *problems])
    source_name = source.resolve().name if source.is_dir() else stem(source.name)
    layout, claims = recognise(files, names, source_name)
    asked = list(problems)
    if not asked and not any(claim.problem for claim in claims) and (own := names.exactly(source_name)):
        asked = [own]
    if not asked and layout in SYSTEMS and all(claim.problem for claim in claims):
        # Downloads side by side are one assignment: whoever is missing from one must not get a zero for it.
        asked = sorted({claim.problem for claim in claims if claim.problem})

    findings = _Findings()
    by_key: dict[str, list[Claim]] = {}
    for claim in claims:
        if asked and claim.problem in names.ids and claim.problem not in asked:
            findings.reasons[claim.file] = _not_asked(claim.problem)
        else:
            by_key.setdefault(claim.key, []).append(claim)
    if not by_key:
        raise UsageError(f"{source} holds no submissions{' for ' + ', '.join(asked) if claims else ''}.")
    people = [own_claims[0].person for own_claims in by_key.values()]
    absent: list[Attention] = []
    if enrolled:
        people, absent = enrol(enrolled, people, rename=layout in SYSTEMS)
    people = _told_apart(people + [attention.person for attention in absent])

    for person, own_claims in zip(people, by_key.values(), strict=False):
        _take_in(person, own_claims, asked, names, findings)
    if not asked and not findings.submissions and not any(flag.problem for flag in findings.attention):
        hint = "Give --problem, or name each problem's folder or files for its id (see `judge list`)."
        raise UsageError(f"Cannot tell which problem the submissions in {source} are for.", hint)
    findings.attention += [
        replace(flag, person=who) for flag, who in zip(absent, people[len(by_key) :], strict=True)
    ]

    unused = [file for file in files if file not in findings.used]
    return Intake(
        layout,
        sorted(findings.submissions, key=lambda submission: (submission.problem, submission.person.author)),
        findings.attention,
        [skipped(file, findings.reasons.get(file) or why_unused(Piece(file, file.parts))) for file in unused],
    )


def _told_apart(people: list[Person]) -> list[Person]:
    counts = Counter(person.author for person in people)
    taken = {author for author, count in counts.items() if count == 1}
    numbers: Counter[str] = Counter()
    apart = []
    for person in people:
        author = person.author
        if counts[author] > 1:
            detail = person.id or person.email
            author = f"{author} ({detail})"
            while not detail or author in taken:
                numbers[person.author] += 1
                detail = f"#{numbers[person.author]}"
                author = f"{person.author} ({detail})"
            taken.add(author)
        apart.append(replace(person, author=author))
    return apart


def _take_in(
    person: Person, claims: list[Claim], asked: Sequence[str], names: ProblemNames, findings: _Findings
) -> None:
    only = asked[0] if len(asked) == 1 else None
    attempts = {claim.attempt for claim in claims}
    earlier = " No earlier attempt was graded instead." if len(attempts) > 1 else ""

    def flag(problem: str | None, reason: str) -> None:
        findings.attention.append(Attention(person, problem, reason + earlier))

    if None in attempts:
        flag(only, "There are several attempts, and their dates cannot be read to tell the latest.")
        return
    by_problem = _latest_by_problem(claims, only, names, findings)
    unnamed = by_problem.pop(None, [])
    # A solution may import another, and a helper may happen to have a problem's name.
    lent = [piece for pieces in by_problem.values() for piece in pieces if names.within(piece.name)]
    others = [problem for problem in by_problem if problem not in (asked or names.ids)]
    for problem in others:
        if problem not in names.ids:
            flag(None, f"The folder {problem} is not named for a problem, so the work in it was not graded.")
        for piece in by_problem.pop(problem):
            findings.reasons[piece.file] = _not_asked(problem)
    if not by_problem and all(claim.problem for claim in claims):
        return  # they are only in folders that name no problem, and are flagged for that
    if only and unnamed:
        by_problem[only], unnamed = by_problem.get(only, []) + unnamed, []

    late_files = {claim.file for claim in claims if claim.late}
    for problem, pieces in by_problem.items():
        borrowed = used_by(pieces, [piece for piece in lent if piece not in pieces])
        try:
            program = find_program(pieces, problem or "", unnamed + borrowed)
        except Unclear as reason:
            flag(problem, str(reason))
            continue
        findings.used.update(piece.file for piece in program.pieces)
        main = program.pieces[0].file
        findings.submissions.append(
            Submission(person, problem or "", program.source, main.path, main in late_files)
        )

    loose = [p for p in unnamed if p.file.refusal or (p.language and p.file not in findings.used)]
    detail = f" There is work named for {others[0]}." if others else ""
    if loose or (unnamed and not by_problem):
        piece = (loose or unnamed)[0]
        detail = (
            f" {piece.file.path} {'is not named for a problem' if piece.language else why_unused(piece)}."
        )
    for problem in asked:
        if problem not in by_problem:
            flag(problem, f"Nothing was found for {problem}.{detail}")
    if not asked and (not by_problem or _could_be_work(loose, names)):
        flag(None, f"Not everything could be graded.{detail}")


def _not_asked(problem: str | None) -> str:
    return f"is for {problem}, which is not being graded"


def _latest_by_problem(
    claims: list[Claim], only: str | None, names: ProblemNames, findings: _Findings
) -> dict[str | None, list[Piece]]:
    """The latest attempt's files, under None where they name no problem."""
    latest = {claim.problem: claim.attempt for claim in sorted(claims, key=lambda claim: claim.attempt or "")}
    by_problem: dict[str | None, list[Piece]] = {}
    for claim in claims:
        if claim.attempt != latest[claim.problem] or claim.note:
            findings.reasons[claim.file] = claim.note or "belongs to an earlier attempt"
        else:
            piece = Piece(claim.file, claim.inside)
            findings.reasons[claim.file] = why_unused(piece)
            by_problem.setdefault(_problem_of(claim, only, names), []).append(piece)
    return by_problem


def _problem_of(claim: Claim, only: str | None, names: ProblemNames) -> str | None:
    if claim.problem:
        return claim.problem
    if only and claim.person.author in (claim.inside[0], stem(claim.inside[0])):
        return only  # a flat file is named for its author
    paths = (claim.original, *reversed(claim.inside))
    return next(filter(None, (names.within(part) for part in paths if part)), None)


def _could_be_work(loose: list[Piece], names: ProblemNames) -> bool:
    """A refused archive or a misspelt name may hide a solution. A scratch file beside named ones does not."""
    return any(piece.file.refusal or names.nearly(stem(piece.name)) for piece in loose)
