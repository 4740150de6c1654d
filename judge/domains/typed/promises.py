"""Checks what a description promises about a whole value. Each function says what is wrong, or returns ""."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from judge.domains.typed.expressions import Scope, evaluate
from judge.domains.typed.kinds import Array, Calls, Graph, Grid, Number, Record
from judge.domains.typed.structures import DisjointSets, has_directed_cycle


def order_flaw(traits: Sequence[str], items: Sequence[Any]) -> str:
    if "sorted" in traits and list(items) != sorted(items):
        return "must be sorted in increasing order"
    if "rotated" in traits and sum(items[at - 1] > items[at] for at in range(len(items))) > 1:
        return "must be a sorted array that has been rotated"
    if "distinct" in traits or "permutation" in traits:
        nested = bool(items) and isinstance(items[0], list)
        for item, count in Counter(map(repr, items) if nested else items).most_common(1):
            if count > 1:
                return f"must be distinct, but {item!s:.40} is there {count} times"
    return ""


def array_flaw(kind: Array, items: list[Any], scope: Scope) -> str:
    if "permutation" in kind.traits and items and isinstance(kind.of, Number):
        low = kind.of.range.at(scope)[0]
        if max(items) >= low + len(items):
            return f"must be a permutation of {low} to {low + len(items) - 1}"
    if "parents" in kind.traits and items and isinstance(kind.of, Number):
        root = kind.of.range.at(scope)[0]
        edges = [(parent - root, node) for node, parent in enumerate(items, 1)]
        if max(items) - root > len(items) or has_directed_cycle(len(items) + 1, edges):
            return f"must give the parents of a tree whose root is {root}"
    for name, bound in kind.totals:
        assert isinstance(kind.of, Record)
        place = kind.of.names.index(name)
        total, most = sum(amount_of(item[place]) for item in items), evaluate(bound, scope)
        if total > most:
            return f"must have a total {name} of at most {most}, not {total}"
    return order_flaw(kind.traits, items)


def amount_of(value: Any) -> Any:
    """Returns what a value adds to a `total`: a number itself, or else its length."""
    return len(value) if isinstance(value, (str, list)) else value


def grid_flaw(kind: Grid, rows: list[list[Any]], scope: Scope) -> str:
    for symbol, allowed in kind.counts:
        low, high = allowed.at(scope)
        if not low <= (count := sum(row.count(symbol) for row in rows)) <= high:
            wanted = f"exactly {low}" if low == high else f"{low} to {high}"
            return f"must have {wanted} of {symbol!r}, not {count}"
    for symbol in kind.pairs:
        if sum(row.count(symbol) for row in rows) == 1:
            return f"must have {symbol!r} twice or not at all"
    if kind.border and rows:
        outermost = {*rows[0], *rows[-1], *(cell for row in rows for cell in row[:1] + row[-1:])}
        if not outermost <= set(kind.border):
            return f"must have only {' or '.join(map(repr, kind.border))} on its border"
    return ""


def graph_flaw(kind: Graph, edges: list[list[Any]], nodes: int) -> str:
    directed = "directed" in kind.traits
    pairs = [(edge[0] - kind.first, edge[1] - kind.first) for edge in edges]
    if "simple" in kind.traits and (flaw := _simplicity_flaw(pairs, directed)):
        return flaw
    if "acyclic" in kind.traits and directed and has_directed_cycle(nodes, pairs):
        return "must have no cycle"
    is_forest = "acyclic" in kind.traits and not directed
    if is_forest or "connected" in kind.traits:
        sets = DisjointSets(nodes)
        joins = sum([sets.join(u, v) for u, v in pairs])
        if is_forest and joins < len(pairs):
            return "must have no cycle"
        if "connected" in kind.traits and joins < nodes - 1:
            return "must be connected"
    return ""


def _simplicity_flaw(pairs: list[tuple[int, int]], directed: bool) -> str:
    if any(u == v for u, v in pairs):
        return "must have no edge from a node to itself"
    if len({(u, v) if directed or u < v else (v, u) for u, v in pairs}) < len(pairs):
        return "must not have the same edge twice"
    return ""


def calls_flaw(kind: Calls, calls: list[list[Any]]) -> str:
    changes = {method.name: method.change for method in kind.methods if method.change is not None}
    held = 0
    for number, call in enumerate(calls, 1):
        if call[0] in changes:
            if changes[call[0]] <= 0 and held < max(1, -changes[call[0]]):
                return f"must not call {call[0]} when nothing is held, as call {number} does"
            held += changes[call[0]]
    return ""
