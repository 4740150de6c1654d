"""Makes `sys.setrecursionlimit` cover recursion through C on Python 3.12 and 3.13, as it does on the others.

Those two stop such recursion, as in `@cache` or `any(generator)`, after a fixed number of levels. No public
call changes that number, so it is raised in the state of each thread.
"""

from __future__ import annotations

import _thread
import ctypes
import sys

from . import kernel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Where `c_recursion_remaining` lies in a 64-bit PyThreadState: see Include/cpython/pystate.h.
_OFFSET = {(3, 12): 36, (3, 13): 52}.get(sys.version_info[:2], 0)
_COUNTS_PER_LEVEL = 4  # a call through `@cache` counts three times
_MAX_COUNT = 1 << 30
# Python 3.13 frees a long linked list recursively until the count runs out, so the count must fit the stack.
_STACK_BYTES_PER_COUNT = 160


def follow_the_recursion_limit() -> None:
    """Wraps the calls that set the limit and that start a thread."""
    if not _OFFSET:
        return
    thread_state = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyThreadState_Get", ctypes.pythonapi))
    set_limit, get_limit, added = sys.setrecursionlimit, sys.getrecursionlimit, _thread._local()

    def extend() -> None:
        count = min(_COUNTS_PER_LEVEL * get_limit(), getattr(added, "max_count", _MAX_COUNT))
        ctypes.c_int.from_address(thread_state() + _OFFSET).value += count - getattr(added, "count", 0)
        added.count = count

    def setrecursionlimit(limit: int, /) -> None:
        set_limit(limit)
        extend()

    def extending(start: Callable[..., Any]) -> Callable[..., Any]:
        def start_thread(function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
            def run(*values: Any, **keywords: Any) -> None:
                added.max_count = kernel.thread_stack_bytes() // _STACK_BYTES_PER_COUNT
                extend()
                function(*values, **keywords)

            return start(run, *arguments, **options)

        return start_thread

    sys.setrecursionlimit = setrecursionlimit
    for name in {"start_new_thread", "start_joinable_thread"} & set(vars(_thread)):
        setattr(_thread, name, extending(getattr(_thread, name)))
        if "threading" in sys.modules:  # it keeps its own reference
            setattr(sys.modules["threading"], f"_{name}", getattr(_thread, name))
