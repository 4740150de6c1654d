"""Says what a traced run was denied, and which denials caused its failure."""

import errno
import os
import re
from collections.abc import Iterable

from msgspec import Struct

from judge.sandbox.facts import Facts
from judge.sandbox.seccomp import REFUSED, name_of

_PROCESS = "starting a process (multiprocessing and subprocess are not offered)"
_TEMPORARY = "making a temporary file (keep the data in memory)"
_ACTIONS = {call: words for words, calls in REFUSED.items() for call in calls.split()} | {
    "mmap": "using shared memory",
    **dict.fromkeys(["clone", "fork", "vfork"], _PROCESS),
    **dict.fromkeys(["kill", "tgkill"], "signalling another process"),
    **dict.fromkeys(
        ["ptrace", "prlimit64", "sched_setaffinity"], "reaching into another process, or raising a limit"
    ),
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

_DATA_FILE = r"\.(?:txt|inp?|out|dat|ans)\b"
_TEMPORARY_FOLDERS = ("/tmp", "/var/tmp", "/usr/tmp")
_REFUSAL_WORDS = re.compile(
    "permission.?denied|not permitted|access.?denied|read-only file|EACCES|EPERM|EROFS|temporary directory",
    re.IGNORECASE,
)
_STACK_PROBE_BYTES = 1 << 16  # how far below the stack pointer a program may reach


class Denial(Struct, frozen=True):
    action: str
    path: str
    error: int
    is_read: bool
    is_last: bool = True  # whether the program used neither standard input nor output after it


class Trace(Struct, frozen=True):
    facts: Facts | None = None  # None where the host forbids tracing
    denials: tuple[Denial, ...] = ()
    has_read_input: bool = False
    was_refused_memory: bool = False
    signal_address: int = 0  # of the instruction at which the last signal arrived
    fault_offset: int | None = None  # of a segmentation fault, from the stack pointer

    def overflowed_stack(self, stack_bytes: int) -> bool:
        return self.fault_offset is not None and -_STACK_PROBE_BYTES <= self.fault_offset < stack_bytes

    def caused_failure(self, denial: Denial) -> bool:
        """Returns whether a denial explains the failure. Many programs try something, and do without it."""
        if self.facts is None:
            return False
        said = self.facts.stderr.decode(errors="replace")
        is_data_file = bool(re.search(_DATA_FILE, denial.path, re.IGNORECASE))
        if self.facts.succeeded or not said:  # no error message names the cause
            if denial.is_read:
                return is_data_file and not self.has_read_input
            return not self.facts.stdout if self.facts.succeeded else denial.is_last
        if denial.is_read and denial.error == errno.ENOENT:
            return is_data_file and (os.path.basename(denial.path) in said or not self.has_read_input)
        return bool(_REFUSAL_WORDS.search(said)) or (denial.error == errno.ENOENT and denial.path in said)


def names_a_data_file(sources: Iterable[bytes]) -> bool:
    """Returns whether source code quotes a name such as "input.txt". If so, a trace may explain a failure."""
    quoted_name = re.compile(f"{_DATA_FILE}[\"']".encode(), re.IGNORECASE)
    return any(map(quoted_name.search, sources))


def read_trace(
    facts: Facts,
    calls: list[tuple[int, int, list[int], list[bytes]]],
    signal_address: int,
    fault_offset: int | None,
) -> Trace:
    last_use = max((at for at, (_, error, _, _) in enumerate(calls) if not error), default=-1)
    denials, has_read_input, was_refused_memory = [], False, False
    for at, (number, error, arguments, texts) in enumerate(calls):
        call = name_of(number)
        if not error:
            has_read_input |= arguments == [0]
        elif error == errno.ENOMEM:
            was_refused_memory |= call in ("mmap", "mremap", "execve")
        else:
            verb, path = _verb_and_path(call, arguments, texts)
            denials.append(Denial(_action(call, verb, path), path, error, verb == "reading", at > last_use))
    return Trace(facts, tuple(denials), has_read_input, was_refused_memory, signal_address, fault_offset)


def _verb_and_path(call: str, arguments: list[int], texts: list[bytes]) -> tuple[str, str]:
    if call not in _ON_A_PATH:
        return "", ""
    verb, index = _ON_A_PATH[call]
    if verb == "reading" and arguments[index + 1] & (os.O_ACCMODE | os.O_CREAT | os.O_TRUNC):
        verb = "writing"
    return verb, texts[index].decode(errors="replace")


def _action(call: str, verb: str, path: str) -> str:
    """Describes what was denied. Where that is never offered, says what to do instead."""
    if not verb:
        return _ACTIONS.get(call, f"the system call {call}")
    if path.startswith("/dev/shm/"):
        return _PROCESS
    if re.search(_DATA_FILE, path, re.IGNORECASE) and verb in ("reading", "writing"):
        return f"{verb} {path} (use standard {'input' if verb == 'reading' else 'output'} instead)"
    if verb != "reading" and path.startswith(_TEMPORARY_FOLDERS):
        return _TEMPORARY
    return f"{verb} {path}"
