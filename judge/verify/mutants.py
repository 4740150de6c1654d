"""Runs changed copies of the model solution. A wrong one that passes shows a gap in the tests."""

from contextlib import suppress
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from judge.grading.built_solution import BuiltSolution, with_time
from judge.languages.program import CompileError
from judge.languages.source import Source
from judge.problem.interface import Test
from judge.problem.spec.authored import AuthoredProblem
from judge.verdict import Verdict
from judge.verify.context import Context, failing_input, fresh_cases, run_until_failure
from judge.verify.findings import Finding, Outcome

MAX_MUTANTS = 300
SEARCHED_CASES = 1500
# The kinds of edit that put a mistake into right code, each with its highest cost.
_MAX_COSTS = {"comparison": 3, "operator": 3, "constant": 3, "condition": 3, "off-by-one": 2, "removal": 6}

# Most mutants that are slow never end, so each gets a few times what the model needs, not the whole limit.
_SLOWDOWN = 5
_SLACK_MS = 100


Timed = list[tuple[Test, float]]  # each test with the milliseconds that a mutant may take


class Mutant(Struct, frozen=True):
    source: Source
    line: int
    before: str  # the line as it was
    after: str


def chosen_mutants(model: Source) -> list[Mutant]:
    """Returns the likeliest one-line mistakes in the main file, in order of line. Some may not compile."""
    from judge.languages.edits.catalog import distinct, editable, edits_of
    from judge.languages.edits.edit import applied, changed_lines

    code = editable(model.language, model.files[model.main])
    if code is None:
        return []
    edits = [it for it in edits_of(code) if len(it.changes) == 1 and it.cost <= _MAX_COSTS.get(it.kind, 0)]
    mutants = []
    for edit in islice(distinct(code, edits), MAX_MUTANTS):
        line, before, after = next(changed_lines(code.text, edit.changes))
        source = replace(model, files=model.files | {model.main: applied(code.text, edit.changes)})
        mutants.append(Mutant(source, line, before.strip(), after.strip()))
    return sorted(mutants, key=lambda mutant: mutant.line)


def check_mutants(context: Context, mutants: list[Mutant]) -> Outcome:
    model = context.problem.model
    if model is None:
        return Outcome("mutants", [], {"mutants": 0})
    with context.built(model) as solution:
        runs = run_until_failure(solution, sorted(context.scored_tests, key=lambda test: len(test.input())))
    if runs[-1][1].verdict is not Verdict.AC:  # another check says why
        return Outcome("mutants", [], {"mutants": 0})
    timed = [(test, min(solution.limits.cpu_ms, a.facts.cpu_ms * _SLOWDOWN + _SLACK_MS)) for test, a in runs]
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
        hint = "Unless it is still right, add a test that it fails."
        return Finding("warning", f"This change passes every test:{change}", where, hint)
    cases = fresh_cases(problem.domain, SEARCHED_CASES)
    if input := failing_input(solution, cases, cpu_ms):
        what = f"This change is wrong, yet passes every test:{change}"
        return Finding("error", what, where, "Add this test.", input)
    what = f"This change passes every test and {len(cases):,} small {problem.domain.noun}s:{change}"
    return Finding("note", what, where)
