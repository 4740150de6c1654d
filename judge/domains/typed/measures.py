"""Finds the bounded quantities of an input, so that `judge verify` can tell whether tests reach them."""

from collections.abc import Iterator
from typing import Any

from judge.domains.interface import Measure
from judge.domains.typed.expressions import Scope, evaluate, names_in
from judge.domains.typed.generate.constraints import steered, steps_of
from judge.domains.typed.kinds import Array, BinaryTree, Calls, Grid, Kind, Number, Record, Text
from judge.domains.typed.resize import length_of

_MEASURED_ITEMS = 200  # of an array whose items have sizes of their own


def measures_of(record: Record, values: list[Any], outer: Scope, totals: Scope) -> Iterator[Measure]:
    """A bound counts only as far as the conditions and the totals let a value reach it."""
    scope = dict(outer)
    constrained = {name for condition in record.conditions for name in names_in(condition.text)}
    for step, value in zip(steps_of(record), values, strict=True):
        name, kind = step.field.name, step.field.kind
        if not isinstance(kind, Number):
            yield from _of_collection(name, kind, value, scope, totals, name not in constrained)
        elif not kind.decimals and (step.role or not (name in constrained or kind.range.names)):
            low, high = kind.range.at(scope)
            high = min(high, totals.get(name, high))
            least, most = (steered(step, end, low, high, scope, False) for end in (low, high))
            yield Measure(name, value, least, most)
        scope[name] = value


def _of_collection(
    name: str, kind: Kind, value: Any, scope: Scope, totals: Scope, free: bool
) -> Iterator[Measure]:
    if isinstance(kind, Text | Array | BinaryTree | Calls) and not kind.size.is_exact and not kind.size.names:
        low, high = kind.size.at(scope)
        yield Measure(f"length of {name}", length_of(kind, value), low, min(high, totals.get(name, high)))
    if not isinstance(kind, Array | Grid | BinaryTree):
        return
    if isinstance(kind.of, Number):
        yield from _of_numbers(name, kind, kind.of, value) if free else ()
    elif isinstance(kind, Array):
        bounds = {total: evaluate(bound, scope) for total, bound in kind.totals}
        for item in value[:_MEASURED_ITEMS]:
            if not isinstance(kind.of, Record):
                yield from _of_collection(f"an item of {name}", kind.of, item, scope, {}, free)
            elif kind.noun == "case":
                yield from measures_of(kind.of, item, scope, bounds)


def _of_numbers(name: str, kind: Array | Grid | BinaryTree, of: Number, value: Any) -> Iterator[Measure]:
    items = [cell for row in value for cell in row] if isinstance(kind, Grid) else value
    present = [item for item in items if item is not None]
    is_permutation = isinstance(kind, Array) and "permutation" in kind.traits
    if present and not (of.range.names or of.decimals or is_permutation):
        yield from (Measure(f"value in {name}", end(present), *of.range.at({})) for end in (min, max))
