"""Finds the files and folders that hold problems."""

import os
from collections.abc import Sequence
from pathlib import Path

from judge.core.cache import digest_of, stamps_under
from judge.core.paths import BUNDLED, PACKAGE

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


def bundled_ids() -> set[str]:
    """Returns the ids that name a bundled problem here, where one's own may take a bundled one's id."""
    is_checkout = OWN_PROBLEMS.is_dir() and OWN_PROBLEMS.samefile(BUNDLED_PROBLEMS)
    return specs_in([BUNDLED_PROBLEMS]).keys() - (() if is_checkout else specs_in([OWN_PROBLEMS]))


def bundled_stamp() -> str:
    """Returns a digest that changes with the code, the bundled problems and their model solutions."""
    folders = PACKAGE, BUNDLED_PROBLEMS, BUNDLED / "reference"
    return digest_of(*map(stamps_under, folders))


def is_spec(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and path.is_file()


def beside_problems(spec: Path, name: str) -> Path | None:
    """Returns the folder of this name, such as reference/, beside the spec's problems/ folder."""
    folder = spec.resolve().parent
    return folder.parent / name if folder.name == "problems" else None
