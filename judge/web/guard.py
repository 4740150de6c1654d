"""Who may ask, and for how much. Whoever gets past this can run code as the user.

There is no cookie, since a browser would send it to every other port of this machine. The page keeps the
token in its own origin's storage, and sends it in a header that no other site can make a browser send.
"""

from hmac import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 4 << 20
PRIVATE = ("/api", "/views")  # all else is the same for everyone: the empty page, its scripts and styles
_OWN_HOSTS = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline';"
    " img-src data:; font-src data:; connect-src 'self'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Guard:
    """Leaves the body of a request that it lets through in `request.state.body`."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app = app
        self._credential = f"Bearer {token}".encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        request = Request(scope, receive)
        try:
            self._check(request)
            if scope["path"].startswith(PRIVATE):
                request.state.body = await _body(request)
        except HTTPException as error:
            await refusal(error.status_code, error.detail)(scope, receive, send_with_headers)
        except ClientDisconnect:
            return
        else:
            await self._app(scope, receive, send_with_headers)

    def _check(self, request: Request) -> None:
        """Any port will do in Host, as a tunnel may change it. DNS rebinding changes the name."""
        host = request.headers.get("host", "")
        name, _, port = host.partition(":")
        if name not in _OWN_HOSTS or port.strip("0123456789"):
            raise HTTPException(403, "This server answers only as 127.0.0.1 or localhost.")
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            raise HTTPException(403, "This server answers only its own page.")
        offered = request.headers.get("authorization", "").encode()
        if request.scope["path"].startswith(PRIVATE) and not compare_digest(offered, self._credential):
            raise HTTPException(
                401, "The token is missing or wrong. Open the link that `judge serve` printed."
            )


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
