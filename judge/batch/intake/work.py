"""Decides which of one person's files are graded for which problem.

The grader's rulings decide first, then the names of files and folders, then the problems' samples.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress

from msgspec import Struct

from judge.batch.intake.download import ARCHIVE, File
from judge.batch.intake.layouts.claim import Claim
from judge.batch.intake.names import ProblemNames, stem
from judge.batch.intake.people import Submitter
from judge.batch.intake.project import (
    Piece,
    Program,
    Unclear,
    find_program,
    is_aside,
    other_mains,
    used_by,
    why_unused,
)
from judge.core.text import listing
from judge.grading.submission import Submission
from judge.languages.catalog import languages
from judge.languages.file_names import is_named_as_old, is_old_copy_of

MAX_CANDIDATES = 12  # of one person's files that are tried on the samples

Passed = Collection[tuple[str, str]]  # each problem and source digest that passes all samples


class Request(Struct, frozen=True):
    """What the grader asked for."""

    asked: Sequence[str]  # if empty, any problem in `names`
    names: ProblemNames
    languages: Collection[str]  # if empty, any

    @property
    def only(self) -> str | None:
        return self.asked[0] if len(self.asked) == 1 else None


class Work:
    """One person's files. Sorts them by name; `finish` then uses the answers to `questions`."""

    def __init__(
        self, submitter: Submitter, request: Request, ruled: dict[str, str], all_found: bool
    ) -> None:
        """`ruled` has the file for each problem with a ruling. `all_found`: they have no other name."""
        self.person, self.request, self.all_found = submitter.person, request, all_found
        self.claims = {Piece(claim.file, claim.inside): claim for claim in submitter.claims}
        self.reasons = {piece.file: claim.note or why_unused(piece) for piece, claim in self.claims.items()}
        self.programs: dict[str, Program] = {}
        self.notes: dict[str, list[str]] = {}
        self.unclear: dict[str | None, str] = {}
        self.named: dict[str, list[Piece]] = {}
        self.unnamed: list[Piece] = []
        self.others: dict[str, list[Piece]] = {}  # named for a problem that is not being graded
        self.candidates: list[Program] = []
        self.rivals: dict[str, list[Program]] = {}  # the other programs beside the one that was chosen
        self.ruled = ruled
        self.latest = self._latest_attempt()
        self._sort_by_name()
        for problem in self.named:
            self._find_program(problem)
        self._find_candidates()

    def questions(self) -> list[tuple[str, Program]]:
        """Returns the programs to run on a problem's samples."""
        doubted = [(problem, self.programs[problem]) for problem in self.programs if self._unread(problem)]
        for problem, rivals in self.rivals.items():
            doubted += [(problem, program) for program in (self.programs[problem], *rivals)]
        return doubted + [(problem, program) for program in self.candidates for problem in self.request.asked]

    def finish(self, passed: Passed) -> list[Submission]:
        for problem, rivals in self.rivals.items():
            passing = [rival for rival in rivals if (problem, rival.source.digest) in passed]
            if passing and (problem, self.programs[problem].source.digest) not in passed:
                self._doubt(problem, passing)
        for problem, program in list(self.programs.items()):
            if (unread := self._unread(problem)) and (problem, program.source.digest) not in passed:
                del self.programs[problem]
                self.unclear[problem] = (
                    f"{unread[0].file.path} {unread[0].file.refusal}, and may hold the solution."
                )
        self._choose_by_samples(passed)
        for program in self.programs.values():
            spare = {content for files in program.source.alternatives for content in files.values()}
            reason = "is used only if the program passes more tests with it"
            self.reasons |= {piece.file: reason for piece in self.latest if piece.content in spare}
        return [self._submission(problem) for problem in self.programs]

    @property
    def used(self) -> set[File]:
        return {piece.file for program in self.programs.values() for piece in program.pieces}

    def _latest_attempt(self) -> list[Piece]:
        def assignment(claim: Claim) -> object:
            return claim.problem or (None if self.request.only else claim.download)

        claims = self.claims.values()
        if any(claim.attempt is None for claim in claims):
            return []
        latest = {assignment(claim): claim.attempt for claim in sorted(claims, key=lambda c: c.attempt or "")}
        earlier = {claim.file for claim in claims if claim.attempt != latest[assignment(claim)]}
        self.reasons |= {
            c.file: c.note or "belongs to an earlier attempt" for c in claims if c.file in earlier
        }
        return [piece for piece, claim in self.claims.items() if piece.file not in earlier and not claim.note]

    def _sort_by_name(self) -> None:
        ruled = {problem: self._ruled_files(name) for problem, name in self.ruled.items()}
        taken = {piece for pieces in ruled.values() for piece in pieces}
        for piece in self.latest:
            problem = None if piece in taken or piece.file.junk else self._problem_of(piece)
            if problem is None or problem in ruled:
                self.unnamed.append(piece)
            elif problem in (self.request.asked or self.request.names.ids):
                self.named.setdefault(problem, []).append(piece)
            else:
                self.others.setdefault(problem, []).append(piece)
                self.reasons[piece.file] = not_asked(problem)
        if (only := self.request.only) and only not in ruled and self.unnamed:
            self.named[only], self.unnamed = self.named.get(only, []) + self.unnamed, []
        for problem, pieces in ruled.items():
            if pieces:
                self.named[problem] = pieces
                self.notes[problem] = [f"A ruling chose {self.ruled[problem]}."]
            else:
                self.unclear[problem] = f"A ruling names {self.ruled[problem]}, but they have no such file."

    def _ruled_files(self, name: str) -> list[Piece]:
        def fits(piece: Piece) -> bool:
            claim = self.claims[piece]
            own = "/".join((claim.original or piece.inside[0], *piece.inside[1:]))
            return any(f"/{name.strip('/')}/" in f"/{path}/" for path in (piece.file.path, own))

        return list(filter(fits, self.latest)) or list(filter(fits, self.claims))

    def _problem_of(self, piece: Piece) -> str | None:
        claim, names, only = self.claims[piece], self.request.names, self.request.only
        if claim.problem:
            return claim.problem
        if only and claim.person.author in (piece.inside[0], stem(piece.inside[0])):
            return only  # a flat file is named for its author
        parts = [part for part in (claim.original, *reversed(piece.inside)) if part]
        found = (find(part) for find in (names.within, names.misspelt) for part in parts)
        return next(filter(None, found), None)

    def _find_program(self, problem: str) -> None:
        pieces = self._without_replaced(self._gradable(self.named[problem]), problem)
        # A solution may import another, and a helper may happen to have a problem's name.
        elsewhere = [p for group in (*self.named.values(), *self.others.values()) for p in group]
        lent = [p for p in elsewhere if p not in self.named[problem] and self.request.names.within(p.name)]
        shared = [piece for piece in self.unnamed if piece not in pieces] + used_by(pieces, lent)
        try:
            program = find_program(pieces, problem, shared)
        except Unclear as reason:
            self.unclear[problem] = str(reason)
            return
        if self._is_allowed(program.pieces[0]):
            self.programs[problem] = program
            wrapped = [p for p in self.named[problem] if p.file.wrapped and p not in pieces]
            mains = list(filter(self._is_allowed, other_mains(program, pieces + wrapped)))
            if problem not in self.ruled and (rivals := _programs_from(mains, pieces + shared)):
                self.rivals[problem] = rivals
        else:
            allowed = listing([languages()[id].name for id in self.request.languages], "or")
            written = f"{program.pieces[0].name} is in {languages()[program.source.language].name}"
            self.unclear[problem] = f"{written}, and the assignment takes only {allowed}."

    def _doubt(self, problem: str, passing: list[Program]) -> None:
        """Deals with a chosen program that fails the samples, beside others that pass them."""
        chosen, rival = self.programs[problem].pieces[0], passing[0]
        # The chosen file may be a helper, or a starter that was never filled in.
        if len(passing) == 1 and (rival.pieces[0].file.wrapped or chosen in rival.pieces):
            self._take_by_samples(problem, rival)
            return
        del self.programs[problem]
        self.unclear[problem] = (
            f"It is not clear which file to grade: {self.shown(chosen)} seems to be the main one but fails "
            f"the samples, and {self.shown(rival.pieces[0])} passes them."
        )

    def _is_allowed(self, piece: Piece) -> bool:
        return not self.request.languages or piece.language in (None, *self.request.languages)

    def _gradable(self, pieces: list[Piece]) -> list[Piece]:
        """Leaves out other languages, notebooks and unreadable archives, each if other source remains."""
        for keep in (
            self._is_allowed,
            lambda piece: not piece.file.wrapped,
            lambda piece: not _is_unread(piece),
        ):
            kept = list(filter(keep, pieces))
            if any(_is_source(piece) for piece in kept):
                pieces = kept
        return pieces

    def _without_replaced(self, pieces: list[Piece], problem: str) -> list[Piece]:
        """Leaves out a Canvas upload if a later one has the same name."""
        by_name: dict[str, list[Piece]] = {}
        for piece in pieces:
            if self.claims[piece].order:
                by_name.setdefault(re.sub(r"[ _]?\(\d+\)", "", piece.inside[0]).lower(), []).append(piece)
        replaced: list[Piece] = []
        for name, uploads in by_name.items():
            last = max((self.claims[piece] for piece in uploads), key=lambda claim: claim.order)
            earlier = [piece for piece in uploads if self.claims[piece].order < last.order]
            # q-1.py and q-2.py are different files, unless q.py or the problem's name shows otherwise.
            has_first = any(self.claims[piece].original.lower() == name for piece in uploads)
            if earlier and (has_first or self.request.names.within(name) == problem):
                replaced += earlier
                self.notes.setdefault(problem, []).append(
                    f"{last.original} is the latest upload of that file."
                )
        self.reasons |= {piece.file: "was replaced by a later upload" for piece in replaced}
        return [piece for piece in pieces if piece not in replaced]

    def _unread(self, problem: str) -> list[Piece]:
        """Returns the unreadable archives that may hold another solution than the one that was found."""
        graded = {stem(piece.name).lower() for piece in self.programs[problem].pieces}
        return [
            p for p in self.named.get(problem, ()) if _is_unread(p) and stem(p.name).lower() not in graded
        ]

    def _open_problems(self) -> list[str]:
        return [p for p in self.request.asked if p not in self.programs and p not in self.ruled]

    def _find_candidates(self) -> None:
        """Makes a program of each file that may solve a problem which has none yet."""
        if not (problems := self._open_problems()):
            return
        misnamed = [p for pieces in self.others.values() for p in pieces if not self.claims[p].problem]
        unclear = [piece for problem in problems for piece in self.named.get(problem, ())]
        if any(piece.file.refusal and not _is_unread(piece) for piece in unclear):
            return
        pool = [*self.unnamed, *misnamed, *unclear]
        used = {program.pieces[0] for program in self.programs.values()}
        mains = [p for p in pool if _is_source(p) and self._is_allowed(p) and p not in used]
        self.candidates = _programs_from(mains, pool)

    def _choose_by_samples(self, passed: Passed) -> None:
        """Takes the only program that passes a problem's samples, unless it passes another's too."""
        # Of equal programs the last is taken, so old copies come first.
        candidates = sorted(self.candidates, key=lambda program: not is_named_as_old(program.pieces[0].name))
        for problem in self._open_problems():
            passing = {p.source.digest: p for p in candidates if (problem, p.source.digest) in passed}
            helpers = {piece for program in passing.values() for piece in program.pieces[1:]}
            fitting = [program for program in passing.values() if program.pieces[0] not in helpers]
            if len(fitting) != 1:
                continue
            main, digest = fitting[0].pieces[0], fitting[0].source.digest
            if any(is_old_copy_of(main.name, other.pieces[0].name) for other in self.candidates):
                continue  # the newer file fails, and only the teacher can say whether the old one counts
            named_for_another = any(
                main in pieces for other, pieces in self.named.items() if other != problem
            )
            if not named_for_another and sum((other, digest) in passed for other in self.request.asked) == 1:
                self._take_by_samples(problem, fitting[0])

    def _take_by_samples(self, problem: str, program: Program) -> None:
        self.programs[problem] = program
        self.unclear.pop(problem, None)
        name = self.shown(program.pieces[0])
        self.notes[problem] = [f"{name} was graded as {problem} because it passes that problem's samples."]

    def _submission(self, problem: str) -> Submission:
        program = self.programs[problem]
        main, notes = program.pieces[0], self.notes.get(problem, [])
        claim, names = self.claims[main], self.request.names
        spelt = any(names.within(part) for part in (claim.original, *main.inside))
        if not (notes or spelt or claim.problem or self.request.only):
            notes = [f"{self.shown(main)} was graded as {problem}: its name is one letter off."]
        if main.file.wrapped and main.file.path.lower().endswith(".ipynb"):
            notes = [*notes, "The notebook's code cells were run in order, as one program."]
        if any(piece.file.recoded for piece in program.pieces):
            notes = [*notes, "It is not UTF-8, and was read in the code page that it or --encoding names."]
        unread = filter(_is_unread, self.named.get(problem, ()))
        notes = [*notes, *(f"{piece.name} was ignored: it {piece.file.refusal}." for piece in unread)]
        return Submission(
            self.person, problem, program.source, main.file.path, claim.late, claim.upload, " ".join(notes)
        )

    def shown(self, piece: Piece) -> str:
        """Returns the shortest name by which a ruling can choose this file."""
        own = "/".join((self.claims[piece].original or piece.inside[0], *piece.inside[1:]))
        repeated = Counter(other.inside for other in self.claims)[piece.inside] > 1
        return (
            piece.file.path if piece.file.wrapped or (repeated and not self.claims[piece].original) else own
        )


def not_asked(problem: str | None) -> str:
    return f"is for {problem}, which is not being graded"


def _programs_from(mains: list[Piece], helpers: list[Piece]) -> list[Program]:
    """Returns the program that starts at each of `mains`, unless there are too many to try."""
    programs = []
    for main in mains if len(mains) <= MAX_CANDIDATES else ():
        with suppress(Unclear):
            programs.append(find_program([main], "", [piece for piece in helpers if piece is not main]))
    return programs


def _is_source(piece: Piece) -> bool:
    return bool(piece.language and (piece.file.data or b"").strip()) and not is_aside(piece)


def _is_unread(piece: Piece) -> bool:
    """Whether it is an archive or a notebook that could not be opened."""
    is_container = piece.file.wrapped or ARCHIVE.search(piece.name)
    return bool(piece.file.refusal and is_container)
