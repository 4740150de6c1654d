"""Opens a secret link in the user's browser, without putting it on a command line that others can read."""

import os
import secrets
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from judge.web.pages import render

_CONNECTIONS = Path("/proc/net/tcp")
_ESTABLISHED = "01"
_LOOPBACK = f"{int.from_bytes(bytes([127, 0, 0, 1]), sys.byteorder):08X}"


def has_screen() -> bool:
    """Returns whether a browser can be shown. Without a screen, a text browser would take this terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


@contextmanager
def in_browser(link: str) -> Iterator[None]:
    """Starts the browser on an address that leads only this user to the link.

    A confined browser (Snap, Flatpak) cannot read our files, so a redirect is used wherever the kernel tells
    who is asking.
    """
    with (_redirect if _CONNECTIONS.exists() else _private_file)(link) as address:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        yield


def owner_of_connection(client_port: int, server_port: int) -> int | None:
    """Returns the id of the user whose open loopback connection has these ports."""
    wanted = [f"{_LOOPBACK}:{client_port:04X}", f"{_LOOPBACK}:{server_port:04X}", _ESTABLISHED]
    rows = map(str.split, _CONNECTIONS.read_text().splitlines())
    return next((int(row[7]) for row in rows if row[1:4] == wanted), None)


@contextmanager
def _redirect(link: str) -> Iterator[str]:
    """Yields a loopback address that redirects to the link once, and only for a process of this user."""
    path = f"/{secrets.token_urlsafe(16)}"
    unused = threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            is_ours = owner_of_connection(self.client_address[1], server.server_port) == os.geteuid()
            if self.path == path and is_ours and unused.acquire(blocking=False):
                self.send_response(HTTPStatus.SEE_OTHER)
                self.send_header("Location", link)
                self.end_headers()
            else:
                self.send_error(HTTPStatus.FORBIDDEN, explain="Open the link that `judge serve` printed")

        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{path}"
        finally:
            server.shutdown()


@contextmanager
def _private_file(link: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="gridjudge-") as folder:
        page = Path(folder, "open.html")
        page.write_text(render("open.html", link=link), "utf-8")
        yield page.as_uri()
