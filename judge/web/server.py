"""Runs a site on a listener. `serve` runs the practice site on loopback, for the user alone."""

import asyncio
import secrets
import socket
from contextlib import nullcontext, suppress
from hmac import compare_digest
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from judge.practice.history import open_history
from judge.sandbox.sandbox import Sandbox
from judge.web.app import build_app
from judge.web.browser import has_screen, in_browser
from judge.web.guard import Admission, Guard
from judge.web.listener import BACKLOG, Listener

LOOPBACK = "127.0.0.1"
KEEP_ALIVE_S = 75  # longer than a proxy's usual 60, so that it never sends on a connection that we close


def serve(port: int, *, open_browser: bool, sandboxed: bool) -> None:
    if sandboxed:
        Sandbox.detect()
    with open_history():  # report a fault in either here, before the page opens
        pass
    token = secrets.token_urlsafe(32)
    admission = Admission(
        lambda offered: compare_digest(offered.encode(), token.encode()) or None,
        "Open the link that `judge serve` printed.",
    )
    app = build_app(sandboxed)
    with Listener(LOOPBACK, port) as listener:
        # A browser sends no fragment to a server, or in a Referer.
        link = f"http://{LOOPBACK}:{listener.port}/#token={token}"
        print(
            f"Gridjudge is at\n\n  {link}\n\nKeep the link to yourself: it runs code. Ctrl-C stops.",
            flush=True,
        )
        with in_browser(link) if open_browser and has_screen() else nullcontext():
            run_site(app, admission, listener)


def run_site(
    app: ASGIApp, admission: Admission, listener: Listener, cert: Path | None = None, key: Path | None = None
) -> None:
    """Serves until Ctrl-C. With `cert`, it speaks HTTPS."""
    guarded = Guard(app, admission, listener)

    async def site(scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(asyncio.CancelledError):  # by the shutdown; uvicorn would print it as a fault
            await guarded(scope, receive, send)

    config = uvicorn.Config(
        site,
        loop="asyncio",  # another loop would not call the listener's `accept`
        lifespan="off",
        ws="none",
        log_level="error",  # anyone can cause a warning, and so could fill the log
        proxy_headers=False,
        backlog=BACKLOG,
        timeout_keep_alive=KEEP_ALIVE_S,
        ssl_certfile=cert,
        ssl_keyfile=key,
    )
    with suppress(KeyboardInterrupt):
        _Server(config).run([listener])


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Ctrl-C does not wait for a run to end: the sandbox stops by itself once the judge is gone."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await asyncio.sleep(0.05)  # for the requests to see that their connections are lost
        for task in self.server_state.tasks:
            task.cancel()
        await super().shutdown(sockets)
