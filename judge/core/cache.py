"""Keys for what is cached, and measurements that are taken once on a host."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from judge.core.paths import PACKAGE, cache_folder

T = TypeVar("T")


def digest_of(*parts: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()


@cache
def code_digest(*parts: str) -> str:
    """Of these parts of the package, so that a mended judge never hands out what the old one made."""
    files = [str(PACKAGE / part) for part in parts if part.endswith(".py")]
    files += (
        os.path.join(folder, name)
        for part in parts
        for folder, _, names in os.walk(PACKAGE / part)
        for name in names
        if not folder.endswith("__pycache__")
    )
    return digest_of(*(Path(path).read_bytes() for path in sorted(files)))


def measured_once(what: str, key: object, kind: Any, measure: Callable[[], T]) -> T:
    """`kind` is the type of what `measure` gives. A file that was cut short is measured again."""
    file = _file(what, key)
    with suppress(FileNotFoundError, msgspec.DecodeError):
        kept: T = msgspec.json.decode(file.read_bytes(), type=kind)
        return kept
    measured = measure()
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(msgspec.json.encode(measured))
    return measured


def is_measured(what: str, key: object) -> bool:
    return _file(what, key).exists()


def _file(what: str, key: object) -> Path:
    host = os.uname()
    return cache_folder() / what / f"{digest_of(key, host.nodename, host.machine)[:32]}.json"
