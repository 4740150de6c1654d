"""What `judge grade` and `judge run` do, as two functions. They print nothing, and raise JudgeError."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.errors import UsageError
from judge.languages.source import Style, checked_style
from judge.problem.catalog import sandbox_for

if TYPE_CHECKING:
    from judge.batch.batch import OnProgress
    from judge.batch.intake.assignment import Assignment
    from judge.grading.result import Batch, Result, TestResult
    from judge.judging import OnTest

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
    fixes: bool = True,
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
        fixes=fixes,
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
    column: str | None = None,
    encoding: str | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    all_tests: bool = False,
    explain: bool = True,
    fixes: bool = False,
    seed: int | None = None,
    style: Style = "auto",
    sandboxed: bool = True,
    on_progress: OnProgress | None = None,
    on_wait: Callable[[], None] | None = None,
) -> Batch:
    """Grades a folder or an archive, and writes the reports and gradebooks to `out`.

    The files there also hold people of earlier gradings for the same problems. The returned batch does not.
    """
    from judge.batch.course import Grading, scores_of, without
    from judge.batch.intake.roster import read_roster
    from judge.batch.jobs import Options
    from judge.batch.rulings import create_rulings_file
    from judge.batch.seed import record_seed
    from judge.batch.store import open_store
    from judge.practice.secrecy import refuse_if_asked
    from judge.report.files import write_reports
    from judge.report.gradebooks.canvas import find_column
    from judge.report.gradebooks.marks import Marks

    started = time.monotonic()
    source, out = Path(source), Path(out)
    roster, assignment = Path(roster) if roster else None, Path(assignment) if assignment else None
    _check_request(source, out, roster, jobs, cluster, sandboxed)
    asked = _assignment(problem, assignment)
    sandbox = (
        None
        if cluster
        else sandbox_for(asked.problems, sandboxed, [source, out, *filter(None, [assignment])])
    )
    grading = Grading(source, asked, out, seed, sandbox)
    download = grading.read_download(roster, encoding, checked_style(style), [out, assignment], jobs)
    refuse_if_asked(download.problems, "its grading")
    enrolled = read_roster(roster, encoding) if roster else None
    find_column(enrolled, column, grading.title)  # refuses an unclear column before anything is judged
    options = Options(all_tests, explain or fixes, fixes)

    record_seed(out, grading.seed)
    create_rulings_file(out)
    with open_store(out, on_wait) as store:
        joined = grading.join_earlier(download, store)
        with grading.judges(joined.intake, options, jobs, cluster) as judges:
            batch = grading.mark(joined, options, judges, store, on_progress)
        store.remember_downloads(joined.downloads)
        batch = replace(batch, carried_over=joined.carried_over, seconds=time.monotonic() - started)
        marks = Marks(batch, enrolled, column, store.exported())
        written = write_reports(marks, out, joined.left)
        store.remember_exported(marks.exported)
        store.remember_scores(scores_of(batch))  # last, so that no move goes unreported
    return replace(without(batch, joined.carried_over), notices=written.notices, report=written.report)


def _check_request(
    source: Path, out: Path, roster: Path | None, jobs: int | None, cluster: str | None, sandboxed: bool
) -> None:
    from judge.report.files import SHEETS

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
    if roster and any(roster.resolve() == (out / name).resolve() for name in SHEETS):
        raise UsageError(f"The results would replace the roster {roster}.", "Choose another --out.")


def _assignment(problem: PathLike | Iterable[PathLike], path: Path | None) -> Assignment:
    from judge.batch.intake.assignment import Assignment, read_assignment

    references = [problem] if isinstance(problem, str | os.PathLike) else list(problem)
    if path is None:
        return Assignment(title="", problems={os.fspath(reference): 1 for reference in references})
    if references:
        raise UsageError(
            "Give --problem or --assignment, not both.", "An assignment file lists its own problems."
        )
    return read_assignment(path)
