"""Puts the items of an array or a string into a shape."""

from collections.abc import Sequence
from typing import Any

from judge.core.random import SeededRandom
from judge.domains.typed.shapes import ORDERS, REPEATS


def arranged(items: list[Any], shape: str, traits: Sequence[str], rng: SeededRandom) -> list[Any]:
    """Returns as many items, in the shape as far as the traits allow."""
    if len(items) < 2:
        return items
    if shape in REPEATS and not {"distinct", "permutation"} & set(traits):
        items = _repeated(items, shape, rng)
    if "sorted" in traits:
        return sorted(items)
    if "rotated" in traits:
        turn = {"sorted": 0, "reversed": 1}.get(shape, rng.between(0, len(items) - 1))
        items = sorted(items)
        return items[turn:] + items[:turn]
    return _ordered(sorted(items), shape, rng) if shape in ORDERS else items


def _repeated(items: list[Any], shape: str, rng: SeededRandom) -> list[Any]:
    count = len(items)
    if shape == "palindrome":
        return items[: (count + 1) // 2] + items[: count // 2][::-1]
    period = 1 if shape == "equal" else rng.between(2, 4)
    return (items[:period] * (count // period + 1))[:count]


def _ordered(items: list[Any], shape: str, rng: SeededRandom) -> list[Any]:
    if shape in ("reversed", "valley"):
        items.reverse()
    if shape in ("peak", "valley"):
        return items[::2] + items[1::2][::-1]
    if shape == "zigzag":
        return [items[-1 - at // 2] if at % 2 else items[at // 2] for at in range(len(items))]
    if shape == "nearly-sorted":
        first, second = (rng.between(0, len(items) - 1) for _ in range(2))
        items[first], items[second] = items[second], items[first]
    return items


def brackets(pairs: list[str], length: int, nested: bool, rng: SeededRandom) -> list[str]:
    """Returns matched brackets. An odd length leaves one open."""
    written: list[str] = []
    waiting: list[str] = []
    for left in range(length, 0, -1):
        if waiting and (len(waiting) >= left or (not nested and rng.chance(0.5))):
            written.append(waiting.pop())
        else:
            opening, closing = tuple(rng.pick(pairs))
            written.append(opening)
            waiting.append(closing)
    return written


def varied(items: list[Any], options: Sequence[Any], rng: SeededRandom) -> list[Any]:
    """Returns a close relative: a part, an anagram, or the same with one item changed, added or removed."""
    at, change = rng.between(0, len(items)), rng.between(0, 6)
    if change == 0:
        return rng.sample(items, len(items))
    if change == 1:
        return items[:at]
    if change == 2:
        return items
    added = [] if change == 3 else [rng.pick(options)]
    return items[:at] + added + items[at + (change != 4) :]


def part_of(source: list[Any] | str, length: int, rng: SeededRandom) -> list[Any]:
    """Returns a piece of a string, some joined strings of an array, or the cells along a walk on a grid."""
    if isinstance(source, str) or not source:
        start = rng.between(0, max(0, len(source) - length))
        return list(source[start : start + length])
    if not isinstance(source[0], list):
        joined = "".join(str(rng.pick(source)) for _ in range(rng.between(1, length + 1)))
        return list(joined)
    row = rng.between(0, len(source) - 1)
    walk = dict.fromkeys([(row, rng.between(0, len(source[row]) - 1))] if source[row] else [])
    while 0 < len(walk) < length:
        r, c = next(reversed(walk))
        around = ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
        free = [
            (y, x)
            for y, x in around
            if 0 <= y < len(source) and 0 <= x < len(source[y]) and (y, x) not in walk
        ]
        if not free:
            break
        walk[rng.pick(free)] = None
    return [source[r][c] for r, c in walk]
