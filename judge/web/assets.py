"""Serves the scripts and styles, which are the same for everyone: ours, and the Monaco editor's."""

import gzip
from functools import cache
from mimetypes import guess_type
from pathlib import Path

import rocher
from rocher.version import __version__ as monaco_version
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from judge.report.html import STATIC

MONACO_URL = f"/monaco/{monaco_version}"  # it names the version, so a browser may keep the files for ever


def asset_routes(*, compress: bool = False) -> list[BaseRoute]:
    """`compress` pays on a network, where it cuts the editor to a quarter. On loopback it only costs time."""

    def monaco(request: Request) -> Response:
        path = _monaco_files().get(request.path_params["name"])
        if path is None:
            raise HTTPException(404)
        headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
        if compress and "gzip" in request.headers.get("accept-encoding", ""):
            content, headers["Content-Encoding"] = _compressed(path), "gzip"
        else:
            content = path.read_bytes()
        return Response(content, headers=headers, media_type=guess_type(path)[0])

    return [
        Mount("/static", StaticFiles(directory=Path(__file__).parent / "static")),
        Mount("/shared", StaticFiles(directory=STATIC)),
        Route(MONACO_URL + "/{name:path}", monaco),
    ]


@cache
def _monaco_files() -> dict[str, Path]:
    """Returns the files by their names in a URL. A worker also has a name without its build's hash."""
    folder = Path(rocher.path())
    files = {f"vs/{path.relative_to(folder)}": path for path in folder.rglob("*") if path.is_file()}
    return files | {
        f"workers/{path.name.split('.')[0]}.js": path for path in folder.glob("assets/*.worker-*")
    }


@cache
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)
