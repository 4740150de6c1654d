"""Steers values toward the conditions, so that few have to be thrown away."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from msgspec import Struct

from judge.core.random import SeededRandom
from judge.domains.typed.expressions import (
    ExpressionError,
    Scope,
    evaluate,
    holds,
    items_of,
    names_in,
    syntax_of,
)
from judge.domains.typed.kinds import (
    Array,
    BinaryTree,
    Calls,
    Condition,
    Field,
    Graph,
    Grid,
    Kind,
    Number,
    Record,
    clamp,
    size_names,
    sizes_of,
    walk,
)


class Step(Struct, frozen=True):
    """One value of a record, and what to know while drawing it."""

    field: Field
    role: str  # "" unless it is a size: a grid's "side", or "edges", "cases", "calls" or "items"
    ready: tuple[Condition, ...]  # those that can be tested once it is drawn
    ahead: tuple[Condition, ...]  # those that also need later integers
    later: tuple[Field, ...]  # the later integers
    bounds_others: bool  # it is in the upper bound of other numbers


@lru_cache(maxsize=256)
def steps_of(record: Record) -> list[Step]:
    fields, names, sizes = record.fields, record.names, size_names(record)
    conditions = [*record.conditions, *(it for field in fields for it in _implied(field))]
    last = {it: max(map(names.index, names_in(it.text) & set(names)), default=0) for it in conditions}
    bounding = _bounding_names(record)
    steps = []
    for place, field in enumerate(fields):
        later = tuple(it for it in fields[place + 1 :] if isinstance(it.kind, Number))
        others = set(names[place + 1 :]) - {it.name for it in later}
        ready = tuple(it for it in conditions if last[it] == place)
        mine = (it for it in conditions if field.name in names_in(it.text) and last[it] > place)
        ahead = tuple(it for it in mine if others.isdisjoint(names_in(it.text)))
        role = _role(record, field.name) if field.name in sizes else ""
        steps.append(Step(field, role, ready, ahead, later, field.name in bounding))
    return steps


def _bounding_names(record: Record) -> set[str]:
    """Returns the integers with fixed bounds that are in the upper bound of another number."""
    used = {name for it in walk(record) if isinstance(it, Number) for name in names_in(it.range.high)}
    return used & {it.name for it in record.fields if isinstance(it.kind, Number) and not it.kind.range.names}


def _role(record: Record, name: str) -> str:
    kind = next(kind for kind in walk(record) if any(name in size.names for size in sizes_of(kind)))
    if isinstance(kind, Graph) and name not in kind.nodes.names:
        return "edges"
    return role_of(kind)


def role_of(kind: Kind) -> str:
    """Says what a kind's size counts. Cases are few only if each has a size of its own."""
    if isinstance(kind, Array) and kind.noun == "case" and _has_own_size(kind.of):
        return "cases"
    if isinstance(kind, Calls):
        return "calls"
    return "side" if isinstance(kind, Grid) else "items"


def _has_own_size(item: Kind) -> bool:
    own = {name for kind in walk(item) if isinstance(kind, Record) for name in kind.names}
    return any(not size.is_exact or size.names & own for kind in walk(item) for size in sizes_of(kind))


def _implied(field: Field) -> Iterator[Condition]:
    """Yields what earlier values must meet, for this value to exist at all."""
    kind, facts = field.kind, []
    if isinstance(kind, Number) and kind.range.names:
        facts.append((f"({kind.range.low}) <= ({kind.range.high})", f"the range of {field.name} is empty"))
    if isinstance(kind, Graph):
        facts += [(text, f"no graph like {field.name} has that many edges") for text in _edge_bounds(kind)]
    if isinstance(kind, Grid) and kind.counts:
        margin = 2 if kind.border else 0
        area = f"max(0, {kind.height}-{margin}) * max(0, {kind.width}-{margin})"
        needed = "+".join(f"({allowed.low})" for _, allowed in kind.counts)
        facts.append((f"{area} >= {needed}", f"{field.name} is too small for the symbols that it must hold"))
    distinct = isinstance(kind, Array | BinaryTree) and {"distinct", "search"} & set(kind.traits)
    if distinct and isinstance(kind, Array | BinaryTree) and isinstance(kind.of, Number):
        count = f"(({kind.of.range.high}) - ({kind.of.range.low})) * {10**kind.of.decimals} + 1"
        facts.append((f"({kind.size.low}) <= {count}", f"{field.name} needs more distinct values than exist"))
    for text, reason in facts:
        with suppress(ExpressionError):  # too long to be an expression: the value is then found by trial
            names_in(text)
            yield Condition(text, field.line, reason)


def _edge_bounds(kind: Graph) -> Iterator[str]:
    n, m, traits = f"({kind.nodes})", f"({kind.size})", set(kind.traits)
    yield f"{m} >= {n} - 1 >= 0" if "connected" in traits else f"{m} == 0 or {n} > 0"
    if "acyclic" in traits:
        yield f"{m} == 0 or {n} > {1 if 'directed' in traits else m}"
    if "simple" in traits:
        yield f"{m} * {1 if 'directed' in traits and 'acyclic' not in traits else 2} <= {n} * ({n} - 1)"


def steered(step: Step, wanted: int, low: int, high: int, scope: Scope, evenly: bool) -> int:
    """Returns an integer near `wanted` that meets the conditions and leaves room for later integers.

    With `evenly`, later integers get room to be as large as this one, as for a square under `h*w <= 10**5`.
    """
    name = step.field.name

    def is_ready(value: int) -> bool:
        return all(holds(it.text, {**scope, name: value}) for it in step.ready)

    def has_room(value: int) -> bool:
        targets = [value] if evenly else [-(10**30), value, 10**30]
        futures = [_future(step, {**scope, name: value}, target) for target in targets]
        return is_ready(value) and all(any(holds(it.text, future) for future in futures) for it in step.ahead)

    for test in [has_room, is_ready] if step.ahead else [is_ready]:
        if (found := _nearest(test, wanted, low, high)) is not None:
            return found
    return wanted


def _future(step: Step, scope: dict[str, Any], target: int) -> Scope:
    for field in step.later:
        assert isinstance(field.kind, Number)
        with suppress(ExpressionError):
            scope[field.name] = clamp(target, *field.kind.range.at(scope))
    return scope


def _nearest(test: Callable[[int], bool], wanted: int, low: int, high: int) -> int | None:
    for distance in 0, -1, 1, -2, 2, -3, 3:
        if low <= wanted + distance <= high and test(wanted + distance):
            return wanted + distance
    doublings = (sign << power for power in range(2, 64) for sign in (-1, 1))
    for good in dict.fromkeys([*(clamp(wanted + step, low, high) for step in doublings), low, high]):
        if test(good):
            bad = wanted
            while abs(good - bad) > 1:
                middle = (good + bad) // 2
                good, bad = (middle, bad) if test(middle) else (good, middle)
            return good
    return None


def enforce(condition: Condition, step: Step, scope: dict[str, Any], rng: SeededRandom) -> None:
    """Makes `grid[0][0] == 0`, `name == ...` or `count(name, x) == 1` true by changing the step's value."""
    name = step.field.name
    if not (sides := _sides(condition)):
        return
    with suppress(ExpressionError, LookupError, TypeError):
        left, value = sides[0], evaluate(ast.unparse(sides[1]), scope)
        if isinstance(left, ast.Subscript):
            evaluate(ast.unparse(left.value), scope)[evaluate(ast.unparse(left.slice), scope)] = value
        elif ast.unparse(left) == name and type(value) is type(scope[name]):
            scope[name] = value
        elif symbol := _counted(condition, name):
            counted = [evaluate(it, scope) for other in step.ready if (it := _counted(other, name))]
            scope[name] = _with_count(scope[name], evaluate(symbol, scope), value, counted, rng)


def _sides(condition: Condition) -> tuple[ast.expr, ast.expr] | None:
    """Returns the two sides of an equation."""
    syntax = syntax_of(condition.text)
    if isinstance(syntax, ast.Compare) and [type(op) for op in syntax.ops] == [ast.Eq]:
        return syntax.left, syntax.comparators[0]
    return None


def _counted(condition: Condition, name: str) -> str:
    """Returns the `x` of `count(name, x) == ...`, or "" for any other condition."""
    match _sides(condition):
        case ast.Call(ast.Name("count"), [ast.Name(values), symbol]), _ if values == name:
            return ast.unparse(symbol)
    return ""


def _with_count(value: Any, symbol: Any, count: int, counted: list[Any], rng: SeededRandom) -> Any:
    """Returns a copy in which `count` items are the symbol. Other counted symbols stay as they are."""
    items = list(items_of(value))
    others = [item for item in items if item not in counted]
    places = [at for at, item in enumerate(items) if item == symbol or item not in counted]
    if not others or not 0 <= count <= len(places):
        return value
    items = [rng.pick(others) if item == symbol else item for item in items]
    for at in rng.sample(places, count):
        items[at] = symbol
    return "".join(items) if isinstance(value, str) else _refilled(value, iter(items))


def _refilled(value: Any, items: Iterator[Any]) -> Any:
    if isinstance(value, list):
        return [_refilled(part, items) for part in value]
    return None if value is None else next(items)
