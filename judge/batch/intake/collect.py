"""Turns a download into submissions. Each person is graded or flagged, and each file graded or listed."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.intake.download import File, read_download
from judge.batch.intake.flags import flags_of
from judge.batch.intake.layouts.catalog import SYSTEMS, recognise, record_bytes_wanted
from judge.batch.intake.layouts.claim import Claim
from judge.batch.intake.names import ProblemNames, stem
from judge.batch.intake.people import Submitter, find_people
from judge.batch.intake.project import Piece, skipped, source_bytes_wanted, why_unused
from judge.batch.intake.roster import read_roster
from judge.batch.intake.tables import check_encoding
from judge.batch.intake.work import Passed, Request, Work, not_asked
from judge.core.text import decode, is_legacy
from judge.errors import UsageError
from judge.grading.submission import Attention, Intake, Person, Skipped, Submission
from judge.languages.catalog import language_of
from judge.languages.encodings import source_text
from judge.languages.source import Source

SampleCheck = Callable[[Sequence[tuple[str, Source]]], Passed]  # runs each source on a problem's samples


class FileRuling(Struct, frozen=True):
    """The grader's decision that one of a person's files solves a problem."""

    person: str  # an author, id, login or email
    problem: str
    file: str  # the file's name, or the end of its path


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
    titles: Mapping[str, str] | None = None,
    check_samples: SampleCheck | None = None,
) -> Intake:
    """Reads a download, and finds each person's program for each problem.

    `problems` are the ids asked for, if any, and `titles` their titles. `known` are the other ids that a file
    may be named for. `encoding` decodes names and sources that are not Unicode.
    `languages`, if given, are those allowed.
    """
    check_encoding(encoding)
    enrolled = read_roster(roster, encoding) if roster else None
    files = read_download(source, _bytes_wanted, [*ignore], encoding, unwrap=True)
    files = [_in_utf_8(file, encoding) for file in files] if encoding else files
    names = ProblemNames(known, problems, titles)
    source_name = source.resolve().name if source.is_dir() else stem(source.name)
    listed = [member.person for member in enrolled.members] if enrolled else []
    layout, claims = recognise(files, names, source_name, listed)
    _check_names(claims, source, encoding)
    request = Request(
        list(problems) or _implied_problems(claims, layout, names, source_name), names, languages
    )

    claims, reasons = _for_asked_problems(claims, request, source)
    submitters, absent = find_people(claims, layout, enrolled)
    all_found = _all_work_is_found(submitters, layout)
    works = [
        Work(each, request, _ruled(each.person, file_rulings, request), all_found) for each in submitters
    ]
    submissions, attention = _finish(works, check_samples)
    if not request.asked and not submissions and not any(flag.problem for flag in attention):
        hint = "Give --problem, or name each problem's folder or files for its id (see `judge list`)."
        raise UsageError(f"Cannot tell which problem the submissions in {source} are for.", hint)
    return Intake(layout, submissions, attention + absent, _skipped(files, works, reasons))


def _bytes_wanted(filename: str) -> int:
    return source_bytes_wanted(filename) or record_bytes_wanted(filename)


def _in_utf_8(file: File, encoding: str) -> File:
    """Converts a source or a header that is in a code page."""
    if not (file.data and is_legacy(file.data) and source_bytes_wanted(file.parts[-1])):
        return file
    language = language_of(file.parts[-1])
    text = source_text(language.id, file.data, encoding) if language else decode(file.data, encoding)
    return replace(file, data=text.encode(errors="replace"), recoded=True)


def _check_names(claims: Iterable[Claim], source: Path, encoding: str | None) -> None:
    """Refuses a download in which a person's name cannot be decoded. A guess could give away their mark."""
    for claim in claims:
        if "\\x" in claim.person.author and claim.person.author in claim.file.path:
            kind = f"neither UTF-8 nor {encoding}" if encoding else "in a legacy code page, not in UTF-8"
            raise UsageError(
                f"The name {claim.person.author} in {source} is {kind}.",
                "Name the code page of the computer that made it, as in --encoding cp850 (Western Europe), "
                "cp437 (US), cp866 (Russia), cp932 (Japan), cp949 (Korea), gbk (China) or big5 (Taiwan).",
            )


def _implied_problems(claims: list[Claim], layout: str, names: ProblemNames, source_name: str) -> list[str]:
    """Returns the problems that everyone had to solve, as far as the download's own names tell."""
    named = {claim.problem for claim in claims}
    if not any(named) and (own := names.exactly(source_name)):
        return [own]
    if layout in SYSTEMS and all(named):
        # Downloads side by side are one assignment, so whoever is missing from one is flagged.
        return sorted(filter(None, named))
    return []


def _for_asked_problems(
    claims: list[Claim], request: Request, source: Path
) -> tuple[list[Claim], dict[File, str]]:
    """Returns the claims outside the folders of other problems, and the reason for each file inside them."""
    unwanted = request.names.ids - set(request.asked) if request.asked else set()
    kept = [claim for claim in claims if claim.problem not in unwanted]
    if not kept:
        raise UsageError(
            f"{source} holds no submissions{' for ' + ', '.join(request.asked) if claims else ''}."
        )
    return kept, {claim.file: not_asked(claim.problem) for claim in claims if claim.problem in unwanted}


def _all_work_is_found(submitters: list[Submitter], layout: str) -> bool:
    """Whether it is certain that nobody's work for another problem lies under a second name."""
    if any(each.listed for each in submitters):
        return all(each.listed for each in submitters)
    places = {(claim.problem, claim.download) for each in submitters for claim in each.claims}
    has_stable_ids = layout in SYSTEMS and layout != "Moodle"
    added_by_hand = any(each.claims[0].key.startswith("added ") for each in submitters)
    return (len(places) == 1 or has_stable_ids) and not added_by_hand


def _ruled(person: Person, rulings: Sequence[FileRuling], request: Request) -> dict[str, str]:
    """Returns the file that a ruling chose for each of this person's problems."""
    keys = {key.casefold() for key in (person.author, person.id, person.login, person.email) if key}
    graded = request.asked or request.names.ids
    return {
        each.problem: each.file
        for each in rulings
        if each.person.casefold() in keys and each.problem in graded
    }


def _finish(works: list[Work], check_samples: SampleCheck | None) -> tuple[list[Submission], list[Attention]]:
    questions = [(problem, program.source) for work in works for problem, program in work.questions()]
    passed = check_samples(questions) if check_samples and questions else ()
    submissions = [submission for work in works for submission in work.finish(passed)]
    attention = [flag for work in works for flag in flags_of(work)]
    return sorted(submissions, key=lambda each: (each.problem, each.person.author)), attention


def _skipped(files: list[File], works: list[Work], reasons: dict[File, str]) -> list[Skipped]:
    used = {file for work in works for file in work.used}
    reasons = reasons | {file: reason for work in works for file, reason in work.reasons.items()}
    return [
        skipped(file, reasons.get(file) or why_unused(Piece(file, file.parts)))
        for file in files
        if file not in used
    ]
