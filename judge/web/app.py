"""Builds the practice site from its routes."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from judge.errors import JudgeError, UsageError
from judge.web import api, views
from judge.web.assets import asset_routes
from judge.web.guard import refusal
from judge.web.pages import render
from judge.web.run_queue import RunQueue

_PAGES = ("/", "/problems/{problem}", "/attempts", "/interview", "/interview/{id:int}")


def build_app(sandboxed: bool = True) -> ASGIApp:
    shell = render("shell.html")
    routes = [
        Mount("/api", routes=api.ROUTES),
        Mount("/views", routes=views.ROUTES),
        *asset_routes(),
        *(Route(page, lambda request: HTMLResponse(shell)) for page in _PAGES),
    ]
    app = Starlette(
        routes=routes, exception_handlers=dict.fromkeys([HTTPException, JudgeError, OSError], _refuse)
    )
    app.state.run_queue = RunQueue(sandboxed)
    return app


def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, error.detail)
    if isinstance(error, UsageError):
        return refusal(400, error.message, error.hint)
    return refusal(500, str(error))
