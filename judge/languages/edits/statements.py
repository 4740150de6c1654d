"""Edits of whole statements: removed, moved, repeated, added, or given a use for their result."""

from collections.abc import Iterator
from typing import Literal

from tree_sitter import Node

from judge.languages.edits.code import Code, ancestors, enclosing, filled
from judge.languages.edits.edit import Change, Edit, line_span
from judge.languages.edits.variables import Variables

Side = Literal["before", "after"]
_FARTHEST = 3  # statements that another may move past


def statement_edits(code: Code, variables: Variables) -> Iterator[Edit]:
    """No statement goes where its variables are unknown: that error would hide a compiler's later ones."""
    for statement, edit in _statement_edits(code):
        last = edit.changes[-1]
        if last.action not in ("before", "after") or variables.can_move(statement, last.span[0], last.anchor):
            yield edit


def _statement_edits(code: Code) -> Iterator[tuple[Node, Edit]]:
    for block in code.of(code.types.block):
        statements = code.items(block)
        for index, statement in enumerate(statements):
            if not _is_movable(code, statement):
                continue
            removal = _removed(code, statement, is_alone=len(statements) == 1)
            if statement.type not in code.types.declaration and code.first_word(statement) != "return":
                yield statement, Edit("removal", 3.7, (removal,), speed=True)
            for side, anchor, cost in _destinations(code, statements, index):
                added = _added(code, code.text_of(statement), side, anchor, statement)
                yield statement, Edit("statement", cost, (removal, added), speed=anchor.parent != block)
            yield from ((statement, edit) for edit in _repeats(code, statement))


def _repeats(code: Code, statement: Node) -> Iterator[Edit]:
    """Repeats a loop's statement after the loop, as for the last group, or an initial value inside one."""
    if statement.type in code.types.declaration or code.first_word(statement) in (
        "return",
        "continue",
        "break",
    ):
        return
    text = code.text_of(statement)
    if (loop := _statement_of(code, enclosing(statement, code.types.loop))) is not None:
        yield Edit("statement", 5.8, (_added(code, text, "after", loop, statement),))
        holder = _statement_of(code, enclosing(statement, code.types.branch))
        if holder and holder.start_byte > loop.start_byte:
            yield Edit("statement", 6.6, (_added(code, text, "after", holder, statement),))


def _destinations(code: Code, statements: list[Node], index: int) -> Iterator[tuple[Side, Node, float]]:
    statement = statements[index]
    is_first, is_last = index == 0, index == len(statements) - 1
    owner = _statement_of(code, statement.parent)
    if owner and enclosing(owner, code.types.function) == enclosing(statement, code.types.function):
        yield "after", owner, 2.8 if is_last else 5.2
        yield "before", owner, 3.2 if is_first else 5.2
    for distance in range(1, _FARTHEST + 1):
        cost = 3.4 + 0.6 * distance
        if index + distance < len(statements):
            later = statements[index + distance]
            yield "after", later, cost
            if body := _body(code, later):
                yield "before", body[0], cost - 0.2
        if index >= distance:
            earlier = statements[index - distance]
            yield "before", earlier, cost
            if distance == 1 and (body := _body(code, earlier)):
                yield "after", body[-1], 3.3


def _is_movable(code: Code, statement: Node) -> bool:
    inner = _unwrapped(code, statement)
    if inner.type in code.types.branch:
        return not any(child.type.startswith(("else", "elif")) for child in inner.children)
    if inner.type in code.types.loop or inner.type in code.types.text:  # a bare string is a docstring
        return False
    is_local = statement.type in code.types.declaration and enclosing(statement, code.types.function)
    return bool(is_local) or statement.type in code.types.statement


def _unwrapped(code: Code, statement: Node) -> Node:
    """Some grammars wrap a branch or a loop in an expression statement."""
    is_wrapper = statement.type in code.types.statement and statement.named_child_count == 1
    return statement.named_children[0] if is_wrapper else statement


def _statement_of(code: Code, node: Node | None) -> Node | None:
    """Returns the nearest node, from this one upward, that stands in a block."""
    if node is None:
        return None
    return next(
        (it for it in (node, *ancestors(node)) if it.parent and it.parent.type in code.types.block), None
    )


def _body(code: Code, statement: Node) -> list[Node]:
    inner = _unwrapped(code, statement)
    if inner.type not in code.types.loop | code.types.branch:
        return []
    return next((code.items(child) for child in inner.children if child.type in code.types.block), [])


def _removed(code: Code, statement: Node, is_alone: bool) -> Change:
    start, end = span = statement.byte_range
    text = code.spelt("nothing") if is_alone else ""
    if not text and _fills_its_lines(code, statement):
        start, end = line_span(code.text, span)
    elif not text and code.word_after(statement) == ";":
        end = code.text.index(b";", end) + 1
        end += code.text[end : end + 1] == b" "
    elif not text and code.word_before(statement) == ";" and not code.text_of(statement).endswith((";", "}")):
        start = code.text.rindex(b";", 0, start)
    # A compiler checks that names are declared and that functions return, whatever a switch selects.
    is_checked = statement.type in code.types.declaration or code.first_word(statement) == "return"
    return Change((start, end), text, "other" if is_checked else "remove", span)


def _fills_its_lines(code: Code, node: Node) -> bool:
    return code.between(*line_span(code.text, node.byte_range)).strip() == code.text_of(node).strip()


def _added(code: Code, text: str, side: Side, anchor: Node, origin: Node | None = None) -> Change:
    """Puts a statement beside another, at that one's indentation."""
    indent = code.indent(anchor.start_byte)
    text = text.replace("\n" + (code.indent(origin.start_byte) if origin else ""), "\n" + indent)
    starts_line = line_span(code.text, anchor.byte_range)[0] + len(indent) == anchor.start_byte
    first = text if side == "before" else code.text_of(anchor)
    joint = f"\n{indent}" if starts_line else " " if first.endswith((";", "}")) else "; "
    if side == "before":
        return Change((anchor.start_byte, anchor.start_byte), text + joint, side, anchor.byte_range)
    return Change((anchor.end_byte, anchor.end_byte), joint + text, side, anchor.byte_range)


def result_edits(code: Code) -> Iterator[Edit]:
    """Uses a result that is dropped, or lets a loop go on past a call that failed."""
    for call in code.of(code.types.call):
        statement, text = _statement_of(code, call), code.text_of(call)
        if statement is None:
            continue
        whole = code.text_of(statement).rstrip(";")
        if whole == f"return {text}":
            yield code.replacing(statement, code.spelt("return_if", X=text), "result", 3.5)
        if whole != text:
            continue
        is_own = code.words.count(code.first_word(call)) > 1 and text.startswith(f"{code.first_word(call)}(")
        cost = 2.2 if is_own or code.first_word(call) in ("self", "this") else 5.4
        yield code.replacing(call, f"return {text}", "result", cost, "return")
        yield code.replacing(statement, code.spelt("return_if", X=text), "result", cost, "return if")
        inside = text[text.find("(") + 1 : -1].split(",")[0].strip()
        for target in dict.fromkeys([code.first_word(call), inside]):
            if target and f"{target}(" not in text and target.count("(") == target.count(")"):
                yield code.replacing(call, f"{target} = {text}", "result", min(cost + 0.5, 4.7), "kept")


def guard_edits(code: Code, variables: Variables) -> Iterator[Edit]:
    """Adds an early return for an edge case, such as an empty input."""
    for function in code.of(code.types.function):
        body = next(
            (it for it in code.of(code.types.block) if enclosing(it, code.types.function) == function), None
        )
        if body is None or not (statements := code.items(body)):
            continue
        bound = sorted(variables.bound, key=lambda name: name.start_byte)
        parameters = [
            code.text_of(it) for it in bound if function.start_byte < it.start_byte < body.start_byte
        ]
        parameters = [
            name for name in parameters if name != "self" and f"{name}(" not in code.text_of(function)
        ]
        answers = _answers(code, function)
        for name in parameters[:2]:
            for guard in code.rules.guards:
                for answer in answers:
                    text = code.spelt("guard", X=filled(guard, {"X": name}), Y=answer)
                    yield Edit("guard", 6.2, (_added(code, text, "before", statements[0]),))


def _answers(code: Code, function: Node) -> list[str]:
    """Returns the constants that a function returns, and those that edge cases often need."""
    returned = [
        code.text_of(node).removeprefix("return").strip(" ;")
        for node in code.of(code.types.statement)
        if code.first_word(node) == "return" and enclosing(node, code.types.function) == function
    ]
    constants = [
        it for it in returned if it.lstrip("-").isdecimal() or it.lower() in ("true", "false", "[]", "{}")
    ]
    return list(dict.fromkeys([*constants, *code.spelt("edge_answers").split()]))[:6] if returned else []
