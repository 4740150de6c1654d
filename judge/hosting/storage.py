"""Runs every query on one thread, so that a slow disk never stops the server.

Changes that arrive together share one commit. So the cost of flushing to disk does not grow with the crowd.
"""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from msgspec import Struct

from judge.hosting.refusals import NotSaved
from judge.hosting.state import State, open_state

T = TypeVar("T")


class _Request(Struct):
    do: Callable[[State], Any]
    writes: bool
    answer: Future[Any]


class Storage:
    def __init__(self, folder: Path) -> None:
        self.fault = ""  # why the last change could not be saved, if it could not
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        opened: Future[None] = Future()
        self._thread = threading.Thread(target=self._serve, args=[folder, opened], name="state", daemon=True)
        self._thread.start()
        opened.result()

    def request(self, do: Callable[[State], T], *, writes: bool = False) -> Future[T]:
        """The future of a change is done once the change is on disk. If `do` raises, nothing is changed."""
        request = _Request(do, writes, Future())
        request.answer.set_running_or_notify_cancel()  # from here on it cannot be cancelled
        self._requests.put(request)
        return request.answer

    async def read(self, do: Callable[[State], T]) -> T:
        return await asyncio.wrap_future(self.request(do))

    async def write(self, do: Callable[[State], T]) -> T:
        return await asyncio.wrap_future(self.request(do, writes=True))

    def close(self) -> None:
        self._requests.put(None)
        self._thread.join()

    def _serve(self, folder: Path, opened: Future[None]) -> None:
        try:
            with open_state(folder) as state:
                opened.set_result(None)
                while self._serve_waiting(state):
                    pass
        except Exception as error:
            if not opened.done():
                opened.set_exception(error)

    def _serve_waiting(self, state: State) -> bool:
        """Answers the requests that are waiting. Returns False once the storage is closed."""
        waiting = [self._requests.get()]
        waiting += [self._requests.get() for _ in range(self._requests.qsize())]
        requests = [request for request in waiting if request]
        for request in requests:
            if not request.writes:
                try:
                    request.answer.set_result(request.do(state))
                except Exception as error:
                    request.answer.set_exception(error)
        self._commit(state, [request for request in requests if request.writes])
        return len(requests) == len(waiting)

    def _commit(self, state: State, requests: list[_Request]) -> None:
        if not requests:
            return
        try:
            with state.database:
                outcomes = [request.do(state) for request in requests]
        except Exception as error:
            if len(requests) == 1:
                requests[0].answer.set_exception(self._explained(error))
                return
            for request in requests:  # one of them is at fault, and the others must not fail with it
                self._commit(state, [request])
            return
        self.fault = ""
        for request, outcome in zip(requests, outcomes, strict=True):
            request.answer.set_result(outcome)

    def _explained(self, error: Exception) -> Exception:
        if not isinstance(error, sqlite3.OperationalError):
            return error
        self.fault = str(error)
        message = f"This was not saved. The server's disk is full or failing ({error})."
        return NotSaved(message, "Tell the organiser, and try again.")
