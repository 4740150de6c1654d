"""Follows a second run of a program that crashed, to see what the kernel refused it and where it stopped."""

from __future__ import annotations

import ctypes
import errno
import os

from . import kernel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from resource import struct_rusage

    Refusal = tuple[int, int, list[int], list[bytes]]  # call, errno, arguments, the first two as text

_TRACEME, _PEEKDATA, _SYSCALL, _SETOPTIONS, _GET_SYSCALL_INFO = 0, 2, 24, 0x4200, 0x420E
_OPTIONS = 0x1 | 0x8 | 0x10 | 0x100000  # TRACESYSGOOD, TRACECLONE, TRACEEXEC, EXITKILL
_SIGSTOP, _AT_A_CALL = 19, 0x85
_WAIT_FOR_THREADS = 0x40000000
_ENTRY, _EXIT = 1, 2
_REFUSALS = (errno.EPERM, errno.EACCES, errno.EROFS, errno.ENOMEM)
_KEPT = 200


def _ptrace(request: int, pid: int, address: int = 0, data: int = 0) -> int:
    kernel.libc.ptrace.restype = ctypes.c_long
    return int(kernel.libc.ptrace(request, pid, ctypes.c_long(address), ctypes.c_long(data)))


def submit() -> None:
    """In the child: wait here until the launcher follows."""
    kernel.checked(_ptrace(_TRACEME, 0), "ptrace")
    os.kill(os.getpid(), _SIGSTOP)


def follow(pid: int) -> tuple[int, struct_rusage, tuple[list[Refusal], int]]:
    """Like wait4, and also the last refusals and the address at which the last signal arrived."""
    info = (ctypes.c_int64 * 11)()  # struct ptrace_syscall_info
    entered: dict[int, list[int]] = {}
    refusals: list[Refusal] = []
    address = 0
    while True:
        thread, status, usage = os.wait4(-1, _WAIT_FOR_THREADS)
        if not os.WIFSTOPPED(status):
            if thread == pid:
                return status, usage, (refusals, address)
            continue
        stop, signal = os.WSTOPSIG(status), 0
        _ptrace(_GET_SYSCALL_INFO, thread, ctypes.sizeof(info), ctypes.addressof(info))
        if stop == _SIGSTOP:
            _ptrace(_SETOPTIONS, thread, 0, _OPTIONS)
        elif stop != _AT_A_CALL:
            if not status >> 16:  # a real signal, not one of ptrace's events
                signal, address = stop, info[1]
        elif info[0] & 0xFF == _ENTRY:
            entered[thread] = info[3:10]
        elif info[0] & 0xFF == _EXIT and -info[3] in _REFUSALS and thread in entered:
            call, *arguments = entered[thread]
            texts = [_text(thread, argument) for argument in arguments[:2]]
            refusals = [*refusals[-_KEPT:], (call, -info[3], arguments, texts)]
        _ptrace(_SYSCALL, thread, 0, signal)


def _text(pid: int, address: int) -> bytes:
    text = b""
    while len(text) < 200 and 0 not in text:
        if (word := _ptrace(_PEEKDATA, pid, address + len(text))) == -1:
            break
        text += word.to_bytes(8, "little", signed=True)
    return text.partition(b"\0")[0]
