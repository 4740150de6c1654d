"""Small helpers for text."""

from collections.abc import Iterable


def listing(items: Iterable[str], conjunction: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {conjunction} {last}" if first else last
