"""Listens on loopback, and gives the token to the user alone."""

import os
import secrets
import socket
from contextlib import nullcontext, suppress

import uvicorn

from judge.errors import UsageError
from judge.practice.history import open_history
from judge.sandbox.sandbox import Sandbox
from judge.web.app import build_app
from judge.web.browser import has_screen, in_browser

LOOPBACK = "127.0.0.1"
MAX_CONNECTIONS = 200


def serve(port: int, *, open_browser: bool, sandboxed: bool) -> None:
    if sandboxed:
        Sandbox.detect()
    with open_history():  # a fault in either is better told here than in the page
        pass
    token = secrets.token_urlsafe(32)
    config = uvicorn.Config(
        build_app(token, sandboxed),
        lifespan="off",
        ws="none",
        log_level="warning",
        proxy_headers=False,
        limit_concurrency=MAX_CONNECTIONS,
    )
    with _listener(port) as listener:
        # A browser sends no fragment to a server, or in a Referer.
        link = f"http://{LOOPBACK}:{listener.getsockname()[1]}/#token={token}"
        print(
            f"Gridjudge is at\n\n  {link}\n\nKeep the link to yourself: it runs code. Ctrl-C stops.",
            flush=True,
        )
        with (
            in_browser(link) if open_browser and has_screen() else nullcontext(),
            suppress(KeyboardInterrupt),
        ):
            _Server(config).run([listener])


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Ctrl-C does not wait for a run to end: the sandbox stops by itself once the judge is gone."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def _listener(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise UsageError(
            f"Cannot listen on port {port}: {reason}.", "Leave --port out, or choose another."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each event could wait 40 ms
    return listener
