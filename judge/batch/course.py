"""The steps from a download to a class's final marks, with what the output folder remembers."""

import os
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from judge.batch.adjust import adjust
from judge.batch.batch import OnProgress, grade_batch
from judge.batch.carry_over import Download, Joined, join, some_names
from judge.batch.intake.assignment import Assignment
from judge.batch.intake.collect import FileRuling, collect
from judge.batch.jobs import Judges, LocalJudges, Options, Worker
from judge.batch.pool import usable_cores
from judge.batch.rulings import read_rulings
from judge.batch.sample_check import passing_samples
from judge.batch.seed import OLD_DEFAULT, has_unrecorded_seed, seed_for
from judge.batch.standings import standings
from judge.batch.store import Scores, Store
from judge.core.text import listing
from judge.errors import HostError, UsageError
from judge.grading.policy import Ruling
from judge.grading.result import Batch, Moved
from judge.grading.submission import Intake
from judge.languages.catalog import language_of
from judge.languages.source import Source, Style
from judge.problem.catalog import load_problem, problem_ids, sandbox_for
from judge.problem.interface import Problem
from judge.sandbox.sandbox import Sandbox


class Grading:
    """One grading of a download into a folder. Making one checks the request, and writes nothing there."""

    def __init__(
        self, source: Path, assignment: Assignment, out: Path, seed: int | None, sandbox: Sandbox | None
    ) -> None:
        """`sandbox` is None where a cluster judges. An assignment without problems takes the download's."""
        self.source, self.assignment, self.sandbox = source, assignment, sandbox
        seed = assignment.seed if seed is None else seed
        self.seed = seed_for(out) if seed is None else seed
        self._seed_is_assumed = seed is None and has_unrecorded_seed(out)
        self.rulings = read_rulings(out)
        self.problems: dict[str, Problem] = {}
        self.weights: dict[str, float] = {}
        for reference, weight in assignment.problems.items():
            problem = load_problem(reference, seed=self.seed, sandbox=sandbox)
            if (id := problem.info.id) in self.problems:
                raise UsageError(f"Two of the problems are called {id}.", "Rename one, or name it only once.")
            self.problems[id], self.weights[id] = problem, weight

    @property
    def title(self) -> str:
        if self.assignment.title:
            return self.assignment.title
        if len(self.problems) == 1:
            return next(iter(self.problems.values())).info.title
        return os.fsencode(self.source.resolve().name).decode(errors="replace")

    def read_download(
        self,
        roster: Path | None,
        encoding: str | None,
        style: Style,
        not_submitted: Iterable[Path | None],
        jobs: int | None = None,
    ) -> Download:
        paths = [*not_submitted, roster, self.assignment.starter, *map(Path, self.assignment.problems)]
        intake = collect(
            self.source,
            list(self.problems),
            problem_ids(),
            roster,
            ignore=[path for path in paths if path and os.path.exists(path)],
            encoding=encoding,
            languages=self.assignment.languages,
            file_rulings=[
                FileRuling(ruling.person, ruling.problem, ruling.file)
                for ruling in self.rulings.items
                if ruling.problem and ruling.file
            ],
            titles={id: problem.info.title for id, problem in self.problems.items()},
            check_samples=partial(self._passing_samples, jobs or usable_cores()),
        )
        if style != "auto":
            styled = [replace(sent, source=replace(sent.source, style=style)) for sent in intake.submissions]
            intake = replace(intake, submissions=styled)
        self._load_problems_of(intake)
        path = os.fsencode(self.source.resolve()).decode(errors="backslashreplace")
        return Download(path, sorted(self.problems), intake)

    def join_earlier(self, download: Download, store: Store) -> Joined:
        gradable = self.problems.keys() if self.assignment.problems else problem_ids()
        earlier = store.downloads()
        if earlier:
            self._check_rulings_apply(set(earlier[-1].problems), set(download.problems))
        joined = join(download, earlier, gradable)
        self._load_problems_of(joined.intake)
        return joined

    def _check_rulings_apply(self, before: set[str], now: set[str]) -> None:
        """Refuses to carry an excuse, an extension or a total over to another assignment."""
        if before - now and now - before and any(ruling.problem is None for ruling in self.rulings.items):
            raise UsageError(
                f"The rulings in this folder are for {listing(sorted(before))}, not {listing(sorted(now))}.",
                "Choose another --out. If it is the same assignment, grade it once without rulings.yaml.",
            )

    def judges(
        self, intake: Intake, options: Options, jobs: int | None, cluster: str | None
    ) -> AbstractContextManager[Judges]:
        if self.sandbox is None:
            from judge.batch.cluster import cluster_judges

            return cluster_judges(str(cluster), self.problems, options)
        judges = LocalJudges(Worker(self.problems, self.sandbox, options), jobs or usable_cores())
        judges.warm_up({sent.source.language for sent in intake.submissions})
        return nullcontext(judges)

    def mark(
        self, joined: Joined, options: Options, judges: Judges, store: Store, on_progress: OnProgress | None
    ) -> Batch:
        """Judges the class, and applies the policy and the rulings."""
        starter = sources_under(self.assignment.starter)
        before = store.last_scores()
        counts_before = store.last_test_counts({problem for _, problem in before} & self.problems.keys())
        batch = grade_batch(
            self.title,
            joined.intake,
            self.problems,
            self.weights,
            options,
            judges,
            store,
            on_progress,
            starter,
        )
        rulings = self.rulings.resolve(batch)
        batch = adjust(batch, self.assignment.policy(), rulings)
        moved = [
            Moved(*whose, before[whose], score)
            for whose, score in scores_of(batch).items()
            if before.get(whose, score) != score
        ]
        notices = [*joined.notices, *self._changed_tests(counts_before, moved)]
        notices += [*_unchecked_deadline(rulings, batch), *_unapplied_file_rulings(rulings, joined)]
        if self._seed_is_assumed:
            notices.append(
                "The earlier grading did not record its seed, so this one used "
                f"the old default, {OLD_DEFAULT}. If you gave another --seed then, grade again with it."
            )
        return replace(batch, seed=self.seed, moved=moved, notices=notices)

    def _changed_tests(self, counts_before: dict[str, int], moved: Sequence[Moved]) -> Iterable[str]:
        """Says why marks moved, where a new spec or a new Gridjudge has changed the number of tests."""
        for id, before in sorted(counts_before.items()):
            now = sum(len(group.tests) for group in self.problems[id].groups())
            if now != before and any(move.problem == id for move in moved):
                yield (
                    f"{id} has {now} tests, and had {before} at the last grading. Check the marks that moved."
                    " To keep an earlier one, give it as a `score` in rulings.yaml."
                )

    def _passing_samples(self, jobs: int, trials: Sequence[tuple[str, Source]]) -> set[tuple[str, str]]:
        """Runs on this machine, even where a cluster judges. Without a sandbox here, nothing passes."""
        try:
            sandbox = self.sandbox or sandbox_for(self.assignment.problems, True, [self.source])
        except HostError:
            return set()
        return passing_samples(self.problems, sandbox, trials, jobs)

    def _load_problems_of(self, intake: Intake) -> None:
        for id in sorted({sent.problem for sent in intake.submissions} - self.problems.keys()):
            self.problems[id] = load_problem(id, seed=self.seed, sandbox=self.sandbox)


def scores_of(batch: Batch) -> Scores:
    scores: dict[tuple[str, str], float | None] = {}
    for standing in standings(batch):
        own = {flag.problem: None for flag in standing.attention if flag.problem} | standing.scores
        scores |= {(standing.person.author, problem): score for problem, score in own.items()}
    return dict(sorted(scores.items()))


def without(batch: Batch, authors: Iterable[str]) -> Batch:
    """Returns the batch without these people."""
    hidden = set(authors)
    return replace(
        batch,
        entries=[entry for entry in batch.entries if entry.person.author not in hidden],
        attention=[flag for flag in batch.attention if flag.person.author not in hidden],
        adjustments=[item for item in batch.adjustments if item.person.author not in hidden],
    )


def _unchecked_deadline(rulings: Iterable[Ruling], batch: Batch) -> Iterable[str]:
    """Yields a notice on work that has no time, so that it may be late without a penalty."""
    ruled = {r.person for r in rulings if r.days_late is not None or r.extension_days is not None}
    untimed = {
        entry.person.author
        for entry in batch.entries
        if entry.upload.time is None
        and entry.upload.late_seconds is None
        and not (batch.layout == "Canvas" and entry.upload.name)  # Canvas marks late files by name
    }
    if batch.policy.due and (unchecked := untimed - ruled):
        yield (
            f"The work of {some_names(unchecked)} has no time, so `due` was not checked. "
            "Give late ones a `days_late` ruling."
        )


def _unapplied_file_rulings(rulings: Iterable[Ruling], joined: Joined) -> Iterable[str]:
    """Yields a notice for each `file` ruling on an earlier download, whose files are not read again."""
    notes = {(sent.person.author, sent.problem): sent.note for sent in joined.intake.submissions}
    for ruling in rulings:
        note = notes.get((ruling.person, ruling.problem or ""), "")  # names the file, if a ruling chose it
        if ruling.file and ruling.file not in note and ruling.person in joined.carried_over:
            yield f"To apply the ruling on {ruling.file}, grade the download of {ruling.person} again."


def sources_under(starter: Path | None) -> list[Source]:
    paths = [starter, *sorted(starter.rglob("*"))] if starter else []
    found = ((language_of(path.name), path) for path in paths if path.is_file())
    return [Source(language.id, {path.name: path.read_bytes()}) for language, path in found if language]
