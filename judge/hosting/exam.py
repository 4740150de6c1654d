"""A running exam, and what a participant does in it. Call its methods from the server's event loop."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from msgspec.structs import replace

from judge.batch.jobs import Job, Options
from judge.errors import UsageError
from judge.grading.result import Result
from judge.grading.view import Audience, view
from judge.hosting import refusals
from judge.hosting.dispatch import Dispatcher, Revisions, Trial
from judge.hosting.records import Draft, Message, Participant, Phase, Rules, Submitted
from judge.hosting.refusals import (
    Forbidden,
    NotFound,
    RateLimits,
    TooLarge,
    TooMany,
    checked_size,
    checked_text,
)
from judge.hosting.scoreboard import Row, scoreboard
from judge.hosting.setup import sandbox_hiding
from judge.hosting.state import State
from judge.hosting.storage import Storage
from judge.hosting.workers import Workers, open_workers
from judge.languages.catalog import find_language, languages
from judge.languages.source import Source, Style
from judge.problem.frozen import FrozenProblem

SCOREBOARD_KEPT_S = 2
WAIT_BEFORE_PAUSE_S = 5  # so that one person's rechecks leave the other workers most of the time
_REFUSALS = {
    "early": "The exam has not opened yet.",
    "ready": "Start your clock first.",
    "finished": "Your time is up.",
    "absent": "The exam has closed.",
}


class Exam:
    def __init__(self, folder: Path, rules: Rules, storage: Storage, workers: Workers, problems: Revisions):
        self.folder, self.rules, self.storage, self.problems = folder, rules, storage, problems
        self.rates = RateLimits()
        self.participants: dict[int, Participant] = {}  # as on disk; every request needs one of them
        self.by_token_hash: dict[str, int] = {}
        self._remember(storage.request(State.participants).result())
        self._changing: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._scoreboard: tuple[float, list[Row]] = 0, []
        self.dispatcher = Dispatcher(
            storage, workers, problems, explain=rules.feedback in ("explained", "full")
        )
        self.queue = self.dispatcher.queue
        with suppress(refusals.NotSaved):  # on a full disk, the exam must still open and say so
            storage.request(State.reopen_judge_errors, writes=True).result()
        self.queue_pending(storage.request(State.submissions).result())

    def require(self, participant: Participant, now: float, *phases: Phase) -> None:
        if (phase := participant.phase(self.rules, now)) not in phases:
            raise Forbidden(_REFUSALS[phase])

    def problem(self, id: str) -> FrozenProblem:
        if id not in self.problems:
            raise NotFound(f"This exam has no problem {id[:100]!r}.")
        return self.problems[id][1]

    def source(self, language: str, code: str, style: Style = "auto") -> Source:
        found = find_language(language[:100])
        if found.id not in self.rules.languages:
            allowed = ", ".join(languages()[id].name for id in self.rules.languages)
            raise UsageError(f"{found.name} is not allowed in this exam.", f"Use one of: {allowed}.")
        return Source(
            found.id, {f"solution{found.extensions[0]}": checked_size("code", code.encode())}, style
        )

    async def start(self, participant: Participant, now: float) -> None:
        """Starts a person's clock. A second start changes nothing."""
        if participant.started_at is None:
            self.require(participant, now, "ready")
            await self.change(participant.id, lambda old: replace(old, started_at=old.started_at or now))

    async def submit(self, participant: Participant, problem: str, source: Source, now: float) -> int:
        """Returns the submission's id, once it is on disk."""
        self.problem(problem)
        if (waiting := self.queue.waiting("submission", participant.id)) >= refusals.MAX_WAITING_SUBMISSIONS:
            raise TooMany(f"{waiting} of your submissions are waiting.", "Try again when one is judged.")
        self.rates.spend(participant.id, "submissions")

        def save(state: State) -> int:
            if len(state.submissions(participant.id)) >= refusals.MAX_SUBMISSIONS:
                raise TooMany(f"You have reached the limit of {refusals.MAX_SUBMISSIONS:,} submissions.")
            return state.add_submission(participant.id, problem, now, source)

        id = await self.storage.write(save)
        self.queue.put("submission", participant.id, id)
        return id

    async def run(
        self, participant: Participant, problem: str, source: Source, cases: list[str], input: str | None
    ) -> Result:
        """Judges on the samples and `cases`, or on `input` alone. Returns the person's view of the result."""
        self.problem(problem)
        checked_size("input", "".join([input or "", *cases]).encode())
        if len(cases) > refusals.MAX_CASES:
            raise TooLarge(f"A run takes at most {refusals.MAX_CASES} cases of your own.")
        own_inputs, own = tuple(map(str.encode, cases)), None if input is None else input.encode()
        if (waiting := self.queue.waiting("run", participant.id)) >= refusals.MAX_WAITING_RUNS:
            raise TooMany(f"{waiting} of your runs are waiting.", "Try again when one ends.")
        self.rates.spend(participant.id, "runs")
        trial = Trial(
            Job("run", problem, source, explain=False, samples_only=True, own_inputs=own_inputs, input=own)
        )
        self.queue.put("run", participant.id, trial)
        done = await asyncio.wrap_future(trial.done)
        if done.refusal:
            raise UsageError(done.refusal)
        return view(done.result, Audience.SAMPLES)  # it holds nothing hidden, whatever the feedback level

    async def own_submission(
        self, participant: Participant, id: int, wait_s: float = 0
    ) -> tuple[Submitted, Result | None]:
        """Returns a submission with the person's view of its result, for which it waits up to `wait_s`."""

        def read(state: State) -> tuple[Submitted, Result | None]:
            sent = state.submission(id)
            if sent is None or sent.participant != participant.id:
                raise NotFound("You have no such submission.")
            return sent, None if sent.pending else state.result(id)

        sent, result = await self.storage.read(read)
        if result is None and wait_s:
            judged = asyncio.wrap_future(self.dispatcher.when_judged(id))
            if (await self.storage.read(read))[1] is None:  # it may have been saved in between
                await asyncio.wait([judged], timeout=wait_s)
            sent, result = await self.storage.read(read)
        return sent, result and view(result, self.rules.feedback)

    def status_of(self, sent: Submitted) -> str:
        if not sent.pending:
            return "done"
        return "running" if sent.id in self.queue.running() else "queued"

    async def save_draft(self, participant: Participant, problem: str, draft: Draft, now: float) -> None:
        self.problem(problem)
        checked = replace(draft, language=self.source(draft.language, draft.code).language)
        await self.storage.write(lambda state: state.save_draft(participant.id, problem, now, checked))

    async def ask(self, participant: Participant, question: str, now: float) -> None:
        question = checked_text("question", question)

        def save(state: State) -> None:
            if (
                sum(bool(each.participant) for each in state.messages(participant.id))
                >= refusals.MAX_QUESTIONS
            ):
                raise TooMany(f"You have reached the limit of {refusals.MAX_QUESTIONS} questions.")
            state.add_message(participant.id, now, question, None)

        await self.storage.write(save)

    async def messages_for(self, participant: Participant) -> list[Message]:
        """Returns their questions. Announcements may tell of a problem, so they come only after the start."""
        messages = await self.storage.read(lambda state: state.messages(participant.id))
        return [message for message in messages if message.participant or participant.started_at]

    async def public_scoreboard(self) -> list[Row]:
        """Returns the rows that participants may see. A crowd shares one computation of them."""
        if self.rules.scoreboard == "hidden":
            raise Forbidden("The scoreboard is hidden.")
        if time.monotonic() > self._scoreboard[0]:
            submissions, frozen = await self.storage.read(lambda s: (s.submissions(), self.is_frozen(s)))
            started = (each for each in self.participants.values() if each.started_at)
            rows = scoreboard(self.rules, started, submissions, frozen=frozen)
            self._scoreboard = time.monotonic() + SCOREBOARD_KEPT_S, rows
        return self._scoreboard[1]

    def is_frozen(self, state: State) -> bool:
        return bool(self.rules.freeze_minutes) and not state.setting("unfrozen", bool)

    async def change(self, id: int, how: Callable[[Participant], Participant], event: str = "") -> None:
        """Applies one change at a time, so that none is lost. `event` is for the person's timeline."""
        async with self._changing[id]:
            await self.save(how(self.participants[id]), event)

    async def save(self, participant: Participant, event: str = "") -> None:
        def save(state: State) -> None:
            state.save_participant(participant)
            if event:
                state.add_event(participant.id, time.time(), event)

        await self.storage.write(save)
        self._remember([participant])

    def queue_pending(self, submissions: list[Submitted]) -> None:
        for sent in submissions:
            if sent.pending:
                self.queue.put("submission" if sent.score is None else "rejudge", sent.participant, sent.id)

    def _remember(self, participants: list[Participant]) -> None:
        for participant in participants:
            if old := self.participants.get(participant.id):
                del self.by_token_hash[old.token_hash]
            self.participants[participant.id] = participant
            self.by_token_hash[participant.token_hash] = participant.id


@contextmanager
def open_exam(
    folder: Path, assignment: Path, rules: Rules, jobs: int | None, cluster: str | None
) -> Iterator[Exam]:
    """Opens an exam that is set up, and starts to judge what is pending."""
    sandbox = sandbox_hiding(rules.references.values(), [folder, assignment])  # which may hold the seed

    def load(state: State) -> Revisions:
        frozen = ((id, *state.frozen(id)) for id in rules.weights)
        return {id: (revision, FrozenProblem(data, sandbox)) for id, revision, data in frozen}

    options = Options(wait_before_pause_s=WAIT_BEFORE_PAUSE_S)
    with closing(Storage(folder)) as storage, open_workers(sandbox, options, jobs, cluster) as workers:
        exam = Exam(folder, rules, storage, workers, storage.request(load).result())
        with closing(exam.dispatcher):
            yield exam
