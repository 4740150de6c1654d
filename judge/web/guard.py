"""Checks a request's host, origin, token and size, before any route sees it.

There is no cookie, since a browser would send it to every other port of this machine. The page keeps the
token in its own origin's storage, and sends it in a header that no other site can make a browser send.
"""

import re
from collections.abc import Callable, Collection, Hashable

from msgspec import Struct
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from judge.web.listener import Listener

MAX_BODY_BYTES = 4 << 20
PRIVATE = ("/api", "/views")  # all else is the same for everyone: the empty page, its scripts and styles
LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline';"
    " img-src data:; font-src data:; connect-src 'self'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Admission(Struct, frozen=True):
    """Whom a site lets in."""

    user_of: Callable[[str], Hashable | None]  # who has this token, if anyone
    advice: str  # for a request without a valid token
    host_names: Collection[str] | None = LOOPBACK_NAMES  # None allows any
    public_origin: str = ""  # behind a proxy, which may rewrite Host


class Guard:
    """Leaves a private request's body in `request.state.body`, and its sender in `request.state.user`."""

    def __init__(self, app: ASGIApp, admission: Admission, listener: Listener) -> None:
        self._app, self._admission, self._listener = app, admission, listener

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        request = Request(scope, receive)
        try:
            self._check_origin(request)
            if scope["path"].startswith(PRIVATE):
                self._listener.identify(scope["client"], self._user(request))
                request.state.body = await _body(request)
                request.state.user = self._user(request)  # the link may have been replaced during the upload
        except HTTPException as error:
            await refusal(error.status_code, error.detail)(scope, receive, send_with_headers)
        except ClientDisconnect:
            return
        else:
            await self._app(scope, receive, send_with_headers)

    def _check_origin(self, request: Request) -> None:
        """Any port will do in Host, as a tunnel may change it. DNS rebinding changes the name."""
        host, names = request.headers.get("host", ""), self._admission.host_names
        if names is not None and re.sub(r":[0-9]*$", "", host).lower() not in names:
            raise HTTPException(403, f"This server answers only as {' or '.join(names)}.")
        own = f"{request.scope['scheme']}://{host}"
        if request.headers.get("origin", own) not in (own, self._admission.public_origin or own):
            raise HTTPException(403, "This server answers only its own page.")

    def _user(self, request: Request) -> Hashable:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        user = self._admission.user_of(token) if scheme.lower() == "bearer" else None
        if user is None:
            raise HTTPException(401, f"The token is missing or wrong. {self._admission.advice}")
        return user


def refusal(status: int, message: str, hint: str = "") -> JSONResponse:
    text = (part.encode(errors="replace").decode() for part in (message, hint))
    return JSONResponse(dict(zip(("error", "hint"), text, strict=True)), status)


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise HTTPException(413, f"A request may have at most {MAX_BODY_BYTES >> 20} MiB.")
    return bytes(body)
