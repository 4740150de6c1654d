"""The tests catch every known mistake that matters under the rules, and the parent problem's solution."""

from judge.grid.mistakes.strength import survey
from judge.grid.text import parse, render
from judge.problem.authored import AuthoredProblem
from judge.verification.findings import Finding, Outcome
from judge.verification.subject import Subject

_PARENT = "parent"


def check_strength(subject: Subject) -> Outcome:
    problem = subject.problem
    assert isinstance(problem, AuthoredProblem) and problem.rules
    rules, parent = problem.rules, problem.definition.parent
    mazes = [(test.name, parse(rules, test.input().decode())) for test in subject.scored_tests]
    surveyed = survey(rules, mazes, {_PARENT: parent.spec.grid} if parent and parent.spec.grid else {})

    def named(mistake: str) -> str:
        return f"the solution of {parent.id}" if parent and mistake == _PARENT else mistake

    findings = [
        subject.finding(
            "error",
            "groups",
            f"No test catches {named(each.mistake)}.",
            "Add this test.",
            render(rules, each.witness),
        )
        for each in surveyed
        if each.witness
    ]
    if harmless := [named(each.mistake) for each in surveyed if not (each.caught_by or each.witness)]:
        findings.append(Finding("note", f"No difference under these rules: {', '.join(harmless)}."))
    caught = sum(each.caught_by is not None for each in surveyed)
    return Outcome("strength", findings, {"mistakes": len(surveyed), "caught": caught})
