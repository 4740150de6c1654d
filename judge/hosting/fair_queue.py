"""Decides whose job is judged next. It takes people in turn, and each holds at most one worker."""

import threading
from collections import deque
from collections.abc import Hashable
from typing import Generic, Literal, TypeVar

T = TypeVar("T", bound=Hashable)
Kind = Literal["run", "submission", "rejudge"]
KINDS: tuple[Kind, ...] = ("run", "submission", "rejudge")  # the most urgent first
MAX_RUNS_IN_A_ROW = 4  # then a submission goes first, so that no flood of runs can hold it back for ever


class FairQueue(Generic[T]):
    def __init__(self) -> None:
        self._changed = threading.Condition()
        # For each kind, every person's jobs. The people are in the order of their turns.
        self._waiting: dict[Kind, dict[int, deque[T]]] = {kind: {} for kind in KINDS}
        self._queued: set[T] = set()
        self._running: dict[int, T] = {}  # by person
        self._runs_in_a_row = 0
        self._closed = False

    def put(self, kind: Kind, person: int, job: T) -> None:
        """Adds a job, unless it is waiting already."""
        with self._changed:
            if job not in self._queued:
                self._queued.add(job)
                self._waiting[kind].setdefault(person, deque()).append(job)
                self._changed.notify_all()

    def take(self) -> tuple[Kind, int, T] | None:
        """Waits for a job, which must be reported as `done`. Returns None once the queue is closed."""
        with self._changed:
            while not self._closed:
                if turn := self._next_turn():
                    return *turn, self._start(*turn)
                self._changed.wait()
            return None

    def done(self, person: int) -> None:
        with self._changed:
            del self._running[person]
            for people in self._waiting.values():  # those who came in the meantime go first
                if person in people:
                    people[person] = people.pop(person)
            self._changed.notify_all()

    def wait_until_empty(self) -> None:
        """Returns once no job is waiting. Some may still be running."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or not self._queued)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def waiting(self, kind: Kind, person: int | None = None) -> int:
        with self._changed:
            people = self._waiting[kind]
            return sum(map(len, people.values())) if person is None else len(people.get(person, ()))

    def running(self) -> list[T]:
        with self._changed:
            return list(self._running.values())

    def _next_turn(self) -> tuple[Kind, int] | None:
        first: list[Kind] = ["submission"] if self._runs_in_a_row >= MAX_RUNS_IN_A_ROW else []
        turns = ((kind, person) for kind in (*first, *KINDS) for person in self._waiting[kind])
        return next((turn for turn in turns if turn[1] not in self._running), None)

    def _start(self, kind: Kind, person: int) -> T:
        jobs = self._waiting[kind][person]
        job = self._running[person] = jobs.popleft()
        if not jobs:
            del self._waiting[kind][person]
        self._queued.remove(job)
        if not self._queued:
            self._changed.notify_all()
        self._runs_in_a_row = self._runs_in_a_row + 1 if kind == "run" else 0
        return job
