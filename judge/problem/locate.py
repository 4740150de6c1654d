"""Finds the files and folders that hold problems."""

import os
from collections.abc import Sequence
from pathlib import Path

from judge.core.cache import digest_of, stamps_under
from judge.core.paths import BUNDLED, PACKAGE

SUFFIXES = (".yaml", ".yml")
BUNDLED_PROBLEMS = BUNDLED / "problems"
OWN_PROBLEMS = Path("problems")


def specs_in(folders: Sequence[Path], prefix: str = "") -> dict[str, Path]:
    """Returns the specs whose names start with `prefix`, by id. For one id, the earlier folder wins."""
    return {
        name.rpartition(".")[0]: folder / name
        for folder in reversed(folders)
        if folder.is_dir()
        for name in sorted((entry.name for entry in os.scandir(folder) if entry.is_file()), reverse=True)
        if name.startswith(prefix) and name.lower().endswith(SUFFIXES) and not name.startswith(".")
    }


def bundled_ids() -> set[str]:
    """Returns the ids that name a bundled problem here, where one's own may take a bundled one's id."""
    is_checkout = OWN_PROBLEMS.is_dir() and OWN_PROBLEMS.samefile(BUNDLED_PROBLEMS)
    return specs_in([BUNDLED_PROBLEMS]).keys() - (() if is_checkout else specs_in([OWN_PROBLEMS]))


def bundled_stamp() -> str:
    """Returns a digest that changes with the code, the bundled problems and their model solutions."""
    folders = PACKAGE, BUNDLED_PROBLEMS, BUNDLED / "reference"
    return digest_of(*map(stamps_under, folders))


def own_stamp() -> str:
    """Returns a digest that changes with one's own specs, and with the names of their model solutions."""
    specs = specs_in([OWN_PROBLEMS]), specs_in([OWN_PROBLEMS / OWN_PROBLEMS])  # `extends` looks in both
    contents = [(os.fsencode(path), _start_of(path)) for found in specs for path in found.values()]
    models = OWN_PROBLEMS.resolve().parent.glob("reference/*")
    return digest_of(contents, sorted(map(os.fsencode, models)))


def _start_of(spec: Path) -> bytes:
    """Reads more than a sound spec can hold. Its time of change could miss an edit that follows another."""
    with spec.open("rb") as file:
        return file.read(2 << 20)


def is_spec(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and path.is_file()


def beside_problems(spec: Path, name: str) -> Path | None:
    """Returns the folder of this name, such as reference/, beside the spec's problems/ folder."""
    folder = spec.resolve().parent
    return folder.parent / name if folder.name == "problems" else None
