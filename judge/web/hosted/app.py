"""Builds an exam's site from its routes."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from judge.errors import JudgeError, SpecError, UsageError
from judge.hosting.exam import Exam
from judge.hosting.organiser import Organiser
from judge.hosting.records import ORGANISER
from judge.hosting.refusals import Forbidden, NotFound, NotSaved, TooLarge, TooMany
from judge.hosting.tokens import hash_of
from judge.report.exam import Reporter
from judge.web.assets import asset_routes
from judge.web.guard import Admission, refusal
from judge.web.hosted import organiser_routes, participant_routes
from judge.web.hosted.links import Links
from judge.web.pages import render

PRIVATE_ROUTES = [*participant_routes.ROUTES, *organiser_routes.ROUTES]
_PAGES = {
    "participant": ("/", "/problems/{problem}", "/messages", "/scoreboard"),
    "organiser": ("/organiser", "/organiser/people/{id:int}"),
}
_STATUSES = {Forbidden: 403, NotFound: 404, TooLarge: 413, TooMany: 429, NotSaved: 507, UsageError: 400}


def build_site(
    exam: Exam, links: Links, reporter: Reporter, organiser_hash: str
) -> tuple[Starlette, Admission]:
    pages = [_page(path, role) for role, paths in _PAGES.items() for path in paths]
    static = Mount("/exam", StaticFiles(directory=Path(__file__).parent / "static"))
    app = Starlette(
        routes=[*PRIVATE_ROUTES, *pages, static, *asset_routes(compress=True)],
        exception_handlers=dict.fromkeys([HTTPException, JudgeError, OSError], _refuse),
    )
    app.state.exam, app.state.links = exam, links
    app.state.organiser = Organiser(exam, links.write)
    app.state.reports = organiser_routes.Reports(exam, reporter)
    app.state.workspaces = {}

    def user_of(token: str) -> int | None:
        token_hash = hash_of(token)
        return ORGANISER if token_hash == organiser_hash else exam.by_token_hash.get(token_hash)

    return app, Admission(user_of, "Open your personal link again, or ask the organiser for a new one.")


def _page(path: str, role: str) -> Route:
    shell = render("exam/shell.html", role=role)

    async def endpoint(request: Request) -> Response:
        return HTMLResponse(shell)

    return Route(path, endpoint)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, error.detail)
    if isinstance(error, JudgeError) and type(error) in _STATUSES:
        return refusal(_STATUSES[type(error)], error.message, error.hint)
    if getattr(request.state, "user", None) == ORGANISER:
        return refusal(400 if isinstance(error, SpecError) else 500, str(error))
    return refusal(500, "The server failed.", "Tell the organiser.")  # the real message may name hidden files
