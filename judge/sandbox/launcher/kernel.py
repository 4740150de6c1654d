"""The Linux calls that Python does not wrap. Numbers are the same on x86_64 and aarch64."""

from __future__ import annotations

import ctypes
import os
import stat
import sys

libc = ctypes.CDLL(None, use_errno=True)

_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 4, 22, 38
_PR_SET_THP_DISABLE = 41
_SECCOMP_MODE_FILTER = 2
_CAPABILITY_VERSION_3 = 0x20080522
_SIGKILL = 9
_MADV_DONTDUMP = 16
_MFD_CLOEXEC, _MFD_ALLOW_SEALING, _F_ADD_SEALS, _SEAL_SHRINK_GROW_WRITE = 1, 2, 1033, 0b1110
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_PATH_BENEATH = 1

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_DIR, _REMOVE_FILE = (1 << bit for bit in range(6))
_MAKE_DIR, _MAKE_REG, _REFER, _TRUNCATE = 1 << 7, 1 << 8, 1 << 13, 1 << 14
_OF_A_FILE = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_READ = _EXECUTE | _READ_FILE | _READ_DIR
_RIGHTS = {
    "list": _READ_DIR,
    "read": _READ,
    "write": _READ | _OF_A_FILE | _REMOVE_DIR | _REMOVE_FILE | _MAKE_DIR | _MAKE_REG | _REFER,
}
_FILE_RIGHTS_IN_ABI = {1: 13, 2: 14, 3: 15, 4: 15}  # 16 from ABI 5
_SCOPE_SOCKETS_AND_SIGNALS = 0b11  # from ABI 6

_word = ctypes.c_ulong
_syscall = libc.syscall

Step = tuple[str, tuple[int, ...]]  # a libc function, and its arguments
DYING_WITH_PARENT: Step = "prctl", (_PR_SET_PDEATHSIG, _SIGKILL, 0, 0, 0)
BECOMING_INSPECTABLE: Step = "prctl", (_PR_SET_DUMPABLE, 1, 0, 0, 0)


def checked(result: int, call: str) -> int:
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, f"{call}: {os.strerror(number)}")
    return result


def _words(*values: int) -> bytes:
    return b"".join(value.to_bytes(8, sys.byteorder) for value in values)


def _prctl(option: int, value: int) -> None:
    checked(libc.prctl(option, *map(_word, (value, 0, 0, 0))), "prctl")


def drop_privileges() -> None:
    """Drops all capabilities. Root keeps its user id, so it can still read the toolchains in its home."""
    _prctl(_PR_SET_NO_NEW_PRIVS, 1)
    checked(libc.capset((ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3, 0), bytes(24)), "capset")


def forbid_inspection() -> None:
    """Keeps processes of the same user from reaching this one's memory and descriptors."""
    _prctl(_PR_SET_DUMPABLE, 0)


def use_small_pages() -> None:
    """Turns off huge pages, with which one touched byte can count as 2 MiB. Some kernels refuse this."""
    libc.prctl(_PR_SET_THP_DISABLE, *map(_word, (1, 0, 0, 0)))


def memory_file(name: str) -> int:
    """Creates a file in memory. Some builds of Python, such as conda's, have no `os.memfd_create`."""
    return checked(libc.memfd_create(name.encode(), _MFD_CLOEXEC | _MFD_ALLOW_SEALING), "memfd_create")


def seal(descriptor: int) -> None:
    """Makes a memory file read-only, however it is opened."""
    checked(libc.fcntl(descriptor, _F_ADD_SEALS, _SEAL_SHRINK_GROW_WRITE), "fcntl")


def set_thread_stack(size_bytes: int) -> None:
    attributes = ctypes.create_string_buffer(128)
    libc.pthread_attr_init(attributes)
    libc.pthread_attr_setstacksize(attributes, _word(size_bytes))
    libc.pthread_setattr_default_np(attributes)


def thread_stack() -> tuple[int, int]:
    """Returns the highest address and the size of the calling thread's stack."""
    libc.pthread_self.restype = _word
    thread = _word(libc.pthread_self())
    if sys.platform == "darwin":
        libc.pthread_get_stackaddr_np.restype = libc.pthread_get_stacksize_np.restype = _word
        return libc.pthread_get_stackaddr_np(thread), libc.pthread_get_stacksize_np(thread)
    attributes, start, size = ctypes.create_string_buffer(128), _word(), _word()
    libc.pthread_getattr_np(thread, attributes)
    libc.pthread_attr_getstack(attributes, ctypes.byref(start), ctypes.byref(size))
    libc.pthread_attr_destroy(attributes)
    return start.value + size.value, size.value


def exclude_from_dumps(start: int, size_bytes: int) -> None:
    libc.madvise(_word(start), _word(size_bytes), _MADV_DONTDUMP)


class Filter:
    """A compiled seccomp program, in which `OWN_PID` stands for the process that installs it."""

    OWN_PID = 0x7EADBEEF

    def __init__(self, program: bytes) -> None:
        self._program = ctypes.create_string_buffer(program, len(program))
        self._header = (_word * 2)(len(program) // 8, ctypes.addressof(self._program))
        # Found once, in the original: installing the filter overwrites the placeholders in the copy.
        placeholder = self.OWN_PID.to_bytes(4, sys.byteorder)
        self._pid_offsets = [at for at in range(4, len(program), 8) if program[at : at + 4] == placeholder]

    def steps(self, pid: ctypes.c_int) -> list[Step]:
        start = ctypes.addressof(self._program)
        return [
            *(("memcpy", (start + at, ctypes.addressof(pid), 4)) for at in self._pid_offsets),
            ("prctl", (_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(self._header), 0, 0)),
        ]


def landlock_abi() -> int:
    """Returns Landlock's version, or 0 where the kernel has no Landlock, or has it turned off."""
    return max(0, int(_syscall(_CREATE_RULESET, None, _word(0), 1)))


def landlock_ruleset(abi: int, grants: list[tuple[str, str]]) -> int:
    """Creates a ruleset that denies all that this ABI can deny, except each granted (path, right)."""
    handled = (1 << _FILE_RIGHTS_IN_ABI.get(abi, 16)) - 1
    attributes = _words(handled, 0, _SCOPE_SOCKETS_AND_SIGNALS if abi >= 6 else 0)
    ruleset = checked(_syscall(_CREATE_RULESET, attributes, _word(len(attributes)), 0), "landlock")
    for path, right in grants:
        descriptor = os.open(path, os.O_PATH)
        possible = handled if stat.S_ISDIR(os.fstat(descriptor).st_mode) else handled & _OF_A_FILE
        rule = _rule(_RIGHTS[right] & possible, descriptor)
        checked(_syscall(_ADD_RULE, ruleset, _PATH_BENEATH, rule, 0), "landlock")
        os.close(descriptor)
    return ruleset


class OwnFile:
    """A file under /proc/self, which only the process itself can name."""

    def __init__(self, path: str, lowest_free_descriptor: int) -> None:
        self._path = ctypes.create_string_buffer(os.fsencode(path))
        self._rule = ctypes.create_string_buffer(_rule(_READ_FILE, lowest_free_descriptor))

    def granting(self, ruleset: int) -> list[Step]:
        """Returns the steps that grant the file. It stays open, or /proc could drop it and its rule."""
        return [
            ("open", (ctypes.addressof(self._path), os.O_PATH)),
            ("syscall", (_ADD_RULE, ruleset, _PATH_BENEATH, ctypes.addressof(self._rule), 0)),
        ]


def _rule(rights: int, descriptor: int) -> bytes:
    return _words(rights) + descriptor.to_bytes(4, sys.byteorder)


def entering_landlock(ruleset: int) -> Step:
    return "syscall", (_RESTRICT_SELF, ruleset, 0)
