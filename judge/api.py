"""What `judge grade` and `judge run` do, as two functions. They print nothing, and raise JudgeError."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.errors import UsageError
from judge.languages.source import Style, checked_style
from judge.problem.catalog import load_problem, problem_ids, sandbox_for
from judge.sandbox.sandbox import Sandbox

if TYPE_CHECKING:
    from judge.batch.batch import OnProgress
    from judge.batch.jobs import Judges, Options
    from judge.grading.result import Batch, Result, TestResult
    from judge.grading.submission import Intake
    from judge.judging import OnTest
    from judge.problem.interface import Problem

PathLike = str | os.PathLike[str]


def run(
    problem: PathLike,
    file: PathLike,
    *,
    samples: bool = False,
    input: str | bytes | None = None,
    all_tests: bool = False,
    growth: bool = False,
    explain: bool = True,
    seed: int = 0,
    style: Style = "auto",
    sandboxed: bool = True,
    on_test: OnTest | None = None,
) -> Result:
    """Judges one solution: on every test, on the `samples` alone, or on one `input` of the caller's."""
    from judge.batch.intake.files import read_source
    from judge.practice.submit import Listener, Plan, author_of, scope_of, try_solution

    class Caller(Listener):
        def on_test(self, test: TestResult) -> None:
            if on_test:
                on_test(test)

    plan = Plan(
        problem=os.fspath(problem),
        scope=scope_of(samples, input is not None, all_tests or growth),
        input=input.encode() if isinstance(input, str) else input or b"",
        author=author_of(Path(file)),
        all_tests=all_tests,
        explain=explain,
        growth=growth,
        seed=seed,
        sandboxed=sandboxed,
        remember=False,
    )
    return try_solution(plan, read_source(Path(file), style), Caller()).result


def grade(
    source: PathLike,
    problem: PathLike | Iterable[PathLike] = (),
    *,
    out: PathLike = "results",
    assignment: PathLike | None = None,
    roster: PathLike | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    all_tests: bool = False,
    explain: bool = True,
    seed: int = 0,
    style: Style = "auto",
    sandboxed: bool = True,
    on_progress: OnProgress | None = None,
    on_wait: Callable[[], None] | None = None,
) -> Batch:
    """Grades a folder or an archive, and writes the reports and gradebooks to `out`."""
    from judge.batch.batch import grade_batch, scores_of
    from judge.batch.intake.collect import collect
    from judge.batch.jobs import Options
    from judge.batch.store import open_store
    from judge.report.files import write_reports

    started = time.monotonic()
    source, out, roster = Path(source), Path(out), Path(roster) if roster else None
    _check_request(source, out, roster, jobs, cluster, sandboxed)
    title, asked = _asked_for(problem, assignment)
    sandbox = None if cluster else sandbox_for(asked, sandboxed, [source, out])
    problems, weights = _load(asked, seed, sandbox)
    not_submitted = [
        Path(path) for path in (out, roster, assignment, *asked) if path and os.path.exists(path)
    ]
    intake = collect(source, list(problems), problem_ids(), roster, ignore=not_submitted)
    if checked_style(style) != "auto":
        styled = [replace(sent, source=replace(sent.source, style=style)) for sent in intake.submissions]
        intake = replace(intake, submissions=styled)
    for id in sorted({sent.problem for sent in intake.submissions} - problems.keys()):
        problems[id] = load_problem(id, seed=seed, sandbox=sandbox)
    title = title or (next(iter(problems.values())).info.title if len(problems) == 1 else _name_of(source))
    options = Options(all_tests, explain)
    with open_store(out, on_wait) as store:
        with _judges(intake, problems, options, sandbox, jobs, cluster) as judges:
            batch = grade_batch(title, intake, problems, weights, options, judges, store, on_progress)
        batch = replace(batch, seconds=time.monotonic() - started)
        write_reports(batch, out, roster=roster)
        # Last, so that no move goes unreported.
        store.remember_scores(scores_of(batch.entries, batch.attention))
    return batch


def _check_request(
    source: Path, out: Path, roster: Path | None, jobs: int | None, cluster: str | None, sandboxed: bool
) -> None:
    from judge.report.gradebooks.export import FORMATS

    if jobs is not None and jobs < 1:
        raise UsageError(f"--jobs must be at least 1, not {jobs}.")
    if cluster and (jobs or not sandboxed):
        raise UsageError(
            "--cluster cannot be combined with --jobs or --no-sandbox.", "Its workers decide both."
        )
    if out.exists() and not out.is_dir():
        raise UsageError(f"{out} is a file, and the results need a folder.", "Choose another --out.")
    if out.resolve() == source.resolve():
        raise UsageError(
            "The results need a folder of their own, not the submissions'.", "Choose another --out."
        )
    if roster and any(roster.resolve() == (out / name).resolve() for name in FORMATS):
        raise UsageError(f"The results would replace the roster {roster}.", "Choose another --out.")


def _asked_for(
    problem: PathLike | Iterable[PathLike], assignment: PathLike | None
) -> tuple[str, Mapping[str, float]]:
    """The batch's title, if it has one, and the weight of each problem that is named."""
    references = [problem] if isinstance(problem, str | os.PathLike) else list(problem)
    if assignment is None:
        return "", {os.fspath(reference): 1 for reference in references}
    if references:
        raise UsageError(
            "Give --problem or --assignment, not both.", "An assignment file lists its own problems."
        )
    from judge.batch.intake.assignment import read_assignment

    listed = read_assignment(Path(assignment))
    return listed.title, listed.problems


def _load(
    asked: Mapping[str, float], seed: int, sandbox: Sandbox | None
) -> tuple[dict[str, Problem], dict[str, float]]:
    problems: dict[str, Problem] = {}
    weights: dict[str, float] = {}
    for reference, weight in asked.items():
        problem = load_problem(reference, seed=seed, sandbox=sandbox)
        if (id := problem.info.id) in problems:
            raise UsageError(f"Two of the problems are called {id}.", "Rename one, or name it only once.")
        problems[id], weights[id] = problem, weight
    return problems, weights


def _judges(
    intake: Intake,
    problems: dict[str, Problem],
    options: Options,
    sandbox: Sandbox | None,
    jobs: int | None,
    cluster: str | None,
) -> AbstractContextManager[Judges]:
    if sandbox is None:
        from judge.batch.cluster import cluster_judges

        return cluster_judges(str(cluster), problems, options)
    from judge.batch.jobs import LocalJudges, Worker
    from judge.batch.pool import usable_cores

    judges = LocalJudges(Worker(problems, sandbox, options), jobs or usable_cores())
    judges.warm_up({sent.source.language for sent in intake.submissions})
    return nullcontext(judges)


def _name_of(source: Path) -> str:
    return os.fsencode(source.resolve().name).decode(errors="replace")
