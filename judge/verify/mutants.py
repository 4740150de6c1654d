"""Runs changed copies of the model solution. A wrong one that passes shows a gap in the tests."""

from contextlib import suppress

from judge.grading.built_solution import BuiltSolution, with_time
from judge.languages.program import CompileError
from judge.languages.source import Source
from judge.problem.interface import Test
from judge.problem.spec.authored import AuthoredProblem
from judge.verdict import Verdict
from judge.verify.context import Context, attempts, failing_input, fresh_cases
from judge.verify.findings import Finding, Outcome
from judge.verify.mutate import Mutant, mutants_of

MAX_MUTANTS = 300
SEARCHED_CASES = 1500

# Most mutants that are slow never end, so each gets a few times what the model needs, not the whole limit.
_SLOWDOWN = 5
_SLACK_MS = 100


Timed = list[tuple[Test, float]]  # each test with the milliseconds that a mutant may take


def chosen_mutants(model: Source) -> list[Mutant]:
    mutants = mutants_of(model)
    return mutants[:: -(-len(mutants) // MAX_MUTANTS)] if mutants else []


def check_mutants(context: Context, mutants: list[Mutant]) -> Outcome:
    model = context.problem.model
    if model is None:
        return Outcome("mutants", [], {"mutants": 0})
    with context.built(model) as solution:
        made = attempts(solution, sorted(context.scored_tests, key=lambda test: len(test.input())))
    if made[-1][1].verdict is not Verdict.AC:  # another check says why
        return Outcome("mutants", [], {"mutants": 0})
    timed = [(test, min(solution.limits.cpu_ms, a.facts.cpu_ms * _SLOWDOWN + _SLACK_MS)) for test, a in made]
    findings, compiled = [], 0
    for mutant in mutants:
        with suppress(CompileError), context.built(mutant.source) as solution:
            compiled += 1
            if not _killed(solution, timed):
                findings.append(_survivor(context, solution, mutant, timed[0][1]))
    return Outcome("mutants", findings, {"mutants": compiled, "survivors": len(findings)})


def _killed(solution: BuiltSolution, timed: Timed) -> bool:
    for test, cpu_ms in timed:
        input, limits = test.input(), with_time(solution.limits, cpu_ms)
        facts = solution.run(input, limits)
        if solution.assess(input, test.answer(), facts, limits, test).verdict is not Verdict.AC:
            return True
    return False


def _survivor(context: Context, solution: BuiltSolution, mutant: Mutant, cpu_ms: float) -> Finding:
    problem = context.problem
    file = problem.definition.model if isinstance(problem, AuthoredProblem) else mutant.source.main
    where, change = f"{file}:{mutant.line}", f"\n  - {mutant.before}\n  + {mutant.after}"
    if not problem.domain:
        mend = "Unless it is still right, add a test that it fails."
        return Finding("warning", f"This change passes every test:{change}", where, mend)
    cases = fresh_cases(problem.domain, SEARCHED_CASES)
    if input := failing_input(solution, cases, cpu_ms):
        what = f"This change is wrong, yet passes every test:{change}"
        return Finding("error", what, where, "Add this test.", input)
    what = f"This change passes every test and {len(cases):,} small {problem.domain.noun}s:{change}"
    return Finding("note", what, where)
