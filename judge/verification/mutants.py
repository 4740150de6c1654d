"""Runs changed copies of the model solution. One that passes every test, yet is wrong, shows a gap in them."""

from msgspec import Struct

from judge.grading.contestant import Contestant, with_time
from judge.languages.program import CompileError
from judge.languages.source import Source
from judge.problem.authored import AuthoredProblem
from judge.problem.model import Test
from judge.verdict import Verdict
from judge.verification.findings import Finding, Outcome
from judge.verification.mutate import Mutant, mutants_of
from judge.verification.subject import Subject, attempts, failing_input

MAX_MUTANTS = 300
SEARCHED_MAZES = 1500

# Most mutants that are slow never end, so each gets a few times what the model needs, not the whole limit.
_SLOWDOWN = 5
_SLACK_MS = 100


class Timed(Struct, frozen=True):
    test: Test
    size: int
    cpu_ms: float  # what a mutant may take


def chosen_mutants(model: Source) -> list[Mutant]:
    mutants = mutants_of(model)
    return mutants[:: -(-len(mutants) // MAX_MUTANTS)] if mutants else []


def check_mutants(subject: Subject, mutants: list[Mutant]) -> Outcome:
    problem = subject.problem
    if problem.model is None:
        return Outcome("mutants", [], {"mutants": 0})
    with subject.entered(problem.model) as model:
        timed = [
            Timed(
                test,
                len(test.input()),
                min(model.limits.cpu_ms, attempt.facts.cpu_ms * _SLOWDOWN + _SLACK_MS),
            )
            for test, attempt in attempts(model, subject.tests)
        ]
    timed.sort(key=lambda each: each.size)
    findings, compiled = [], 0
    for mutant in mutants:
        try:
            with subject.entered(mutant.source) as entrant:
                compiled += 1
                findings += _survival(subject, entrant, mutant, timed)
        except CompileError:
            continue
    return Outcome("mutants", findings, {"mutants": compiled, "survivors": len(findings)})


def _survival(subject: Subject, entrant: Contestant, mutant: Mutant, timed: list[Timed]) -> list[Finding]:
    if _killed(entrant, timed):
        return []
    problem, rules = subject.problem, subject.problem.rules
    file = problem.definition.model if isinstance(problem, AuthoredProblem) else mutant.source.main
    where, change = f"{file}:{mutant.line}", f"\n  - {mutant.before}\n  + {mutant.after}"
    if not rules:
        mend = "Unless it is still right, add a test that it fails."
        return [Finding("warning", f"This change passes every test:{change}", where, mend)]
    if input := failing_input(entrant, rules, SEARCHED_MAZES, timed[0].cpu_ms):
        return [
            Finding(
                "error",
                f"This change is wrong, yet passes every test:{change}",
                where,
                "Add this test.",
                input,
            )
        ]
    return [
        Finding("note", f"This change passes every test and {SEARCHED_MAZES:,} small mazes:{change}", where)
    ]


def _killed(entrant: Contestant, timed: list[Timed]) -> bool:
    for each in timed:
        input, limits = each.test.input(), with_time(entrant.limits, each.cpu_ms)
        facts = entrant.run(input, limits)
        if entrant.assess(input, each.test.answer(), facts, limits, each.test).verdict is not Verdict.AC:
            return True
    return False
