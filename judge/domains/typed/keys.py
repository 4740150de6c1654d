"""Reads one value of `input:` from its YAML. `description.py` reads the lines that hold the values."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from judge.core.text import did_you_mean, listing
from judge.core.yaml.decode import decode
from judge.core.yaml.nodes import Node
from judge.domains.typed.kinds import Choice, Grid, Number, Range
from judge.errors import SpecError

# The key that names each kind of value, and the keys that may stand beside it.
KEYS = {
    "int": ("from",),
    "double": ("decimals",),
    "choice": ("weights",),
    "string": ("of", "is", "weights", "from"),
    "array": ("of", "is", "weights"),
    "row": (),
    "rows": ("of", "is", "total", "until"),
    "repeat": ("of", "total", "until"),
    "grid": ("of", "once", "pairs", "counts", "weights", "border", "spaced"),
    "tree": ("weight", "first", "is"),
    "graph": ("weight", "first", "is"),
    "binary_tree": ("of", "is"),
    "calls": ("of", "weights", "changes"),
}
TRAITS = {
    "string": ("sorted", "distinct"),
    "array": ("sorted", "distinct", "permutation", "rotated", "parents"),
    "rows": ("sorted", "distinct"),
    "tree": ("connected", "simple", "directed", "acyclic"),
    "graph": ("connected", "simple", "directed", "acyclic"),
    "binary_tree": ("search", "distinct"),
}
_MAX_SYMBOLS = 1000

Keys = dict[str, Node]


def kind_key(keys: Keys, line: int) -> str:
    """Returns the key that names the value's kind, after checking the keys beside it."""
    named = [key for key in keys if key in KEYS]
    if len(named) != 1:
        guesses = (did_you_mean(key, KEYS) for key in keys if not named)
        hint = next(filter(None, guesses), f"Give exactly one of {listing(KEYS, 'or')}.")
        raise SpecError("This value does not say what kind it is.", hint, line=line)
    allowed = KEYS[named[0]]
    for key, node in keys.items():
        if key != named[0] and key not in allowed:
            hint = did_you_mean(key, allowed) or f"Its keys are {listing([*named, *allowed])}."
            if node.value == "":
                hint = "Put an expression in quotes if it holds a comma."
            raise SpecError(f"`{named[0]}` does not take the key {key!r}.", hint, line=node.line)
    return named[0]


def text_of(node: Node, what: str) -> str:
    if not isinstance(node.value, str) or not (node.value or node.style):
        hint = 'Put it in quotes if it starts with #, as in "#.".' if node.comment else ""
        raise SpecError(f"Here {what} is needed.", hint, line=node.line)
    return node.value


def items_of(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else [node]


def mapping_of(node: Node, what: str) -> Keys:
    if not isinstance(node.value, dict):
        raise SpecError(f"Here {what} are needed.", line=node.line)
    return node.value


def pair_of(node: Node, example: str) -> list[Node]:
    if not isinstance(node.value, list) or len(node.value) != 2:
        raise SpecError(f"Here two sizes are needed, as in {example}.", line=node.line)
    return node.value


def setting(keys: Keys, key: str, wanted: Any, default: Any) -> Any:
    return decode(keys[key], wanted, key) if key in keys else default


def traits_of(keys: Keys, kind: str) -> tuple[str, ...]:
    nodes = items_of(keys["is"]) if "is" in keys else []
    for node in nodes:
        if (trait := text_of(node, "a word")) not in TRAITS[kind]:
            hint = did_you_mean(trait, TRAITS[kind]) or f"It may be {listing(TRAITS[kind], 'or')}."
            raise SpecError(f"`{kind}` cannot be {trait!r}.", hint, line=node.line)
    return tuple(str(node.value) for node in nodes)


def characters_of(node: Node) -> Choice:
    """Reads characters, a range such as `a..z`, or a list of both."""
    characters = ""
    for item in items_of(node):
        text = text_of(item, "a set of characters")
        if ends := re.fullmatch(r"(.)\.\.(.)", text):
            text = "".join(map(chr, range(ord(ends[1]), ord(ends[2]) + 1)))
        if not text or not text.isprintable() or len(text) > _MAX_SYMBOLS:
            message = f"{item.value!r} must give 1 to {_MAX_SYMBOLS:,} printable characters."
            raise SpecError(message, line=item.line)
        characters += text
    if not characters:
        raise SpecError("There are no characters to choose from.", line=node.line)
    return Choice(tuple(dict.fromkeys(characters)))


def is_number(node: Node) -> bool:
    return (
        isinstance(node.value, str)
        and not node.style
        and bool(re.fullmatch(r"0|-?[1-9]\d{0,30}", node.value))
    )


def choice_of(node: Node) -> Choice:
    """Reads a list of numbers or of words. Anything else is characters."""
    items = items_of(node)
    if isinstance(node.value, list) and items and all(map(is_number, items)):
        return Choice(tuple(dict.fromkeys(int(str(item.value)) for item in items)))
    if isinstance(node.value, str) or any(re.fullmatch(r".\.\..", str(item.value)) for item in items):
        words = characters_of(node).options
    else:
        words = tuple(dict.fromkeys(text_of(item, "a word") for item in items))
    if not words or any(word.split() != [word] for word in words):
        raise SpecError("A choice needs one or more words, with no blank in any.", line=node.line)
    return Choice(words)


def weights_of(keys: Keys, names: Sequence[str]) -> tuple[float, ...]:
    """Returns the weight of each name, or nothing if the key is absent. A name that is not listed has 1."""
    if "weights" not in keys:
        return ()
    given: dict[str, float] = setting(keys, "weights", dict[str, float], {})
    for name, weight in given.items():
        if name not in names or weight <= 0:
            message = f"{name!r} must be one of {' '.join(names):.80}, and its weight must be above 0."
            raise SpecError(message, line=keys["weights"].line)
    return tuple(given.get(name, 1) for name in names)


def weighted(of: Any, keys: Keys) -> Any:
    if "weights" not in keys:
        return of
    options = listed(of, keys["weights"].line).options
    return Choice(options, weights_of(keys, list(map(str, options))))


def listed(of: Any, line: int) -> Choice:
    """Returns the same values as a choice."""
    if isinstance(of, Number) and not of.decimals and not of.range.names:
        low, high = of.range.at({})
        if high - low < _MAX_SYMBOLS:
            return Choice(tuple(range(low, high + 1)))
    if not isinstance(of, Choice):
        message = f"This key needs characters, words, or a fixed range of at most {_MAX_SYMBOLS:,} integers."
        raise SpecError(message, line=line)
    return of


def grid_of(keys: Keys, sides: list[Range], of: Number | Choice, size_of: Callable[[Node], Range]) -> Grid:
    numeric = isinstance(of, Number) or isinstance(of.options[0], int)

    def symbols(node: Node) -> list[Any]:
        if not numeric:
            return list(characters_of(node).options)
        return [decode(item, int, "A cell of a grid of numbers") for item in items_of(node)]

    counts = dict.fromkeys(symbols(keys["once"]), Range("1", "1")) if "once" in keys else {}
    for symbol, node in mapping_of(keys["counts"], "symbols with counts").items() if "counts" in keys else ():
        counts |= dict.fromkeys(symbols(Node(symbol, node.line)), size_of(node))
    pairs = symbols(keys["pairs"]) if "pairs" in keys else []
    counts |= dict.fromkeys(pairs, Range("0", "2"))
    border = symbols(keys["border"]) if "border" in keys else []
    if counts or border:
        options = listed(of, keys["grid"].line).options
        if not set(options) - set(counts):
            raise SpecError("`of` needs a symbol whose count is not fixed.", line=keys["of"].line)
        of = Choice(tuple(dict.fromkeys([*options, *border, *counts])))
    spaced = _is_spaced(keys, of, numeric)
    return Grid(
        sides[0], sides[1], weighted(of, keys), spaced, tuple(counts.items()), tuple(border), tuple(pairs)
    )


def _is_spaced(keys: Keys, of: Number | Choice, numeric: bool) -> bool:
    spaced: bool = setting(keys, "spaced", bool, numeric)
    words = (
        [str(option) for option in listed(of, keys["grid"].line).options] if not spaced or not numeric else []
    )
    if " " in words if spaced else any(len(word) > 1 for word in words):
        message = "A spaced grid cannot hold a blank, and any other grid needs cells of one character."
        raise SpecError(message, line=keys["grid"].line)
    return spaced
