"""Turns an exam's state into a graded batch, from which the usual reports and gradebooks are made."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.adjust import adjust
from judge.batch.rulings import Rulings
from judge.batch.similarity import copies_in
from judge.batch.standings import standings
from judge.errors import UsageError
from judge.grading.policy import Policy, Ruling
from judge.grading.result import Batch, Entry, GradedProblem, Result
from judge.grading.submission import Attention, Upload
from judge.hosting.records import Draft, Event, Participant, Rules, Submitted
from judge.hosting.scoreboard import Row, ranked
from judge.hosting.state import State
from judge.languages.source import Source
from judge.problem.frozen import FrozenProblem


class Attempt(Struct, frozen=True):
    sent: Submitted
    source: Source
    result: Result | None


class Timeline(Struct, frozen=True):
    """All that one person did."""

    participant: Participant
    events: list[Event]
    attempts: list[Attempt]
    drafts: dict[str, Draft]  # by problem: the last draft, if it was never submitted

    def best(self, problem: str) -> Attempt | None:
        best = _best([attempt.sent for attempt in self.attempts], problem)
        return next((attempt for attempt in self.attempts if attempt.sent is best), None)

    def steps(self) -> list[Event | Attempt]:
        steps: list[Event | Attempt] = [*self.events, *self.attempts]
        return sorted(steps, key=lambda step: step.at if isinstance(step, Event) else step.sent.at)


def timeline_of(state: State, rules: Rules, participant: Participant) -> Timeline:
    id = participant.id
    events = state.events(id)
    events += [Event(each.at, f"Asked: {each.question}") for each in state.messages(id) if each.participant]
    if participant.started_at:
        events.append(Event(participant.started_at, "Started"))
    attempts = [Attempt(sent, state.source(sent.id), state.result(sent.id)) for sent in state.submissions(id)]
    submitted = {(a.sent.problem, a.source.files[a.source.main]) for a in attempts}
    drafts = {
        problem: draft
        for problem in rules.weights
        for draft in state.drafts(id, problem)[:1]
        if (problem, draft.code.encode()) not in submitted
    }
    return Timeline(participant, events, attempts, drafts)


def batch_of(state: State, rules: Rules, problems: Mapping[str, FrozenProblem], rulings: Rulings) -> Batch:
    """Returns everyone's best submissions, with the rulings applied and the copies found."""
    everyone = [(participant, state.submissions(participant.id)) for participant in state.participants()]
    entries = [
        _entry(state, participant, best)
        for participant, submissions in everyone
        for problem in problems
        if (best := _best(submissions, problem))
    ]
    copies = [copies_in(problem, entries, rules.starter) for problem in problems.values()]
    batch = Batch(
        title=rules.title,
        layout="hosted exam",
        problems=_graded(rules, problems),
        entries=entries,
        attention=[flag for who, sent in everyone for flag in _flags(who, sent, problems, rules)],
        copies=[copy for found in copies for copy in found.pairs],
        model_copies=[copy for found in copies for copy in found.of_model],
        seed=rules.seed,
        judged=sum(len(submissions) for _, submissions in everyone),
    )
    # The server has enforced the deadline and the languages, and `_flags` has applied `missing`.
    return adjust(batch, Policy(missing="zero", feedback=rules.feedback), _resolved(rulings, batch))


def with_rulings(
    rules: Rules, problems: Mapping[str, FrozenProblem], rows: list[Row], rulings: Rulings
) -> list[Row]:
    """Returns the live scoreboard with the scores and totals that the rulings give in the gradebooks."""
    if not rulings.items:
        return rows
    by_author = {row.participant.person.author: row for row in rows}
    everyone = [Attention(row.participant.person, None, "") for row in rows]
    batch = Batch(title="", layout="", problems=_graded(rules, problems), entries=[], attention=everyone)
    adjustments = []
    for adjustment in adjust(batch, Policy(), _resolved(rulings, batch)).adjustments:
        judged = {id: cell.score for id, cell in by_author[adjustment.person.author].cells.items()}
        scores = {id: score for id, score in judged.items() if score is not None} | adjustment.scores
        adjustments.append(replace(adjustment, scores=scores))
    for standing in standings(replace(batch, attention=[], adjustments=adjustments)):
        row = by_author[standing.person.author]
        by_author[standing.person.author] = replace(
            row,
            cells={id: replace(cell, score=standing.scores.get(id)) for id, cell in row.cells.items()},
            total=standing.earned,
            rulings=[note.text for note in standing.notes],
        )
    return ranked(rules, list(by_author.values()))


def _graded(rules: Rules, problems: Mapping[str, FrozenProblem]) -> list[GradedProblem]:
    return [GradedProblem(each.info, each.max_score, rules.weights[id]) for id, each in problems.items()]


def _resolved(rulings: Rulings, batch: Batch) -> list[Ruling]:
    """Refuses the rulings that can do nothing in an exam, so that nobody relies on them."""
    for ruling in rulings.items:
        if ruling.file or ruling.extension_days is not None or ruling.days_late is not None:
            raise UsageError(
                f"The ruling on {ruling.person} uses `file`, `extension_days` or `days_late`, "
                "which a hosted exam does not have.",
                "Take it out of rulings.yaml. Give them extra time on your page, or rule a `score`.",
            )
    return rulings.resolve(batch)


def _best(submissions: list[Submitted], problem: str) -> Submitted | None:
    """Returns the submission that counts: the first with the highest score."""
    scored = (sent for sent in submissions if sent.problem == problem and sent.score is not None)
    return max(scored, key=lambda sent: sent.score or 0, default=None)


def _entry(state: State, participant: Participant, sent: Submitted) -> Entry:
    result = state.result(sent.id)
    assert result
    result = replace(result, author=participant.person.author)
    upload = Upload(time=datetime.fromtimestamp(int(sent.at), UTC))
    return Entry(participant.person, result, state.source(sent.id), f"submission {sent.id}", upload=upload)


def _flags(
    participant: Participant,
    submissions: list[Submitted],
    problems: Mapping[str, FrozenProblem],
    rules: Rules,
) -> Iterator[Attention]:
    person = participant.person
    if not submissions:
        reason = "They submitted nothing." if participant.started_at else "They did not start."
        yield Attention(person, None, reason, missing=rules.missing == "zero")
        return
    for id, problem in problems.items():
        sent = [each for each in submissions if each.problem == id]
        is_settled = any(each.score == problem.max_score and not each.pending for each in sent)
        if not sent:
            yield Attention(person, id, "They submitted nothing for it.", missing=True)
        elif not is_settled and any(each.pending for each in sent):
            yield Attention(person, id, "A submission is still waiting to be judged.")
        elif not is_settled and any(each.score is None for each in sent):
            yield Attention(person, id, "The judge failed on a submission, which may score higher.")
