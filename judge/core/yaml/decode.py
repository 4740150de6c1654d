"""Decodes a YAML tree into typed records. The wanted type decides what a scalar means."""

import math
import re
from collections.abc import Iterable, Sequence
from types import NoneType
from typing import Any, get_args, get_origin

import msgspec
from msgspec import Meta

from judge.core.text import did_you_mean, listing
from judge.core.yaml.kinds import choices_of, fields_of, is_record, options_of, shape_of
from judge.core.yaml.nodes import Node
from judge.errors import SpecError

# Marks text whose line breaks matter, and which YAML must therefore not fold into one line.
VERBATIM = Meta(extra={"verbatim": True})

_INTEGER = re.compile(r"[+-]?[0-9](_?[0-9]){0,17}")
_FLOAT = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SCALARS: dict[Any, str] = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}

# Words that other tools use for our keys, and that no spelling distance would find.
_SYNONYMS = {
    "description": "statement",
    "diagonal": "moves",
    "directions": "moves",
    "examples": "samples",
    "expected": "answer",
    "explanation": "note",
    "name": "title",
    "output": "answer",
    "reference": "model",
    "score": "points",
    "signature": "function",
    "size": "rows",
    "solution": "model",
    "tests": "groups",
    "time_limit": "limits",
}


def decode(node: Node, wanted: Any, name: str, base: Any = None) -> Any:
    """Decodes a node as the wanted type. `name` is for messages, and `base` gives a record's missing keys."""
    options = options_of(wanted)
    kinds = [kind for kind, _ in options]
    if Node in kinds:  # its reader needs the lines and the quotes
        return node
    _refuse_lost_text(node, name, takes_text=str in kinds)
    shapes = [shape_of(kind) for kind in kinds if kind is not NoneType]
    if not node.style and node.value == "" and shapes in ([dict], [list]):
        node = Node(shapes[0](), node.line)  # all that was under the key is commented out
    if not node.style and node.value in ("", "null", "~"):
        if NoneType in kinds and not (node.value == "~" and str in kinds):
            return None
        if node.value == "":
            raise SpecError(f"{name} has no value.", f"It takes {_described(kinds)}.", line=node.line)
    return _fitted(node, options, name, base)


def _fitted(node: Node, options: Sequence[tuple[Any, tuple[Meta, ...]]], name: str, base: Any) -> Any:
    """Decodes a value as the member of a union that fits it best."""
    fitting = [option for option in options if shape_of(option[0]) is type(node.value)]
    if isinstance(node.value, str):
        # Text comes last, as it takes anything, unless quotes ask for it.
        for kind, metas in sorted(fitting, key=lambda option: (option[0] is str) != bool(node.style)):
            if (value := _scalar(node.value, kind)) is not None:
                return _bounded(value, metas, node, name)
    elif fitting:
        kind, metas = max(fitting, key=lambda option: _likeness(node, option[0]))
        if isinstance(node.value, dict) and is_record(kind):
            others = [key for other, _ in fitting if is_record(other) for key in fields_of(other)]
            return _record(node.value, kind, name, node.line, base if type(base) is kind else None, others)
        return _bounded(_collection(node, kind, name), metas, node, name)
    raise _mismatch(node, [kind for kind, _ in options], name)


def _hint(word: str, choices: Iterable[str]) -> str:
    """Suggests the choice that other tools call by this word, or else the closest in spelling."""
    choices, synonym = list(choices), _SYNONYMS.get(word.strip().lower(), "")
    return did_you_mean(synonym if synonym in choices else word, choices)


def _likeness(node: Node, kind: Any) -> tuple[int, int]:
    """Ranks the members of a union by the keys they share with the node, then by those it lacks."""
    if not is_record(kind) or not isinstance(node.value, dict):
        return 0, 0
    keys, fields = node.value.keys(), fields_of(kind)
    return len(keys & fields.keys()), -sum(f.required and key not in keys for key, f in fields.items())


def _scalar(text: str, kind: Any) -> Any:
    if kind is str:
        return text
    if kind is bool:
        return _BOOLEANS.get(text.lower())
    if kind is int:
        return int(text) if _INTEGER.fullmatch(text) else None
    if kind is float:
        return float(text) if _FLOAT.fullmatch(text) and math.isfinite(float(text)) else None
    return next((choice for choice in choices_of(kind) if str(choice).lower() == text.lower()), None)


def _collection(node: Node, kind: Any, name: str) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if isinstance(node.value, dict):
        return {
            decode(Node(key, item.line), arguments[0], f"A key of {name}"): decode(item, arguments[1], key)
            for key, item in node.value.items()
        }
    assert isinstance(node.value, list)
    if origin is not tuple or arguments[-1] is ...:
        arguments = arguments[:1] * len(node.value)
    if len(arguments) != len(node.value):
        raise SpecError(f"{name} takes {len(arguments)} values, not {len(node.value)}.", line=node.line)
    item_name = name if name.startswith("An item of") else f"An item of {name}"
    return origin(decode(item, wanted, item_name) for item, wanted in zip(node.value, arguments, strict=True))


def _record(items: dict[str, Node], kind: Any, name: str, line: int, base: Any, others: list[str]) -> Any:
    fields = fields_of(kind)
    values = msgspec.structs.asdict(base) if base is not None else {}
    for key, item in items.items():
        if key not in fields:
            raise _unknown_key(key, item.line, kind, others)
        field = fields[key]
        values[field.name] = decode(item, field.type, key, values.get(field.name))
    for key, field in fields.items():
        if field.required and field.name not in values:
            raise SpecError(f"{name} lacks the key {key!r}.", line=line)
    try:
        return kind(**values)
    except (TypeError, ValueError) as error:  # from the record's own __post_init__
        raise SpecError(f"{name}: {error}", line=line) from None


def _unknown_key(key: str, line: int, kind: Any, others: list[str]) -> SpecError:
    fields = fields_of(kind)
    listed = f"The keys here are {', '.join(fields)}."
    if key in others:
        return SpecError(f"The key {key!r} does not go with the keys beside it.", listed, line=line)
    for parent, field in fields.items():
        if any(is_record(inner) and key in fields_of(inner) for inner, _ in options_of(field.type)):
            return SpecError(f"Unknown key {key!r}.", f"It belongs, indented, under {parent!r}.", line=line)
    return SpecError(f"Unknown key {key!r}.", _hint(key, [*fields, *others]) or listed, line=line)


def _bounded(value: Any, metas: tuple[Meta, ...], node: Node, name: str) -> Any:
    for meta in metas:
        if fault := _past_a_bound(value, meta):
            raise SpecError(f"{name} {fault}.", line=node.line)
        if meta.pattern is not None and not re.search(meta.pattern, value):
            hint = meta.description or f"It must match {meta.pattern}"
            raise SpecError(f"{name} cannot be {value!r}.", hint, line=node.line)
        if meta == VERBATIM and _is_folded(node, value):
            hint = f'Write "{name}: |", and the lines below it, indented.'
            raise SpecError(f"YAML would join the lines of {name} into one.", hint, line=node.line)
    return value


def _past_a_bound(value: Any, meta: Meta) -> str | None:
    """Returns the end of a sentence that says which bound the value breaks, if any."""
    unit = "characters" if isinstance(value, str) else "items"
    if meta.ge is not None and value < meta.ge:
        return f"must be at least {meta.ge:,}, not {value:,}"
    if meta.gt is not None and value <= meta.gt:
        return f"must be above {meta.gt:,}, not {value:,}"
    if meta.le is not None and value > meta.le:
        return f"must be at most {meta.le:,}, not {value:,}"
    if meta.lt is not None and value >= meta.lt:
        return f"must be below {meta.lt:,}, not {value:,}"
    if meta.min_length is not None and len(value) < meta.min_length:
        return f"needs {meta.min_length} or more {unit}" if value else "must not be empty"
    if meta.max_length is not None and len(value) > meta.max_length:
        return f"has {len(value):,} {unit}, and the limit is {meta.max_length:,}"
    return None


def _is_folded(node: Node, text: str) -> bool:
    """Says whether YAML joined the lines into one.

    A line feed inside quotes shows that the writer meant it.
    """
    kept = text.strip() if node.style == ">" else text
    return node.style != "|" and len(node.lines) > 1 and "\n" not in kept


def _refuse_lost_text(node: Node, name: str, takes_text: bool) -> None:
    """Refuses text that YAML took for a comment, as in `wall: #` or `title: Maze #2`."""
    if takes_text and node.comment and (not node.value or re.match(r"#[^\s]", node.comment)):
        message = f"YAML takes {node.comment!r} for a comment, not for part of {name}."
        hint = "Put the text in quotes. If it is a comment, leave a space after the #."
        raise SpecError(message, hint if node.value else 'Put it in quotes: "#".', line=node.line)


def _described(kinds: list[Any]) -> str:
    words = [str(choice) for kind in kinds for choice in choices_of(kind)]
    for kind in kinds:
        if shape_of(kind) is not str or kind in _SCALARS:
            words.append(_SCALARS.get(kind) or ("a list" if shape_of(kind) is list else "keys with values"))
    return listing(dict.fromkeys(words), "or")


def _mismatch(node: Node, kinds: list[Any], name: str) -> SpecError:
    hint = ""
    if isinstance(node.value, str):
        found = repr(node.value[:60])
        hint = _hint(node.value, (str(choice) for kind in kinds for choice in choices_of(kind)))
        if not hint and {shape_of(kind) for kind in kinds} == {list}:
            hint = "Write a list as [a, b], or as lines that start with a dash."
    else:
        found = "a list" if isinstance(node.value, list) else "keys with values"
        if str in kinds:
            hint = 'Put text in quotes if it holds ": ", or starts with [, { or a dash.'
    return SpecError(f"{name} takes {_described(kinds)}, not {found}.", hint, line=node.line)
