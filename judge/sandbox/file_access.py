"""Which files a job may reach, as Landlock rules or as bubblewrap mounts."""

import os
from collections.abc import Iterable, Iterator

from msgspec import Struct

_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache")
_TIME_ZONES = "/usr/share/zoneinfo"
_DEVICES = {"/dev/null": "write", "/dev/random": "read", "/dev/urandom": "read"}


class FileAccess(Struct, frozen=True):
    folder: str  # the working folder
    readable: tuple[str, ...] = ()  # besides the folder and the system's libraries; need not exist
    writable: bool = False  # whether the folder is
    compiling: bool = False  # whether the job may start processes and delete its own files

    def roots(self) -> list[str]:
        own = self.own_files()
        return [
            path
            for path in (*_LIBRARIES, _TIME_ZONES, *self.readable)
            if path not in own and os.path.exists(path)
        ]

    def own_files(self) -> list[str]:
        """Returns the files under /proc/self, three at most. Each process is granted its own as it starts."""
        return [path for path in self.readable if _below(path, "/proc/self")]


def _below(path: str, folder: str) -> bool:
    return path.startswith(folder.rstrip("/") + "/")


def landlock_grants(access: FileAccess, hidden: Iterable[str]) -> list[tuple[str, str]]:
    grants = [(access.folder, "write" if access.writable else "read"), *_DEVICES.items()]
    for root in dict.fromkeys(map(os.path.realpath, access.roots())):
        grants += _around(root, [path for path in hidden if _below(path, root)])
    return grants


def _around(root: str, hidden: list[str]) -> Iterator[tuple[str, str]]:
    """Grants a folder except its hidden parts. Landlock cannot deny, so each other entry is granted."""
    if not hidden:
        yield root, "read"
        return
    yield root, "list"
    for entry in os.scandir(root):
        if entry.path not in hidden and not entry.is_symlink():
            yield from _around(entry.path, [path for path in hidden if _below(path, entry.path)])


def bubblewrap_options(access: FileAccess, hidden: Iterable[str], needed: Iterable[str]) -> list[str]:
    """Returns the options that mount only these files. `needed` is what the launcher itself runs on."""
    roots = [*access.roots(), *filter(os.path.exists, needed)]
    links = {path: os.path.realpath(path) for path in roots if os.path.islink(path)}
    mounts = {links.get(path, path): "--ro-bind" for path in roots}
    covered = [path for path in hidden if any(_below(path, root) for root in mounts) and os.path.exists(path)]
    mounts = (
        dict.fromkeys(covered, "hide")
        | mounts
        | {access.folder: "--bind" if access.writable else "--ro-bind"}
    )
    # Bubblewrap's own process 1 would be open to jobs through /proc. Ours is closed to them.
    options = ["--unshare-all", "--as-pid-1", "--cap-drop", "ALL", "--proc", "/proc"]
    sealed = ["/proc", "/"]
    for path in sorted(mounts):  # a folder before what is in it
        if mounts[path] != "hide":
            options += [mounts[path], path, path]
        elif os.path.isdir(path):
            options += ["--tmpfs", path]
            sealed.append(path)
        else:
            options += ["--ro-bind", "/dev/null", path]
    for path, target in links.items():
        if not any(_below(path, root) for root in mounts):
            options += ["--symlink", target, path]
    for device in _DEVICES:
        options += ["--dev-bind", device, device]
    for name, target in {"fd": "", "stdin": "/0", "stdout": "/1", "stderr": "/2"}.items():
        options += ["--symlink", f"/proc/self/fd{target}", f"/dev/{name}"]
    return options + [word for path in sealed for word in ("--remount-ro", path)]
