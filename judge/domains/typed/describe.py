"""Writes the statement's sections about the input and its limits, in Markdown."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from judge.core.text import listing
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
    Range,
    Record,
    Text,
    is_inline,
)

_TRAITS = {
    "sorted": "is sorted in increasing order",
    "distinct": "has no value twice",
    "rotated": "was sorted in increasing order, and then its first items may have been moved to its end",
    "parents": "gives the parent of each node of a tree in order, except for the first node, the root",
    "search": "is a binary search tree with distinct values",
    "connected": "is connected",
    "simple": "has no edge twice, and no edge from a node to itself",
    "acyclic": "has no cycle",
}


def sections(record: Record) -> str:
    limits = "\n".join(f"- {limit}" for limit in dict.fromkeys(_record_limits(record)))
    return "## Input\n\n" + "\n".join(_layout(record)) + f"\n\n## Limits\n\n{limits}"


def code(text: object) -> str:
    text = str(text)
    return f"`` {text} ``" if "`" in text else f"`{text}`"


def _formula(text: str) -> str:
    """Writes `10**9` as `10^9`, and `100000` as `100,000`."""
    return f"{int(text):,}" if re.fullmatch(r"-?\d{5,}", text) else text.replace("**", "^")


def _with_signs(formula: str) -> str:
    return formula.replace(" <= ", " ≤ ").replace(" >= ", " ≥ ").replace(" != ", " ≠ ")


def _many(size: Range, noun: str) -> str:
    if size.is_exact:
        return f"one {noun}" if size.low == "1" else f"{code(_formula(size.low))} {noun}s"
    return f"{code(_formula(size.low))} to {code(_formula(size.high))} {noun}s"


def _noun(kind: Kind) -> str:
    if isinstance(kind, Number):
        return "number" if kind.decimals else "integer"
    if isinstance(kind, Choice):
        if isinstance(kind.options[0], int):
            return "integer"
        return "character" if max(map(len, kind.options)) == 1 else "word"
    return "string" if isinstance(kind, Text) else "item"


def _layout(record: Record) -> Iterator[str]:
    for line in record.lines:
        if isinstance(line, str):
            yield f"- The line {code(line)}." if line else "- An empty line."
        elif is_inline(line[0].kind):
            yield f"- A line with {_inline(line)}."
        else:
            yield from _block(code(line[0].name), line[0].kind)


def _inline(fields: Sequence[Field]) -> str:
    phrases = []
    for noun, run in groupby(
        fields, lambda it: _noun(it.kind) if isinstance(it.kind, Number | Choice | Text) else ""
    ):
        named = list(run)
        if noun:
            phrases.append(
                f"the {noun}{'s' if len(named) > 1 else ''} {listing(code(it.name) for it in named)}"
            )
        else:
            phrases += [f"{code(it.name)}: {_content(it.kind)}" for it in named]
    return ", then ".join(phrases)


def _content(kind: Kind) -> str:
    """Says what a value on one line consists of."""
    if isinstance(kind, Record):
        return _inline(kind.fields)
    if isinstance(kind, BinaryTree):
        return (
            f"a binary tree of {_many(kind.size, 'node')} in level order. The root is followed by the"
            " two children of each node, with `null` for a missing child, but none at the end"
        )
    return _many(kind.size, _noun(kind.of)) if isinstance(kind, Array) else f"one {_noun(kind)}"


def _block(name: str, kind: Kind) -> Iterator[str]:
    if isinstance(kind, Grid):
        gap = "with spaces between them" if kind.spaced else "with no spaces between them"
        cells = _many(kind.width, _noun(kind.of))
        yield f"- The grid {name}: {_many(kind.height, 'line')} of {cells}, {gap}."
    elif isinstance(kind, Graph):
        ends = (
            "the node that it leaves and the node that it enters"
            if "directed" in kind.traits
            else "its two nodes"
        )
        weight = ", and then its weight" if kind.weight else ""
        yield f"- {name}: {_many(kind.size, 'line')}, each with one edge: {ends}{weight}."
    elif isinstance(kind, Calls):
        forms = (code(" ".join([method.name, *method.arguments.names])) for method in kind.methods)
        yield f"- {name}: {_many(kind.size, 'line')}, each with one call: {listing(forms, 'or')}."
    elif isinstance(kind, Array):
        yield from _array_block(name, kind)


def _array_block(name: str, kind: Array) -> Iterator[str]:
    if is_inline(kind.of):
        yield f"- {name}: {_many(kind.size, 'line')}, each with {_content(kind.of)}."
    else:
        yield f"- {name}: {_many(kind.size, kind.noun)}, one after another. Each has:"
        lines = _layout(kind.of) if isinstance(kind.of, Record) else _block(f"of {name}", kind.of)
        yield from (f"  {line}" for line in lines)
    if kind.until:
        yield f"- The line {code(kind.until)}, which follows the last {kind.noun}."


def _record_limits(record: Record) -> Iterator[str]:
    for field in record.fields:
        yield from _limits(field.name, field.kind)
    yield from (code(_with_signs(_formula(condition.text))) for condition in record.conditions)


def _between(bounds: Range, name: str) -> str:
    low, high = _formula(bounds.low), _formula(bounds.high)
    return code(f"{name} = {low}" if bounds.is_exact else f"{low} ≤ {name} ≤ {high}")


def _limits(name: str, kind: Kind) -> Iterator[str]:
    if isinstance(kind, Number):
        yield _between(kind.range, name) + (f", with {kind.decimals} decimals" if kind.decimals else "")
    elif isinstance(kind, Choice):
        yield f"{code(name)} is {_options(kind.options)}."
    elif isinstance(kind, Record):
        yield from _record_limits(kind)
    elif isinstance(kind, Grid):
        yield from _grid_limits(name, kind)
    elif isinstance(kind, Graph):
        yield from _graph_limits(name, kind)
    elif isinstance(kind, Calls):
        yield from _calls_limits(name, kind)
    else:
        yield from _sequence_limits(name, kind)


def _sequence_limits(name: str, kind: Text | Array | BinaryTree) -> Iterator[str]:
    if isinstance(kind, Text):
        yield f"{code(name)} has {_many(kind.size, 'character')}. Each is {_options(kind.of.options)}."
    elif isinstance(kind, BinaryTree):
        yield f"{code(name)} has {_many(kind.size, 'node')}, and {_between(kind.of.range, 'value')} in each."
    else:
        yield f"{code(name)} has {_many(kind.size, kind.noun)}."
        yield from _limits(f"{name}[{'ijk'[min(2, name.count('['))]}]", kind.of)
        for total, bound in kind.totals:
            yield f"The total of {code(total)} over all {kind.noun}s is at most {code(_formula(bound))}."
    if "permutation" in kind.traits and isinstance(kind.of, Number):
        yield f"{code(name)} is a permutation of the integers that start at {code(kind.of.range.low)}."
    yield from (f"{code(name)} {_TRAITS[trait]}." for trait in kind.traits if trait in _TRAITS)


def _grid_limits(name: str, kind: Grid) -> Iterator[str]:
    yield f"{code(name)} has {_many(kind.height, 'row')} and {_many(kind.width, 'column')}."
    yield from _limits(f"{name}[r][c]", kind.of)
    for symbol, allowed in (count for count in kind.counts if count[0] not in kind.pairs):
        exactly = "exactly " if allowed.is_exact else ""
        yield f"{code(name)} has {exactly}{_many(allowed, 'cell')} with {code(symbol)}."
    if kind.pairs:
        yield f"A symbol that is {_options(kind.pairs)} is in {code(name)} twice or not at all."
    if kind.border:
        yield f"Each cell on the border of {code(name)} is {_options(kind.border)}."


def _graph_limits(name: str, kind: Graph) -> Iterator[str]:
    what = ("a directed " if "directed" in kind.traits else "an undirected ") + (
        "tree" if kind.is_tree else "graph"
    )
    nodes = f"{_many(kind.nodes, 'node')}, numbered from {kind.first}"
    yield f"{code(name)} is {what} with {_many(kind.size, 'edge')} on {nodes}."
    if kind.weight:
        yield from _limits("weight", kind.weight)
    if not kind.is_tree and not {"simple", "acyclic"} & set(kind.traits):
        yield "An edge may be there more than once, and may join a node to itself."
    if not kind.is_tree:
        yield from (f"The graph {_TRAITS[trait]}." for trait in kind.traits if trait in _TRAITS)


def _calls_limits(name: str, kind: Calls) -> Iterator[str]:
    yield f"There are {_many(kind.size, 'call')}."
    for method in kind.methods:
        yield from _record_limits(method.arguments)
    if needy := [code(it.name) for it in kind.methods if it.change is not None and it.change <= 0]:
        yield f"There is no call of {listing(needy, 'or')} while the object is empty."


def _options(options: Sequence[object]) -> str:
    """Lists options, and shortens runs such as `a` to `z`."""

    def order(option: object) -> int:
        return option if isinstance(option, int) else ord(str(option)) if len(str(option)) == 1 else -9

    phrases = []
    for _, run in groupby(enumerate(options), lambda pair: order(pair[1]) - pair[0]):
        words = ["a space" if option == " " else code(option) for _, option in run]
        phrases += [f"{words[0]} to {words[-1]}"] if len(words) > 4 else words
    return listing(phrases, "or")
