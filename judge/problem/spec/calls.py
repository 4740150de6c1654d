"""A problem as a function to write: an input as its arguments, and its returned value as an output."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from judge.domains.routes import calls
from judge.domains.routes.rules import Rules
from judge.domains.routes.text import parse
from judge.problem.spec.definition import Definition
from judge.values.signature import Signature, parse_signature
from judge.values.types import depth_of, scalar_of


class GridFunction(Struct, frozen=True):
    signature: Signature
    rules: Rules

    def arguments(self, input: bytes) -> list[object]:
        return calls.arguments(self.rules, parse(self.rules, input.decode()), self.signature.parameters)

    def output(self, input: bytes, returned: object) -> bytes:
        return calls.output(self.rules, parse(self.rules, input.decode()), returned).encode(errors="replace")


class TokenFunction(Struct, frozen=True):
    """The input is the arguments in order. An array is its length and its items; a table has two lengths."""

    signature: Signature

    def arguments(self, input: bytes) -> list[object]:
        """Raises ValueError with the reason."""
        tokens = iter(input.split())
        values = []
        for name, type in self.signature.parameters:
            try:
                values.append(_read(tokens, type))
            except StopIteration:
                raise ValueError(f"it ends before {name} is complete") from None
            except (ValueError, KeyError):
                raise ValueError(f"what stands for {name} is not of the type {type}") from None
        if next(tokens, None):
            raise ValueError("it goes on after the last argument")
        return values

    def output(self, input: bytes, returned: object) -> bytes:
        rows = returned if depth_of(self.signature.returns) == 2 else [returned]
        assert isinstance(rows, list)
        return "".join(f"{_written(row)}\n" for row in rows).encode(errors="replace")


def function_of(definition: Definition) -> GridFunction | TokenFunction | None:
    rules, written = definition.spec.grid, definition.spec.function
    try:
        signature = parse_signature(written) if written else None
    except ValueError as error:
        raise definition.error(["function"], f"This is not a signature: {error}.") from None
    if rules is None:
        return TokenFunction(signature) if signature else None
    if signature:
        owner = definition.owner("function")
        reason = calls.misfit(rules, signature.parameters, signature.returns)
        if reason and owner is definition:
            raise definition.error(["function"], f"This signature does not fit the rules: {reason}.")
        # An ancestor's shortestPath is no name for a function that counts routes.
        if not reason and owner.spec.grid and owner.spec.grid.answer == rules.answer:
            return GridFunction(signature, rules)
    return GridFunction(parse_signature(calls.default_signature(rules)), rules)


def _read(tokens: Iterator[bytes], type: str) -> object:
    convert = _CONVERSIONS[scalar_of(type)]
    sizes = [_integer(32)(next(tokens)) for _ in range(depth_of(type))]
    if any(size < 0 for size in sizes) or sizes[1:] == [0] != sizes[:1]:
        raise ValueError(sizes)

    def nested(sizes: list[int]) -> object:
        return [nested(sizes[1:]) for _ in range(sizes[0])] if sizes else convert(next(tokens))

    return nested(sizes)


def _written(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_written, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _integer(bits: int) -> Callable[[bytes], int]:
    def convert(token: bytes) -> int:
        if not -(1 << bits - 1) <= (value := int(token)) < 1 << bits - 1:
            raise ValueError(token)
        return value

    return convert


def _character(token: bytes) -> str:
    if len(token) != 1:
        raise ValueError(token)
    return token.decode("ascii")


_CONVERSIONS: dict[str, Callable[[bytes], object]] = {
    "int": _integer(32),
    "long": _integer(64),
    "double": float,
    "bool": {b"true": True, b"false": False}.__getitem__,
    "char": _character,
    "string": bytes.decode,
}
