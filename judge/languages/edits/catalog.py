"""All the edits of a file, the likeliest first."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from judge.languages.cleaning import clean_text
from judge.languages.edits import constants, operators, statements, variables
from judge.languages.edits.code import Code
from judge.languages.edits.edit import Change, Edit, applied, line_span
from judge.languages.edits.rules import edit_rules
from judge.languages.edits.traps import trap_edits
from judge.languages.syntax import parse

MAX_BYTES = 24_000
_TOGETHER = 0.3  # what an edit costs more for being made in several places
_MAX_PLACES = 8


def editable(language: str, content: bytes) -> Code | None:
    """Parses a file. Returns None if it is too long, or if its language has no edits."""
    rules, text = edit_rules(language), clean_text(language, content)
    return Code(language, text, rules) if rules and len(text) <= MAX_BYTES else None


def edits_of(code: Code, symbols: Sequence[str] = ()) -> list[Edit]:
    """`symbols` are the problem's own words and numbers, which an edit may put in."""
    names = variables.Variables(code)
    single = [
        *trap_edits(code),
        *operators.operator_edits(code),
        *operators.word_edits(code),
        *operators.operand_edits(code),
        *operators.condition_edits(code),
        *constants.number_edits(code, symbols),
        *constants.text_edits(code, symbols),
        *constants.symbol_test_edits(code, symbols),
        *constants.move_edits(code),
        *constants.order_edits(code),
        *variables.variable_edits(code, names),
        *variables.pair_edits(code, names),
        *variables.off_by_one_edits(code, names),
        *variables.extreme_edits(code, names),
        *statements.statement_edits(code, names),
        *statements.result_edits(code),
        *statements.guard_edits(code, names),
    ]
    edits = [_with_imports(code, edit) for edit in [*single, *_together(code, single)] if not edit.overlaps]
    return sorted(edits, key=lambda edit: edit.cost)


def distinct(code: Code, edits: Iterable[Edit]) -> Iterator[Edit]:
    """Drops each edit that changes nothing, repeats an earlier one, or breaks the syntax."""
    seen = {_key(code.text)}
    for edit in edits:
        text = applied(code.text, edit.changes)
        if (key := _key(text)) not in seen:
            seen.add(key)
            if code.root.has_error or not parse(code.language, text, is_trusted=True).has_error:
                yield edit


def _key(text: bytes) -> int:
    """Ignores spaces, but not indentation."""
    return hash(re.sub(rb"(?<=\S) +", b"", text))


def _together(code: Code, edits: list[Edit]) -> Iterator[Edit]:
    """Joins the edits of one family: those on a line, those on two lines in a row, and all of them."""
    families: dict[str, dict[int, list[Edit]]] = defaultdict(lambda: defaultdict(list))
    for edit in dict.fromkeys(edits):
        (start, end), text = edit.changes[0].span, edit.changes[0].text
        line = code.text.count(b"\n", 0, start)
        if edit.family:
            families[edit.family][line].append(edit)
        if edit.family and edit.kind == "variable":  # the same expression, written twice
            around = code.text[max(start - 4, 0) : end + 2].replace(b" ", b"")
            families[f"{around!r} {text}"][line].append(edit)
    for lines in families.values():
        groups = [(group, 1) for group in lines.values()]
        groups += [(group + lines[line + 1], 3) for line, group in lines.items() if line + 1 in lines]
        groups.append(([edit for group in lines.values() for edit in group], 4))
        for group, spread in groups:
            changes = tuple(dict.fromkeys(change for edit in group for change in edit.changes))
            if len(group) > 1 and len(changes) <= _MAX_PLACES:
                cost = sum(edit.cost for edit in group) / len(group) + spread * _TOGETHER
                yield replace(group[0], cost=cost, changes=changes)


def _with_imports(code: Code, edit: Edit) -> Edit:
    """Imports a name that the edit brings in, just above the first line that uses it."""
    for name, statement in code.rules.imports.items():
        users = [change.span for change in edit.changes if f"{name}(" in change.text]
        if users and name not in code.words:
            start = line_span(code.text, min(users))[0]
            added = Change((start, start), f"{code.indent(min(users)[0])}{statement}\n", "other")
            edit = replace(edit, changes=(*edit.changes, added))
    return edit
