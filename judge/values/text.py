"""A value as the text that a whole program prints, and back. Exported packages carry this file.

A scalar, an array, a ListNode or a TreeNode is one line of tokens. An array of lists has a line for each,
which may be empty. A string that could not be read back as it is stands in JSON's quotes.
"""

from __future__ import annotations

import json
import math
import re
from typing import Any

from judge.values.trees import trimmed
from judge.values.types import VOID, depth_of, is_list, item_of

_QUOTED = r'"(?:[^"\\\n]|\\.)*"'
_TOKEN = re.compile(_QUOTED + r"(?!\S)|\S+")
_BOOLS = {"true": True, "false": False, "1": True, "0": False}
_NUMBER = re.compile(r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?", re.ASCII)


def to_text(type: str, value: Any) -> str:
    """Writes a value as lines, each with its line end. Void has no lines."""
    if type == VOID:
        return ""
    if has_rows(type):
        return "".join([to_text(item_of(type), row) for row in value])
    if type == "string":
        return (_quoted(value) if _line_needs_quotes(value) else value) + "\n"
    items = value if is_list(type) else [value]
    return " ".join(map(str if type in ("int[]", "long[]", "ListNode") else _token, items)) + "\n"


def from_text(type: str, text: str) -> Any:
    """Undoes to_text. Raises ValueError if the text is not a value of the type."""
    if has_rows(type):
        return [from_text(item_of(type), line) for line in lines_of(text)]
    if type == "string":
        return _unquoted(text.rstrip().replace("\r\n", "\n"), is_line=True)
    if type == "string[]" and "\n" in text.strip():  # a string a line
        return [_unquoted(line.strip()) for line in lines_of(text.strip())]
    if type == "TreeNode":
        return trimmed([None if token == "null" else _scalars("int", token)[0] for token in text.split()])
    if is_list(type):
        return _scalars(item_of(type) if depth_of(type) else "int", text)
    values = _scalars(type, text)
    if len(values) != 1:
        raise ValueError(f"expected one {type}, found {len(values)} values")
    return values[0]


def has_rows(type: str) -> bool:
    """Whether a value of this type takes a line for each of its items."""
    return depth_of(type) > 0 and is_list(item_of(type))


def lines_of(text: str) -> list[str]:
    """Splits text into lines without their ends. Unlike in str.splitlines, only a line feed ends one."""
    lines = text.split("\n")
    return lines if lines[-1] else lines[:-1]


def _token(value: object) -> str:
    if isinstance(value, str):
        return _quoted(value) if _token_needs_quotes(value) else value
    return json.dumps(value) if value is None or isinstance(value, bool) else str(value)


def _token_needs_quotes(text: str) -> bool:
    return text.split() != [text] or text.startswith('"')


def _line_needs_quotes(text: str) -> bool:
    return text != text.strip() or "\n" in text or text.startswith('"')


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _unquoted(written: str, is_line: bool = False) -> str:
    """Removes a string's quotes. Quotes that to_text would not have written are part of the string."""
    if not written.startswith('"'):
        return written
    try:
        text: str = json.loads(written)
    except ValueError:
        return written
    needs_quotes = _line_needs_quotes if is_line else _token_needs_quotes
    return text if needs_quotes(text) else written


def _scalars(scalar: str, text: str) -> list[Any]:
    if scalar in ("char", "string"):
        strings = list(map(_unquoted, _TOKEN.findall(text))) if '"' in text else text.split()
        return strings if scalar == "string" else list("".join(strings))
    if scalar != "bool" and (not text.isascii() or "_" in text):  # which int() and float() would take
        raise ValueError("it holds something other than numbers")
    convert = {"bool": _bool, "double": _double}.get(scalar, int)
    return list(map(convert, text.split()))


def _bool(token: str) -> bool:
    if token.lower() not in _BOOLS:
        raise ValueError(f"{token[:30]!r} is neither true nor false")
    return _BOOLS[token.lower()]


def _double(token: str) -> float:
    if not _NUMBER.fullmatch(token) or not math.isfinite(float(token)):
        raise ValueError(f"{token[:30]!r} is not a finite number")
    return float(token)
