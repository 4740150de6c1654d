"""The kernel's resource limits for a job. The watch stops a job first; these hold if it falls behind."""

from __future__ import annotations

import ctypes
import resource
import sys

from . import stack_allowance
from .watch import MAX_THREADS

MAX_DESCRIPTORS = 256
_GIB = 1 << 30


def wanted(cpu_ms: float, _wall_ms: float, memory_kib: int, output_bytes: int) -> dict[int, int]:
    memory_bytes = memory_kib * 1024
    stack_bytes = memory_bytes + (1 << 20)
    # Runtimes reserve far more than they touch, and each thread reserves as much stack as the main one.
    reserved_bytes = 16 * memory_bytes + MAX_THREADS * stack_bytes
    return {
        resource.RLIMIT_CPU: int(cpu_ms / 1000) + 2,
        resource.RLIMIT_FSIZE: output_bytes + 1,
        resource.RLIMIT_CORE: 1,  # unlike 0, it also stops a dump that the host pipes to a crash reporter
        resource.RLIMIT_NOFILE: MAX_DESCRIPTORS,
        resource.RLIMIT_STACK: stack_bytes,
        resource.RLIMIT_DATA: reserved_bytes + 4 * _GIB,
        resource.RLIMIT_AS: reserved_bytes + 24 * _GIB,
    }


def for_job(
    cpu_ms: float,
    wall_ms: float,
    memory_kib: int,
    output_bytes: int,
    confined: bool,
    has_stack_allowance: bool,
) -> dict[int, ctypes.Array[ctypes.c_int64]]:
    """Returns the soft and hard value of each limit, lowered to what the judge itself is allowed."""
    values = wanted(cpu_ms, wall_ms, memory_kib, output_bytes)
    if has_stack_allowance:
        for kind in resource.RLIMIT_STACK, resource.RLIMIT_DATA, resource.RLIMIT_AS:
            values[kind] *= stack_allowance.FACTOR
    if not confined:
        del values[resource.RLIMIT_DATA], values[resource.RLIMIT_AS]
    if sys.platform == "darwin":  # macOS refuses it from Python; the job inherits the fork server's
        del values[resource.RLIMIT_STACK]
    pairs = {}
    for kind, value in values.items():
        hard = resource.getrlimit(kind)[1]
        soft = value if hard == resource.RLIM_INFINITY else min(value, hard)
        # Programs that recurse deeply ask for an unlimited stack, and must not fail for asking.
        pairs[kind] = (ctypes.c_int64 * 2)(soft, hard if kind == resource.RLIMIT_STACK else soft)
    return pairs


def allow_all_threads() -> None:
    """Raises the soft limit on the user's threads to the hard one. The watch counts each job's threads."""
    hard = resource.getrlimit(resource.RLIMIT_NPROC)[1]
    try:  # noqa: SIM105 (contextlib would be one more import)
        resource.setrlimit(resource.RLIMIT_NPROC, (hard, hard))
    except (OSError, ValueError):
        pass
