"""Runs Python code in the forked interpreter, just as a freshly started `python3` would."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import _thread
import atexit
import ctypes
import gc
import marshal
import os
import site
import sys

from . import kernel, recursion, stack_allowance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import NoReturn

_LAUNCHER_FRAMES = 8
_TRACEBACK_FRAMES = 1000  # as many as Python prints up to 3.12
_LOADED_FOR_THE_LAUNCHER = ("ctypes", "resource", "struct", "types")  # a program may have its own
_THREAD_STACK_BYTES = 16 << 20
_flush_c_streams = kernel.libc.fflush


class _Marker:
    """An object that the collector lists with the program's own objects, unless the program froze those."""


_HAVE_NO_FINALIZER = frozenset([_Marker, dict, list, set, tuple, type(sys), type(lambda: 0)])


def prepare(
    compiled: bytes, folder: str, imports: list[str], files: list[str]
) -> tuple[CodeType, str, list[str]]:
    """Does once, in the launcher, all that need not be done again for each test."""
    site.setquit()
    site.setcopyright()
    site.sethelper()
    recursion.follow_the_recursion_limit()
    for name in imports:
        __import__(name)
    for name in [name for name in sys.modules if name.partition(".")[0] == __package__]:
        del sys.modules[name]
    del sys.path[0]
    own_modules = {part.removesuffix(".py") for file in files for part in file.split("/")}
    shadowed = [name for name in _LOADED_FOR_THE_LAUNCHER if name in own_modules]
    sys.dont_write_bytecode = True
    if sys.version_info >= (3, 13):  # or a runaway recursion runs out of time or memory in its traceback
        sys.tracebacklimit = _TRACEBACK_FRAMES
    sys.setrecursionlimit(sys.getrecursionlimit() + _LAUNCHER_FRAMES)
    if sys.platform == "linux":
        kernel.set_thread_stack(_THREAD_STACK_BYTES * stack_allowance.FACTOR)
    code: CodeType = marshal.loads(compiled)
    main = sys.modules["__main__"] = type(sys)("__main__")
    path = os.path.join(folder, os.path.basename(code.co_filename))
    vars(main).update(__file__=path, __builtins__=sys.modules["builtins"], __cached__=None)
    if sys.version_info < (3, 14):  # later ones compute annotations on demand, and this would hide them
        main.__annotations__ = {}
    gc.collect()
    gc.freeze()
    return code, folder, shadowed


def run(
    code: CodeType, folder: str, shadowed: list[str], argv: list[str], memory_kib: int, shallow: bool
) -> NoReturn:
    # Only here, inside the sandbox: in the launcher, any import might otherwise run a file of the program's.
    sys.path.insert(0, folder)
    for name in shadowed:
        sys.modules.pop(name, None)
    _signal.signal(_signal.SIGALRM, _signal.SIG_DFL)
    sys.argv = argv
    stack_allowance.memory_limit_kib = memory_kib
    if shallow:
        recursion.stay_shallow()
    gc.freeze()  # what the launcher has made since `prepare`
    marker = _Marker()
    status = _execute(code)
    stack_allowance.pause_if_over()
    if not _needs_shutdown(marker):
        try:
            sys.stdout.flush()
            sys.stderr.flush()
            _flush_c_streams(None)
            os._exit(status & 0xFF)
        except Exception:  # a closed or replaced stream: the real shutdown knows what to do
            pass
    ctypes.pythonapi.Py_Exit(status & 0xFF)
    raise AssertionError


def _execute(code: CodeType) -> int:
    # A copy is not frozen, so the collector can free it at shutdown as it would a fresh one.
    main = type(sys)("__main__")
    vars(main).update(vars(sys.modules["__main__"]))
    sys.modules["__main__"] = main
    try:
        exec(code, vars(main))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return leaving.code or 0
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:
        error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0


def _needs_shutdown(marker: _Marker) -> bool:
    """Returns whether skipping the interpreter's shutdown, which is slow, could change the output."""
    if _thread._count() or atexit._ncallbacks() or sys.stdout is not sys.__stdout__:
        return True
    kinds = set(map(type, gc.get_objects()))
    if type(marker) not in kinds:
        return True
    kinds -= _HAVE_NO_FINALIZER
    return bool(kinds) and any(hasattr(kind, "__del__") for kind in kinds)
