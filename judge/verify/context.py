"""The problem under verification, and the means to run things against it."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from functools import lru_cache
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from judge.domains.routes.generate.generate import small_mazes
from judge.domains.routes.maze import Maze
from judge.domains.routes.rules import Rules
from judge.domains.routes.shrink import shrink
from judge.domains.routes.solve.answers import solve
from judge.domains.routes.text import render
from judge.grading.built_solution import BuiltSolution, TestRun, built_solution
from judge.grading.calibration import calibrate
from judge.grading.cpu_lock import CpuLock
from judge.grading.recheck import run_with_recheck
from judge.languages.source import Source
from judge.problem.catalog import load_problem, sandbox_for
from judge.problem.icpc.package import PackageProblem
from judge.problem.interface import Test
from judge.problem.spec.authored import AuthoredProblem
from judge.sandbox.sandbox import Sandbox
from judge.verdict import Verdict
from judge.verify.findings import Finding, Severity, finding_of

_SHRINKING_RUNS = 300
_SMALL_CELLS = 100


class Context(Struct, frozen=True):
    problem: AuthoredProblem | PackageProblem
    sandbox: Sandbox
    cpu_lock: CpuLock

    @property
    def tests(self) -> list[Test]:
        return [test for group in self.problem.groups() for test in group.tests]

    @property
    def scored_tests(self) -> list[Test]:
        """Only these make a problem strong: failing a sample costs no points."""
        return [test for group in self.problem.groups() if group.points for test in group.tests]

    def entered(self, source: Source) -> AbstractContextManager[BuiltSolution]:
        """Under the limits that a grading here would have."""
        calibration = calibrate(self.problem, self.sandbox)
        scale = calibration.time_scale if calibration else 1
        return built_solution(self.problem, source, self.sandbox, time_scale=scale, cpu_lock=self.cpu_lock)

    def finding(self, severity: Severity, key: str, what: str, mend: str = "", input: str = "") -> Finding:
        """Placed at this key of a spec, or at a package as a whole."""
        if isinstance(self.problem, PackageProblem):
            return Finding(severity, what, str(self.problem.path), mend, input)
        definition = self.problem.definition
        # What an ancestor's file says is mended in this one.
        return finding_of(definition.document.error([key], what, mend), severity, input)


def load_subjects(references: Sequence[str], seed: int, sandboxed: bool) -> list[Context]:
    sandbox = sandbox_for(references, sandboxed)
    subjects = []
    for reference in references:
        problem = load_problem(reference, seed=seed, sandbox=sandbox)
        assert isinstance(problem, AuthoredProblem | PackageProblem)
        subjects.append(Context(problem, sandbox, CpuLock()))
    return subjects


def attempts(solution: BuiltSolution, tests: Iterable[Test]) -> list[tuple[Test, TestRun]]:
    """Up to the first failure. Only the last attempt keeps its output."""
    made: list[tuple[Test, TestRun]] = []
    for test in tests:
        attempt = run_with_recheck(solution, test)
        if attempt.verdict is not Verdict.AC:
            return [*made, (test, attempt)]
        made.append((test, TestRun(replace(attempt.facts, stdout=b"", stderr=b""), b"", attempt.check)))
    return made


def failing_input(
    solution: BuiltSolution, rules: Rules, mazes: list[Maze], cpu_ms: float | None = None
) -> str | None:
    """The smallest input found on which the program fails, from the first of these mazes that it fails."""

    def fails(maze: Maze) -> bool:
        return solution.attempt(*_posed(rules, maze), cpu_ms).verdict is not Verdict.AC

    maze = next(filter(fails, mazes), None)
    if maze is None:
        return None
    input = render(rules, shrink(rules, maze, fails, _SHRINKING_RUNS))
    # A tight limit can be missed by chance, so the failure must also stand under the real one.
    verdict = solution.attempt(input.encode(), solution.problem.solve(input.encode())).verdict
    return None if verdict is Verdict.AC else input


@lru_cache(4)
def fresh_mazes(rules: Rules, count: int) -> list[Maze]:
    """Fewer where the rules allow no small ones."""
    least_cells = rules.row_range[0] * rules.column_range[0]
    return list(islice(small_mazes(rules, "verify"), min(count, count * _SMALL_CELLS // least_cells)))


@lru_cache(1 << 13)
def _posed(rules: Rules, maze: Maze) -> tuple[bytes, bytes]:
    return render(rules, maze).encode(), solve(rules, maze).encode()
