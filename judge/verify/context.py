"""The problem that is being verified, and helpers that run solutions on it."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from functools import lru_cache
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.domains.interface import Domain
from judge.explain.runs import Runs
from judge.grading.built_solution import BuiltSolution, TestRun, with_time
from judge.grading.calibration import calibrate
from judge.grading.cpu_lock import CpuLock
from judge.grading.recheck import run_with_recheck
from judge.judging import prepared
from judge.languages.source import Source
from judge.problem.catalog import load_problem, sandbox_for
from judge.problem.icpc.package import PackageProblem
from judge.problem.interface import Test
from judge.problem.spec.authored import AuthoredProblem
from judge.sandbox.sandbox import Sandbox
from judge.verdict import Verdict
from judge.verify.findings import Finding, Severity, finding_of

_SHRINKING_RUNS = 300
_SMALL_SIZE = 100


class Context(Struct, frozen=True):
    problem: AuthoredProblem | PackageProblem
    sandbox: Sandbox
    cpu_lock: CpuLock

    @property
    def tests(self) -> list[Test]:
        return [test for group in self.problem.groups() for test in group.tests]

    @property
    def scored_tests(self) -> list[Test]:
        """The tests that carry points. Catching a mistake on a sample is not enough."""
        return [test for group in self.problem.groups() if group.points for test in group.tests]

    def built(self, source: Source) -> AbstractContextManager[BuiltSolution]:
        """Builds a solution as grading would, with the same limits."""
        calibration = calibrate(self.problem, self.sandbox)
        return prepared(self.problem, source, self.sandbox, calibration, self.cpu_lock)

    def finding(self, severity: Severity, key: str, what: str, hint: str = "", input: str = "") -> Finding:
        """Returns a finding at this key of a spec, or at a package as a whole."""
        if isinstance(self.problem, PackageProblem):
            return Finding(severity, what, str(self.problem.path), hint, input)
        definition = self.problem.definition
        # A fault in an inherited key is fixed in this file.
        return finding_of(definition.document.error([key], what, hint), severity, input)


def load_contexts(references: Sequence[str], seed: int, sandboxed: bool) -> list[Context]:
    sandbox = sandbox_for(references, sandboxed)
    contexts = []
    for reference in references:
        problem = load_problem(reference, seed=seed, sandbox=sandbox)
        assert isinstance(problem, AuthoredProblem | PackageProblem)
        contexts.append(Context(problem, sandbox, CpuLock()))
    return contexts


def run_until_failure(solution: BuiltSolution, tests: Iterable[Test]) -> list[tuple[Test, TestRun]]:
    """Runs the tests up to the first failure. Only the last run keeps its output."""
    runs: list[tuple[Test, TestRun]] = []
    for test in tests:
        attempt = run_with_recheck(solution, test)
        if attempt.verdict is not Verdict.AC:
            return [*runs, (test, attempt)]
        runs.append((test, TestRun(replace(attempt.facts, stdout=b"", stderr=b""), b"", attempt.check)))
    return runs


def failing_input(solution: BuiltSolution, cases: list[Any], cpu_ms: float | None = None) -> str | None:
    """Returns the shrunk input of the first of these cases that the solution fails. `cpu_ms` limits a run."""
    domain = solution.problem.domain
    assert domain
    runs = Runs(solution, domain, None if cpu_ms is None else with_time(solution.limits, cpu_ms))
    if not (failure := runs.first_failure(cases)):
        return None
    # A tight limit can be missed by chance, so the failure must also stand under the real one.
    confirmed = Runs(solution, domain).first_failure([runs.shrunk(failure, _SHRINKING_RUNS).case])
    return confirmed.input if confirmed else None


@lru_cache(4)
def fresh_cases(domain: Domain[Any], count: int) -> list[Any]:
    """Returns `count` small cases, or fewer where the domain allows no small ones."""
    count = min(count, count * _SMALL_SIZE // max(domain.min_size, 1))
    return list(islice(domain.small_cases("verify"), count))
