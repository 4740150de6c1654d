"""Searches for a small edit after which the submission is accepted on every test and on fresh inputs."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from judge.errors import HostError
from judge.explain import fix_budget
from judge.explain.budgeted_runs import BudgetedRuns
from judge.explain.edited_programs import SharedBuild, can_share, shared_build
from judge.explain.fix_budget import BudgetSpent, FixBudget
from judge.explain.fix_checks import Checks
from judge.explain.growth import Step
from judge.grading.built_solution import BuiltSolution, built_solution
from judge.grading.explanation import FixedLine
from judge.languages.edits.catalog import distinct, editable, edits_of
from judge.languages.edits.code import Code
from judge.languages.edits.edit import Edit, applied, changed_lines
from judge.languages.edits.rules import edit_rules
from judge.languages.edits.titles import title_of
from judge.languages.program import CompileError
from judge.problem.interface import Problem, Test
from judge.verdict import Verdict

_MAX_FILES = 3  # the longest ones
_EDITS_A_PROCESS = 150
_FASTER = 0.7  # of the time after which the submission was stopped
_SURE_TRAP = 1  # an edit of this cost or less is worth a build of its own, ahead of the shared one
_FAVOUR = 1.5  # taken off the cost of an edit on the line of a crash, or of one that undoes a known mistake
_KIND_SEARCH_MS = 1500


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
    failed_test: Test | None,
    runs: BudgetedRuns | None,
    slow: Step | None,
    mistake: str | None,
) -> Fix | None:
    """Tries the likeliest edits first, and returns the first that passes every check.

    `runs` are the submission's own, `slow` is a case on which it was stopped, and `mistake` one that fits.
    """
    if not (checks := _checks(solution, runs, verdict, fix_budget.SEARCH_MS)):
        return None
    if slow:
        checks.add_slow_case(slow.case, slow.point.cpu_ms * _FASTER)
    if failed_test and not checks.has_failure:
        checks.add_failed_test(failed_test)
    suspicion = _suspicion(solution, runs, mistake)
    candidates = _candidates(solution, checks, suspicion.ranked)
    found = _Search(solution, checks).first(candidates, checks.confirm)
    if found is None:
        return None
    file = found.file if len(solution.source.files) > 1 else ""
    lines = [FixedLine(*line, file) for line in changed_lines(found.code.text, found.edit.changes)]
    return Fix(lines, found.edit.kind, title_of(found.code, found.edit), checks.used_hidden_test)


def has_fix_of_kind(runs: BudgetedRuns, kind: str) -> bool:
    """Says whether an edit of this kind makes a wrong solution right on small cases. It runs no test."""
    if not (checks := _checks(runs.solution, runs, Verdict.WA, _KIND_SEARCH_MS)):
        return False
    candidates = _candidates(
        runs.solution, checks, lambda _, __, edits: [it for it in edits if it.kind == kind]
    )
    return _Search(runs.solution, checks).first(candidates, lambda _: True) is not None


def _checks(
    solution: BuiltSolution, runs: BudgetedRuns | None, verdict: Verdict, budget_ms: float
) -> Checks | None:
    """Returns None for a language that has no edits."""
    rules = edit_rules(solution.source.language)
    return Checks(solution, runs, verdict, FixBudget(rules.effort, budget_ms)) if rules else None


class _Suspicion(Struct, frozen=True):
    """What the explanation has found so far."""

    crash_file: str | None  # None stands for the only file
    crash_line: int | None
    undoes_mistake: Callable[[str], bool | None]  # takes a kind of edit

    def ranked(self, file: str, code: Code, edits: list[Edit]) -> list[Edit]:
        """Moves forward the edits on the line of the crash, and those that undo the mistake."""
        crash_line = self.crash_line if self.crash_file in (None, PurePosixPath(file).name) else None

        def favoured(edit: Edit) -> Edit:
            lines = {code.text.count(b"\n", 0, change.span[0]) + 1 for change in edit.changes}
            is_likely = crash_line in lines or self.undoes_mistake(edit.kind)
            return replace(edit, cost=max(edit.cost - _FAVOUR, min(edit.cost, 2))) if is_likely else edit

        return sorted(map(favoured, edits), key=lambda edit: edit.cost)


def _suspicion(solution: BuiltSolution, runs: BudgetedRuns | None, mistake: str | None) -> _Suspicion:
    crash = next((it for it in runs.failures if it.verdict is Verdict.RE), None) if runs else None
    site = solution.program.crash_site(crash.attempt.facts.stderr.decode(errors="replace")) if crash else None
    file, line = site or (None, None)
    known = runs.domain.mistakes if runs else None
    undoes = partial(known.agrees_with_fix, mistake) if known and mistake else lambda _: None
    return _Suspicion(file if len(solution.source.files) > 1 else None, line, undoes)


def _candidates(
    solution: BuiltSolution, checks: Checks, choose: Callable[[str, Code, list[Edit]], list[Edit]]
) -> list[_Candidate]:
    """Returns the edits to try, the likeliest first. `choose` picks and orders those of one file."""
    source, language = solution.source, solution.program.toolchain.language
    symbols, count = _symbols_of(solution.problem, checks.public_text), checks.budget.effort.edits
    files = [name for name in source.files if name.lower().endswith(language.extensions)] or [source.main]
    candidates = []
    for file in sorted(files, key=lambda name: -len(source.files[name]))[:_MAX_FILES]:
        if code := editable(source.language, source.files[file]):
            edits = [edit for edit in edits_of(code, symbols) if edit.speed or not checks.is_about_speed]
            chosen = islice(distinct(code, choose(file, code, edits)), count)
            candidates += [_Candidate(file, code, edit) for edit in chosen]
    return sorted(candidates, key=lambda it: it.edit.cost)[:count]


class _Search:
    def __init__(self, solution: BuiltSolution, checks: Checks) -> None:
        self._solution, self._checks = solution, checks
        self._stack = ExitStack()  # ends the shared builds

    def first(
        self, candidates: list[_Candidate], accepts: Callable[[BuiltSolution], bool]
    ) -> _Candidate | None:
        """Returns the first candidate whose real build passes the probes, and is then accepted."""
        with self._stack, suppress(BudgetSpent, HostError):
            for candidate, is_screened in self._worth_building(candidates):
                with suppress(CompileError), self._built(candidate) as built:
                    if (is_screened or self._checks.screen_build(built)) and accepts(built):
                        return candidate
        return None

    def _worth_building(self, candidates: list[_Candidate]) -> Iterator[tuple[_Candidate, bool]]:
        """Yields the candidates that get a build of their own, and whether each has passed the probes."""
        codes = {it.file: it.code for it in candidates}
        sharing = {file: can_share(code, _edits_in(file, candidates)) for file, code in codes.items()}
        shareable = {(file, edit) for file, edits in sharing.items() for edit in edits}
        alone = (it for it in candidates if (it.file, it.edit) not in shareable)
        first = [it for it in alone if it.edit.cost <= _SURE_TRAP][:2]
        yield from ((it, False) for it in first)

        builds = dict(self._shared_builds(codes, sharing))
        held = [it for it in candidates if it.file in builds and it.edit in builds[it.file].selectors]
        yield from ((it, True) for it in self._passing(held, builds))

        invalid = (it for it in candidates if it.file in builds and it.edit in builds[it.file].invalid)
        settled = {*first, *held, *invalid}
        yield from ((it, False) for it in candidates if it not in settled)

    def _shared_builds(
        self, codes: dict[str, Code], edits: dict[str, list[Edit]]
    ) -> Iterator[tuple[str, SharedBuild]]:
        """Yields each file whose edits could be built together, with that build."""
        for file, code in codes.items():
            building = shared_build(self._solution, file, code, edits[file], self._checks.budget)
            if edits[file] and (build := self._stack.enter_context(building)):
                yield file, build

    def _passing(self, candidates: list[_Candidate], builds: dict[str, SharedBuild]) -> Iterator[_Candidate]:
        for start in range(0, len(candidates), _EDITS_A_PROCESS):
            batch = candidates[start : start + _EDITS_A_PROCESS]
            if all(build.can_run_many for build in builds.values()):
                kept = {
                    file: self._checks.sift(_edits_in(file, batch), it.run_many)
                    for file, it in builds.items()
                }
                batch = [it for it in batch if it.edit in kept[it.file]]
            yield from (it for it in batch if self._checks.screen(partial(builds[it.file].run, it.edit)))

    @contextmanager
    def _built(self, candidate: _Candidate) -> Iterator[BuiltSolution]:
        """Makes the edit in the real source, and builds that like any submission."""
        self._checks.budget.charge_build()
        solution = self._solution
        files = solution.source.files | {candidate.file: applied(candidate.code.text, candidate.edit.changes)}
        source = replace(solution.source, files=files, style=solution.task.style)
        with built_solution(solution.problem, source, solution.sandbox, cpu_lock=solution.cpu_lock) as built:
            yield replace(built, limits=solution.limits)


def _edits_in(file: str, candidates: list[_Candidate]) -> list[Edit]:
    return [candidate.edit for candidate in candidates if candidate.file == file]


def _symbols_of(problem: Problem, public_text: str) -> Sequence[str]:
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
