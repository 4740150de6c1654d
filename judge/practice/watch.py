"""Detects when a solution is saved again."""

import os
import time
from itertools import chain
from pathlib import Path

# Polling follows editors that save by renaming, and works on mounts that send no events.
POLL_S = 0.01
MAX_FILES = 1000

Stamp = list[tuple[str, int, int, int]]


class Watcher:
    def __init__(self, *paths: Path) -> None:
        self._paths = paths
        self._seen = self._stamp()

    def has_changed(self) -> bool:
        return self._stamp() != self._seen

    def wait(self) -> None:
        """Waits until the solution has changed and then stayed the same, so that the save is complete."""
        before = self._seen
        while (stamp := self._stamp()) == self._seen or stamp != before or not self._paths[0].exists():
            before = stamp
            time.sleep(POLL_S)
        self._seen = stamp

    def _stamp(self) -> Stamp:
        stamp = []
        for file in chain.from_iterable(map(_files, self._paths)):
            try:
                status = os.stat(file)
            except OSError:
                continue
            stamp.append((file, status.st_ino, status.st_size, status.st_mtime_ns))
        return stamp


def _files(path: Path) -> list[str]:
    """Returns the files to watch, without an editor's hidden and backup files."""
    files = [] if path.is_dir() else [str(path)]
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "__pycache__")
        files += (f"{folder}/{name}" for name in sorted(names) if name[0] not in ".#" and name[-1] != "~")
        if len(files) > MAX_FILES:
            break
    return files
