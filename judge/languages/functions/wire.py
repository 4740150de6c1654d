"""The data that passes between the judge and a driver.

Calls go in as binary data, which every language reads fast, in the machine's byte order. First comes the
number of calls. Each call is its index in `Signature.callables`, then its arguments:

- an int takes 4 bytes, a long and a double 8, a bool and a char 1. Counts and indexes are ints;
- an array or a UTF-8 string is its length, then its items or bytes;
- a ListNode is an int[];
- a TreeNode is an int[] of its nodes in level order, then an int[] that says which children each has.

Results come back on one line after a mark, as a JSON array with a value for each call. Their types are
checked here, once for all languages. Void is null, a ListNode is an array, and a TreeNode is an array in
preorder with null for every missing child. A value that JSON lacks is sent as {"other": "a set"}. A driver
that meets a cycle in a list or a tree sends {"other": "a cycle"} as the last item.
"""

import struct
from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from judge.values.display import show_call
from judge.values.json_form import WrongType, describe, from_json
from judge.values.signature import Call, Signature
from judge.values.trees import children_of, from_preorder
from judge.values.types import NODES, VOID, depth_of, item_of, scalar_of

RESULT_MARK = "gridjudge-returned:"
CYCLE = '{"other":"a cycle"}'

_CODES = {"int": "i", "long": "q", "double": "d", "bool": "?"}
_INT = struct.Struct("=i").pack


def encode_calls(signature: Signature, calls: Sequence[Call]) -> bytes:
    """Raises ValueError if the arguments do not have the signature's types."""
    encoders = {each.name: _encoder(index, each) for index, each in enumerate(signature.callables)}
    try:
        return _INT(len(calls)) + b"".join([encoders[name](arguments) for name, arguments in calls])
    except (struct.error, TypeError, ValueError, KeyError):
        raise ValueError(f"the arguments do not fit {signature}") from None


def _encoder(index: int, function: Signature) -> Callable[[list[Any]], bytes]:
    types = [type for _, type in function.parameters]
    if all(type in _CODES for type in types):
        pack = struct.Struct("=i" + "".join(_CODES[type] for type in types)).pack
        return lambda arguments: pack(index, *arguments)
    return lambda arguments: (
        _INT(index) + b"".join(_encode(*pair) for pair in zip(types, arguments, strict=True))
    )


def _encode(type: str, value: Any) -> bytes:
    if type == "string":
        text = str.encode(value)
        return _INT(len(text)) + text
    if type == "ListNode":
        return _encode("int[]", value)
    if type == "TreeNode":
        nodes = [node for node in value if node is not None]
        return _encode("int[]", nodes) + _encode("int[]", children_of(value))
    if depth_of(type):
        return _INT(len(value)) + _encode_items(item_of(type), value)
    return _encode_items(type, [value])


def _encode_items(type: str, items: Any) -> bytes:
    if type in _CODES:
        return struct.pack(f"={len(items)}{_CODES[type]}", *items)
    if type == "char":
        if set(map(len, items)) - {1}:
            raise TypeError
        return "".join(items).encode("ascii")
    return b"".join([_encode(type, item) for item in items])


def decode_results(signature: Signature, calls: Sequence[Call], stdout: bytes) -> list[Any]:
    """The result of each call. Raises ValueError with a sentence for the submitter."""
    _, mark, after = stdout.rpartition(f"\n{RESULT_MARK}".encode())
    line, line_end, _ = after.partition(b"\n")
    if not (mark and line_end):
        raise ValueError("The program ended before the function returned. Return the answer; do not exit.")
    try:
        sent = msgspec.json.decode(line, type=list)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        sent = []
    if len(sent) != len(calls):
        raise ValueError("The function returned neither valid text nor finite numbers.")

    results: list[Any] = []
    types = {each.name: each.result_type for each in signature.callables}
    for call, data in zip(calls, sent, strict=True):
        type = types[call.name]
        try:
            results.append(None if type == VOID else _decode(type, data))
        except WrongType as error:
            who = f"Call {len(results) + 1}, {show_call(call):.60}," if signature.methods else "The function"
            raise ValueError(_complaint(who, signature.result, str(error), type)) from None
    return results


def _decode(type: str, data: Any) -> Any:
    if scalar_of(type) not in NODES:
        return from_json(type, data)
    if not isinstance(data, list):
        raise WrongType(describe(data))
    if depth_of(type):
        return [_decode(item_of(type), item) for item in data]
    if data and describe(data[-1]) == "a cycle":
        raise WrongType(f"a {'list' if type == 'ListNode' else 'tree'} with a cycle")
    value = from_json(type, data)
    try:
        return from_preorder(value) if type == "TreeNode" else value
    except ValueError:
        raise WrongType("an array") from None


def _complaint(who: str, changed: str, found: str, type: str) -> str:
    did = f"{who} left {changed} as {found}" if changed else f"{who} returned {found}"
    if found.endswith("with a cycle"):
        return f"{did}: following its links leads back to an earlier node."
    return f"{did}, but it must {'be' if changed else 'return'} {type}."
