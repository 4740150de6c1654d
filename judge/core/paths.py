"""Where the judge keeps things."""

from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parents[1]

# Holds problems/, reference/ and submissions/: inside the package in a wheel, beside it in a checkout.
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent


def cache_folder() -> Path:
    """Returns the folder for built tests and compiled programs. All of it can be made again."""
    return platformdirs.user_cache_path("gridjudge")


def data_folder() -> Path:
    """Returns the folder for the user's own history."""
    return platformdirs.user_data_path("gridjudge")
