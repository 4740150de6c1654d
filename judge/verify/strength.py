"""The tests catch every known mistake that matters under the rules, and the parent problem's solution."""

from pathlib import Path

from judge.problem.programs import read_program
from judge.problem.spec.authored import AuthoredProblem
from judge.verdict import Verdict
from judge.verify.context import Context, attempts
from judge.verify.findings import Finding, Outcome

_PARENT = "parent"


def check_strength(context: Context) -> Outcome:
    problem = context.problem
    assert isinstance(problem, AuthoredProblem) and problem.domain and problem.domain.mistakes
    domain, parent = problem.domain, problem.definition.parent
    cases = [(test.name, domain.parse(test.input().decode())) for test in context.scored_tests]
    surveyed = problem.domain.mistakes.survey(cases, parent and parent.domain, lambda case: True)

    def named(mistake: str) -> str:
        return f"the solution of {parent.id}" if parent and mistake == _PARENT else mistake

    findings = [
        context.finding(
            "error",
            "groups",
            f"No test catches {named(each.mistake)}.",
            "Add this test.",
            domain.render(each.witness),
        )
        for each in surveyed
        if each.witness
    ]
    if harmless := [named(each.mistake) for each in surveyed if not (each.caught_by or each.witness)]:
        findings.append(Finding("note", f"No difference under these rules: {', '.join(harmless)}."))
    if not domain.pool:
        what = f"The rules allow no small {domain.noun}, so only mistakes of time and depth were tried."
        findings.append(context.finding("warning", "grid", what, "Allow fewer rows and columns."))
    caught = sum(each.caught_by is not None for each in surveyed)
    return Outcome("strength", findings, {"mistakes": len(surveyed), "caught": caught})


def check_parent_solution(context: Context, parent_model: Path) -> Outcome:
    """Without rules, nothing tells whether the two problems differ, so a pass is only a warning."""
    with context.entered(read_program(parent_model)) as solution:
        caught = attempts(solution, context.scored_tests)[-1][1].verdict is not Verdict.AC
    what = "The parent problem's solution passes every test."
    missed = context.finding(
        "warning", "groups", what, "If the two problems differ, add a test that shows it."
    )
    return Outcome("strength", [] if caught else [missed], {"mistakes": 1, "caught": int(caught)})
