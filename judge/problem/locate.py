"""Finds the files and folders that hold problems."""

import os
from collections.abc import Sequence
from pathlib import Path

from judge.core.paths import BUNDLED

SUFFIXES = (".yaml", ".yml")
BUNDLED_PROBLEMS = BUNDLED / "problems"
OWN_PROBLEMS = Path("problems")


def specs_in(folders: Sequence[Path]) -> dict[str, Path]:
    """Returns the specs by id. Where two folders have the same id, the earlier one wins."""
    return {
        name.rpartition(".")[0]: folder / name
        for folder in reversed(folders)
        if folder.is_dir()
        for name in sorted((entry.name for entry in os.scandir(folder) if entry.is_file()), reverse=True)
        if name.lower().endswith(SUFFIXES) and not name.startswith(".")
    }


def is_spec(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and path.is_file()


def beside_problems(spec: Path, name: str) -> Path | None:
    """reference/ and submissions/ lie beside problems/."""
    folder = spec.resolve().parent
    return folder.parent / name if folder.name == "problems" else None
