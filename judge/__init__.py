"""Gridjudge: an online judge and coding-test grader. Its API is `judge.grade` and `judge.run`."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.api import grade, run

__all__ = ["grade", "run"]


def __getattr__(name: str) -> object:
    """The engine is imported when it is first used, so that no command pays for more than it needs."""
    if name not in __all__:
        raise AttributeError(f"module 'judge' has no attribute {name!r}")
    if sys.platform == "win32":
        from judge.errors import NOT_ON_WINDOWS, HostError

        raise HostError(NOT_ON_WINDOWS)
    from judge import api

    return getattr(api, name)
