"""Follows a second run of a program that failed, to see what the kernel refused it and where it stopped."""

from __future__ import annotations

import ctypes
import errno
import os

from . import kernel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from resource import struct_rusage

    Call = tuple[int, int, list[int], list[bytes]]  # number, errno, arguments, the first two as text

_TRACEME, _PEEKDATA, _SYSCALL, _SETOPTIONS, _GET_SYSCALL_INFO = 0, 2, 24, 0x4200, 0x420E
_GETSIGINFO = 0x4202
_OPTIONS = 0x1 | 0x8 | 0x10 | 0x100000  # TRACESYSGOOD, TRACECLONE, TRACEEXEC, EXITKILL
_SIGSEGV, _SIGSTOP, _AT_A_CALL = 11, 19, 0x85
_WAIT_FOR_THREADS = 0x40000000
_ENTRY, _EXIT = 1, 2
_REFUSALS = (errno.EPERM, errno.EACCES, errno.EROFS, errno.ENOMEM)
_KEPT = 1000
# The numbers of open and openat, and of read, write, pread64, readv and writev.
_OPENS, _TRANSFERS = (
    ((2, 257), (0, 1, 17, 19, 20)) if os.uname().machine == "x86_64" else ((56,), (63, 64, 67, 65, 66))
)


def _ptrace(request: int, pid: int, address: int = 0, data: int = 0) -> int:
    kernel.libc.ptrace.restype = ctypes.c_long
    return int(kernel.libc.ptrace(request, pid, ctypes.c_long(address), ctypes.c_long(data)))


def submit() -> None:
    """Stops the calling child until the launcher traces it."""
    kernel.checked(_ptrace(_TRACEME, 0), "ptrace")
    os.kill(os.getpid(), _SIGSTOP)


def follow(pid: int) -> tuple[int, struct_rusage, tuple[list[Call], int, int | None]]:
    """Waits for a traced job, like wait4.

    Also returns its last calls of interest, the instruction at which its last signal arrived, and how far
    from the stack pointer its first segmentation fault was.
    """
    info = (ctypes.c_int64 * 11)()  # struct ptrace_syscall_info
    entered: dict[int, list[int]] = {}
    calls: list[Call] = []
    address, fault_offset = 0, None
    while True:
        thread, status, usage = os.wait4(-1, _WAIT_FOR_THREADS)
        if not os.WIFSTOPPED(status):
            if thread == pid:
                return status, usage, (calls, address, fault_offset)
            continue
        stop, signal = os.WSTOPSIG(status), 0
        _ptrace(_GET_SYSCALL_INFO, thread, ctypes.sizeof(info), ctypes.addressof(info))
        if stop == _SIGSTOP:
            _ptrace(_SETOPTIONS, thread, 0, _OPTIONS)
        elif stop != _AT_A_CALL:
            if not status >> 16:  # a real signal, not one of ptrace's events
                signal, address = stop, info[1]
            if signal == _SIGSEGV and fault_offset is None:
                fault_offset = _fault_address(thread) - info[2]
        elif info[0] & 0xFF == _ENTRY:
            entered[thread] = info[3:10]
        elif info[0] & 0xFF == _EXIT and thread in entered:
            _record(calls, thread, entered[thread], max(0, -info[3]))
        _ptrace(_SYSCALL, thread, 0, signal)


def _record(calls: list[Call], thread: int, entered: list[int], error: int) -> None:
    """Keeps a refusal, an open of a missing file, or a use of standard input or output."""
    number, *arguments = entered
    if error in _REFUSALS or (error == errno.ENOENT and number in _OPENS):
        calls.append((number, error, arguments, [_text(thread, argument) for argument in arguments[:2]]))
    elif not error and number in _TRANSFERS and arguments[0] in (0, 1):
        use: Call = number, 0, arguments[:1], []
        if use not in calls[-2:]:
            calls.append(use)
    del calls[:-_KEPT]


def _fault_address(thread: int) -> int:
    details = (ctypes.c_int64 * 16)()  # siginfo_t
    _ptrace(_GETSIGINFO, thread, 0, ctypes.addressof(details))
    return int(details[2])


def _text(pid: int, address: int) -> bytes:
    text = b""
    while len(text) < 200 and 0 not in text:
        if (word := _ptrace(_PEEKDATA, pid, address + len(text))) == -1:
            break
        text += word.to_bytes(8, "little", signed=True)
    return text.partition(b"\0")[0]
