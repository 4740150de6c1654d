"""The isolation that this machine can give."""

import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, Self

from msgspec import Struct

from judge.core.paths import BUNDLED, PACKAGE, cache_folder, data_folder
from judge.errors import HostError
from judge.sandbox.launcher import kernel

_OWN_CODE_ONLY = "To run only your own code, with limits but no isolation, pass --no-sandbox."


class Sandbox(Struct, frozen=True):
    isolation: Literal["landlock", "bubblewrap", "none"]
    hidden: tuple[str, ...] = ()  # unreadable even where they lie inside a toolchain
    landlock_abi: int = 0

    @classmethod
    def detect(cls, hidden: Iterable[Path] = ()) -> Self:
        """Returns the strongest isolation that this machine offers. Raises HostError if it has none."""
        if sys.platform != "linux" or os.uname().machine not in ("x86_64", "aarch64"):
            raise HostError("The sandbox needs Linux on x86_64 or aarch64.", _OWN_CODE_ONLY)
        private = [PACKAGE, BUNDLED, cache_folder(), data_folder(), Path.home(), Path.cwd(), *hidden]
        paths = tuple(dict.fromkeys(map(os.path.realpath, private)))
        if abi := kernel.landlock_abi():
            return cls("landlock", paths, abi)
        if shutil.which("bwrap"):
            return cls("bubblewrap", paths)
        raise HostError(
            "There is no sandbox: this kernel offers no Landlock, and bubblewrap is not installed.",
            "Use Linux 5.13 or later with `landlock` in its lsm= list, or run `apt install bubblewrap`.\n"
            + _OWN_CODE_ONLY,
        )

    @classmethod
    def unguarded(cls) -> Self:
        return cls("none")
