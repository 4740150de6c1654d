"""Explains a verdict. It runs fresh cases and public samples. Only the check of a fix runs hidden tests."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from judge.domains.interface import Domain
from judge.explain.budgeted_runs import BudgetedRuns
from judge.explain.failures import (
    FLAKY,
    constant_remark,
    from_failures,
    from_samples,
    from_small_cases,
    name_of,
)
from judge.explain.search import (
    MAX_SHOWN_SIZE,
    stress_test,
)
from judge.explain.stated_mistakes import stated_mistake
from judge.grading.built_solution import BuiltSolution
from judge.grading.explanation import Explanation
from judge.problem.interface import Problem, Test
from judge.verdict import Verdict

if TYPE_CHECKING:
    from judge.explain.fix import Fix
    from judge.explain.growth import Step

_NO_STRESS = "No other input could be tried: that needs described inputs and a model solution."


def explain(
    problem: Problem,
    solution: BuiltSolution,
    verdict: Verdict,
    failed_test: Test | None,
    *,
    growth: bool = False,
    fixes: bool = False,
    stress: bool = False,
) -> Explanation:
    """Explains a verdict. `growth` asks for the growth plot whatever the verdict, and gives it more time.

    `stress` searches for a counterexample even if no test failed.
    """
    domain, slow_step = problem.domain, None
    runs = BudgetedRuns(solution, domain) if domain and _has_fresh_cases(problem, domain) else None
    if runs is None:
        explanation = _without_fresh_cases(solution, verdict, stress and not failed_test)
    else:
        explanation = (
            from_small_cases(runs, verdict, failed_test) if failed_test else _from_stress(runs, stress)
        )
        if (growth or verdict in (Verdict.TLE, Verdict.MLE)) and not runs.stuck:
            explanation, slow_step = _with_growth(explanation, runs, verdict, failed_test, growth)
    if not (failed_test or (runs and runs.failures)):
        return explanation
    fix = None
    if fixes and explanation.remark != FLAKY:
        from judge.explain.fix import find_fix

        fix = find_fix(solution, verdict, failed_test, runs, slow_step, explanation.mistake)
    if runs:
        explanation = _with_stated_mistake(_with_proven_cause(explanation, runs, fix), runs, fix)
    if fix is None:
        return explanation
    return replace(explanation, fix=fix.lines, fix_title=fix.title, fix_used_hidden_test=fix.used_hidden_test)


def _without_fresh_cases(solution: BuiltSolution, verdict: Verdict, stress: bool) -> Explanation:
    if verdict in (Verdict.WA, Verdict.RE):
        return from_samples(solution)
    return Explanation(remark=_NO_STRESS if stress else None)


def _has_fresh_cases(problem: Problem, domain: Domain[Any]) -> bool:
    return bool(domain.solver or problem.model) and (bool(domain.pool) or any(problem.fresh_inputs()))


def _with_proven_cause(explanation: Explanation, runs: BudgetedRuns, fix: Fix | None) -> Explanation:
    """Drops a named mistake that the fix contradicts, or that only a fix could tell from other faults."""
    known = runs.domain.mistakes
    if known is None:
        return explanation
    agrees = known.agrees_with_fix(explanation.mistake, fix.kind) if fix and explanation.mistake else None
    if agrees:
        return explanation
    if symptom := known.symptom(trial.observation for trial in runs.done.values()):
        remark = explanation.remark or constant_remark(runs)
        return replace(explanation, mistake=symptom[0], diagnosis=symptom[1], remark=remark)
    return explanation if agrees is None else replace(explanation, mistake=None, diagnosis=None)


def _with_stated_mistake(explanation: Explanation, runs: BudgetedRuns, fix: Fix | None) -> Explanation:
    """Adds the sentence of an author's wrong solution, where no other mistake has been named."""
    shown = explanation.counterexample
    if not shown or explanation.mistake or explanation.remark == FLAKY:
        return explanation
    if mistake := stated_mistake(runs, max(MAX_SHOWN_SIZE, runs.domain.min_size), fix.kind if fix else None):
        shown = replace(shown, message=explanation.diagnosis or shown.message)  # that of a crash
        return replace(explanation, counterexample=shown, diagnosis=mistake.diagnosis, mistake=mistake.id)
    return explanation


def _from_stress(runs: BudgetedRuns, asked: bool) -> Explanation:
    if not asked:
        return Explanation()
    noun = runs.domain.noun
    if not (failure := stress_test(runs)):
        return Explanation(remark=f"It is also right on {len(runs.done):,} other {noun}s that were tried.")
    found = from_failures(runs, failure.verdict)
    return replace(found, remark=found.remark or f"It passes every test, but it is wrong on another {noun}.")


def _with_growth(
    explanation: Explanation, runs: BudgetedRuns, verdict: Verdict, failed_test: Test | None, asked: bool
) -> tuple[Explanation, Step | None]:
    """Also returns the step at which the plot was stopped, if it shows why the solution is too slow."""
    from judge.explain.growth import QUICK, THOROUGH, measure, wasteful_search

    if not (measured := measure(runs.solution, runs.domain, THOROUGH if asked else QUICK)):
        return explanation, None
    growth, steps = measured
    slow_step = steps[-1] if steps[-1].point.timed_out and growth.trend != "linear" else None
    too_costly = verdict in (Verdict.TLE, Verdict.MLE)
    if too_costly and (mistake := wasteful_search(runs.solution, runs.domain, growth, steps)):
        return replace(explanation, growth=growth, diagnosis=mistake.diagnosis, mistake=mistake.id), slow_step
    shows_trouble = steps[-1].point.timed_out or growth.trend not in ("linear", None)
    if failed_test and verdict is Verdict.TLE and not shows_trouble and not explanation.counterexample:
        remark = f"No {runs.domain.noun} that was timed shows why. It was too slow on {name_of(failed_test)}."
        explanation = replace(explanation, remark=remark)
    is_shown = asked or (verdict is Verdict.TLE and shows_trouble)
    return replace(explanation, growth=growth) if is_shown else explanation, slow_step
