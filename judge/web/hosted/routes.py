"""Declares a route together with who may use it, so that no route can be without its check."""

import time
from collections.abc import Awaitable, Callable
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from judge.hosting.exam import Exam
from judge.hosting.records import ORGANISER, Participant, Phase
from judge.hosting.refusals import Forbidden
from judge.report.exam import elapsed, utc
from judge.web.pages import render
from judge.web.requests import body_of, number_of

T = TypeVar("T")

Role = Literal["participant", "started", "running", "organiser"]
_PHASES: dict[Role, tuple[Phase, ...]] = {"started": ("running", "finished"), "running": ("running",)}


class Call(Struct, frozen=True):
    """A request that was let in."""

    request: Request
    exam: Exam
    now: float  # when all of it had arrived

    @property
    def participant(self) -> Participant:
        return self.exam.participants[self.request.state.user]

    @property
    def id(self) -> int:
        return number_of(self.request)

    @property
    def problem(self) -> str:
        return self.exam.problem(self.request.path_params["problem"]).info.id

    def body(self, shape: type[T]) -> T:
        return body_of(self.request, shape)

    async def page(self, template: str, **values: object) -> HTMLResponse:
        """Renders on another thread, since a large page would hold up every other request."""
        infos = {id: problem.info for id, (_, problem) in self.exam.problems.items()}
        values |= {"rules": self.exam.rules, "infos": infos, "now": self.now, "elapsed": elapsed, "utc": utc}
        return HTMLResponse(await run_in_threadpool(lambda: render(f"exam/{template}", **values)))


Handler = Callable[[Call], Awaitable[object]]


def route(method: str, path: str, role: Role, handler: Handler) -> Route:
    """The handler returns a Response, or a value to send as JSON."""

    async def endpoint(request: Request) -> Response:
        call = Call(request, request.app.state.exam, time.time())
        _check(call, role)
        answer = await handler(call)
        return answer if isinstance(answer, Response) else json_response({} if answer is None else answer)

    return Route(path, endpoint, methods=[method])


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def _check(call: Call, role: Role) -> None:
    if call.request.state.user == ORGANISER:
        if role != "organiser":
            raise Forbidden("This needs a participant's link. To try the exam, add yourself as a person.")
        return
    call.exam.rates.spend(call.participant.id, "requests")
    if role == "organiser":
        raise Forbidden("Only the organiser may do this.")
    if role in _PHASES:
        call.exam.require(call.participant, call.now, *_PHASES[role])
