"""Judges one solution at a time, on a thread of its own, and streams its progress."""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress

from msgspec import Struct, structs
from starlette.exceptions import HTTPException

from judge.errors import JudgeError
from judge.grading.result import Result, TestResult
from judge.languages.source import Source
from judge.practice.prepare import prepare
from judge.practice.submit import Listener, Plan, Superseded, try_solution
from judge.problem.interface import Group

MAX_WAITING = 4

Event = dict[str, object]


class _Job(Struct):
    plan: Plan
    source: Source
    send: Callable[[Event | None], None]  # None ends the stream
    abandoned: bool = False


class RunQueue:
    def __init__(self, sandboxed: bool) -> None:
        self.sandboxed = sandboxed
        self._waiting: deque[_Job] = deque()
        self._expected: tuple[str, int, str] | None = None
        self._busy = False
        self._changed = threading.Condition()
        threading.Thread(target=self._work, name="run-queue", daemon=True).start()

    def expect(self, problem: str, seed: int, language: str) -> None:
        """Prepares the tests and the toolchain for a first run, when no run is waiting."""
        with self._changed:
            self._expected = problem, seed, language
            self._changed.notify()

    def submit(self, plan: Plan, source: Source) -> AsyncIterator[Event]:
        """Queues a run and returns its events. A run on every test goes on even if the client leaves."""
        loop, events = asyncio.get_running_loop(), asyncio.Queue[Event | None]()

        def send(event: Event | None) -> None:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(events.put_nowait, event)

        async def stream() -> AsyncIterator[Event]:
            try:
                while event := await events.get():
                    yield event
            finally:
                job.abandoned = True

        job = _Job(structs.replace(plan, sandboxed=self.sandboxed), source, send)
        with self._changed:
            if len(self._waiting) >= MAX_WAITING:
                raise HTTPException(429, f"{MAX_WAITING} runs are waiting already. Try again when one ends.")
            events.put_nowait({"event": "queued", "ahead": len(self._waiting) + self._busy})
            self._waiting.append(job)
            self._changed.notify()
        return stream()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._busy = False
                self._changed.wait_for(lambda: self._waiting or self._expected)
                job = self._waiting.popleft() if self._waiting else None
                expected, self._expected, self._busy = self._expected, None, job is not None
            if job:
                _judge(job)
            elif expected:
                prepare(*expected, self.sandboxed)


def _judge(job: _Job) -> None:
    try:
        outcome = try_solution(job.plan, job.source, _EventSender(job))
        job.send(
            {
                "event": "done",
                "result": outcome.result,
                "attempt": outcome.attempt,
                "warning": outcome.warning,
            }
        )
    except Superseded:
        pass
    except (JudgeError, OSError) as error:
        job.send({"event": "error", "error": str(error).encode(errors="replace").decode()})
    except Exception:  # the queue must go on after a failed run
        logging.getLogger(__name__).exception("A run failed.")
        job.send({"event": "error", "error": "The judge failed. Its terminal says why."})
    finally:
        job.send(None)


class _EventSender(Listener):
    def __init__(self, job: _Job) -> None:
        self._job = job

    def on_start(self, groups: Sequence[Group]) -> None:
        sizes = [{"name": group.name, "tests": len(group.tests)} for group in groups]
        self._job.send({"event": "start", "groups": sizes})

    def on_test(self, test: TestResult) -> None:
        self._job.send({"event": "test", **structs.asdict(test)})

    def on_verdict(self, result: Result) -> None:
        self._job.send({"event": "verdict", "result": result})

    def is_superseded(self) -> bool:
        return self._job.abandoned and self._job.plan.scope != "all"
