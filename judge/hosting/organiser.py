"""What the organiser sees and changes in a running exam."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from judge.batch.rulings import read_rulings
from judge.errors import JudgeError, UsageError
from judge.grading.submission import Person
from judge.hosting.exam import Exam
from judge.hosting.marks import with_rulings
from judge.hosting.records import Participant, Submitted
from judge.hosting.refusals import NotFound, TooMany, checked_text
from judge.hosting.scoreboard import Row, scoreboard
from judge.hosting.setup import freeze_problem, sandbox_hiding
from judge.hosting.state import State
from judge.hosting.tokens import hash_of, new_token
from judge.hosting.workers import in_new_process
from judge.problem.frozen import FrozenProblem

MAX_NAME_CHARACTERS = 200


class Organiser:
    def __init__(self, exam: Exam, publish: Callable[[list[Participant], str], object]) -> None:
        """`publish` writes everyone's link to disk. It is given the participants and a new token."""
        self._exam, self._publish = exam, publish
        self._linking = asyncio.Lock()
        self._rejudging: set[str] = set()

    def participant(self, id: int) -> Participant:
        if id not in self._exam.participants:
            raise NotFound("There is no such participant.")
        return self._exam.participants[id]

    async def scoreboard(self, submissions: list[Submitted]) -> tuple[list[Row], str]:
        """Returns the rows with the rulings applied. If those cannot be read, the text says why."""
        exam, participants = self._exam, list(self._exam.participants.values())
        problems = {id: problem for id, (_, problem) in exam.problems.items()}

        def rank() -> tuple[list[Row], str]:
            rows = scoreboard(exam.rules, participants, submissions)
            try:
                return with_rulings(exam.rules, problems, rows, read_rulings(exam.folder)), ""
            except (JudgeError, OSError) as error:
                return rows, str(error)

        return await asyncio.to_thread(rank)

    async def add_person(self, name: str, email: str) -> tuple[int, str]:
        """Returns the new participant's id and token."""
        name = " ".join(checked_text("name", name, MAX_NAME_CHARACTERS).split())
        email = email.strip() and checked_text("email", email, MAX_NAME_CHARACTERS)
        async with self._linking:
            others = self._exam.participants
            if any(other.person.author.casefold() == name.casefold() for other in others.values()):
                raise UsageError(
                    f"{name} is in the exam already.", "For a namesake, add something to the name."
                )
            token = new_token()
            added = Participant(max(others, default=0) + 1, Person(name, name, email=email), hash_of(token))
            await self._exam.save(added, "Added by the organiser")
            await self._publish_links(token)
        return added.id, token

    async def replace_link(self, id: int) -> str:
        """Returns a new token. The old one stops working, and the person's work stays."""
        self.participant(id)
        token = new_token()
        async with self._linking:
            await self._exam.change(id, lambda old: replace(old, token_hash=hash_of(token)), "Link replaced")
            await self._publish_links(token)
        return token

    async def give_time(self, id: int | None, minutes: int) -> None:
        """Moves the end for one person, or for everyone. A negative number takes extra time back."""

        def extended(old: Participant) -> Participant:
            return replace(old, extra_minutes=max(0, old.extra_minutes + minutes))

        ids = list(self._exam.participants) if id is None else [self.participant(id).id]
        event = f"Extra time: {minutes:+} min"
        await asyncio.gather(*(self._exam.change(each, extended, event) for each in ids))

    async def announce(self, text: str) -> None:
        text = checked_text("announcement", text)
        await self._exam.storage.write(lambda state: state.add_message(None, time.time(), "", text))

    async def answer(self, message: int, text: str, to_everyone: bool) -> None:
        """Answers a question. With `to_everyone`, both are also announced, without the asker's name."""
        text = checked_text("answer", text)

        def save(state: State) -> None:
            if (question := state.answer(message, text)) is None:
                raise NotFound("There is no such question.")
            if to_everyone:
                state.add_message(None, time.time(), question, text)

        await self._exam.storage.write(save)

    async def unfreeze(self) -> None:
        await self._exam.storage.write(lambda state: state.set("unfrozen", True))

    async def retry_judge_errors(self) -> None:
        await self._exam.storage.write(State.reopen_judge_errors)
        self._exam.queue_pending(await self._exam.storage.read(State.submissions))

    async def rejudge(self, id: str) -> None:
        """Freezes a problem again from its files, with the same seed, and queues all its submissions."""
        exam = self._exam
        exam.problem(id)
        earlier = await exam.storage.read(State.rejudges)
        if id in self._rejudging or any(each.problem == id and each.pending for each in earlier):
            raise TooMany("This problem is being rejudged.", "Try again when that has ended.")
        self._rejudging.add(id)
        try:
            data, problem = await asyncio.to_thread(self._frozen_again, id)
            exam.problems[id] = await exam.storage.write(lambda s: s.freeze(id, data, time.time())), problem
            exam.queue_pending(await exam.storage.read(State.submissions))
        finally:
            self._rejudging.remove(id)

    def _frozen_again(self, id: str) -> tuple[bytes, FrozenProblem]:
        rules, private = self._exam.rules, [self._exam.folder]
        _, data = in_new_process(partial(freeze_problem, rules.references[id], rules.seed, private))
        return data, FrozenProblem(data, sandbox_hiding([rules.references[id]], private))

    async def _publish_links(self, token: str) -> None:
        await asyncio.to_thread(self._publish, list(self._exam.participants.values()), token)
