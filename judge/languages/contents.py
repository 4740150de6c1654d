"""What a folder in the cache should hold. A power cut or a disk cleaner can leave it with less."""

import os
from pathlib import Path

Contents = dict[str, int]  # the size of each file, by its relative name


def contents_of(folder: Path) -> Contents:
    return {
        str(path.relative_to(folder)): path.stat().st_size for path in folder.rglob("*") if path.is_file()
    }


def is_whole(folder: str | Path, contents: Contents) -> bool:
    try:
        return all(os.stat(os.path.join(folder, name)).st_size == size for name, size in contents.items())
    except OSError:
        return False
