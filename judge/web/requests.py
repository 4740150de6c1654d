"""Reads a request's JSON and the problem that it names."""

from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request

from judge.errors import UsageError
from judge.grading.submission import MAX_SOURCE_BYTES
from judge.practice.submit import open_problem
from judge.problem.catalog import problem_ids
from judge.problem.interface import Problem

T = TypeVar("T")
_LARGEST_ID = (1 << 63) - 1


def body_of(request: Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(request.state.body or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UsageError(f"The request is not valid: {error}.") from None


def known_problem(id: str) -> str:
    """Checks a problem's id. A request may never name a problem by its path."""
    if id not in problem_ids():
        raise HTTPException(404, f"There is no problem {id!r}.")
    return id


def problem_of(request: Request) -> Problem:
    id = known_problem(request.path_params["problem"])
    return open_problem(id, sandboxed=request.app.state.run_queue.sandboxed)[0]


def number_of(request: Request) -> int:
    return int(min(request.path_params["id"], _LARGEST_ID))


def within_limit(name: str, text: str) -> bytes:
    if len(content := text.encode()) > MAX_SOURCE_BYTES:
        raise HTTPException(413, f"The {name} is larger than the limit of {MAX_SOURCE_BYTES >> 20} MiB.")
    return content
