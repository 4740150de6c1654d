"""Prints screens from the cache. Importing what draws one takes most of a short command's time."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from judge.core.cache import remembered
from judge.problem.locate import bundled_stamp

if TYPE_CHECKING:
    from rich.console import Console

_READ_BY_RICH = (b"TERM", b"COLORTERM", b"NO_COLOR", b"FORCE_COLOR", b"TTY_COMPATIBLE", b"COLUMNS")


def print_screen(name: str, shown: object, draw: Callable[[Console], bool]) -> None:
    """Prints what `draw` prints, and keeps it if `draw` returns True.

    `shown` must hold all that the screen depends on, except the terminal, the code and the bundled problems.
    """

    def drawn() -> tuple[str, bool]:
        from rich.console import Console

        console = Console()
        with console.capture() as capture:
            may_keep = draw(console)
        return capture.get(), may_keep

    sys.stdout.write(remembered(f"screens/{name}", (ascii(shown), _terminal(), bundled_stamp()), str, drawn))
    sys.stdout.flush()


def _terminal() -> list[object]:
    facts: list[object] = [sys.stdout.isatty(), sys.stdout.encoding, *map(os.environb.get, _READ_BY_RICH)]
    for descriptor in range(3):
        with suppress(OSError):
            facts.append(os.get_terminal_size(descriptor).columns)
    return facts
