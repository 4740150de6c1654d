"""Builds the packages of Go's standard library, each when a program first imports it.

Go ships them as source. This runs outside the sandbox: all that it takes from a submission is the name of a
folder that the toolchain has.
"""

import fcntl
import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

import msgspec

from judge.core.paths import cache_folder
from judge.languages.catalog import Command
from judge.languages.contents import Contents, is_whole
from judge.languages.installation import Toolchain, missing

IMPORT_PATH = re.compile(r"(?=.{1,200}$)\w[\w.~-]*(/\w[\w.~-]*)*", re.ASCII)

_NOT_FOR_PROGRAMS = {"cmd", "internal", "vendor", "testdata", "builtin"}
_SETTINGS = {"CGO_ENABLED": "0", "GOENV": "off", "GOTOOLCHAIN": "local", "GOPROXY": "off", "GOWORK": "off"}


def provide(imports: Iterable[str], toolchain: Toolchain) -> Command:
    """Puts the archives of these packages, and of all that they need, into the toolchain's `std` folder."""
    folder = Path(toolchain.prepared, "std")
    folder.mkdir(exist_ok=True)
    wanted = [name for name in imports if _is_standard(name, toolchain)]
    if not all(_is_ready(folder, name) for name in wanted):
        with open(folder / "lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            for name in wanted:
                if not _is_ready(folder, name):
                    _add(folder, name, toolchain)
    return ()


def _is_standard(name: str, toolchain: Toolchain) -> bool:
    is_public = not any(part in _NOT_FOR_PROGRAMS or part.startswith("_") for part in name.split("/"))
    return is_public and any(Path(toolchain.home, "src", name).glob("*.go"))


def _record(folder: Path, name: str) -> Path:
    return folder / f"{name.replace('/', '+')}.json"


def _is_ready(folder: Path, name: str) -> bool:
    try:
        return is_whole(folder, msgspec.json.decode(_record(folder, name).read_bytes(), type=Contents))
    except (FileNotFoundError, msgspec.DecodeError):
        return False


def _add(folder: Path, name: str, toolchain: Toolchain) -> None:
    contents = {}
    for package, built in _built(name, toolchain).items():
        archive = f"{package}.a"
        contents[archive] = os.path.getsize(built)
        if not is_whole(folder, {archive: contents[archive]}):
            (folder / archive).parent.mkdir(parents=True, exist_ok=True)
            os.replace(shutil.copyfile(built, folder / "new"), folder / archive)
    _record(folder, name).write_bytes(msgspec.json.encode(contents))


def _built(name: str, toolchain: Toolchain) -> dict[str, str]:
    """Returns the archive in Go's build cache of a package, and of each one that it needs."""
    cache = os.environ.get("GOCACHE", "")
    cache = cache if os.path.isabs(cache) else str(cache_folder().resolve() / "go-build")
    line = "{{if .Export}}{{.ImportPath}} {{.Export}}{{end}}"
    done = subprocess.run(
        [toolchain.tool, "list", "-trimpath", "-export", "-deps", "-f", line, name],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        env=_SETTINGS | {"GOROOT": toolchain.home, "GOCACHE": cache, "GOPATH": os.path.join(cache, "none")},
        cwd="/",
        text=True,
    )
    if "build constraints exclude all Go files" in done.stderr:  # it is for another system
        return {}
    if done.returncode:
        raise missing(toolchain.language, f"its package {name} cannot be built: {done.stderr.strip()[-300:]}")
    return dict(line.split(" ", 1) for line in done.stdout.splitlines())
