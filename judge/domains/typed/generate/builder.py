"""Draws one value of any kind. What it returns is nearly always valid, and the caller makes sure."""

from math import isqrt
from typing import Any

from msgspec.structs import replace

from judge.core.random import SeededRandom
from judge.domains.typed.expressions import Scope, evaluate, holds
from judge.domains.typed.generate import graphs, grids, sequences, strings
from judge.domains.typed.generate.calls import methods_called
from judge.domains.typed.generate.constraints import Step, enforce, role_of, steered, steps_of
from judge.domains.typed.generate.numbers import (
    Unmet,
    choices,
    distinct_integers,
    numbers,
)
from judge.domains.typed.kinds import (
    MAX_VALUES,
    Array,
    BinaryTree,
    Calls,
    Choice,
    Graph,
    Grid,
    Kind,
    Number,
    Range,
    Record,
    Text,
    clamp,
    has_order,
    sizes_of,
    walk,
)
from judge.domains.typed.promises import amount_of
from judge.domains.typed.shapes import LARGEST, Plan
from judge.domains.typed.structures import level_order
from judge.domains.typed.words import bounds_by_row
from judge.errors import SpecError

_NESTED_VALUES = 400_000  # shared by the collections inside one collection
_MANY_CASES = 100
_REDRAWS = 8  # of one value, before the whole input is drawn again
_SMALL, _LARGE = 50, 1000


class Builder:
    def __init__(self, rng: SeededRandom) -> None:
        self.rng = rng
        self.made = 0  # values, including those that were thrown away
        self.line = 0  # in the spec, of the value that was drawn last
        self._sizes_drawn = 0
        self._texts: list[str] = []
        self._caps: dict[str, int] = {}  # what is left of each `total`

    def record(self, record: Record, outer: Scope, plan: Plan) -> list[Any]:
        scope, steps = dict(outer), steps_of(record)
        for step in steps:
            self.line = step.field.line or self.line
            self._assign(step, scope, plan)
        return [scope[step.field.name] for step in steps]

    def _assign(self, step: Step, scope: dict[str, Any], plan: Plan) -> None:
        field = step.field
        for _ in range(_REDRAWS):
            try:
                scope[field.name] = self._field(step, scope, plan)
            except Unmet as unmet:
                raise Unmet(unmet.reason, unmet.line or field.line) from None
            for condition in step.ready:
                if not holds(condition.text, scope):
                    enforce(condition, step, scope, self.rng)
            broken = next((it for it in step.ready if not holds(it.text, scope)), None)
            if broken is None:
                return
            plan = replace(plan, shape="random", values=self.rng.pick(("near", "any")))
            if self.made > 100 * _LARGE or isinstance(field.kind, Number):
                break
        assert broken
        raise Unmet(broken.reason or f"`{broken.text}` was never true", broken.line)

    def _field(self, step: Step, scope: Scope, plan: Plan) -> Any:
        kind, cap = step.field.kind, self._caps.get(step.field.name)
        if not isinstance(kind, Number) or kind.decimals:
            capped = (
                plan if cap is None else replace(plan, least=min(plan.least, cap), most=min(plan.most, cap))
            )
            return self.value(kind, scope, capped)
        low, high = kind.range.at(scope)
        high = high if cap is None else clamp(cap, low, high)
        if step.role:
            wanted = self._size(low, high, plan, step.role)
        elif step.bounds_others and plan.least == LARGEST and plan.values == "any":
            wanted = high  # such as a capacity or the side of a board, which sets the work as a size does
        elif plan.growing:
            wanted = clamp(min(plan.most, high // 2) if kind.range.names else plan.most, low, high)
        else:  # a capacity matters when it is below the items, and a target when it is above them
            wider = replace(plan, spread=max(3, plan.spread * self.rng.pick((1, 1, 2, 4, 8)) // 3))
            if plan.most <= _LARGE // 2 and plan.values in ("near", "any") and self.rng.chance(0.25):
                wider = replace(plan, values="near", spread=4)
            wanted = min(high, self.values(kind, 1, scope, wider)[0])
        evenly = bool(step.role) and plan.aspect == "even" and plan.least > _LARGE
        return steered(step, wanted, low, high, scope, evenly) if step.ready or step.ahead else wanted

    def _size(self, low: int, high: int, plan: Plan, role: str = "items") -> int:
        if low > high:
            raise Unmet(f"the range {low}..{high} is empty")
        least, most = plan.least, plan.most
        if role == "side":
            least, most = isqrt(least), isqrt(max(0, most - 1)) + (most > 0) + (5 < most <= _SMALL)
        elif role == "edges":
            most *= 2
        elif role == "calls" and 2 < most <= _SMALL:  # it takes several calls to reach a telling state
            least, most = 2 * least, 3 * most
        elif role == "cases" and plan.aspect != "tall":
            least, most = _cases(plan)
        if 0 < plan.most <= _SMALL and low > 1:  # small sizes count from the least that is allowed
            least, most = least + low - 1, most + low - 1
        self._sizes_drawn += 1
        if plan.aspect == ("wide" if self._sizes_drawn == 1 else "tall"):
            return clamp(1, low, high)
        if plan.aspect != "even" and role == "side":
            least, most = plan.least, plan.most
        return self.rng.between(clamp(least, low, high), clamp(most, low, high))

    def _count(self, size: Range, scope: Scope, plan: Plan, role: str = "items") -> int:
        low, high = size.at(scope)
        if high < 0:
            raise Unmet(f"the size {size} is below 0")
        return self._spend(low if low == high else self._size(max(0, low), high, plan, role))

    def _spend(self, count: int) -> int:
        self.made += count + 1
        if count > MAX_VALUES or self.made > 4 * MAX_VALUES:
            message = f"This value makes an input pass the limit of {MAX_VALUES:,} values."
            raise SpecError(message, "Lower its size, or bound it with `require:`.", line=self.line)
        return count

    def value(self, kind: Kind, scope: Scope, plan: Plan) -> Any:
        if isinstance(kind, Record):
            return self.record(kind, scope, plan)
        if isinstance(kind, Text):
            length = self._count(kind.size, scope, plan)
            self._texts.append(strings.text(kind, length, scope, plan, self._texts, self.rng))
            return self._texts[-1]
        if isinstance(kind, Array):
            return self._array(kind, scope, plan)
        if isinstance(kind, Grid):
            self._spend(max(1, kind.height.at(scope)[0]) * max(1, kind.width.at(scope)[0]))
            return grids.grid(
                kind, scope, plan, self.rng, lambda count: self.values(kind.of, count, scope, plan)
            )
        if isinstance(kind, Graph):
            return self._graph(kind, scope, plan)
        if isinstance(kind, BinaryTree):
            return self._binary_tree(kind, scope, plan)
        if isinstance(kind, Calls):
            return self._calls(kind, scope, plan)
        return self.values(kind, 1, scope, plan)[0]

    def values(self, kind: Kind, count: int, scope: Scope, plan: Plan) -> list[Any]:
        if not count:
            return []
        if isinstance(kind, Choice):
            return choices(kind, count, plan, self.rng)
        if isinstance(kind, Number):
            return numbers(kind, count, scope, {}, plan, self.rng)
        if isinstance(kind, Record) and all(isinstance(it.kind, Number | Choice) for it in kind.fields):
            return self._table(kind, count, scope, plan)
        inner = _shared(plan, count, kind)
        return [self.value(kind, scope, inner) for _ in range(count)]

    def _table(self, record: Record, count: int, outer: Scope, plan: Plan) -> list[list[Any]]:
        """Draws rows column by column, which is fast. Only a row that breaks a condition is drawn alone."""
        columns: dict[str, list[Any]] = {}
        for field in record.fields:
            if isinstance(field.kind, Number):
                follows = not field.kind.range.names.isdisjoint(columns)
                column_plan = _column_plan(plan, record, field.name, follows)
                columns[field.name] = numbers(field.kind, count, outer, columns, column_plan, self.rng)
            else:
                columns[field.name] = self.values(field.kind, count, outer, plan)
        rows = list(map(list, zip(*columns.values(), strict=True))) or [[] for _ in range(count)]
        conditions = [it.text for it in record.conditions]
        for field in record.fields:
            if isinstance(field.kind, Number) and not field.kind.range.names.isdisjoint(columns):
                lows, highs = bounds_by_row(field.kind.range, count, outer, columns)
                if not all(map(int.__le__, lows, highs)):
                    conditions.append(f"({field.kind.range.low}) <= ({field.kind.range.high})")
        scope = dict(outer)
        for at, row in enumerate(rows if conditions else ()):
            scope.update(zip(columns, row, strict=True))
            if not all(holds(text, scope) for text in conditions):
                self.made += 20
                rows[at] = self.record(record, outer, plan)
        return rows

    def _distinct(self, kind: Kind, count: int, scope: Scope, plan: Plan) -> list[Any]:
        if isinstance(kind, Number):
            scale = 10**kind.decimals
            units = distinct_integers(*kind.range.at(scope, scale), count, plan, self.rng)
            return [unit / scale for unit in units] if kind.decimals else units
        if isinstance(kind, Choice):
            return self.rng.sample(kind.options, count)
        found: dict[str, Any] = {}
        for _ in range(30):
            wanted = count - len(found) + (count // 10 + 2 if found else 0)
            found |= {repr(item): item for item in self.values(kind, self._spend(wanted), scope, plan)}
            if len(found) >= count:
                return list(found.values())[:count]
            plan = replace(plan, values="any", shape="random", most=max(plan.most, 4), aspect="even")
        raise Unmet(f"{count} distinct values were not found")

    def _array(self, kind: Array, scope: Scope, plan: Plan) -> list[Any]:
        count = self._count(kind.size, scope, plan, role_of(kind))
        if "parents" in kind.traits and isinstance(kind.of, Number):
            return graphs.parents(count, kind.of.range.at(scope)[0], plan.shape, self.rng)
        if "permutation" in kind.traits:
            items = self._distinct(kind.of, count, scope, replace(plan, values="least"))
        elif "distinct" in kind.traits:
            items = self._distinct(kind.of, count, scope, plan)
        elif kind.totals:
            items = self._within_totals(kind, count, scope, plan)
        else:
            items = self.values(kind.of, count, scope, plan)
        shape = "random" if kind.totals or kind.noun == "case" or not has_order(kind.of) else plan.shape
        return sequences.arranged(items, shape, kind.traits, self.rng)

    def _within_totals(self, kind: Array, count: int, scope: Scope, plan: Plan) -> list[Any]:
        assert isinstance(kind.of, Record)
        left = {name: int(evaluate(bound, scope)) for name, bound in kind.totals}
        items, inner, names = [], _shared(plan, count, kind.of), kind.of.names
        for remaining in range(count, 0, -1):
            self._caps |= {name: amount // remaining for name, amount in left.items()}
            items.append(self.record(kind.of, scope, inner))
            left = {name: amount - amount_of(items[-1][names.index(name)]) for name, amount in left.items()}
        return items

    def _graph(self, kind: Graph, scope: Scope, plan: Plan) -> list[list[Any]]:
        nodes, count = self._count(kind.nodes, scope, plan), self._count(kind.size, scope, plan)
        edges = graphs.edges(kind, nodes, count, plan.shape, self.rng)
        if kind.weight:
            for edge, weight in zip(edges, self.values(kind.weight, count, scope, plan), strict=True):
                edge.append(weight)
        return edges

    def _binary_tree(self, kind: BinaryTree, scope: Scope, plan: Plan) -> list[Any]:
        count, rng = self._count(kind.size, scope, plan), self.rng
        low, high = kind.of.range.at(scope)
        searchable = "search" in plan.shape or (plan.shape != "random" and rng.chance(0.4))
        if kind.traits or (searchable and count <= high - low):
            values = self._distinct(kind.of, count, scope, plan)
        else:
            values = self.values(kind.of, count, scope, plan)
        if searchable or "search" in kind.traits:
            values.sort()
        if plan.shape == "nearly-search" and count > 1 and "search" not in kind.traits:
            at = rng.between(1, count - 1)
            swapped = kind.traits or rng.chance(0.6)
            values[at - 1 : at + 1] = values[at], values[at - 1 if swapped else at]
        return level_order(values, graphs.depths(count, plan.shape, rng))

    def _calls(self, kind: Calls, scope: Scope, plan: Plan) -> list[list[Any]]:
        count, rng = self._count(kind.size, scope, plan, role_of(kind)), self.rng
        if count <= _LARGE // 2 and plan.values in ("near", "any"):  # so that their keys meet
            plan = replace(plan, values="near", spread=clamp(plan.spread, 3, isqrt(count) + 2))
        methods = methods_called(kind, count, plan, rng)
        names, arguments = [method.name for method in methods], {}
        for method in kind.methods:
            inner = _shared(plan, count, method.arguments)
            rows = self.values(method.arguments, names.count(method.name), scope, inner)
            arguments[method.name] = iter(
                sequences.arranged(rows, plan.shape, (), rng) if has_order(method.arguments) else rows
            )
        return [[name, *next(arguments[name])] for name in names]


def _cases(plan: Plan) -> tuple[int, int]:
    """Returns the least and the most cases of an input. A large one has one huge case, or many large ones."""
    if plan.least <= _LARGE:
        return 1, min(3, plan.most)
    is_many = plan.least == LARGEST and plan.shape != "random" and plan.variant % 3 == 1
    return (_MANY_CASES, _MANY_CASES) if is_many else (1, 1)


def _shared(plan: Plan, count: int, item: Kind) -> Plan:
    """Returns the plan for each of `count` items, which may be collections themselves."""
    if not any(sizes_of(kind) for kind in walk(item)):
        return plan
    is_case = isinstance(item, Record) and len(item.lines) > 1
    if count <= 3 and is_case:
        return plan
    most = min(plan.most, max(1, _NESTED_VALUES // max(1, count)))
    if plan.most <= _LARGE and plan.aspect == "even":
        return replace(plan, least=0, most=min(most, 2 + isqrt(most)))
    return replace(
        plan, least=min(plan.least, most) if count <= 3 or plan.shape != "random" else 0, most=most
    )


def _column_plan(plan: Plan, record: Record, name: str, follows: bool) -> Plan:
    """Makes ranges such as `l..r` long or short. `follows` is true for the `r`, whose bound uses the `l`."""
    if plan.shape == "short" and follows:
        return replace(plan, values="low")
    leads = any(isinstance(it.kind, Number) and name in it.kind.range.names for it in record.fields)
    if plan.shape == "long" and (follows or leads):
        return replace(plan, values="high" if follows else "low", spread=max(2, min(plan.most // 4, 100)))
    return plan
