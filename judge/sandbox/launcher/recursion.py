"""Lets a program recurse through C, as in `@cache` or `any(generator)`, as deeply as it can on Python 3.11.

Later versions limit such recursion by a count (3.12 and 3.13) or by the stack that it uses (3.14).
Here that limit follows `sys.setrecursionlimit`, in each thread.
"""

from __future__ import annotations

import _thread
import ctypes
import sys

from . import kernel, stack_allowance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# These versions free a linked list recursively, as deeply as they may recurse through C.
FREES_RECURSIVELY = sys.version_info >= (3, 13)

# Where `c_recursion_remaining` lies in a 64-bit PyThreadState: see Include/cpython/pystate.h.
_COUNT_OFFSET = {(3, 12): 36, (3, 13): 52}.get(sys.version_info[:2], 0)
_COUNTS_PER_LEVEL = 4  # a call through `@cache` counts three times
_STACK_BYTES_PER_COUNT = 160  # freeing a list may use the whole count, so the count must fit the stack
_STACK_BYTES_PER_LEVEL = 4096
_MIN_LEVELS = 2000
_MAIN_STACK_BYTES = 1 << 36  # the memory limit is reached long before

_thread_data = _thread._local()
_max_levels = sys.maxsize
_get_limit = sys.getrecursionlimit


def follow_the_recursion_limit() -> None:
    """Wraps the calls that set the limit and that start a thread."""
    if not (_COUNT_OFFSET or stack_allowance.IS_NEEDED):
        return
    ctypes.pythonapi.PyThreadState_Get.restype = ctypes.c_void_p
    _thread_data.stack = kernel.thread_stack()[0], _MAIN_STACK_BYTES
    set_limit = sys.setrecursionlimit

    def setrecursionlimit(limit: int, /) -> None:
        set_limit(limit)
        _apply_limit()

    sys.setrecursionlimit = setrecursionlimit
    for name in {"start_new_thread", "start_joinable_thread"} & set(vars(_thread)):
        _replace(name, f"_{name}", _with_limit(getattr(_thread, name)))
    if stack_allowance.IS_NEEDED:
        _replace("stack_size", "stack_size", stack_allowance.with_larger_stacks(_thread.stack_size))


def stay_shallow() -> None:
    """Keeps recursion through C near Python's own limit, so that freeing a list takes little stack."""
    global _max_levels
    _max_levels = _MIN_LEVELS


def _replace(name: str, name_in_threading: str, function: Callable[..., Any]) -> None:
    setattr(_thread, name, function)
    if "threading" in sys.modules:  # it keeps its own reference
        setattr(sys.modules["threading"], name_in_threading, function)


def _with_limit(start: Callable[..., Any]) -> Callable[..., Any]:
    def start_thread(function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
        def run(*values: Any, **keywords: Any) -> None:
            _thread_data.stack = kernel.thread_stack()
            stack_allowance.mark(*_thread_data.stack)
            _apply_limit()
            try:
                function(*values, **keywords)
            finally:
                stack_allowance.pause_if_over()

        return start(run, *arguments, **options)

    return start_thread


def _apply_limit() -> None:
    """Sets how deeply the calling thread may recurse through C."""
    levels = min(max(_get_limit(), _MIN_LEVELS), _max_levels)
    top, stack_bytes = getattr(_thread_data, "stack", None) or kernel.thread_stack()
    state = ctypes.pythonapi.PyThreadState_Get()
    if _COUNT_OFFSET:
        count = min(levels * _COUNTS_PER_LEVEL, stack_bytes // _STACK_BYTES_PER_COUNT)
        ctypes.c_int.from_address(state + _COUNT_OFFSET).value += count - getattr(_thread_data, "count", 0)
        _thread_data.count = count
    elif top and (protect := getattr(ctypes.pythonapi, "PyUnstable_ThreadState_SetStackProtection", None)):
        size = min(levels * _STACK_BYTES_PER_LEVEL, stack_bytes)
        protect(ctypes.c_void_p(state), ctypes.c_void_p(top - size), ctypes.c_size_t(size))
