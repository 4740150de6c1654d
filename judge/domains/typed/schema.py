"""The JSON Schema of `input:`, for editors. The reader in `description.py` is stricter."""

from typing import Any

from judge.domains.typed.keys import KEYS, TRAITS

_ABOUT = {
    "int": "An integer in a range.",
    "double": "A number with decimals in a range.",
    "choice": "One of some words or numbers.",
    "string": "This many characters.",
    "array": "This many values.",
    "row": "Named values on one line, passed as one array.",
    "rows": "This many lines of named values.",
    "repeat": "This many cases, each made of the lines in `of`.",
    "grid": "The height and the width.",
    "tree": "A tree with this many nodes, as an edge a line.",
    "graph": "The number of nodes and the number of edges.",
    "binary_tree": "A binary tree with this many nodes, in level order.",
    "calls": "This many calls on one object.",
    "of": "What it is made of.",
    "from": "An earlier value that this one tends to be a part of.",
    "decimals": "The digits after the point. 6 by default.",
    "weights": "How often each option is generated. 1 by default.",
    "total": "For a name in `of`, the most that it may add up to.",
    "until": "The line that follows the last item.",
    "once": "Symbols that are each there exactly once.",
    "pairs": "Symbols that are each there twice or not at all, such as portals.",
    "counts": "For a symbol, how many cells hold it.",
    "border": "The symbols of the outermost cells. The first is the usual one.",
    "spaced": "Whether there are spaces between cells. By default, only between numbers.",
    "weight": "The range of an edge's weight.",
    "first": "The number of the first node. 1 by default.",
    "changes": "For a method, how it changes the number of items held. With 0 or less it needs an item.",
}


def input_schema() -> dict[str, Any]:
    scalar = {
        "type": ["string", "number", "array"],
        "description": "A range such as 1..100, or some options.",
    }
    line = {"type": ["object", "string"], "additionalProperties": {"anyOf": [scalar, *map(_kind, KEYS)]}}
    return {"description": "The input's lines. Each maps names to values.", "type": "array", "items": line}


def _kind(kind: str) -> dict[str, Any]:
    keys: dict[str, Any] = {key: {"description": _ABOUT[key]} for key in (kind, *KEYS[kind]) if key != "is"}
    if kind in TRAITS:
        trait = {"enum": list(TRAITS[kind])}
        keys["is"] = {"anyOf": [trait, {"type": "array", "items": trait}]}
    return {"type": "object", "properties": keys, "required": [kind], "additionalProperties": False}
