"""Which system calls a job may make, as two seccomp filters.

The shared filter is an allow-list, installed once, above every launcher. It has to leave launchers what they
need, so each job adds a tiny second one that takes those calls away.
"""

import errno
import os
from functools import cache
from typing import Any

from judge.errors import HostError
from judge.sandbox.launcher.kernel import Filter, memory_file

_ALLOWED = """
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile copy_file_range
    close dup dup2 dup3 pipe pipe2 ftruncate fsync fdatasync fadvise64
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    getdents getdents64 getcwd chdir fchdir umask
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    brk munmap mprotect mremap msync mincore membarrier pkey_alloc pkey_free pkey_mprotect
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2
    eventfd eventfd2 signalfd4 timerfd_create timerfd_settime timerfd_gettime
    futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity getcpu
    sched_getparam sched_getscheduler sched_get_priority_max sched_get_priority_min getpriority
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack pause
    restart_syscall alarm getitimer setitimer timer_create timer_settime timer_gettime timer_delete
    time times gettimeofday clock_gettime clock_getres clock_nanosleep nanosleep getrusage getrlimit setrlimit
    getpid getppid gettid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups capget
    uname sysinfo getrandom execve exit exit_group wait4 waitid
    fork vfork kill tgkill setpgid ptrace sendmsg sendto recvmsg recvfrom getsockname getsockopt
    landlock_create_ruleset landlock_add_rule landlock_restrict_self
"""

# These fail with EPERM, and explain a crash in these words. Anything unlisted fails with ENOSYS, which is
# what makes libc fall back from a newer call, such as clone3, to one whose arguments a filter can read.
REFUSED = {
    "opening a socket": "socket",
    "changing a file's mode, owner, times or attributes": """
        chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat futimesat
        setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr""",
    "truncating a file": "truncate",
    "making a link or a device": "link linkat symlink symlinkat mknod mknodat",
    "using shared memory": "memfd_create shmget shmat semget msgget mq_open",
    "reaching into another process": """
        process_vm_readv process_vm_writev pidfd_open tkill rt_sigqueueinfo rt_tgsigqueueinfo
        setpriority sched_setscheduler sched_setparam""",
    "leaving the sandbox": "setsid unshare setns mount chroot",
}

_O_ACCESS, _O_TMPFILE = 0o3, 0o20000000
_MAP_SHARED_ANONYMOUS = 0x21
_CLONE_FILES, _CLONE_THREAD, _CLOSE_RANGE_UNSHARE = 0x400, 0x10000, 2
_AF_UNIX, _SOCK_STREAM, _SOCK_SEQPACKET = 1, 1, 5
_CLONE_NAMESPACE_OR_PARENT = 0x7E028000
_PR_SET_PDEATHSIG = 1
# Set dumpable, set and get name, set seccomp, and get the vector length, which a JVM on aarch64 asks for.
_FIRST_ARGUMENTS = {"prctl": [_PR_SET_PDEATHSIG, 4, 15, 16, 22, 51]}
_SECOND_ARGUMENTS = {
    # TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX, FIOCLEX
    "ioctl": [0x5401, 0x802C542A, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451],
    # Duplicating, and getting and setting flags. Not locks, leases or owners, which reach other processes.
    "fcntl": [0, 1, 2, 3, 4, 1030],
}
_ADVICE = [0, 1, 2, 3, 4, 8, 10, 11, 14, 15, 16, 17]  # none that acts on pages that others share


def _library() -> Any:
    try:
        import pyseccomp
    except (RuntimeError, OSError) as error:
        hint = "Install libseccomp: `apt install libseccomp2` or `dnf install libseccomp`."
        raise HostError(f"The sandbox cannot be set up: {error}.", hint) from None
    return pyseccomp


def _bits(index: int, value: int, mask: int = 0xFFFFFFFF) -> Any:
    """Masked, as the kernel ignores the upper half of a 32-bit argument."""
    return _library().Arg(index, _library().MASKED_EQ, mask, value)


def _compiled(rules: Any) -> bytes:
    rules.set_attr(_library().Attr.ACT_BADARCH, _library().KILL_PROCESS)
    with open(memory_file("filter"), "w+b") as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()


@cache
def shared_filter() -> bytes:
    seccomp = _library()
    rules, allow, refuse = (
        seccomp.SyscallFilter(seccomp.ERRNO(errno.ENOSYS)),
        seccomp.ALLOW,
        seccomp.ERRNO(errno.EPERM),
    )
    for call in _ALLOWED.split():
        rules.add_rule(allow, number_of(call))
    for call in " ".join(REFUSED.values()).split():
        rules.add_rule(refuse, call)
    for index, table in enumerate([_FIRST_ARGUMENTS, _SECOND_ARGUMENTS, {"madvise": _ADVICE}]):
        for call, values in table.items():
            for value in values:
                rules.add_rule(allow, call, _bits(index, value))
    # Landlock sees neither access mode 3 nor, before ABI 3, truncation through a read-only open.
    # A file with no name would be missed when the folder's size is measured.
    for call, index in [("open", 1), ("openat", 2)]:
        for mode in range(4):
            for truncate in (0, os.O_TRUNC):
                safe = mode in (os.O_WRONLY, os.O_RDWR) or (mode == os.O_RDONLY and not truncate)
                flags = _bits(index, mode | truncate, _O_ACCESS | os.O_TRUNC | _O_TMPFILE)
                rules.add_rule(allow if safe else refuse, call, flags)
    rules.add_rule(allow, "creat")
    # Shared anonymous memory can be held without being resident in any process.
    for flags in (0x00, 0x01, 0x20, _MAP_SHARED_ANONYMOUS):
        action = refuse if flags == _MAP_SHARED_ANONYMOUS else allow
        rules.add_rule(action, "mmap", _bits(3, flags, _MAP_SHARED_ANONYMOUS))
    # Java and Rust use a connected pair as a pipe. Unlike a datagram pair, it can address nothing else.
    for kind in (_SOCK_STREAM, _SOCK_SEQPACKET):
        rules.add_rule(allow, "socketpair", _bits(0, _AF_UNIX), _bits(1, kind, 0xF))
    rules.add_rule(allow, "close_range", _bits(2, 0, _CLOSE_RANGE_UNSHARE))
    rules.add_rule(allow, "clone", _bits(0, 0, _CLONE_NAMESPACE_OR_PARENT))
    rules.add_rule(allow, "prlimit64", seccomp.Arg(0, seccomp.EQ, 0))
    rules.add_rule(refuse, "prlimit64", seccomp.Arg(0, seccomp.NE, 0))
    # Each thread of .NET sets its own cores, and stops if it cannot. It is told yes, and nothing changes.
    rules.add_rule(seccomp.ERRNO(0), "sched_setaffinity", seccomp.Arg(0, seccomp.EQ, 0))
    rules.add_rule(refuse, "sched_setaffinity", seccomp.Arg(0, seccomp.NE, 0))
    rules.add_rule(seccomp.ERRNO(errno.EOPNOTSUPP), "fallocate")  # it can take disk space past RLIMIT_FSIZE
    return _compiled(rules)


@cache
def job_filter(compiling: bool) -> bytes:
    seccomp = _library()
    rules, refuse = seccomp.SyscallFilter(seccomp.ALLOW), seccomp.ERRNO(errno.EPERM)
    for call in ("kill", "tgkill"):
        rules.add_rule(refuse, call, seccomp.Arg(0, seccomp.NE, Filter.OWN_PID))
    rules.add_rule(refuse, "prctl", _bits(0, _PR_SET_PDEATHSIG))
    # Passing descriptors, or a table of its own for each thread, would hold kernel memory past RLIMIT_NOFILE.
    refused = ["ptrace", "sendmsg"]
    if compiling:  # Swift's driver insists on a group for each tool: it is told yes, and all stay in the one
        rules.add_rule(seccomp.ERRNO(0), "setpgid")
    else:
        for flag in (_CLONE_THREAD, _CLONE_FILES):
            rules.add_rule(refuse, "clone", _bits(0, 0, flag))
        refused += ["fork", "vfork", "setpgid", "unlink", "unlinkat", "rename", "renameat", "renameat2"]
    for call in refused:
        rules.add_rule(refuse, call)
    return _compiled(rules)


def number_of(call: str) -> int:
    number: int = _library().resolve_syscall(_library().Arch.NATIVE, call)
    if number == -1:
        raise HostError(
            f"This libseccomp does not know the call {call}.", "Install libseccomp 2.5.2 or later."
        )
    return number


def name_of(number: int) -> str:
    try:
        return str(_library().resolve_syscall(_library().Arch.NATIVE, number).decode())
    except ValueError:  # a job's own filter can refuse any number
        return str(number)
