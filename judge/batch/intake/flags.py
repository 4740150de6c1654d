"""Tells the grader why some of a person's work was not graded."""

from judge.batch.intake.download import File
from judge.batch.intake.names import stem
from judge.batch.intake.project import Piece, why_unused
from judge.batch.intake.work import Work
from judge.core.text import listing
from judge.grading.submission import Attention


def flags_of(work: Work) -> list[Attention]:
    """Returns a flag for each problem that a finished `work` has no program for."""
    used = work.used
    spare = _spare(work, used)
    reasons = work.unclear | _not_found(work, used)
    if not reasons:
        return []
    has_earlier = _attempts_are_dated(work) and any(piece not in work.latest for piece in spare)
    ending = " No earlier attempt was graded instead." if has_earlier else ""
    # A notebook may hold several solutions.
    nothing_else = work.all_found and not spare and not any(file.wrapped for file in used)
    files = tuple(work.shown(piece) for piece in spare if piece.language)
    may_be_work = bool(files) or any(piece.file.refusal for piece in spare)
    upload = work.claims[next(iter(work.latest or work.claims))].upload
    return [
        Attention(
            work.person,
            problem,
            reason + ending,
            missing=nothing_else and problem not in work.unclear,
            files=files,
            upload=upload,
            nothing_found=bool(problem) and not may_be_work and problem not in work.unclear,
        )
        for problem, reason in reasons.items()
    ]


def _spare(work: Work, used: set[File]) -> list[Piece]:
    """Returns the person's own files that are in no program."""
    unused = (piece for piece in work.claims if piece.file not in used and not piece.file.junk)
    return [piece for piece in unused if not work.claims[piece].note]


def _attempts_are_dated(work: Work) -> bool:
    return all(claim.attempt is not None for claim in work.claims.values())


def _not_found(work: Work, used: set[File]) -> dict[str | None, str]:
    """Returns the reason for each problem that has no files, and under None for files with no problem."""
    asked, names = work.request.asked, work.request.names
    if not _attempts_are_dated(work) and not work.programs:
        return {work.request.only: "There are several attempts, and their dates cannot be read."}
    reasons: dict[str | None, str] = {}
    if folders := [name for name in work.others if name not in names.ids]:
        reasons[None] = (
            f"The folder {listing(folders)} is not named for a problem, so the work in it was not graded."
        )
        if not work.named and not work.unnamed:
            return reasons
    loose = [p for p in work.unnamed if p.file.refusal or (p.language and p.file not in used)]
    detail = _detail(work, loose)
    for problem in asked:
        if problem not in work.programs and problem not in work.unclear:
            reasons[problem] = f"Nothing was found for {problem}.{detail}"
    # A scratch file beside named ones is no reason to look, but a near name or a bad archive is.
    may_be_work = any(piece.file.refusal or names.resembles(stem(piece.name)) for piece in loose)
    if not asked and (may_be_work or not work.named):
        reasons.setdefault(None, f"Not everything could be graded.{detail}")
    return reasons


def _detail(work: Work, loose: list[Piece]) -> str:
    """Returns a sentence on the file that is likeliest to be the missing work."""
    if loose or (work.unnamed and not work.named):
        piece = (loose or work.unnamed)[0]
        if not piece.language:
            return f" {piece.file.path} {why_unused(piece)}."
        tried = ", and the samples do not tell" if work.candidates else ""
        return f" {piece.file.path} is not named for a problem{tried}."
    return f" There is work named for {next(iter(work.others))}." if work.others else ""
