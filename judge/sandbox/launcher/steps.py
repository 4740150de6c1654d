"""A job's set-up as a list of libc calls, which can be taken with or without a copy of the interpreter.

Copying the interpreter is half the cost of a small test, and a job that is about to exec has no use for the
copy. So its steps are chained with makecontext(3) and taken by a child that borrows the launcher's memory, as
the child of posix_spawn(3) does. No Python runs in that child.
"""

import ctypes
import os

from .kernel import Step, checked, libc

CAN_CHAIN = os.uname().machine == "x86_64" and hasattr(libc, "gnu_get_libc_version")

_CLONE_VM_VFORK_PARENT_SETTID_SIGCHLD = 0x100 | 0x4000 | 0x100000 | 17
_CONTEXT_BYTES, _STACK_BYTES = 2048, 6144
_LINK, _STACK, _STACK_SIZE = 1, 2, 4  # words of a ucontext_t
_word = ctypes.c_ulong


class Steps:
    def __init__(self, steps: list[Step]) -> None:
        self.calls = [(getattr(libc, name), [_word(value) for value in values]) for name, values in steps]

    def take(self) -> None:
        for function, arguments in self.calls:
            if function(*arguments) == -1:
                checked(-1, function.__name__)


class Chain:
    """The steps, then exec. `pid` is set to the child's own before the first step."""

    def __init__(self, steps: list[Step], argv: list[str], pid: ctypes.c_int) -> None:
        self._path = ctypes.create_string_buffer(os.fsencode(argv[0]) + bytes(4))
        self._argv = (ctypes.c_char_p * (len(argv) + 1))(*map(os.fsencode, argv))
        errno_location = libc["__errno_location"]
        errno_location.restype = _word
        # Steps cannot branch. But a failed one sets errno, which spoils the path: nothing runs unguarded.
        end_of_path = ctypes.addressof(self._path) + len(self._path) - 5
        steps = [
            *steps,
            ("memcpy", (end_of_path, errno_location(), 4)),
            ("execv", (ctypes.addressof(self._path), ctypes.addressof(self._argv))),
            ("_exit", (127,)),
        ]
        size = _CONTEXT_BYTES + _STACK_BYTES
        self._memory = (ctypes.c_char * (size * (len(steps) + 1)))()
        first = ctypes.addressof(self._memory)
        for index, (function, arguments) in enumerate(Steps(steps).calls):
            at = first + index * size
            context = (_word * (_CONTEXT_BYTES // 8)).from_address(at)
            checked(libc.getcontext(context), "getcontext")
            context[_LINK], context[_STACK], context[_STACK_SIZE] = (
                at + size,
                at + _CONTEXT_BYTES,
                _STACK_BYTES,
            )
            libc.makecontext(context, function, len(arguments), *arguments)
        self._unused = self._memory.raw  # taking the steps overwrites their stacks
        stack, flags = first + len(self._memory), _CLONE_VM_VFORK_PARENT_SETTID_SIGCHLD
        self._clone = [libc.setcontext, _word(stack), flags, _word(first), ctypes.byref(pid)]

    def spawn(self) -> int | None:
        """Starts the child. Returns its process id, or None if a step failed."""
        self._memory.raw = self._unused
        ctypes.set_errno(0)
        pid = checked(libc.clone(*self._clone), "clone")
        if not ctypes.get_errno():
            return pid
        os.waitpid(pid, 0)
        return None
