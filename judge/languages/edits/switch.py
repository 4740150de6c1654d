"""Puts many edits into one program, behind a switch that is set at run time. One compile then serves all."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct
from tree_sitter import Node

from judge.languages.edits.code import Code, contains, enclosing, filled
from judge.languages.edits.edit import Change, Edit, applied
from judge.languages.edits.rules import Choice, Switch
from judge.languages.outline import Span


class Piece(Struct, frozen=True):
    text: str
    edits: tuple[int, ...] = ()  # those to blame for an error in it
    is_frame: bool = False  # it is the switch's own code, so the edits may be valid without it


class Switched(Struct, frozen=True):
    text: bytes
    pieces: dict[int, Piece]  # by line, from 1


class Switchboard:
    """Knows the places of a file at which a choice can stand."""

    def __init__(self, code: Code, switch: Switch) -> None:
        self._code, self._switch = code, switch
        self._hosts: dict[Span, Choice] = {}
        self._declaring = [node.byte_range for node in code.of(switch.declaring)]
        for node in code.of(code.types.statement):
            if code.word_before(node) in (")", "else") or _is_in_block(code, node):
                self._add(node, switch.statement)
        for node in code.conditions:
            if node.child_count or node.type in code.types.name:  # `while (true)` must stay a constant
                self._add(node, switch.condition)
        for node in code.at(code.types.values):
            is_constant = switch.constant_globals and not enclosing(node, code.types.function)
            if node.type in switch.braced_lists or not is_constant:
                self._add(node, switch.value)

    def can_hold(self, edit: Edit) -> bool:
        if any(change.action == "remove" and self._declares(change.anchor) for change in edit.changes):
            return False
        return all(
            self._host(change) if change.action == "replace" else change.action != "other"
            for change in edit.changes
        )

    def switched(self, edits: Mapping[int, Edit]) -> Switched:
        """Returns the program in which selecting a number makes that edit."""
        code, switch = self._code, self._switch
        hosted: dict[Span, dict[int, list[Change]]] = defaultdict(lambda: defaultdict(list))
        # Each is a span, an order among those that start at one place, and what is put there.
        parts: list[tuple[Span, int, list[Piece]]] = []
        for number, edit in edits.items():
            for change in edit.changes:
                if host := change.action == "replace" and self._host(change):
                    hosted[host][number].append(change)
                else:
                    parts += self._whole_statement(number, change)
        parts += [(host, 4, self._choice(host, cases)) for host, cases in hosted.items()]
        start = next((it.start_byte for it in code.items(code.root) if it.type not in code.types.skipped), 0)
        parts.append(((start, start), -1, [Piece(f"\n{switch.before}\n")]))
        pieces, position = [], 0
        for (start, end), _, put in sorted(parts, key=lambda part: (part[0][0], part[1])):
            pieces += [Piece(code.between(position, start)), *put]
            position = end
        return _joined([*pieces, Piece(f"{code.between(position, len(code.text))}\n{switch.after}\n")])

    def _add(self, node: Node, choice: Choice) -> None:
        if self._declares(node.byte_range):
            return
        if node.type in self._switch.braced_lists:
            for item in self._code.items(node):
                self._add(item, choice)
        elif not self._has_body(node) and not any(contains(host, node.byte_range) for host in self._hosts):
            self._hosts[node.byte_range] = choice

    def _declares(self, span: Span) -> bool:
        return any(contains(span, inner) for inner in self._declaring)

    def _has_body(self, node: Node) -> bool:
        return node.type in self._code.types.block or any(map(self._has_body, node.children))

    def _host(self, change: Change) -> Span | None:
        return next((host for host in self._hosts if contains(host, change.span)), None)

    def _choice(self, host: Span, cases: Mapping[int, list[Change]]) -> list[Piece]:
        choice, old = self._hosts[host], self._code.text[host[0] : host[1]]
        values = {"OLD": old.decode(), "SELECTED": self._switch.selected, "ALL": ", ".join(map(str, cases))}
        pieces = [Piece(filled(choice.open, values), tuple(cases), is_frame=True)]
        for number, changes in cases.items():
            case = values | {"N": str(number), "NEW": applied(old, changes, host[0]).decode()}
            pieces.append(Piece("\n" + filled(choice.case, case), (number,)))
        return [*pieces, Piece("\n" + filled(choice.close, values), tuple(cases), is_frame=True)]

    def _whole_statement(self, number: int, change: Change) -> list[tuple[Span, int, list[Piece]]]:
        (start, end), switch = change.anchor, self._switch
        sign = "!=" if change.action == "remove" else "=="
        opening = "\n" + filled(switch.only_if, {"TEST": f"{switch.selected} {sign} {number}"})
        if change.action == "remove":
            return [((start, start), 3, [Piece(opening + "\n")]), ((end, end), 0, [Piece("\n}\n")])]
        if change.action == "after" and self._code.between(start, end).split()[0] == "return":
            return []  # it would never run, and Go wants a function to end with its `return`
        position, order = (start, 2) if change.action == "before" else (end, 1)
        added = Piece(f"{opening} {change.text.strip().strip('; ')}; }}", (number,))
        return [((position, position), order, [added, Piece("\n")])]


def _is_in_block(code: Code, node: Node) -> bool:
    return node.parent is not None and node.parent.type in code.types.block


def _joined(pieces: list[Piece]) -> Switched:
    by_line: dict[int, Piece] = {}
    line = 1
    for piece in pieces:
        first, line = line + piece.text.startswith("\n"), line + piece.text.count("\n")
        if piece.edits:
            by_line |= dict.fromkeys(range(first, line + 1), piece)
    return Switched("".join(piece.text for piece in pieces).encode(), by_line)
