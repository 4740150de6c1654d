"""Adds a spec's `require:` and `where:` to its description."""

import ast
from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from judge.core.text import did_you_mean
from judge.core.yaml.nodes import Node
from judge.domains.typed.expressions import names_in, syntax_of
from judge.domains.typed.keys import characters_of, text_of
from judge.domains.typed.kinds import (
    Array,
    BinaryTree,
    Calls,
    Choice,
    Condition,
    Field,
    Graph,
    Grid,
    Kind,
    Number,
    Range,
    Record,
    Text,
    is_word,
    walk,
)
from judge.domains.typed.ranges import check_expression, range_of, refuse_scan
from judge.errors import SpecError

Known = dict[str, Kind]


def with_conditions(record: Record, nodes: Sequence[Node]) -> Record:
    """Gives each condition to the outermost records that know its names: `l != r` holds in every row."""
    conditions = []
    for node in nodes:
        text = text_of(node, "a condition such as `s != t`")
        check_expression(text, node.line, _all_fields(record))
        syntax = syntax_of(text)
        if isinstance(syntax, ast.BoolOp) and isinstance(syntax.op, ast.And):
            conditions += [Condition(ast.unparse(part), node.line) for part in syntax.values]
        else:
            conditions.append(Condition(text.strip(), node.line))
    placed: set[Condition] = set()

    def attach(inner: Record, outer: Known) -> Record:
        known = outer.keys() | set(inner.names)
        ready = [it for it in conditions if names_in(it.text) <= known]
        own = [it for it in ready if inner is record or not names_in(it.text) <= outer.keys()]
        for condition in own:
            refuse_scan(condition.text, condition.line, outer)
        placed.update(own)
        return replace(inner, conditions=(*inner.conditions, *own))

    result = _each_record(record, {}, attach)
    for condition in (it for it in conditions if it not in placed):
        message = f"The names in `{condition.text}` are never known together."
        raise SpecError(
            message, "A condition on a row may use its names and earlier ones.", line=condition.line
        )
    return result


def narrowed(record: Record, where: Mapping[str, Node]) -> Record:
    """Returns the description with tighter bounds. For a collection, they are the bounds of its items."""
    fields = _all_fields(record)
    for name, node in where.items():
        if name not in fields:
            raise SpecError(
                f"The input has no value named {name!r}.", did_you_mean(name, fields), line=node.line
            )

    def narrow(inner: Record, outer: Known) -> Record:
        known = dict(outer)

        def field_of(field: Field) -> Field:
            if node := where.get(field.name):
                field = Field(field.name, _narrow(field.kind, node, known), node.line)
            known[field.name] = field.kind
            return field

        return _with_fields(inner, field_of)

    return _each_record(record, {}, narrow)


def _narrow(kind: Kind, node: Node, known: Known) -> Kind:
    if isinstance(kind, Number):
        return replace(kind, range=_intersection(kind.range, node, known, 10**kind.decimals))
    if isinstance(kind, Choice):
        return _fewer(kind, node)
    if isinstance(kind, Text):  # tighter bounds must not change how an input is laid out
        kind = replace(kind, fills_line=not is_word(kind))
    if isinstance(kind, Text) and not kind.size.is_exact and str(node.value)[:1].isdigit():
        return replace(kind, size=_intersection(kind.size, node, known))
    if isinstance(kind, Graph) and kind.weight:
        return replace(kind, weight=_narrow(kind.weight, node, known))
    if isinstance(kind, Text | Array | Grid | BinaryTree):
        return replace(kind, of=_narrow(kind.of, node, known))
    raise SpecError("This value has no bounds of its own.", "Name a value inside it.", line=node.line)


def _intersection(bounds: Range, node: Node, known: Known, scale: int = 1) -> Range:
    tighter = range_of(node, known)
    both = Range(f"max({bounds.low}, {tighter.low})", f"min({bounds.high}, {tighter.high})")
    for candidate in tighter, both:
        if not candidate.names and (ends := candidate.at({}, scale))[0] > ends[1]:
            raise SpecError(f"No value is both in {bounds} and in {tighter}.", line=node.line)
    return both if both.names or scale > 1 else Range(*map(str, both.at({})))


def _fewer(choice: Choice, node: Node) -> Choice:
    if isinstance(node.value, list):
        words = [item.value for item in node.value]
        kept = [str(option) in words for option in choice.options]
    elif isinstance(choice.options[0], int):
        low, high = range_of(node, {}).at({})
        kept = [low <= option <= high for option in choice.options]
    else:
        words = [node.value, *characters_of(node).options]
        kept = [option in words for option in choice.options]
    if not any(kept):
        raise SpecError("This leaves nothing to choose from.", line=node.line)
    options = tuple(option for option, keep in zip(choice.options, kept, strict=True) if keep)
    return Choice(options, tuple(weight for weight, keep in zip(choice.weights, kept, strict=False) if keep))


def _all_fields(record: Record) -> Known:
    return {
        field.name: field.kind for kind in walk(record) if isinstance(kind, Record) for field in kind.fields
    }


def _with_fields(record: Record, change: Callable[[Field], Field]) -> Record:
    lines = (line if isinstance(line, str) else tuple(map(change, line)) for line in record.lines)
    return replace(record, lines=tuple(lines))


def _each_record(record: Record, outer: Known, change: Callable[[Record, Known], Record]) -> Record:
    """Changes this record and every record inside it. Each is given the names that come before it."""
    known = dict(outer)

    def inside(kind: Kind) -> Kind:
        if isinstance(kind, Record):
            return _each_record(kind, dict(known), change)
        if isinstance(kind, Calls):
            return replace(
                kind, methods=tuple(replace(it, arguments=inside(it.arguments)) for it in kind.methods)
            )
        return replace(kind, of=inside(kind.of)) if isinstance(kind, Array) else kind

    def field_of(field: Field) -> Field:
        field = replace(field, kind=inside(field.kind))
        known[field.name] = field.kind
        return field

    return _with_fields(change(record, outer), field_of)
