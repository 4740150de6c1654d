"""Checks that the tests catch every known mistake, and the parent problem's solution."""

from pathlib import Path

from judge.problem.programs import read_program
from judge.problem.spec.authored import AuthoredProblem
from judge.problem.spec.building.strengthen import ScoredCase, survey
from judge.verdict import Verdict
from judge.verify.context import Context, run_until_failure
from judge.verify.findings import Finding, Outcome

_PARENT = "parent"
_FITS_NO_GROUP = (
    "This test may not fit any group. Add it to one, or give one `subtask: false` and `scoring: all`."
)


def check_strength(context: Context) -> Outcome:
    problem = context.problem
    assert isinstance(problem, AuthoredProblem) and problem.domain
    domain, parent = problem.domain, problem.definition.parent
    added = problem.added_tests()
    added_names = {test.name for test in added}
    tests = [
        ScoredCase(group.name, domain.parse(test.input().decode()), test.name in added_names)
        for group in problem.groups()
        if group.points and domain.mistakes
        for test in group.tests
    ]
    surveyed = survey(problem.definition, tests)

    def named(*mistakes: str) -> str:
        return ", ".join(
            f"the solution of {parent.id}" if parent and id == _PARENT else id for id in mistakes
        )

    findings = [Finding("note", f"Added {test.name} to catch {named(*test.added_for)}.") for test in added]
    unplaced: dict[str, list[str]] = {}
    for each, group in surveyed:
        if group:
            what, input = f"No test catches {named(each.mistake)}.", domain.render(each.witness)
            findings.append(context.finding("error", "groups", what, "Add this test.", input))
        elif each.witness is not None:
            unplaced.setdefault(domain.render(each.witness), []).append(each.mistake)
    for input, mistakes in unplaced.items():  # a warning, since every subtask may rule such a test out
        what = f"No test catches {named(*mistakes)}."
        findings.append(context.finding("warning", "groups", what, _FITS_NO_GROUP, input))
    if harmless := [each.mistake for each, _ in surveyed if not each.caught_by and each.witness is None]:
        findings.append(Finding("note", f"No difference under these rules: {named(*harmless)}."))
    if domain.mistakes and not domain.pool:
        what = f"The rules allow no small {domain.noun}, so only mistakes of time and depth were tried."
        findings.append(context.finding("warning", "grid", what, "Allow fewer rows and columns."))
    stated = problem.reference.wrong_solutions
    if domain.mistakes is None:  # the check of each sample submission shows whether it is caught
        return Outcome("strength", findings, {"stated mistakes": len(stated), "tests added": len(added)})
    caught = sum(each.caught_by is not None for each, _ in surveyed)
    return Outcome(
        "strength", findings, {"mistakes": len(surveyed), "caught": caught, "tests added": len(added)}
    )


def check_parent_solution(context: Context, parent_model: Path) -> Outcome:
    """Checks that the parent's solution fails. The two problems may not differ, so a pass is a warning."""
    with context.built(read_program(parent_model)) as solution:
        caught = run_until_failure(solution, context.scored_tests)[-1][1].verdict is not Verdict.AC
    what = "The parent problem's solution passes every test."
    missed = context.finding(
        "warning", "groups", what, "If the two problems differ, add a test that shows it."
    )
    return Outcome("strength", [] if caught else [missed], {"mistakes": 1, "caught": int(caught)})
