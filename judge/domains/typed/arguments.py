"""Converts between an input and the calls of a function or a class. Parameters name the input's values."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from judge.core.gc_pause import gc_paused
from judge.core.text import did_you_mean
from judge.domains.errors import InvalidInput
from judge.domains.typed.expressions import ExpressionError, names_in
from judge.domains.typed.kinds import (
    Array,
    BinaryTree,
    Calls,
    Choice,
    Field,
    Graph,
    Grid,
    Kind,
    Number,
    Record,
    Text,
    clamp,
    edge_record,
    walk,
)
from judge.domains.typed.parse import parse
from judge.domains.typed.ranges import Spans, span_of
from judge.domains.typed.render import render
from judge.domains.typed.resize import derived_sizes
from judge.errors import SpecError
from judge.values.signature import Call, Signature
from judge.values.types import INTEGER_BITS, depth_of, item_of

Convert = Callable[[Any], Any]
_BOOLS = {"true": True, "false": False, "1": True, "0": False}


class TypedCalls(Struct, frozen=True):
    record: Record
    signature: Signature

    @gc_paused()
    def calls(self, input: bytes) -> list[Call]:
        """Returns the calls that an input stands for. Raises InvalidInput."""
        values = parse(self.record, input.decode(errors="replace"))
        calls = [_caller(self.signature, self.record)(values)]
        for place, kind in self._calls_fields():
            methods = {method.name: method for method in self.signature.methods}
            callers = {it.name: _caller(methods[it.name], it.arguments) for it in kind.methods}
            calls += [callers[call[0]](call[1:]) for call in values[place]]
        return calls

    def input_of(self, calls: Sequence[Call]) -> bytes:
        """Returns the input that stands for these calls. Raises InvalidInput."""
        given = _named(self.signature, self.record, calls[0])
        for place, kind in self._calls_fields():
            methods = {method.name: method for method in self.signature.methods}
            records = {method.name: method.arguments for method in kind.methods}
            if unknown := [call.name for call in calls[1:] if call.name not in records]:
                raise InvalidInput(f"the tests never call {unknown[0]}")
            given[self.record.names[place]] = [
                [
                    call.name,
                    *_completed(records[call.name], _named(methods[call.name], records[call.name], call)),
                ]
                for call in calls[1:]
            ]
        try:
            values = _completed(self.record, given)
            text = render(self.record, values)
            if parse(self.record, text) == values:
                return text.encode()
        except InvalidInput as error:
            raise InvalidInput(error.message) from None  # the caller never saw these lines
        except (ValueError, TypeError, StopIteration):
            pass
        raise InvalidInput("a row, a string or a number does not have the form that the statement gives")

    def check(self) -> None:
        """Raises SpecError unless each parameter names a value that fits its type."""
        spans = _spans(self.record, {})
        _check_parameters(self.signature, self.record, spans)
        fields = list(self._calls_fields())
        if self.signature.methods and len(fields) != 1:
            raise SpecError("A class needs one value of the kind `calls` in `input:`.")
        methods = {method.name: method for method in self.signature.methods}
        for method in (method for _, kind in fields for method in kind.methods):
            if method.name not in methods:
                raise SpecError(
                    f"The class has no method {method.name!r}.", did_you_mean(method.name, methods)
                )
            _check_parameters(methods[method.name], method.arguments, _spans(method.arguments, spans))

    @property
    def may_overflow(self) -> bool:
        """Whether a bound depends on other values, so that `check` cannot always tell that it fits."""
        return any(isinstance(kind, Number) and kind.range.names for kind in walk(self.record))

    def _calls_fields(self) -> Iterator[tuple[int, Calls]]:
        for place, field in enumerate(self.record.fields if self.signature.methods else ()):
            if isinstance(field.kind, Calls):
                yield place, field.kind


def _spans(record: Record, outer: Spans) -> Spans:
    """Returns the extremes of the record's integers, except for those that a condition may narrow."""
    spans = dict(outer)
    constrained = {name for condition in record.conditions for name in names_in(condition.text)}
    for field in record.fields:
        is_free = field.name not in constrained
        if is_free and isinstance(field.kind, Number) and (span := span_of(field.kind.range, spans)):
            spans[field.name] = span
    return spans


def _check_parameters(function: Signature, record: Record, spans: Spans) -> None:
    for name, type in function.parameters:
        if name not in record.names:
            hint = did_you_mean(name, record.names) or f"Its values are {', '.join(record.names) or 'none'}."
            raise SpecError(f"The parameter {name} of {function.name} is not a value of the input.", hint)
        if not _fits(record.fields[record.names.index(name)].kind, type, spans):
            hint = "An int holds 32 bits and a long 64. A char is one ASCII character."
            raise SpecError(f"The values that `input:` allows for {name} do not fit the type {type}.", hint)


def _items_of(kind: Kind) -> list[Kind]:
    """Returns the kinds of the items that a value has when it is passed as an array."""
    if isinstance(kind, Grid):
        return [Array(kind.width, kind.of)]
    if isinstance(kind, Record):
        return [field.kind for field in kind.fields]
    if isinstance(kind, Graph):
        return [edge_record(kind)]
    return [kind.of] if isinstance(kind, Array | Text) else []


def _fits(kind: Kind, type: str, spans: Spans) -> bool:
    if isinstance(kind, Record):
        spans = _spans(kind, spans)
    if type == "TreeNode":
        return isinstance(kind, BinaryTree) and _fits(kind.of, "int", spans)
    if isinstance(kind, Record) and len(kind.fields) == 1 and not depth_of(type):
        return _fits(kind.fields[0].kind, type, spans)
    if type == "ListNode" or depth_of(type):
        items = _items_of(kind)
        return bool(items) and all(
            _fits(item, "int" if type == "ListNode" else item_of(type), spans) for item in items
        )
    if type == "string" and isinstance(kind, Array):
        return _fits(kind.of, "char", spans)
    if isinstance(kind, Number):
        kind = _ends(kind, spans)
    if isinstance(kind, Choice):
        return all(_holds(type, option) for option in kind.options)
    return type == "string" and isinstance(kind, Text)


def _ends(kind: Number, spans: Spans) -> Choice:
    """Returns the least and the greatest value, as far as they are known without an input."""
    ends = span_of(kind.range, spans) or (0, 1)
    return Choice((0.5,) if kind.decimals else ends)


def _holds(type: str, value: Any) -> bool:
    text = str(value)
    if type in INTEGER_BITS:
        limit = 1 << INTEGER_BITS[type] - 1
        return text.removeprefix("-").isdecimal() and -limit <= int(text) < limit
    if type == "double":
        return not isinstance(value, str)
    return text in _BOOLS if type == "bool" else type == "string" or (len(text) == 1 and text.isascii())


def _caller(function: Signature, record: Record) -> Callable[[list[Any]], Call]:
    places = [record.names.index(name) for name, _ in function.parameters]
    steps = [
        (at, _converter(record.fields[at].kind, type))
        for at, (_, type) in zip(places, function.parameters, strict=True)
    ]
    return lambda values: Call(
        function.name, [convert(values[at]) if convert else values[at] for at, convert in steps]
    )


def _converter(kind: Kind, type: str) -> Convert | None:
    """Returns the function that makes a value into an argument, or None if it already is one."""
    if type in ("TreeNode", "ListNode"):
        return _converter(kind, "int[]") if type == "ListNode" else None
    if isinstance(kind, Record) and not depth_of(type):
        only = _converter(kind.fields[0].kind, type)
        return lambda row: only(row[0]) if only else row[0]
    if depth_of(type):
        each = [_converter(item, item_of(type)) for item in _items_of(kind)]
        if not any(each):
            return list if isinstance(kind, Text) else None
        return lambda items: [
            it(item) if (it := each[at % len(each)]) else item for at, item in enumerate(items)
        ]
    return _scalar_converter(kind, type)


def _scalar_converter(kind: Kind, type: str) -> Convert | None:
    if isinstance(kind, Array):
        return lambda cells: "".join(map(str, cells))
    is_text = isinstance(kind, Text) or (isinstance(kind, Choice) and isinstance(kind.options[0], str))
    if type in ("char", "string"):
        return None if is_text else str
    if type == "bool":
        return lambda value: _BOOLS[str(value)]
    return float if type == "double" else int if is_text else None


def _named(function: Signature, record: Record, call: Call) -> dict[str, Any]:
    kinds = {field.name: field.kind for field in record.fields}
    return {
        name: _value(kinds[name], it)
        for (name, _), it in zip(function.parameters, call.arguments, strict=True)
    }


def _value(kind: Kind, argument: Any) -> Any:
    """Undoes a converter."""
    if isinstance(kind, Choice):
        words = [str(argument).lower(), str(int(argument))] if isinstance(argument, bool) else [str(argument)]
        return next((option for option in kind.options if str(option) in words), argument)
    if isinstance(kind, Number):
        is_whole = (
            isinstance(argument, bool) or str(argument).removesuffix(".0").removeprefix("-").isdecimal()
        )
        return int(argument) if is_whole and not kind.decimals else argument
    if isinstance(kind, Text):
        return "".join(map(str, argument))
    if isinstance(kind, Record):
        row = argument if isinstance(argument, list) else [argument]
        if len(row) != len(kind.fields):
            raise InvalidInput(f"a row must have {len(kind.fields)} values, not {len(row)}")
        return [_value(field.kind, item) for field, item in zip(kind.fields, row, strict=True)]
    items = _items_of(kind)
    return [_value(items[0], item) for item in argument] if items else argument


def _completed(record: Record, given: dict[str, Any]) -> list[Any]:
    """Adds the values that are not parameters. They are sizes, or else they take their simplest value."""
    scope = derived_sizes(record, given) | given
    for field in record.fields:
        if isinstance(field.kind, Graph) and field.name in given and field.kind.nodes.low in record.names:
            nodes = max((max(edge[:2]) for edge in given[field.name]), default=field.kind.first)
            scope.setdefault(field.kind.nodes.low, nodes - field.kind.first + 1)
    for field in record.fields:
        if field.name not in scope:
            scope[field.name] = _simplest(field, scope)
    return [scope[name] for name in record.names]


def _simplest(field: Field, scope: dict[str, Any]) -> Any:
    if isinstance(field.kind, Choice):
        return field.kind.options[0]
    try:
        if isinstance(field.kind, Number):
            return clamp(0, *field.kind.range.at(scope))
    except ExpressionError:
        pass
    raise InvalidInput(f"the arguments do not tell what {field.name} is")
