"""What a traced run was refused, in words."""

import errno
import os

from msgspec import Struct

from judge.sandbox.seccomp import REFUSED, name_of

_ACTIONS = {call: words for words, calls in REFUSED.items() for call in calls.split()} | {
    "mmap": "using shared memory",
    **dict.fromkeys(["clone", "fork", "vfork"], "starting a process"),
    **dict.fromkeys(["kill", "tgkill"], "signalling another process"),
    **dict.fromkeys(["ptrace", "prlimit64"], "reaching into another process, or raising a limit"),
}
# The verb, and which argument is the path.
_ON_A_PATH = {
    "open": ("reading", 0),
    "openat": ("reading", 1),
    "creat": ("writing", 0),
    "execve": ("running", 0),
    "mkdir": ("creating", 0),
    "mkdirat": ("creating", 1),
    "rmdir": ("deleting", 0),
    "unlink": ("deleting", 0),
    "unlinkat": ("deleting", 1),
    "rename": ("renaming", 0),
    "renameat": ("renaming", 1),
    "renameat2": ("renaming", 1),
}


class Trace(Struct, frozen=True):
    denials: tuple[str, ...] = ()
    was_refused_memory: bool = False
    signal_address: int = 0  # of the instruction at which the last signal arrived


def read_trace(refusals: list[tuple[int, int, list[int], list[bytes]]], signal_address: int) -> Trace:
    denials, was_refused_memory = [], False
    for number, error, arguments, texts in refusals:
        call = name_of(number)
        if error == errno.ENOMEM:
            was_refused_memory |= call in ("mmap", "mremap", "execve")
        elif call in _ON_A_PATH:
            verb, index = _ON_A_PATH[call]
            if verb == "reading" and arguments[index + 1] & (os.O_ACCMODE | os.O_CREAT | os.O_TRUNC):
                verb = "writing"
            denials.append(f"{verb} {texts[index].decode(errors='replace')}")
        else:
            denials.append(_ACTIONS.get(call, f"the system call {call}"))
    return Trace(tuple(dict.fromkeys(denials)), was_refused_memory, signal_address)
