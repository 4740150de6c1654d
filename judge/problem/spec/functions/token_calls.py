"""Reads the calls of a spec that does not describe its input: the tokens are the arguments, in order."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from msgspec import Struct

from judge.values.json_form import argument_from_json, to_json
from judge.values.signature import Call, Signature
from judge.values.types import NODES, depth_of, is_list, item_of, scalar_of


class TokenCalls(Struct, frozen=True):
    signature: Signature

    may_overflow = False  # reading a number checks its size

    def calls(self, input: bytes) -> list[Call]:
        return token_calls(self.signature, input)

    def input_of(self, calls: Sequence[Call]) -> bytes:
        lines = []
        for function, call in zip(self.signature.called(calls), calls, strict=True):
            words = map(_written, (type for _, type in function.parameters), call.arguments)
            lines.append("\n".join(words) if function is self.signature else " ".join([call.name, *words]))
        if self.signature.methods:
            lines.insert(1, str(len(calls) - 1))
        input = "".join(f"{line}\n" for line in lines if line).encode()
        if self.calls(input) != list(calls):
            raise ValueError("this problem takes no empty string, blank or rows of different lengths")
        return input


def _written(type: str, value: Any) -> str:
    if not is_list(type):
        return value if isinstance(value, str) else to_json(value)
    if depth_of(type) == 2:
        rows = (" ".join(_written(scalar_of(type), item) for item in row) for row in value)
        return "\n".join([f"{len(value)} {len(value[0]) if value else 0}", *rows])
    items = (_written(item_of(type) if depth_of(type) else "int", item) for item in value)
    return f"{len(value)}\n{' '.join(items)}"


def token_calls(signature: Signature, input: bytes) -> list[Call]:
    """Raises ValueError with the reason.

    An array, a list or a tree is its length and its items, and a table has two lengths. After a
    constructor's arguments comes the number of calls, and then each method's name and arguments.
    """
    tokens = iter(input.split())
    calls = [_call(signature, tokens)]
    methods = {method.name.encode(): method for method in signature.methods}
    for _ in range(_argument("the number of calls", "int", tokens) if methods else 0):
        name = next(tokens, None)
        if name is None:
            raise ValueError("it ends before the last call")
        if name not in methods:
            raise ValueError(f"{signature.name} has no method {name[:30].decode(errors='replace')!r}")
        calls.append(_call(methods[name], tokens))
    if next(tokens, None):
        raise ValueError("it goes on after the last argument")
    return calls


def _call(function: Signature, tokens: Iterator[bytes]) -> Call:
    return Call(function.name, [_argument(name, type, tokens) for name, type in function.parameters])


def _argument(name: str, type: str, tokens: Iterator[bytes]) -> Any:
    try:
        return argument_from_json(type, _read(type, tokens))
    except EOFError:
        raise ValueError(f"it ends before {name} is complete") from None
    except (ValueError, KeyError):
        raise ValueError(f"what stands for {name} is not of the type {type}") from None


def _read(type: str, tokens: Iterator[bytes]) -> Any:
    if not is_list(type):
        return _items(type, 1, tokens)[0]
    length = _length(tokens)
    if depth_of(type) == 2:
        width = _length(tokens)
        if length and not width:
            raise ValueError("rows of nothing")
        return [_items(scalar_of(type), width, tokens) for _ in range(length)]
    if depth_of(type) and item_of(type) in NODES:
        return [_read(item_of(type), tokens) for _ in range(length)]
    return _items(scalar_of(type), length, tokens)


def _length(tokens: Iterator[bytes]) -> int:
    length: int = _items("int", 1, tokens)[0]
    if not 0 <= length < 1 << 31:
        raise ValueError(length)
    return length


def _items(scalar: str, count: int, tokens: Iterator[bytes]) -> list[Any]:
    taken = list(islice(tokens, count))
    if len(taken) < count:
        raise EOFError
    return list(map(_CONVERSIONS[scalar], taken))


_CONVERSIONS: dict[str, Any] = {
    "int": int,
    "long": int,
    "double": float,
    "bool": {b"true": True, b"false": False}.__getitem__,
    "char": bytes.decode,
    "string": bytes.decode,
    "ListNode": int,
    "TreeNode": lambda token: None if token == b"null" else int(token),
}
