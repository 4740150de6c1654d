"""Edits of numbers, of the problem's symbols, and of lists of moves."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tree_sitter import Node

from judge.languages.edits.code import Code, enclosing
from judge.languages.edits.edit import Change, Edit

_OPPOSITE = {"==": "!=", "!=": "==", "===": "!==", "!==": "==="}
_LARGE = 20  # a number above this is more likely a size or a modulus than a step
_MAX_SYMBOLS = 8
Move = tuple[int, ...]


def number_edits(code: Code, symbols: Sequence[str]) -> Iterator[Edit]:
    stated = [int(symbol) for symbol in symbols if re.fullmatch(r"-?[0-9]{1,18}", symbol)]
    for node in code.of(code.types.number):
        if not re.fullmatch(r"-?[0-9]{1,18}|1e[0-9]", code.text_of(node)):
            continue
        if node.parent and code.text_of(node.parent) == "-" + code.text_of(node):
            node = node.parent
        old = int(float(code.text_of(node)) if "e" in code.text_of(node) else code.text_of(node))
        for new, cost in _other_numbers(old, stated, code.word_before(node)).items():
            yield code.replacing(node, str(new), "constant", cost, f"{old} {new}")
        if code.word_before(node) in ("=", "[", ",", "return") and old in (0, -1, 1):
            cost = 3.5 if code.word_before(node) == "=" else 6.5
            for word in ("lowest", "highest"):
                yield code.replacing(node, code.spelt(word), "constant", cost)


def _other_numbers(old: int, stated: list[int], word_before: str) -> dict[int, float]:
    if abs(old) > _LARGE:
        costs = {old + 1: 4, old - 1: 6, old * 10: 3, old * 1000: 3.5, 0: 6}
        costs |= {new: 2.5 for new in stated if abs(new) > _LARGE}
    else:
        compared = word_before in (*_OPPOSITE, "return")
        costs = {new: 2.2 if compared else 7 for new in stated[:_MAX_SYMBOLS] if abs(new) <= _LARGE}
        cost = 1.5 if word_before in ("=", "return") else 2
        costs |= {0: 3, -old: 2.5, old + 1: cost + (old > 0), old - 1: cost + (old <= 0) * 0.4}
    return {new: cost for new, cost in costs.items() if new != old}


def text_edits(code: Code, symbols: Sequence[str]) -> Iterator[Edit]:
    """Puts another of the problem's symbols in a string or a character."""
    for node in code.of(code.types.text):
        literal = code.text_of(node)
        quote, old = literal[0], literal[1:-1]
        if quote not in "'\"" or len(old) > _LARGE or "\\" in old or "%" in old:
            continue
        cost = 1.5 if old not in symbols and old.strip() else 4
        for new in _other_texts(old, quote, symbols):
            yield code.replacing(node, quote + new + quote, "symbol", cost, f"{old} {new}")
        if len(old) > 1 and all(character in symbols for character in old):  # a set, as in `in ".S"`
            for new in (it for it in symbols if len(it) == 1 and it not in old + quote):
                yield code.replacing(node, quote + old + new + quote, "symbol-test", 2.6)
        if old.isdecimal():
            yield code.replacing(node, old, "symbol", 1.4, "number")


def _other_texts(old: str, quote: str, symbols: Sequence[str]) -> list[str]:
    alike = [it for it in symbols if (len(it) == 1) == (len(old) == 1) and it != old and quote not in it]
    return list(dict.fromkeys([*alike[:_MAX_SYMBOLS], *filter(str.isalpha, [old.swapcase()])]))


def symbol_test_edits(code: Code, symbols: Sequence[str]) -> Iterator[Edit]:
    """Widens or narrows a test for one symbol: `== '.'` becomes `!= '#'`, or gains a second symbol."""
    for node in code.of(code.types.operation):
        if node.child_count != 3 or (sign := code.text_of(node.children[1])) not in _OPPOSITE:
            continue
        left, operator, right = node.children
        old, tested = code.text_of(right), code.text_of(left)
        if right.type in code.types.number and old in symbols:
            yield code.replacing(right, code.spelt("character", X=old), "symbol", 2.4, "character")
            others = [it for it in symbols if it.isdecimal() and len(it) == 1]
        elif right.type in code.types.text:
            others = [old[0] + it + old[0] for it in symbols if len(it) == 1 and it not in "'\"\\"]
        else:
            continue
        for new in [it for it in others if it != old][:_MAX_SYMBOLS]:
            span = operator.start_byte, right.end_byte
            yield code.replacing(span, f"{_OPPOSITE[sign]} {new}", "symbol-test", 2.6, f"{sign}{old} {new}")
            if sign[0] == "=":
                both = f"({tested} {sign} {old} {code.spelt('or')} {tested} {sign} {new})"
            else:
                both = f"{tested} {sign} {old} {code.spelt('and')} {tested} {sign} {new}"
            yield code.replacing(node, both, "symbol-test", 4.8)


def move_edits(code: Code) -> Iterator[Edit]:
    """Completes or shortens a list of moves, such as `[(0, 1), (1, 0)]`."""
    for node in code.of(code.types.sequence):
        items = code.items(node)
        if len(items) < 2 or not all(
            it.type in code.types.sequence and len(code.items(it)) == 2 for it in items
        ):
            continue
        for earlier, later in pairwise(items):
            yield code.replacing((earlier.end_byte, later.end_byte), "", "removal", 5)
        yield code.replacing((items[0].start_byte, items[1].start_byte), "", "removal", 5)
        yield from _other_moves(code, items)


def _other_moves(code: Code, items: list[Node]) -> Iterator[Edit]:
    steps = [[_step(code.text_of(part)) for part in code.items(item)] for item in items]
    if any(step is None for pair in steps for step in pair):
        return
    moves = [tuple(step[1] for step in pair if step) for pair in steps]
    bases = [step[0] for step in steps[0] if step]
    straight = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    around = [*straight, (1, 1), (1, -1), (-1, 1), (-1, -1)]
    opening, closing = code.text_of(items[0])[0], code.text_of(items[0])[-1]
    for cost, wanted in ((1.9, _with_mirror_images(moves)), (2.6, straight), (2.7, around)):
        kept: list[Move] = list(dict.fromkeys([*(move for move in moves if move in wanted), *wanted]))
        if set(kept) != set(moves):
            written = (", ".join(map(_written, bases, move)) for move in kept)
            text = ", ".join(opening + pair + closing for pair in written)
            yield code.replacing((items[0].start_byte, items[-1].end_byte), text, "moves", cost)


def _with_mirror_images(moves: list[Move]) -> list[Move]:
    return [(a * x, b * y) for r, c in moves for x, y in ((r, c), (c, r)) for a in (1, -1) for b in (1, -1)]


def _step(text: str) -> tuple[str, int] | None:
    """Reads `-1`, `r` or `r + 1` as a variable's name and a number."""
    found = re.fullmatch(r"([A-Za-z_]\w*)?([-+]?[0-9])?", text.replace(" ", ""))
    return (found[1] or "", int(found[2] or 0)) if found else None


def _written(base: str, step: int) -> str:
    if not base:
        return str(step)
    return f"{base} {'+' if step > 0 else '-'} {abs(step)}" if step else base


def order_edits(code: Code) -> Iterator[Edit]:
    """Exchanges two items or arguments, or brings the last item of every such tuple to the front."""
    tuples: dict[int, list[list[Node]]] = {}
    for node in code.of(code.types.sequence):
        items = code.items(node)
        if not 2 <= len(items) <= 5:
            continue
        in_table = all(it.type in code.types.number for it in items)
        for first, second in pairwise(items):
            family = " ".join(sorted(map(code.text_of, (first, second))))
            yield Edit("order", 5.5 if in_table else 3.4, code.exchanging(first, second), f"order {family}")
        is_arguments = node.parent is not None and node.parent.type in code.types.call
        if not is_arguments and enclosing(node, code.types.function | code.types.block):
            tuples.setdefault(len(items), []).append(items)
    for alike in tuples.values():
        rotated = [(it, items[place - 1]) for items in alike for place, it in enumerate(items)]
        yield Edit("order", 3, tuple(Change(it.byte_range, code.text_of(new)) for it, new in rotated))
