"""Shows calls as people write them, such as `nums = [2, 7], target = 9`, and parses that form back."""

import json
import re
from collections.abc import Sequence
from typing import Any

from judge.values.json_form import WrongType, argument_from_json, to_json
from judge.values.signature import Call, Signature

_SEPARATOR = re.compile(r"[\s,;]*")
_LABEL = re.compile(r"\s*(?:Input\b:?)?")  # as copied from a statement
_NAMED = re.compile(r"(\w+)\s*=\s*")
_CALLED = re.compile(r"(\w+)\s*\(")
_DECODER = json.JSONDecoder()


def show_calls(signature: Signature, calls: Sequence[Call]) -> str:
    """Writes a function's named arguments. For a class, writes one call a line, such as `put(1, 5)`."""
    if signature.methods:
        return "\n".join(map(show_call, calls))
    pairs = zip(signature.parameters, calls[0].arguments, strict=True)
    return ", ".join(f"{parameter.name} = {to_json(value)}" for parameter, value in pairs)


def show_call(call: Call) -> str:
    return f"{call.name}({to_json(call.arguments)[1:-1]})"


def show_results(signature: Signature, results: Sequence[object]) -> str:
    """Writes a function's result. For a class, writes the list of all results, with null for void."""
    return to_json(results if signature.methods else results[0])


def parse_calls(signature: Signature, text: str) -> list[Call]:
    """Undoes show_calls. Raises ValueError with the reason.

    It also takes LeetCode's forms: arguments without names, and a list of methods with a list of arguments.
    """
    reader = _Reader(text)
    reader.take(_LABEL)
    if not signature.methods:
        return [call_from_json(signature, reader.arguments(signature))]
    written = reader.calls(signature) if _CALLED.search(text.partition("[")[0]) else _paired(reader.values())
    return calls_from_json(signature, written)


def call_from_json(function: Signature, arguments: dict[str, Any]) -> Call:
    """Makes a call of arguments that are given by name. Raises ValueError with the reason."""
    types = dict(function.parameters)
    if unknown := [name for name in arguments if name not in types]:
        raise ValueError(
            f"{function.name} has no parameter {unknown[0]}; it takes {', '.join(types) or 'none'}"
        )
    values = []
    for name, type in types.items():
        if name not in arguments:
            raise ValueError(f"the argument {name} of {function.name} is missing")
        try:
            values.append(argument_from_json(type, arguments[name]))
        except WrongType as error:
            raise ValueError(f"the argument {name} must be {type}, not {error}") from None
    return Call(function.name, values)


def calls_from_json(
    signature: Signature, written: Sequence[tuple[str, dict[str, Any] | list[Any]]]
) -> list[Call]:
    """Makes the calls on one object from names and arguments. Raises ValueError with the reason."""
    if not written or written[0][0] != signature.name:
        raise ValueError(f"the first call must be the constructor {signature.name}")
    methods = {method.name: method for method in signature.methods}
    calls: list[Call] = []
    for name, arguments in written:
        called = methods.get(name) if calls else signature
        if called is None:
            raise ValueError(f"{signature.name} has no method {name}; it has {', '.join(methods)}")
        if isinstance(arguments, list):
            arguments = {_name_at(called, index): value for index, value in enumerate(arguments)}
        calls.append(call_from_json(called, arguments))
    return calls


def _paired(values: list[Any]) -> list[tuple[str, Any]]:
    match values:
        case [list(names), list(arguments)] if len(names) == len(arguments):
            if all(isinstance(each, list) for each in arguments):
                return list(zip(map(str, names), arguments, strict=True))
    raise ValueError("write the calls one after another, like this: LRUCache(2), put(1, 5), get(1)")


def _name_at(function: Signature, index: int) -> str:
    if index >= len(function.parameters):
        raise ValueError(f"{function.name} is given more than its {len(function.parameters)} arguments")
    return function.parameters[index].name


class _Reader:
    """Reads JSON values and the names between them. Commas and white space only separate."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._position = 0

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self._text, self._position):
            self._position = match.end()
        return match

    def values(self) -> list[Any]:
        values = []
        while self._next():
            values.append(self._value())
        return values

    def arguments(self, function: Signature, until: str = "") -> dict[str, Any]:
        arguments: dict[str, Any] = {}
        while self._next() != until:
            named = self.take(_NAMED)
            value = self._value()
            name = named[1] if named else _name_at(function, len(arguments))
            if name in arguments:
                raise ValueError(f"the argument {name} is given twice")
            arguments[name] = value
        self._position += len(until)
        return arguments

    def calls(self, signature: Signature) -> list[tuple[str, Any]]:
        known = {each.name: each for each in signature.callables}
        calls: list[tuple[str, Any]] = []
        while self._next():
            if not (called := self.take(_CALLED)):
                raise self._error("a call such as get(1)")
            if called[1] not in known:
                raise ValueError(f"{signature.name} has no method {called[1]}")
            calls.append((called[1], self.arguments(known[called[1]], until=")")))
        return calls

    def _next(self) -> str:
        """Skips separators, and returns the next character, or "" at the end."""
        self.take(_SEPARATOR)
        return self._text[self._position : self._position + 1]

    def _value(self) -> Any:
        try:
            value, self._position = _DECODER.raw_decode(self._text, self._position)
        except (ValueError, RecursionError):
            raise self._error('a value such as 7, "text", true or [1, 2]') from None
        return value

    def _error(self, wanted: str) -> ValueError:
        found = self._text[self._position : self._position + 30]
        return ValueError(f"expected {wanted}, but found {repr(found) if found else 'the end'}")
