"""Counts the seeds under which each wrong solution fails a scored test. Exits with 1 if any passes.

    python benchmarks/strength.py [--seeds 20] [FILE...]

A solution's folder names its problem. The default files are those of tests/problem/wrong_solutions. A seed's
tests are made only until every solution has failed one.
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path

from judge.batch.intake.files import read_source
from judge.grading.built_solution import BuiltSolution
from judge.judging import prepared
from judge.problem.catalog import load_problem
from judge.problem.spec.authored import AuthoredProblem
from judge.problem.spec.building.answering import answer_of
from judge.problem.spec.building.drafts import TestDraft, group_drafts
from judge.problem.spec.building.strengthen import strengthened
from judge.problem.spec.building.wrong_solutions import Uncaught
from judge.sandbox.sandbox import Sandbox
from judge.verdict import Verdict

SOLUTIONS = Path(__file__).parents[1] / "tests/problem/wrong_solutions"


class Record:
    """What is known of one solution."""

    def __init__(self, solution: BuiltSolution) -> None:
        self.solution = solution
        self.caught_by: list[str] = []  # a group and a verdict for each seed under which it fails
        self.too_slow_on: dict[bytes, Verdict] = {}  # so that a limit is not waited for under every seed

    def fails(self, draft: TestDraft, answer: bytes) -> bool:
        verdict = self.too_slow_on.get(draft.input) or self.solution.attempt(draft.input, answer).verdict
        if verdict in (Verdict.TLE, Verdict.MLE):
            self.too_slow_on[draft.input] = verdict
        if verdict is not Verdict.AC:
            self.caught_by.append(f"{verdict} in {draft.group}")
        return verdict is not Verdict.AC


def try_seed(problem: AuthoredProblem, seed: int, records: list[Record], seen: set[bytes]) -> None:
    reference = problem.reference
    left = [record for record in records if not record.too_slow_on]
    slow = [record for record in records if record.too_slow_on]
    drafts = []
    for draft in strengthened(reference, group_drafts(reference, seed), Uncaught(reference), seed):
        drafts.append(draft)
        if left:
            answer = answer_of(reference, draft)
            left = [record for record in left if not record.fails(draft, answer)]
        slow = [it for it in slow if not (draft.input in it.too_slow_on and it.fails(draft, b""))]
        if not left and not slow:
            break
    # A large test that is the same under every seed needs only one run.
    for draft in sorted(drafts, key=lambda draft: (draft.input not in seen, -len(draft.input))):
        slow = [record for record in slow if not record.fails(draft, answer_of(reference, draft))]
    seen.update(draft.input for draft in drafts)


def failures(files: list[Path], seeds: int) -> Iterator[tuple[Path, list[str]]]:
    sandbox = Sandbox.detect()
    for id, of_problem in groupby(sorted(files), key=lambda file: file.parent.name):
        problem = load_problem(id, sandbox=sandbox)
        assert isinstance(problem, AuthoredProblem)
        with ExitStack() as stack:
            records = {
                file: Record(stack.enter_context(prepared(problem, read_source(file), sandbox, None)))
                for file in of_problem
            }
            seen: set[bytes] = set()
            for seed in range(1, seeds + 1):
                try_seed(problem, seed, list(records.values()), seen)
        yield from ((file, record.caught_by) for file, record in records.items())


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="*", type=Path, default=sorted(SOLUTIONS.glob("[!.]*/*.*")))
    parser.add_argument("--seeds", type=int, default=20)
    arguments = parser.parse_args()
    passing = 0
    for file, caught_by in failures(arguments.files, arguments.seeds):
        passing += len(caught_by) < arguments.seeds
        name, how = f"{file.parent.name}/{file.name}", ", ".join(sorted(set(caught_by)))
        print(f"{name:60}{len(caught_by):3} of {arguments.seeds}  {how}", flush=True)
    print(f"{passing} of {len(arguments.files)} pass under some seed.")
    return passing > 0


if __name__ == "__main__":
    sys.exit(main())
