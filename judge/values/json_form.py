"""Checks that data from JSON or YAML has a type, and makes it that type's value."""

import math
from typing import Any

import msgspec

from judge.values.trees import children_of, trimmed
from judge.values.types import INTEGER_BITS, VOID, depth_of, is_list, item_of

_CLASSES = {"int": int, "long": int, "bool": bool, "string": str}


class WrongType(ValueError):
    """Data is not of the type. The message describes it, such as "an array that holds null"."""


def to_json(value: object) -> str:
    """Writes a value on one line, with a space after each comma."""
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def from_json(type: str, data: object) -> Any:
    """Returns the value that the data stands for. Raises WrongType.

    It is lenient only where the meaning is certain: 8.0 is the int 8, 1 is true, and "ab" is a char[].
    """
    if type == VOID:
        return None
    if not is_list(type):
        return _scalar(type, data)
    if type == "char[]" and isinstance(data, str):
        return list(data)
    if not isinstance(data, list):
        raise WrongType(describe(data))
    try:
        if type == "TreeNode":
            return trimmed([item if item is None else _scalar("int", item) for item in data])
        return _items(item_of(type) if depth_of(type) else "int", data)
    except WrongType as item:
        holder = {"ListNode": "a list", "TreeNode": "a tree"}.get(type, "an array")
        raise WrongType(f"{holder} that holds {str(item).removeprefix('an array that holds ')}") from None


def argument_from_json(type: str, data: object) -> Any:
    """Like from_json, but the value must also be one that every language can be given."""
    value = from_json(type, data)
    _check_argument(type, value)
    return value


def describe(data: object) -> str:
    """Describes any data in a few words. A driver sends a non-JSON value as {"other": "a description"}."""
    match data:
        case {"other": str(description)}:
            return description[:60]
        case list():
            return "an array"
        case None | bool():
            return to_json(data)
        case str():
            return f"the string {data[:30]!r}" + "..." * (len(data) > 30)
        case int() | float():
            return f"the number {data!s:.30}"
    return "an object"


def _items(item_type: str, items: list[object]) -> list[Any]:
    if set(map(type, items)) == {_CLASSES.get(item_type)}:
        return items
    return [from_json(item_type, item) for item in items]


def _scalar(scalar: str, data: object) -> Any:
    if type(data) is _CLASSES.get(scalar):
        return data
    match scalar, data:
        case "char", str(text) if len(text) == 1:
            return text
        case "bool", 0 | 1:
            return bool(data)
        case _, bool():
            pass
        case "int" | "long", float(number) if number.is_integer():
            return int(number)
        case "double", int(number) | float(number) if abs(number) < 1e308 or _is_finite_float(number):
            return float(number)
    raise WrongType(describe(data))


def _is_finite_float(number: float) -> bool:
    return isinstance(number, float) and math.isfinite(number)


def _check_argument(type: str, value: Any) -> None:
    if type == "TreeNode":
        try:
            children_of(value)
        except ValueError as error:
            raise WrongType(f"a tree in which {error}") from None
    if is_list(type):
        item_type = item_of(type) if depth_of(type) else "int"
        items = [item for item in value if item is not None]
        for item in [min(items), max(items)] if items and item_type in INTEGER_BITS else items:
            _check_argument(item_type, item)
    elif type in INTEGER_BITS:
        limit = 1 << INTEGER_BITS[type] - 1
        if not -limit <= value < limit:
            raise WrongType(f"{describe(value)}, which needs more than {INTEGER_BITS[type]} bits")
    elif type == "char" and not value.isascii():
        raise WrongType(f"{describe(value)}, which is not ASCII")
