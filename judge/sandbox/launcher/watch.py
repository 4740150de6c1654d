"""Watches a running job, and kills it at a limit or when the judge has gone."""

import os
import time
from _socket import MSG_DONTWAIT, MSG_PEEK, socket

TICK_S = 0.01
MAX_THREADS = 128
_SLOW_TICKS = 10  # listing processes and files is done on every tenth
_SIGKILL = 9
_MS_PER_CLOCK_TICK = 1000 / os.sysconf("SC_CLK_TCK")
_KIB_PER_PAGE = os.sysconf("SC_PAGE_SIZE") // 1024
# Fields of /proc/PID/stat, counted from the one after the command's name.
_GROUP, _CPU, _THREADS, _RESIDENT = 2, slice(11, 15), 17, 21


class Watch:
    def __init__(self, channel: socket, is_group: bool, is_writing: bool) -> None:
        self._channel, self._is_group, self._is_writing = channel, is_group, is_writing
        self._pid = 0
        self.exceeded: str | None = None

    def start(self, pid: int, limits: tuple[float, float, int, int], outputs: list[int]) -> None:
        self._limits, self._outputs = limits, outputs
        self._started, self._ticks, self.exceeded = time.monotonic(), 0, None
        self._pid = pid

    def stop(self) -> float:
        """Ends whatever the job left running, and gives its wall time in milliseconds."""
        if self._is_group:
            self._kill()
        self._pid = 0
        return (time.monotonic() - self._started) * 1000

    def tick(self, *_: object) -> None:
        if not self._pid:
            return
        self._ticks += 1
        self.exceeded = self.exceeded or self._passed_limit()
        if self.exceeded or self._judge_has_gone():
            self._kill()

    def _kill(self) -> None:
        try:  # noqa: SIM105 (contextlib would be one more import)
            os.kill(-self._pid if self._is_group else self._pid, _SIGKILL)
        except (ProcessLookupError, PermissionError):
            pass

    def _judge_has_gone(self) -> bool:
        try:
            return not self._channel.recv(1, MSG_PEEK | MSG_DONTWAIT)
        except BlockingIOError:
            return False
        except ConnectionError:
            return True

    def _passed_limit(self) -> str | None:
        cpu_ms, wall_ms, memory_kib, output_bytes = self._limits
        slow_tick = self._ticks % _SLOW_TICKS == 0
        pids = [self._pid] if not self._is_group else _group_members(self._pid) if slow_tick else []
        processes = [fields for pid in pids if (fields := _process(pid))]
        if any(os.fstat(output).st_size > output_bytes for output in self._outputs):
            return "output"
        if sum(int(fields[_RESIDENT]) for fields in processes) * _KIB_PER_PAGE > memory_kib:
            return "memory"
        if sum(int(ticks) for fields in processes for ticks in fields[_CPU]) * _MS_PER_CLOCK_TICK > cpu_ms:
            return "cpu"
        if sum(int(fields[_THREADS]) for fields in processes) > MAX_THREADS:
            return "threads"
        if self._is_writing and (slow_tick or not self._is_group) and _folder_bytes() > 2 * output_bytes:
            return "disk"
        over_ms = (time.monotonic() - self._started) * 1000 - wall_ms
        return "wall" if over_ms > 0 and over_ms > _queued_ms(self._pid) else None


def _fields(place: str, name: str = "stat") -> list[bytes]:
    try:
        with open(f"/proc/{place}/{name}", "rb", buffering=0) as file:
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
        for thread in _names(f"/proc/{pid}/task"):
            if (of_thread := _fields(f"{pid}/task/{thread}")) and of_thread[_RESIDENT] != b"0":
                fields[_RESIDENT] = of_thread[_RESIDENT]
                break
    return fields


def _queued_ms(pid: int) -> float:
    """Time spent ready to run but without a core, which is the host's doing and not the program's."""
    threads = [_fields(f"{pid}/task/{thread}", "schedstat") for thread in _names(f"/proc/{pid}/task")]
    return max((int(fields[1]) / 1e6 for fields in threads if fields), default=0)


def _group_members(group: int) -> list[int]:
    wanted = [b"%d" % group]
    return [int(name) for name in _names("/proc") if name.isdigit() and _fields(name)[_GROUP:][:1] == wanted]


def _folder_bytes() -> int:
    """Each entry counts as a block at least, so that empty files are not free."""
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
