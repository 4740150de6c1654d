"""Compares a value with the right one. Exported packages carry this file."""

from __future__ import annotations

import json
from collections import Counter
from typing import Any, Literal

from msgspec import Struct

from judge.values.types import NODES, depth_of, is_list, item_of, scalar_of

DOUBLE_TOLERANCE = 1e-5
_SHOWN_CHARACTERS = 60


class Comparison(Struct, frozen=True):
    """When two values count as equal.

    `any-order` ignores the order of the outer list, and `any-order-deep` that of every list.
    """

    order: Literal["same", "any-order", "any-order-deep"] = "same"
    tolerance: float | None = None  # absolute or relative. None: DOUBLE_TOLERANCE, and integers are exact

    def difference(self, type: str, expected: Any, got: Any) -> str | None:
        """Describes the first difference in a sentence, or returns None if the values count as equal."""
        if expected == got:
            return None
        if self.order == "same" or not is_list(type) or type == "TreeNode":
            return self._ordered_difference(type, expected, got)
        expected_items, got_items = self._keys(type, expected), self._keys(type, got)
        if (
            self._tolerance(type)
            and self._path(type, *map(_sorted_lists, (expected_items, got_items))) is None
        ):
            return None
        missing, extra = Counter(expected_items), Counter(got_items)
        if missing.items() == extra.items():
            return None
        missing, extra = missing - extra, extra - missing
        for key, item in zip(got_items, got, strict=True):
            if key in extra:
                fault = "appears too often" if key in expected_items else "is not in the answer"
                return f"The item {shown(item)} {fault}."
        item = next(item for key, item in zip(expected_items, expected, strict=True) if key in missing)
        return f"The item {shown(item)} is missing."

    def _keys(self, type: str, items: list[Any]) -> list[Any]:
        """Returns the items in a hashable form, with inner lists sorted if their order does not matter."""
        if not depth_of(type) or not is_list(item_of(type)):
            return items
        if self.order == "any-order-deep" and scalar_of(type) != "TreeNode":
            return [tuple(sorted(item)) for item in items]
        return list(map(tuple, items))

    def _ordered_difference(self, type: str, expected: Any, got: Any) -> str | None:
        path = self._path(type, expected, got)
        if path is None:
            return None
        whole = f"Expected {shown(expected)}, got {shown(got)}."
        if not is_list(type) and shown(expected) != shown(got):
            return whole
        if "..." not in whole:
            return whole
        for index in path:
            expected, got = expected[index], got[index]
        place = f"At {''.join(f'[{index}]' for index in path)}: expected" if path else "Expected"
        if isinstance(expected, list):
            return f"{place} {len(expected)} items, got {len(got)}."
        if shown(expected) == shown(got):  # long strings that begin alike
            pairs = enumerate(zip(expected + "\0", got + "\1", strict=False))
            start = next((at for at, (right, given) in pairs if right != given), 0)
            return f"{place} {shown(expected[start:])} from character {start + 1}, got {shown(got[start:])}."
        return f"{place} {shown(expected)}, got {shown(got)}."

    def _path(self, type: str, expected: Any, got: Any) -> list[int] | None:
        """Returns the indexes that lead to the first difference, or None if there is none."""
        if expected == got:
            return None
        if not is_list(type):
            tolerance = self._tolerance(type)
            is_near = tolerance and _is_near(expected, got, tolerance)
            return None if is_near else []
        item_type = type if type in NODES else item_of(type)
        for index, (right, given) in enumerate(zip(expected, got, strict=False)):
            if right != given:
                path = [] if type in NODES else self._path(item_type, right, given)
                if path is not None:
                    return [index, *path]
        return None if len(expected) == len(got) else []

    def _tolerance(self, type: str) -> float:
        if scalar_of(type) == "double":
            return DOUBLE_TOLERANCE if self.tolerance is None else self.tolerance
        return self.tolerance or 0 if scalar_of(type) in ("int", "long") else 0


def shown(value: object) -> str:
    """Returns the start of a value's JSON, with control characters escaped."""
    beginning = value[:_SHOWN_CHARACTERS] if isinstance(value, (list, str)) else value
    text = json.dumps(beginning, ensure_ascii=False)
    cut = text[:_SHOWN_CHARACTERS]
    printable = "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in cut)
    return printable if cut == text else printable + "..."


def _is_near(expected: float, got: float, tolerance: float) -> bool:
    try:
        return abs(expected - got) <= tolerance * max(1, abs(expected))
    except OverflowError:
        return False


def _sorted_lists(keys: list[Any]) -> list[Any]:
    """Sorts by rounded numbers first, so that a tiny error in one column does not reorder the rows."""
    if keys and isinstance(keys[0], tuple):
        return sorted(map(list, keys), key=lambda row: ([float(f"{item:.4g}") for item in row], row))
    return sorted(keys)
