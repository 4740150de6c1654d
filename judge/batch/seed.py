"""Chooses the seed of a grading's tests. Anyone who knows it can print the tests, so it is a secret."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from judge.batch import store
from judge.core.output import write_atomically
from judge.core.paths import data_folder
from judge.errors import UsageError

FILE = "test-seed.txt"
SEED_BITS = 53  # the most that every JSON reader holds exactly
OLD_DEFAULT = 0  # what version 0.1 used, without recording it


def seed_for(out: Path) -> int:
    """Returns the seed of the last grading into this folder, or else the user's own."""
    if (out / FILE).exists():
        return _read(out / FILE)
    return OLD_DEFAULT if has_unrecorded_seed(out) else users_seed()


def has_unrecorded_seed(out: Path) -> bool:
    """Whether version 0.1 was the last to grade into this folder."""
    has_reports = all((out / name).exists() for name in ("results.json", "junit.xml"))
    return not (out / FILE).exists() and (has_reports or (out / store.FILE).exists())


def record_seed(out: Path, seed: int) -> None:
    """Saves the seed for regrades. Call it before the store is made: a store alone means the old default."""
    if not (out / FILE).exists() or _read(out / FILE) != seed:
        write_atomically(out / FILE, [b"%d\n" % seed])


def users_seed() -> int:
    """Returns this user's secret seed, which the first call makes."""
    path = data_folder() / FILE
    fresh = secrets.randbits(SEED_BITS)
    if not os.path.exists(path):
        draft = path.with_name(f".{fresh}")
        with suppress(OSError):  # another process was first, or the home folder is read-only
            data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            draft.touch(mode=0o600)
            draft.write_text(f"{fresh}\n")
            try:
                os.link(draft, path)  # unlike a rename, this never replaces a seed that is in use
            finally:
                draft.unlink()
    return _read(path) if os.path.exists(path) else fresh


def _read(path: Path) -> int:
    try:
        return int(path.read_text("utf-8-sig"))
    except ValueError:
        hint = "Write into it the seed that the last report shows. Any other number gives other tests."
        raise UsageError(f"{path} does not hold a seed.", hint) from None
