"""A progress bar on standard error, where that is a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

REDRAW_SECONDS = 0.1

Show = Callable[[str, int, int | None], None]  # a label, how many are done, and of how many


@contextmanager
def progress_bar(label: str) -> Iterator[Show]:
    if not sys.stderr.isatty():
        yield lambda label, done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
    )
    # It has no thread of its own: workers are forked while it shows.
    bar = Progress(columns[0], console=Console(stderr=True), transient=True, auto_refresh=False)
    task = bar.add_task(label, total=None)
    drawn = 0.0

    def show(label: str, done: int, total: int | None) -> None:
        nonlocal drawn
        bar.columns = columns if total else columns[:1]
        bar.update(task, description=label, completed=done, total=total)
        if done == total or time.monotonic() - drawn > REDRAW_SECONDS:
            bar.refresh()
            drawn = time.monotonic()

    with bar:
        bar.console.show_cursor()  # a killed judge could not bring it back
        yield show
