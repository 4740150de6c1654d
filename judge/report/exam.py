"""Writes a hosted exam's usual reports and gradebooks, and a page on each candidate for a hiring panel."""

from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.intake.roster import Roster
from judge.batch.rulings import read_rulings
from judge.batch.standings import Standing, max_total, standings
from judge.core.output import output_folder
from judge.grading.result import Batch
from judge.hosting.marks import Timeline, batch_of, timeline_of
from judge.hosting.records import Participant, Rules
from judge.hosting.setup import sandbox_hiding
from judge.hosting.state import State, open_snapshot
from judge.problem.frozen import FrozenProblem
from judge.report.feedback import file_names
from judge.report.files import write_reports
from judge.report.gradebooks.marks import Marks
from judge.report.html import environment

FOLDER = "results"


class ExamReport(Struct, frozen=True):
    report: Path
    notices: list[str]
    exported: list[tuple[str, str]]  # for the state: see `Marks.exported`


class Reporter(Struct, frozen=True):
    out: Path
    roster: Roster | None
    column: str | None

    def write_snapshot(self, snapshot: bytes) -> ExamReport:
        with open_snapshot(snapshot) as state:
            return self.write(state)

    def candidate_page(self, snapshot: bytes, participant: int) -> str:
        with open_snapshot(snapshot) as state:
            rules, batch = self._graded(state)
            timeline = timeline_of(
                state, rules, next(it for it in state.participants() if it.id == participant)
            )
        author = timeline.participant.person.author
        standing = next(each for each in standings(batch) if each.person.author == author)
        return _candidate_page(batch, rules, standing, timeline, _with_copies(batch)[author])

    def write(self, state: State) -> ExamReport:
        rules, batch = self._graded(state)
        exported = state.setting("exported", set[tuple[str, str]])
        marks = Marks(batch, self.roster, self.column, exported)
        written = write_reports(marks, self.out / FOLDER)
        by_author = {standing.person.author: standing for standing in marks.people}
        names, similar = file_names(by_author), _with_copies(batch)
        with output_folder(self.out / FOLDER) as folder:
            for participant in state.participants():
                author, timeline = participant.person.author, timeline_of(state, rules, participant)
                page = _candidate_page(batch, rules, by_author[author], timeline, similar[author])
                folder.write(f"candidates/{names[author]}.html", page.encode())
        notices = [*written.notices, *map(str, folder.kept)]
        return ExamReport(written.report, notices, sorted(marks.exported))

    def _graded(self, state: State) -> tuple[Rules, Batch]:
        rules = state.setting("rules", Rules)
        assert rules
        sandbox = sandbox_hiding((), [self.out])
        problems = {id: FrozenProblem(state.frozen(id)[1], sandbox) for id in rules.weights}
        batch = batch_of(state, rules, problems, read_rulings(self.out))
        return rules, replace(batch, notices=_notices(rules, state.participants()))


def elapsed(seconds: float) -> str:
    """Spells a time since the start, such as 1:05:09."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def utc(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%d %b %Y, %H:%M UTC").removeprefix("0")


def _notices(rules: Rules, people: list[Participant]) -> list[str]:
    now = datetime.now(UTC).timestamp()
    busy = sum(each.phase(rules, now) not in ("finished", "absent") for each in people)
    return [f"These marks may still change: {busy} of {len(people)} people have time left."] if busy else []


def _with_copies(batch: Batch) -> dict[str, set[str]]:
    """Returns, for any author, the problems where their solution is much like another."""
    problems = defaultdict(set)
    for copy in batch.copies:
        for author in copy.authors:
            problems[author].add(copy.problem)
    for model_copy in batch.model_copies:
        problems[model_copy.author].add(model_copy.problem)
    return problems


def _candidate_page(
    batch: Batch, rules: Rules, standing: Standing, timeline: Timeline, similar: set[str]
) -> str:
    values = {"batch": batch, "rules": rules, "standing": standing, "timeline": timeline, "similar": similar}
    template = environment().get_template("candidate.html")
    return template.render(values, max_total=max_total(batch), elapsed=elapsed, utc=utc)
