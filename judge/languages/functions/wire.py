"""What passes between the judge and a driver.

Arguments go in binary, which every language reads fast: values in the machine's byte order (int 4 bytes,
long and double 8, bool and char 1), and before each array or UTF-8 string its length as an int.
The result comes back as JSON after a mark, whatever its type, so that it is checked here for all languages.
A value that JSON lacks is sent as {"other": "a set"}.
"""

import struct
from collections.abc import Iterator
from typing import Any

import msgspec

from judge.values.signature import Signature
from judge.values.types import depth_of, scalar_of

RESULT_MARK = "gridjudge-returned:"

_CODES = {"int": "i", "long": "q", "double": "d", "bool": "?"}
_CLASSES = {"int": int, "long": int, "double": float, "bool": bool, "string": str}


def encode_arguments(signature: Signature, values: list[object]) -> bytes:
    """Raises ValueError if the values do not have the signature's types."""
    if len(values) != len(signature.parameters):
        raise ValueError(f"{signature} takes {len(signature.parameters)} arguments, not {len(values)}")
    pieces: list[bytes] = []
    for (name, type), value in zip(signature.parameters, values, strict=True):
        try:
            pieces += _encode(scalar_of(type), depth_of(type), value)
        except (struct.error, TypeError, UnicodeError):
            raise ValueError(f"the argument {name} must be {type}, not {_describe(value)}") from None
    return b"".join(pieces)


def _encode(scalar: str, depth: int, value: Any) -> Iterator[bytes]:
    if depth == 0:
        yield _encode_scalars(scalar, [value])
        return
    yield _length(value)
    if depth == 1:
        yield _encode_scalars(scalar, value)
    else:
        for row in value:
            yield from _encode(scalar, depth - 1, row)


def _encode_scalars(scalar: str, values: Any) -> bytes:
    if scalar == "string":
        return b"".join(_length(text) + text for text in map(str.encode, values))
    if scalar == "char":
        if set(map(len, values)) - {1}:
            raise TypeError
        return "".join(values).encode("ascii")
    return struct.pack(f"={len(values)}{_CODES[scalar]}", *values)


def _length(items: Any) -> bytes:
    return struct.pack("=i", len(items))


def decode_result(signature: Signature, stdout: bytes) -> object:
    """The returned value. Raises ValueError with a sentence for the submitter."""
    _, mark, after = stdout.rpartition(f"\n{RESULT_MARK}".encode())
    if not mark:
        raise ValueError("The program ended before the function returned. Return the answer; do not exit.")
    must = f"but it must return {signature.returns}."
    try:
        returned = msgspec.json.decode(after.partition(b"\n")[0])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise ValueError(f"The function returned neither valid text nor finite numbers, {must}") from None
    try:
        return _conform(scalar_of(signature.returns), depth_of(signature.returns), returned)
    except _Misfit as misfit:
        where = "" if misfit.value is returned else "an array that holds "
        raise ValueError(f"The function returned {where}{_describe(misfit.value)}, {must}") from None


class _Misfit(Exception):
    def __init__(self, value: object) -> None:
        self.value = value


def _conform(scalar: str, depth: int, value: object) -> object:
    """Lenient only where the meaning is certain: 8.0 is the int 8, and 1 is true."""
    if depth:
        if not isinstance(value, list):
            raise _Misfit(value)
        if depth == 1 and set(map(type, value)) == {_CLASSES.get(scalar)}:
            return value
        return [_conform(scalar, depth - 1, item) for item in value]
    match scalar, value:
        case "char", str(text) if len(text) == 1:
            return text
        case "bool", bool() | 0 | 1:
            return bool(value)
        case _, bool():
            pass
        case "int" | "long", float(number) if number.is_integer():
            return int(number)
        case "double", int(whole) if abs(whole) < 1e308:
            return float(whole)
        case _ if type(value) is _CLASSES.get(scalar):
            return value
    raise _Misfit(value)


def _describe(value: object) -> str:
    match value:
        case {"other": str(description)}:
            return description[:60]
        case list():
            return "an array"
        case None | bool():
            return msgspec.json.encode(value).decode()
        case str():
            return f"the string {value[:30]!r}" + "..." * (len(value) > 30)
        case int() | float():
            return f"the number {value!s:.30}"
    return "an object"
