"""Watches a running job, and kills it at a limit or when the judge says so.

The wall limit is there to end a job that waits. So it counts the job's CPU time and the time that it sleeps,
and not the time that the machine keeps it from running.
"""

import os
import time
from _socket import MSG_DONTWAIT, MSG_PEEK, socket

from .stack_allowance import StackAllowance

TICK_S = 0.01
MAX_THREADS = 128
_SLOW_TICKS = 10  # listing processes and files is done on every tenth
_MAX_SLEEP_STEP_MS = 200  # a longer gap between two looks means that the watch itself was kept from running
_STARVED_WALL_LIMITS, _STARVED_MIN_MS = 100, 120_000
_HAS_PROC = os.path.exists("/proc/self/stat")
_RUNNABLE_OR_ON_DISK, _ENDED = (b"R", b"D"), (b"Z", b"X")
_STOPPED = b"T"
_SIGKILL, _SIGCONT = 9, 18
_MS_PER_CLOCK_TICK = 1000 / os.sysconf("SC_CLK_TCK")
_KIB_PER_PAGE = os.sysconf("SC_PAGE_SIZE") // 1024
# Fields of /proc/PID/stat, counted from the one after the command's name.
_STATE, _GROUP, _CPU, _THREADS, _RESIDENT = 0, 2, slice(11, 15), 17, 21


class Watch:
    def __init__(self, channel: socket, is_group: bool, is_writing: bool, has_stack_allowance: bool) -> None:
        self._has_stack_allowance = has_stack_allowance
        self._channel, self._is_group, self._is_writing = channel, is_group, is_writing
        self._pid, self._is_looking = 0, False
        self.exceeded: str | None = None
        self.slept_ms = 0.0

    def start(self, pid: int, limits: tuple[float, float, int, int]) -> None:
        self._limits, self.slept_ms, self._looked_at_ms = limits, 0.0, 0.0
        self._started, self._ticks, self.exceeded = time.monotonic(), 0, None
        self._allowance = StackAllowance(limits[2]) if self._has_stack_allowance else None
        self._pid = pid

    def stop(self) -> float:
        """Ends whatever the job left running, and returns its wall time in milliseconds."""
        if self._is_group:
            self._signal(_SIGKILL)
        self._pid = 0
        return (time.monotonic() - self._started) * 1000

    def charged_kib(self, peak_kib: int) -> int:
        return self._allowance.charged_kib(peak_kib) if self._allowance else peak_kib

    def tick(self, *_: object) -> None:
        if not self._pid or self._is_looking:  # on a busy machine, the next tick can interrupt this one
            return
        self._is_looking = True
        self._ticks += 1
        self.exceeded = self.exceeded or self._passed_limit()
        if self.exceeded or self._judge_wants_it_stopped():
            self._signal(_SIGKILL)
        self._is_looking = False

    def _signal(self, number: int) -> None:
        try:  # noqa: SIM105 (contextlib would be one more import)
            os.kill(-self._pid if self._is_group else self._pid, number)
        except (ProcessLookupError, PermissionError):
            pass

    def _judge_wants_it_stopped(self) -> bool:
        """Returns whether the judge has sent a message during the run, or has gone."""
        try:
            self._channel.recv(1, MSG_PEEK | MSG_DONTWAIT)
        except BlockingIOError:
            return False
        except ConnectionError:
            pass
        return True

    def _passed_limit(self) -> str | None:
        cpu_ms, wall_ms, _, output_bytes = self._limits
        if self._is_group and self._ticks % _SLOW_TICKS:
            return None
        pids = _group_members(self._pid) if self._is_group else [self._pid]
        processes = {pid: fields for pid in pids if (fields := _process(pid))}
        stats = processes.values()
        if self._is_over_memory_limit(processes):
            return "memory"
        used_ms = sum(int(ticks) for fields in stats for ticks in fields[_CPU]) * _MS_PER_CLOCK_TICK
        if used_ms > cpu_ms:
            return "cpu"
        if sum(int(fields[_THREADS]) for fields in stats) > MAX_THREADS:
            return "threads"
        if self._is_writing and _folder_bytes() > 2 * output_bytes:
            return "disk"
        elapsed_ms = (time.monotonic() - self._started) * 1000
        if not _HAS_PROC or _is_asleep(processes):
            self.slept_ms += min(elapsed_ms - self._looked_at_ms, _MAX_SLEEP_STEP_MS)
            if self.slept_ms + used_ms > wall_ms:
                return "wall"
        self._looked_at_ms = elapsed_ms
        return "starved" if elapsed_ms > max(_STARVED_WALL_LIMITS * wall_ms, _STARVED_MIN_MS) else None

    def _is_over_memory_limit(self, processes: dict[int, list[bytes]]) -> bool:
        if not (self._allowance and processes):
            return (
                sum(int(fields[_RESIDENT]) for fields in processes.values()) * _KIB_PER_PAGE > self._limits[2]
            )
        is_over = self._allowance.is_over_limit(_live_thread(self._pid))
        if processes[self._pid][_STATE] == _STOPPED:  # it waits to be measured
            self._signal(_SIGCONT)
        return is_over


def _fields(place: str) -> list[bytes]:
    try:
        with open(f"/proc/{place}/stat", "rb", buffering=0) as file:
            return file.read(1024).rpartition(b")")[2].split()
    except OSError:
        return []


def _names(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []


def _process(pid: int) -> list[bytes]:
    fields = _fields(str(pid))
    if fields and fields[_RESIDENT] == b"0":  # once the main thread has exited, only the others show memory
        fields[_RESIDENT] = (_fields(f"{pid}/task/{_live_thread(pid)}") or fields)[_RESIDENT]
    return fields


def _live_thread(pid: int) -> int:
    """Returns a thread of the process that still has its memory, or else the main one."""
    for thread in _names(f"/proc/{pid}/task"):
        if (fields := _fields(f"{pid}/task/{thread}")) and fields[_RESIDENT] != b"0":
            return int(thread)
    return pid


def _is_asleep(processes: dict[int, list[bytes]]) -> bool:
    """Returns whether the job is alive and none of its threads wants a core or waits for a disk."""
    is_alive = False
    for pid, process in processes.items():
        threads = (_fields(f"{pid}/task/{thread}") for thread in _names(f"/proc/{pid}/task"))
        for fields in [process] if process[_THREADS] == b"1" else threads:
            if not fields or fields[_STATE] in _RUNNABLE_OR_ON_DISK:  # a thread that just ended was running
                return False
            is_alive = is_alive or fields[_STATE] not in _ENDED
    return is_alive


def _group_members(group: int) -> list[int]:
    wanted = [b"%d" % group]
    return [int(name) for name in _names("/proc") if name.isdigit() and _fields(name)[_GROUP:][:1] == wanted]


def _folder_bytes() -> int:
    """Returns the size of the working folder. Each entry counts as a block, so empty files are not free."""
    total, folders = 0, ["."]
    while folders:
        try:
            for entry in os.scandir(folders.pop()):
                total += max(entry.stat(follow_symlinks=False).st_size, 65536)
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
        except FileNotFoundError:
            continue
        except OSError:  # what cannot be measured is too much
            return 1 << 62
    return total
