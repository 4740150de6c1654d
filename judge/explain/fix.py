"""Searches for a small edit after which the submission is accepted on every test and on fresh inputs."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from judge.errors import HostError
from judge.explain.budgeted_runs import BudgetedRuns
from judge.explain.edited_programs import SharedBuild, can_share, shared_build
from judge.explain.fix_checks import Checks, OutOfTime
from judge.explain.growth import Step
from judge.grading.built_solution import BuiltSolution, built_solution
from judge.grading.explanation import FixedLine
from judge.languages.edits.catalog import distinct, editable, edits_of
from judge.languages.edits.code import Code
from judge.languages.edits.edit import Edit, applied, changed_lines
from judge.languages.edits.titles import title_of
from judge.languages.program import CompileError
from judge.problem.interface import Problem, Test
from judge.verdict import Verdict

_MAX_FILES = 4
_EDITS_A_PROCESS = 150
_FASTER = 0.7  # of the time after which the submission was stopped
_SURE_TRAP = 1  # an edit of this cost or less is worth a build of its own, ahead of the shared one
_FAVOUR = 1.5  # taken off the cost of an edit on the line of a crash, or of one that undoes a known mistake


class Budget(Struct, frozen=True):
    """Counts, so that a search repeats."""

    edits: int
    screens: int  # of edits, each in a process of its own
    builds: int  # of single edits


_FORKED = Budget(edits=1500, screens=1500, builds=200)
_NATIVE = Budget(edits=500, screens=500, builds=8)
_SLOW_START = Budget(edits=450, screens=70, builds=6)


class Fix(Struct, frozen=True):
    lines: list[FixedLine]
    kind: str
    title: str
    used_hidden_test: bool


class _Candidate(Struct, frozen=True):
    file: str
    code: Code
    edit: Edit


def find_fix(
    solution: BuiltSolution,
    verdict: Verdict,
    failed_test: Test,
    runs: BudgetedRuns | None,
    slow: Step | None,
    mistake: str | None,
) -> Fix | None:
    """Tries the likeliest edits first, and returns the first that passes every check.

    `runs` are the submission's own, `slow` is a case on which it was stopped, and `mistake` one that fits.
    """
    checks, language = Checks(solution, runs, verdict), solution.program.toolchain.language
    budget = _FORKED if language.kind == "forked" else _SLOW_START if language.runtime_mib else _NATIVE
    with ExitStack() as stack, suppress(OutOfTime, HostError):
        if slow:
            checks.add_slow_case(slow.case, slow.point.cpu_ms * _FASTER)
        if not checks.has_failure:
            checks.add_failed_test(failed_test)
        candidates = _candidates(solution, checks, _suspicion(solution, runs, mistake), budget.edits)
        return _Search(solution, checks, budget, stack).first_fix(candidates)
    return None


class _Suspicion(Struct, frozen=True):
    """What the explanation has found so far."""

    crash_line: int | None
    undoes_mistake: Callable[[str], bool | None]  # takes a kind of edit

    def favouring(self, code: Code, edit: Edit) -> Edit:
        lines = {code.text.count(b"\n", 0, change.span[0]) + 1 for change in edit.changes}
        is_likely = self.crash_line in lines or self.undoes_mistake(edit.kind)
        return replace(edit, cost=max(edit.cost - _FAVOUR, min(edit.cost, 2))) if is_likely else edit


def _suspicion(solution: BuiltSolution, runs: BudgetedRuns | None, mistake: str | None) -> _Suspicion:
    crash = next((it for it in runs.failures if it.verdict is Verdict.RE), None) if runs else None
    site = crash and solution.program.crash_site(crash.attempt.facts.stderr.decode(errors="replace"))
    known = runs.domain.mistakes if runs else None
    undoes = partial(known.agrees_with_fix, mistake) if known and mistake else lambda _: None
    return _Suspicion(site[1] if site else None, undoes)


def _candidates(
    solution: BuiltSolution, checks: Checks, suspicion: _Suspicion, count: int
) -> list[_Candidate]:
    source, language = solution.source, solution.program.toolchain.language
    symbols = symbols_of(solution.problem, checks.public_text)
    files = [name for name in source.files if name.lower().endswith(language.extensions)] or [source.main]
    candidates = []
    for file in files[:_MAX_FILES]:
        if code := editable(source.language, source.files[file]):
            edits = [edit for edit in edits_of(code, symbols) if edit.speed or not checks.is_about_speed]
            edits = sorted((suspicion.favouring(code, edit) for edit in edits), key=lambda edit: edit.cost)
            candidates += [_Candidate(file, code, edit) for edit in islice(distinct(code, edits), count)]
    return sorted(candidates, key=lambda it: it.edit.cost)[:count]


class _Search:
    def __init__(self, solution: BuiltSolution, checks: Checks, budget: Budget, stack: ExitStack) -> None:
        self._solution, self._checks, self._stack = solution, checks, stack
        self._screens_left, self._builds_left = budget.screens, budget.builds
        self._build_seconds = 0.0

    def first_fix(self, candidates: list[_Candidate]) -> Fix | None:
        has_one_file = len(self._solution.source.files) == 1
        fix = next(filter(self._is_fix, self._screened(candidates) if has_one_file else candidates), None)
        if fix is None:
            return None
        file = "" if has_one_file else fix.file
        lines = [FixedLine(*line, file) for line in changed_lines(fix.code.text, fix.edit.changes)]
        return Fix(lines, fix.edit.kind, title_of(fix.code, fix.edit), self._checks.used_hidden_test)

    def _screened(self, candidates: list[_Candidate]) -> Iterator[_Candidate]:
        """Yields the candidates that are worth a build of their own."""
        if not candidates:
            return
        code, by_edit = candidates[0].code, {it.edit: it for it in candidates}
        sharing = can_share(code, list(by_edit))
        settled = set(sharing)
        first = [edit for edit in by_edit if edit not in settled and edit.cost <= _SURE_TRAP][:2]
        yield from (by_edit[edit] for edit in first)
        shared = (
            self._stack.enter_context(shared_build(self._solution, code, sharing, self._checks.need_seconds))
            if sharing
            else None
        )
        if shared:
            yield from (by_edit[edit] for edit in self._passing(shared))
        settled = {*first, *shared.selectors, *shared.invalid} if shared else set(first)
        yield from (candidate for edit, candidate in by_edit.items() if edit not in settled)

    def _passing(self, shared: SharedBuild) -> Iterator[Edit]:
        edits = list(shared.selectors)
        for start in range(0, len(edits), _EDITS_A_PROCESS):
            batch = edits[start : start + _EDITS_A_PROCESS]
            if self._solution.program.toolchain.language.shared_run:
                batch = self._checks.sift(batch, shared.run_many)
            for edit in batch[: self._screens_left]:
                self._screens_left -= 1
                if self._checks.screen(partial(shared.run, edit)):
                    yield edit

    def _is_fix(self, candidate: _Candidate) -> bool:
        """Makes the edit in the real source, and builds and judges that like any submission."""
        if self._builds_left == 0:
            return False
        self._builds_left -= 1
        self._checks.need_seconds(self._build_seconds)
        solution, started = self._solution, time.monotonic()
        files = solution.source.files | {candidate.file: applied(candidate.code.text, candidate.edit.changes)}
        source = replace(solution.source, files=files, style=solution.task.style)
        with suppress(CompileError), built_solution(solution.problem, source, solution.sandbox) as built:
            self._build_seconds = time.monotonic() - started
            return self._checks.confirm(replace(built, limits=solution.limits, cpu_lock=solution.cpu_lock))
        return False


def symbols_of(problem: Problem, public_text: str) -> Sequence[str]:
    """Returns the numbers and the words of a problem's statement and samples. No hidden test is read."""
    statement, samples = problem.info.statement, problem.samples()
    text = public_text + "".join(sample.input + sample.answer for sample in samples)
    words = {*re.findall(r"\w+", text), *text}
    quoted = (it.strip("\"'") for it in re.findall(r"`([^`\s]{1,20})`", statement))
    symbols = [it for it in quoted if re.fullmatch(r"-?[0-9]+|\W", it) or it in words]
    symbols += [word for sample in samples for word in re.findall(r"[A-Za-z]{2,20}|-1\b", sample.answer)]
    plain = re.sub(r"(?<=\d)[, ](?=\d{3}\b)", "", statement)
    symbols += re.findall(r"\b(?:1000000007|1000000009|998244353)\b", plain)
    return list(dict.fromkeys(symbols))
