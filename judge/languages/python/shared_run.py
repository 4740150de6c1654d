"""Runs one program on many inputs, each with new globals, new copies of its own modules, and real streams.

This file runs in the sandbox. The protocol is in judge/languages/shared_process.py, except that the inputs
follow what precompile.py made for sharing. The arguments are the main file, and the CPU time and the memory
after which no input is begun. Whatever is not a clean run ends the process.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import gc
import io
import marshal
import os
import resource
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, NoReturn

MAX_RUN_SHARE = 1 / 30  # of the CPU time; a fresh process adds little to a longer run
FIRST_OWN_DESCRIPTOR = 200
LENGTH_BYTES, PAGE_BYTES, PIPE_BYTES = 4, 4096, 1 << 16
IMMUTABLE_TYPE = 1 << 8  # Py_TPFLAGS_IMMUTABLETYPE
BUFFERED_FILES = frozenset([io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom])


def give_up(*_: object) -> NoReturn:
    os._exit(0)


class Streams:
    """Pipes in the place of descriptors 0 to 2, and new objects for them in `sys`."""

    def __init__(self) -> None:
        self.results = os.dup2(1, FIRST_OWN_DESCRIPTOR)
        self._pipes = [self._own_pipe(FIRST_OWN_DESCRIPTOR + offset) for offset in (1, 3)]
        self._first: dict[str, Any] = {name: getattr(sys, name) for name in ("stdin", "stdout", "stderr")}
        self._opened: list[Any] = []

    def open(self, input: bytes) -> None:
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        if os.write(writer, input) < len(input):
            give_up()
        for number, descriptor in enumerate([reader, *(end for _, end in self._pipes)]):
            os.dup2(descriptor, number)
        os.closerange(3, FIRST_OWN_DESCRIPTOR)
        for number, (name, first) in enumerate(self._first.items()):
            buffering = 1 if first.line_buffering else -1
            stream = open(number, first.mode, buffering, first.encoding, first.errors, "\n", closefd=False)  # noqa: SIM115
            stream.buffer.raw.name = f"<{name}>"
            self._opened.append(stream)
            vars(sys).update({name: stream, f"__{name}__": stream})

    def close(self) -> None:
        for name, first in self._first.items():
            vars(sys).update({name: first, f"__{name}__": first})
        while self._opened:
            self._opened.pop().close()
        for number in range(3):  # the program may have closed it, and a new pipe must not take its number
            os.dup2(self._pipes[0][0], number)

    def outputs(self) -> Iterator[bytes]:
        for reader, writer in self._pipes:
            os.write(writer, bytes(PAGE_BYTES))  # this fails if the pipe was too small for the program
            if len(output := os.read(reader, PIPE_BYTES)) == PIPE_BYTES:
                give_up()
            yield output[:-PAGE_BYTES]

    @staticmethod
    def _own_pipe(first: int) -> tuple[int, int]:
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        return os.dup2(reader, first), os.dup2(writer, first + 1)


class Interpreter:
    """The state that runs share. What is usual to change is put back, and any other change is noticed."""

    def __init__(self, main_file: str, modules: list[str]) -> None:
        self._main_file, self._path, self._recursion_limit = main_file, sys.path, sys.getrecursionlimit()
        packages = {__import__(name).__name__ for name in ("builtins", "sys", *modules)}
        watched = [module for name, module in sys.modules.items() if name.partition(".")[0] in packages]
        del sys.modules["__main__"]
        self._modules = dict(sys.modules)
        sys.argv = [main_file]
        classes = {it for module in watched for it in vars(module).values() if isinstance(it, type)}
        owners = [*watched, *(it for it in classes if not it.__flags__ & IMMUTABLE_TYPE)]
        self._attributes = [(vars(owner), dict(vars(owner))) for owner in owners]

    def run(self, compiled: bytes) -> None:
        """Runs a new copy of the code, since code that Python has already run may recurse more deeply."""
        main = sys.modules["__main__"] = type(sys)("__main__")
        vars(main).update(__file__=self._main_file, __builtins__=sys.modules["builtins"], __cached__=None)
        if sys.version_info < (3, 14):
            main.__annotations__ = {}
        sys.path, sys.argv = [*self._path], [self._main_file]
        try:
            exec(marshal.loads(compiled), vars(main))
        except SystemExit as leaving:
            if leaving.code is not None and (type(leaving.code) is not int or leaving.code):
                give_up()
        sys.stdout.flush()
        sys.stderr.flush()

    def clean_up(self) -> None:
        """Flushes the program's own files, and frees all that it made."""
        for it in gc.get_objects():
            if type(it) in BUFFERED_FILES and not it.closed:
                it.flush()
        for name in sys.modules.keys() - self._modules:
            if name.partition(".")[0] in sys.stdlib_module_names:
                self._modules[name] = sys.modules[name]
            else:
                vars(sys.modules.pop(name)).clear()
        sys.path, sys.argv = self._path, [self._main_file]
        sys.setrecursionlimit(self._recursion_limit)
        gc.collect()

    def has_open_objects(self) -> bool:
        """Returns whether the last run left an object that could still write, such as an open file."""
        gc.collect()
        is_open = any(
            hasattr(type(it), "__del__") and not getattr(it, "closed", 0) for it in gc.get_objects()
        )
        gc.freeze()
        return is_open

    def has_changed(self) -> bool:
        return sys.modules != self._modules or any(now != first for now, first in self._attributes)


def parts_of(data: bytes) -> Iterator[bytes]:
    end = 0
    while end < len(data):
        start = end + LENGTH_BYTES
        end = start + int.from_bytes(data[end:start])
        yield data[start:end]


def run_all(main_file: str, stop_ms: str, stop_kib: str) -> None:
    program, *inputs = parts_of(sys.stdin.buffer.read())
    compiled, modules = marshal.loads(program)
    sys.unraisablehook = give_up
    _signal.signal(_signal.SIGPROF, give_up)
    _signal.signal(_signal.SIGALRM, give_up)
    streams, interpreter = Streams(), Interpreter(main_file, modules)
    gc.freeze()
    for input in inputs:
        _signal.setitimer(_signal.ITIMER_PROF, int(stop_ms) * MAX_RUN_SHARE / 1000)
        _signal.setitimer(_signal.ITIMER_REAL, int(stop_ms) / 1000)  # as for a `get` from an empty Queue
        streams.open(input)
        interpreter.run(compiled)
        result = b"".join([len(it).to_bytes(LENGTH_BYTES) + it for it in streams.outputs()])
        interpreter.clean_up()
        streams.close()
        # Whether a real exit writes what is left, and in which order, depends on the garbage collector.
        if any(streams.outputs()) or interpreter.has_open_objects():
            return
        os.write(streams.results, result)
        usage = resource.getrusage(resource.RUSAGE_SELF)
        is_spent = (usage.ru_utime + usage.ru_stime) * 1000 > int(stop_ms) or usage.ru_maxrss > int(stop_kib)
        if is_spent or interpreter.has_changed():
            return


if __name__ == "__main__":
    try:
        run_all(*sys.argv)
    finally:
        give_up()
