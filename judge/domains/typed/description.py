"""Reads `input:` from a spec's YAML. Every fault is a SpecError with its line."""

import keyword
import re
from typing import Any

from msgspec.structs import replace

from judge.core.yaml.nodes import Node
from judge.domains.typed import keys as read
from judge.domains.typed.keys import Keys
from judge.domains.typed.kinds import (
    MAX_VALUES,
    Array,
    BinaryTree,
    Calls,
    Choice,
    Field,
    Graph,
    Kind,
    Method,
    Number,
    Range,
    Record,
    Text,
    has_order,
    is_inline,
    is_word,
    sizes_of,
)
from judge.domains.typed.ranges import RANGE_HINT, range_of, refuse_scan, span_of
from judge.errors import SpecError

MAX_NAMES = 100


def read_input(node: Node) -> Record:
    return _Names({}, {}).record(node, may_run_on=True)


class _Names:
    """Reads values, and remembers the names that later values may use."""

    def __init__(self, outer: dict[str, Kind], spans: dict[str, tuple[int, int]]) -> None:
        self.outer = outer
        self.known = dict(outer)
        self.spans = dict(spans)  # the least and greatest value of each integer, where that is plain

    def record(self, node: Node, may_run_on: bool = False) -> Record:
        inner = _Names(self.known, self.spans)
        nodes = read.items_of(node)
        record = Record(
            tuple(
                line.value if isinstance(line.value, str) and line.style else inner._line(line)
                for line in nodes
            )
        )
        if not record.fields:
            raise SpecError(
                "No value is described here.", "Give lines such as `- n: 1..100`.", line=node.line
            )
        ends_with_value = may_run_on and not isinstance(record.lines[-1], str)
        for field in record.fields[:-1] if ends_with_value else record.fields:
            _refuse_open_end(field.kind, field.line)
        return record

    def _line(self, node: Node) -> tuple[Field, ...]:
        fields = []
        for name, value in read.mapping_of(node, "names with values, such as `n: 1..100`,").items():
            if not re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII) or keyword.iskeyword(name):
                hint = "Use letters, digits and _. Put an expression in quotes if it holds a comma."
                raise SpecError(f"{name!r} cannot be a name.", hint, line=value.line)
            if name in self.known or len(self.known) >= MAX_NAMES:
                message = f"The name {name!r} is already in use, or there are more than {MAX_NAMES} names."
                raise SpecError(message, line=value.line)
            kind = self.known[name] = self._value(value)
            if isinstance(kind, Number) and (span := self._span(kind.range)):
                self.spans[name] = span
            fields.append(Field(name, kind, value.line))
        if not fields:
            raise SpecError("This line has no value.", 'Write "" for an empty line.', line=node.line)
        for field in fields if len(fields) > 1 else ():
            fixed_array = isinstance(field.kind, Array) and field.kind.size.is_exact
            may_share = is_word(field.kind) or fixed_array or field is fields[-1]
            if isinstance(field.kind, Record) or not (is_inline(field.kind) and may_share):
                message = (
                    f"{field.name} cannot share its line, because a reader could not tell where it ends."
                )
                raise SpecError(message, "Give it a line of its own, with a dash.", line=field.line)
        return tuple(fields)

    def _value(self, node: Node) -> Kind:
        if isinstance(node.value, dict):
            key = read.kind_key(node.value, node.line)
            kind: Kind = getattr(self, f"_read_{key}")(node.value, node.value[key])
            if isinstance(kind, Array) and {"sorted", "rotated"} & set(kind.traits) and not has_order(kind):
                raise SpecError("Binary trees cannot be sorted.", line=node.line)
            return kind
        return read.choice_of(node) if self._is_characters(node) else self._number(node)

    def _is_characters(self, node: Node) -> bool:
        if not isinstance(node.value, str):
            return True
        if ends := re.fullmatch(r"(\D)\.\.(\D)", node.value):
            return not {ends[1], ends[2]} & self.known.keys()
        return bool(node.style) and not re.search(r"[\w)] ?\.\. ?[-\w(]", node.value)

    def _range(self, node: Node, scale: int = 1) -> Range:
        bounds = range_of(node, self.known)
        for end in bounds.low, bounds.high:
            refuse_scan(end, node.line, self.outer)
        if (span := self._span(bounds, scale)) and span[0] > span[1]:
            raise SpecError(f"The range {bounds} is empty.", "The lower end comes first.", line=node.line)
        return bounds

    def _span(self, bounds: Range, scale: int = 1) -> tuple[int, int] | None:
        return span_of(bounds, self.spans, scale)

    def _size(self, node: Node) -> Range:
        size = self._range(node)
        least, most = self._span(size) or (0, 0)
        if most < 0 or (least < 0 and not size.names):
            raise SpecError(f"The size {size} is below 0.", line=node.line)
        if most > MAX_VALUES:
            message = (
                f"The size {size} reaches {most:,}, and one input may have at most {MAX_VALUES:,} values."
            )
            raise SpecError(message, "Lower its upper bound.", line=node.line)
        return size

    def _exact_size(self, node: Node) -> Range:
        if not (size := self._size(node)).is_exact:
            hint = f"Give it a name on an earlier line, as in `n: {size}`."
            raise SpecError("This size cannot be a range.", hint, line=node.line)
        return size

    def _number(self, node: Node) -> Number:
        bounds = self._range(node, 10**6 if re.search(r"\d\.\d", str(node.value)) else 1)
        if re.search(r"\d\.\d+(?![\de])", f"{bounds.low} {bounds.high}") and not bounds.names:
            hint = f"For numbers with decimals, write {{double: {bounds}}}."
            raise SpecError(f"{bounds} is not a range of integers.", hint, line=node.line)
        return Number(bounds)

    def _required(self, keys: Keys, key: str = "of") -> Node:
        if key not in keys:
            first = next(iter(keys.values()))
            raise SpecError(f"This value lacks the key {key!r}.", RANGE_HINT, line=first.line)
        return keys[key]

    def _numeric(self, node: Node) -> Number:
        if not isinstance(kind := self._value(node), Number):
            raise SpecError("Here a range of numbers is needed.", line=node.line)
        return kind

    def _source(self, keys: Keys) -> str:
        source: str = read.setting(keys, "from", str, "")
        if source and isinstance(self.known.get(source), Number | Choice | None):
            raise SpecError("`from` must name an earlier array, string or grid.", line=keys["from"].line)
        return source

    def _refuse_repeats(self, size: Range, of: Kind, line: int) -> None:
        """Refuses more distinct values than exist."""
        count = len(of.options) if isinstance(of, Choice) else None
        if isinstance(of, Number) and (span := self._span(of.range, 10**of.decimals)):
            count = span[1] - span[0] + 1
        if count is not None and (sizes := self._span(size)) and sizes[1] > count:
            message = f"This needs up to {sizes[1]:,} distinct values, but only {count:,} exist."
            raise SpecError(message, "Lower the size, or widen `of`.", line=line)

    def _read_int(self, keys: Keys, node: Node) -> Number:
        return replace(self._number(node), source=self._source(keys))

    def _read_double(self, keys: Keys, node: Node) -> Number:
        decimals = read.setting(keys, "decimals", int, 6)
        if not 1 <= decimals <= 12:
            raise SpecError("A double has 1 to 12 decimals.", line=keys["decimals"].line)
        bounds = self._range(node, 10**decimals)
        if max(map(abs, self._span(bounds, 10**decimals) or [0])) > 10**15:
            raise SpecError("A double holds only 15 digits.", "Give fewer `decimals`.", line=node.line)
        return Number(bounds, decimals)

    def _read_choice(self, keys: Keys, node: Node) -> Any:
        return read.weighted(read.choice_of(node), keys)

    def _read_string(self, keys: Keys, node: Node) -> Text:
        of = read.weighted(read.characters_of(self._required(keys)), keys)
        text = Text(self._size(node), of, read.traits_of(keys, "string"), self._source(keys))
        if "distinct" in text.traits:
            self._refuse_repeats(text.size, of, node.line)
        return text

    def _read_array(self, keys: Keys, node: Node) -> Array:
        size, traits = self._size(node), read.traits_of(keys, "array")
        if "permutation" in traits:
            of: Kind = self._numeric(keys["of"]) if "of" in keys else Number(Range("1", size.high))
        elif "parents" in traits:
            of = self._numeric(self._required(keys))
        else:
            of = read.weighted(self._value(self._required(keys)), keys)
        if {"distinct", "permutation"} & set(traits):
            self._refuse_repeats(size, of, node.line)
        _refuse_open_end(of, node.line)
        return Array(size, of, traits)

    def _read_row(self, keys: Keys, node: Node) -> Record:
        read.mapping_of(node, "names with values")
        return self.record(node)

    def _read_rows(self, keys: Keys, node: Node, noun: str = "row") -> Array:
        size, record = self._size(node), self.record(self._required(keys))
        totals = []
        for name, bound in (
            read.mapping_of(keys["total"], "names with bounds").items() if "total" in keys else ()
        ):
            if name not in record.names or isinstance(record.fields[record.names.index(name)].kind, Choice):
                raise SpecError(f"`of` has no number, string or array named {name!r}.", line=bound.line)
            totals.append((name, self._range(bound).high))
        until = read.text_of(keys["until"], "the last line") if "until" in keys else ""
        return Array(size, record, read.traits_of(keys, "rows"), noun, tuple(totals), until)

    def _read_repeat(self, keys: Keys, node: Node) -> Array:
        return self._read_rows(keys, node, "case")

    def _read_grid(self, keys: Keys, node: Node) -> Kind:
        sides = list(map(self._exact_size, read.pair_of(node, "[h, w]")))
        cells = self._required(keys)
        if isinstance(cells.value, dict) or (not self._is_characters(cells) and ".." in cells.value):
            of = self._value(cells)
        elif isinstance(cells.value, list) and all(map(read.is_number, cells.value)):
            of = read.choice_of(cells)
        else:
            of = read.characters_of(cells)
        if not isinstance(of, Number | Choice):
            raise SpecError("A grid holds numbers or characters.", line=cells.line)
        return read.grid_of(keys, sides, of, self._size)

    def _read_graph(self, keys: Keys, node: Node) -> Graph:
        nodes, edges = map(self._exact_size, read.pair_of(node, "[n, m]"))
        return self._edges(keys, nodes, edges, read.traits_of(keys, "graph"))

    def _read_tree(self, keys: Keys, node: Node) -> Graph:
        nodes = self._exact_size(node)
        edges = Range(f"{nodes.low}-1", f"{nodes.low}-1")
        return replace(
            self._edges(keys, nodes, edges, ("connected", *read.traits_of(keys, "tree"))), is_tree=True
        )

    def _edges(self, keys: Keys, nodes: Range, edges: Range, traits: tuple[str, ...]) -> Graph:
        weight = self._numeric(keys["weight"]) if "weight" in keys else None
        return Graph(nodes, edges, traits, read.setting(keys, "first", int, 1), weight)

    def _read_binary_tree(self, keys: Keys, node: Node) -> BinaryTree:
        of = self._numeric(self._required(keys))
        tree = BinaryTree(self._size(node), of, read.traits_of(keys, "binary_tree"))
        if tree.traits:
            self._refuse_repeats(tree.size, of, node.line)
        return tree

    def _read_calls(self, keys: Keys, node: Node) -> Calls:
        named = read.mapping_of(self._required(keys), "methods with their arguments")
        weights = read.weights_of(keys, list(named)) or (0,) * len(named)
        changes = read.setting(keys, "changes", dict[str, int], {})
        if not named or changes.keys() - named.keys():
            raise SpecError("`of` must list every method, and at least one.", line=node.line)
        methods = []
        for (name, arguments), weight in zip(named.items(), weights, strict=True):
            record = (
                Record(((),)) if arguments.value in ({}, [], "", "null") else self._read_row({}, arguments)
            )
            if not re.fullmatch(r"\S+", name) or not is_inline(record):
                raise SpecError(
                    "A call must be a word, and arguments that fit on a line.", line=arguments.line
                )
            methods.append(Method(name, record, weight, changes.get(name)))
        return Calls(self._size(node), tuple(methods))


def _refuse_open_end(kind: Kind, line: int) -> None:
    """Refuses lines whose number is a range, where more lines may follow them."""
    has_end = is_inline(kind) or (isinstance(kind, Array) and kind.until)
    if not has_end and not all(size.is_exact for size in sizes_of(kind)):
        hint = "Give its size a name on an earlier line, or give `until`, the line that ends it."
        raise SpecError("A reader could not tell where this value ends.", hint, line=line)
