"""Edits that put one variable for another, or move a value by one."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise

from msgspec import Struct
from tree_sitter import Node

from judge.languages.edits.code import Code, contains, enclosing
from judge.languages.edits.edit import Change, Edit
from judge.languages.outline import Span

_MEMBER_SIGNS = (".", "->", "?.", "::")
_ASSIGNING = ("=", "+=", "-=", "*=", "/=", "%=", "|=", "++", "--", ":")
_BEFORE_A_VALUE = {"return": 2.1, "<": 3.2, "<=": 3.6, ">": 4.2, ">=": 3.8, "==": 3.2, "=": 3.3, "[": 4.4}
_BEFORE_A_VALUE |= {"===": 3.2, "(": 3.4, ",": 3.4, ":": 3.4, "..": 2, "..<": 2, "..=": 2, "...": 2}
_BEFORE_A_VALUE |= {"*": 4.2, "+=": 4, "-": 4.2, "!=": 5}
_PAIR_JOINTS = (",", "][")


class Variable(Struct, frozen=True):
    name: str
    scope: Span  # where it can be used
    owner: Span  # the block, loop or function that it belongs to
    line: int  # where it is bound


class Variables:
    """A file's variables, and the places that read them. Types are guessed from how a name is used."""

    def __init__(self, code: Code) -> None:
        self._code = code
        bound = [name for place in code.at(code.types.bindings) for name in self._bound_names(place)]
        self._all = [self._variable(name) for name in bound]
        self._lines: dict[str, set[int]] = defaultdict(set)
        for variable in self._all:
            self._lines[variable.name].add(variable.line)
        self.bound = set(bound)
        self.names = [
            node
            for node in code.of(code.types.name)
            if code.text_of(node) in self._lines
            and code.word_before(node) not in _MEMBER_SIGNS
            and code.word_after(node) != "("
            and not self._declares(node)
        ]
        self._reads = Counter(code.text_of(node) for node in self.names if node not in self.bound)
        self.containers = {code.text_of(node) for node in self.names if self._is_opened(node)}
        self._neighbours: dict[str, set[tuple[str, str]]] = defaultdict(set)
        for node in self.names:
            self._neighbours[code.text_of(node)].add((code.word_before(node), code.word_after(node)))

    def visible(self, node: Node) -> list[str]:
        return list(dict.fromkeys(it.name for it in self._all if contains(it.scope, node.byte_range)))

    def can_move(self, statement: Node, position: int, anchor: Span) -> bool:
        """Whether the statement's variables are known at a position just before or after the anchor."""
        span = statement.byte_range
        used = {self._code.text_of(it) for it in self.names if contains(span, it.byte_range)}
        own = {self._code.text_of(it) for it in self.bound if contains(span, it.byte_range)}
        known = (it for it in self._all if it.scope[0] <= position and contains(it.owner, anchor))
        return used - own <= {it.name for it in known if it.owner != anchor}

    def substitutes(self, node: Node) -> Iterator[tuple[str, float]]:
        """Yields the variables that may have been meant here, each with a cost."""
        code, old = self._code, self._code.text_of(node)
        for new in self.visible(node):
            if new in (old, "_", "self") or not self._may_have_one_type(old, new):
                continue
            signs = [
                bool(self._lines[old] & self._lines[new]),  # declared together, as `n, m`
                old in new or new in old,  # as `r` and `nr`
                (code.word_before(node), code.word_after(node)) in self._neighbours[new],
                not self._reads[new],
            ]
            cost = 7 - 3 * signs[0] - 2 * signs[1] - signs[2] - 2.4 * signs[3]
            yield new, max(cost, 2.3) + (node in self.bound)

    def _may_have_one_type(self, old: str, new: str) -> bool:
        """A container that is seldom read may never be indexed, because the bug put another in its place."""
        if old in self.containers and self._reads[new] <= 1:
            return True
        return (new in self.containers) == (old in self.containers)

    def _is_opened(self, node: Node) -> bool:
        return self._code.word_after(node) in ("[", *_MEMBER_SIGNS) or self._code.word_before(node) == "in"

    def _declares(self, node: Node) -> bool:
        """Whether a name is bound here by anything but a plain assignment."""
        return node in self.bound and not (
            self._code.word_after(node) == "="
            and node.parent
            and node.parent.type in self._code.types.operation
        )

    def _bound_names(self, place: Node) -> Iterator[Node]:
        types = self._code.types
        if place.type in types.name:
            yield place
        elif place.type not in types.access | types.skipped | types.function:
            for index, child in enumerate(place.children):
                if place.field_name_for_child(index) not in ("value", "size", "type", "right", "parameters"):
                    yield from self._bound_names(child)

    def _variable(self, name: Node) -> Variable:
        code = self._code
        scope = enclosing(name, code.types.scope) or code.root
        is_local = (
            enclosing(name, code.types.function) and scope.type in code.types.block | code.types.function
        )
        start = name.end_byte if is_local else scope.start_byte
        return Variable(code.text_of(name), (start, scope.end_byte), scope.byte_range, name.start_point[0])


def variable_edits(code: Code, variables: Variables) -> Iterator[Edit]:
    for node in variables.names:
        old = code.text_of(node)
        for new, cost in variables.substitutes(node):
            yield code.replacing(node, new, "variable", cost, " ".join(sorted((old, new))))
    for node in code.of(code.types.number):
        if code.text_of(node) in ("0", "1") and code.word_before(node) in (
            "(",
            ",",
            "=",
            "+=",
            "+",
            "return",
        ):
            for new in variables.visible(node)[::-1]:
                if new not in variables.containers:
                    yield code.replacing(node, new, "variable", 7.2)


def pair_edits(code: Code, variables: Variables) -> Iterator[Edit]:
    """Puts one pair of coordinates for another, as `[nr][nc]` for `[r][c]`, or exchanges the two."""
    zeros = [node for node in code.of(code.types.number) if code.text_of(node) == "0"]
    parts = sorted([*variables.names, *zeros], key=lambda node: node.start_byte)
    pairs = [
        (first, second)
        for first, second in pairwise(parts)
        if code.between(first.end_byte, second.start_byte).strip() in _PAIR_JOINTS
    ]
    known = Counter((code.text_of(first), code.text_of(second)) for first, second in pairs)
    for first, second in pairs:
        old, visible = (code.text_of(first), code.text_of(second)), variables.visible(first)
        yield Edit("order", 3.4, code.exchanging(first, second), f"order {' '.join(sorted(old))}")
        for new, count in known.items():
            is_usable = all(name in visible and name not in variables.containers for name in new)
            if is_usable and not set(new) & set(old):
                changes = Change(first.byte_range, new[0]), Change(second.byte_range, new[1])
                yield Edit("variable", 3.1 if count > 1 else 4.6, changes, f"{old} {new}")


def off_by_one_edits(code: Code, variables: Variables) -> Iterator[Edit]:
    scalars = [node for node in variables.names if code.text_of(node) not in variables.containers]
    for node in [*scalars, *code.of(code.types.call | code.types.access), *code.of(code.types.operation)]:
        before, after = code.word_before(node), code.word_after(node)
        is_whole = after not in ("[", "(", "+", "-", "*", "/", "%", *_MEMBER_SIGNS, *_ASSIGNING[:-1])
        if (
            before not in _BEFORE_A_VALUE
            or not is_whole
            or node in variables.bound
            or _is_no_number(code, node)
        ):
            continue
        cost = _BEFORE_A_VALUE[before] + 0.8 * (node.type in code.types.operation and before != "return")
        for sign in "+-":
            cost += -0.2 if sign == "+" else 0.4  # a missing step is commoner than one too many
            text = f"{code.text_of(node)} {sign} 1"
            text = f"({text})" if before == "*" else text
            yield code.replacing(node, text, "off-by-one", cost, f"{sign}1")


def _is_no_number(code: Code, node: Node) -> bool:
    """Whether the node is a condition, or already ends in a number that another edit changes."""
    if node in code.conditions:
        return True
    if node.type not in code.types.operation or node.child_count != 3:
        return node.type in code.types.operation
    sign = code.text_of(node.children[1])
    return sign not in ("+", "-", "*", "/", "//") or code.text_of(node.children[2]) == "1"


def extreme_edits(code: Code, variables: Variables) -> Iterator[Edit]:
    """Keeps the best value where the last one is kept: `best = x` becomes `best = max(best, x)`."""
    for node in code.of(code.types.operation):
        if (
            node.child_count == 3
            and code.text_of(node.children[1]) == "="
            and enclosing(node, code.types.loop)
        ):
            target, _, value = node.children
            if target.type not in code.types.sequence and value.type not in code.types.sequence:
                for word in ("max", "min"):
                    text = code.spelt(word, X=code.text_of(target), Y=code.text_of(value))
                    yield code.replacing(value, text, "result", 4.3)
    for node in variables.names:
        if code.word_before(node) == "return" and code.word_after(node) not in ("[", *_MEMBER_SIGNS):
            scalars = [name for name in variables.visible(node) if name not in variables.containers]
            for pair in combinations(scalars, 2):
                if code.text_of(node) in pair:
                    yield code.replacing(node, code.spelt("max", X=pair[0], Y=pair[1]), "result", 6.8)
