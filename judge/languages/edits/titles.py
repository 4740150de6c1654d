"""Says what an edit does without the program's own names, so that equal fixes of a class can be grouped."""

import re

from judge.languages.edits.code import Code
from judge.languages.edits.edit import Edit

_BY_KIND = {
    "bound": "Add a lower bound",
    "condition": "Negate a condition",
    "guard": "Return early for an edge case",
    "mark": "Mark a cell as it is added",
    "modulus": "Take the remainder",
    "moves": "Correct the list of moves",
    "off-by-one": "Add or subtract one",
    "operand": "Drop an operand",
    "order": "Change the order of two values",
    "removal": "Remove a statement, a clause or an item",
    "result": "Use a result differently",
    "statement": "Move or repeat a statement",
    "symbol-test": "Change which symbols a test lets through",
    "variable": "Use another variable",
}


def title_of(code: Code, edit: Edit) -> str:
    if edit.kind in _BY_KIND:
        return _BY_KIND[edit.kind]
    old, new = edit.pattern or (code.between(*edit.changes[0].span), edit.changes[0].text)
    old, new = (" ".join(re.sub(r"\$\$?[A-Z]", "…", text).split()) for text in (old, new))
    return f"Change `{old}` to `{new}`" if new else f"Remove `{old}`"
