"""Draws numbers and choices to suit a plan."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, repeat
from typing import Any

from msgspec.structs import replace

from judge.core.random import SeededRandom
from judge.domains.typed.expressions import Scope, names_in
from judge.domains.typed.kinds import Choice, Number, clamp
from judge.domains.typed.shapes import Plan
from judge.domains.typed.words import Columns, bounds_by_row


class Unmet(Exception):
    """This attempt found no valid value."""

    def __init__(self, reason: str, line: int = 0) -> None:
        self.reason = reason
        self.line = line


def window(low: int, high: int, plan: Plan, room: int = 1) -> tuple[int, int]:
    """Returns the part of a range that the plan draws from. It has `room` values, if the range has."""
    width = max(room, 1 if plan.values in ("least", "greatest") else plan.spread)
    if plan.values in ("any", "extremes") or width > high - low:
        return low, high
    starts = {"low": low, "least": low, "near": -((width - 1) // 2)}
    start = clamp(starts.get(plan.values, high), low, high - width + 1)
    return start, start + width - 1


def uniform(low: int, high: int, count: int, rng: SeededRandom) -> list[int]:
    random, span = rng.random, high - low + 1
    if span <= 1 << 40:
        return [low + int(random() * span) for _ in range(count)]
    pieces = range(span.bit_length() // 50 + 2)  # one draw has only 53 bits
    return [low + sum([int(random() * 2**50) << 50 * at for at in pieces]) % span for _ in range(count)]


def integers(low: int, high: int, count: int, plan: Plan, rng: SeededRandom) -> list[int]:
    if count and low > high:
        raise Unmet(f"the range {low}..{high} is empty")
    if plan.values == "extremes":
        ends = [clamp(end, low, high) for end in (low, high, low, high, low + 1, high - 1, 0)]
        return [ends[at] for at in uniform(0, len(ends) - 1, count, rng)]
    return uniform(*window(low, high, plan), count, rng)


def integers_between(lows: Sequence[int], highs: Sequence[int], plan: Plan, rng: SeededRandom) -> list[int]:
    """Draws one integer from each range. An empty range gives its lower end."""
    random = rng.random
    if plan.values == "extremes" or max(highs) - min(lows) > 1 << 40:
        return [integers(low, max(low, high), 1, plan, rng)[0] for low, high in zip(lows, highs, strict=True)]
    ranges = zip(lows, highs, strict=True) if plan.values == "any" else map(window, lows, highs, repeat(plan))
    return [low + int(random() * (high - low + 1)) if low < high else low for low, high in ranges]


def distinct_integers(low: int, high: int, count: int, plan: Plan, rng: SeededRandom) -> list[int]:
    if count > max(0, high - low + 1):
        raise Unmet(f"{count} distinct values are needed, but {low}..{high} has too few")
    found = dict.fromkeys([low, high][:count] if plan.values == "extremes" else [])
    low, high = window(low, high, plan, count if plan.values in ("least", "greatest") else count * 3 // 2 + 1)
    if high - low < 3 * count:
        return rng.sample(range(low, high + 1), count)
    while len(found) < count:
        found |= dict.fromkeys(uniform(low, high, count - len(found), rng))
    return rng.sample(list(found), count)


def picks(options: Sequence[Any], weights: Sequence[float], count: int, rng: SeededRandom) -> list[Any]:
    random, sums = rng.random, list(accumulate(weights))
    if not weights:
        return [options[at] for at in uniform(0, len(options) - 1, count, rng)]
    total, last = sums[-1], len(sums) - 1
    return [options[bisect(sums, random() * total, 0, last)] for _ in range(count)]


def choices(kind: Choice, count: int, plan: Plan, rng: SeededRandom) -> list[Any]:
    """Draws from few options unless the plan says `any`. A short list is used whole."""
    options = kind.options
    if plan.values == "any" or (plan.values == "near" and (kind.weights or len(options) <= 8)):
        return picks(options, kind.weights, count, rng)
    chosen = [options[at] for at in integers(0, len(options) - 1, count, plan, rng)]
    if " " in options and plan.values == "near":  # a blank is never just one more character
        return [" " if rng.chance(0.3) else option for option in chosen]
    return chosen


def numbers(
    kind: Number, count: int, scope: Scope, columns: Columns, plan: Plan, rng: SeededRandom
) -> list[Any]:
    """Draws one number for each of `count` rows, whose earlier values are in `columns`."""
    scale = 10**kind.decimals
    if plan.values == "near" and names_in(kind.range.high):  # a position may lie anywhere
        plan = replace(plan, values="any")
    lows, highs = bounds_by_row(kind.range, count, scope, columns, scale)
    half = scale // 2
    if half and plan.values == "near" and max(lows) + half <= min(highs):  # halves collide, millionths do not
        halves = integers(-(-max(lows) // half), min(highs) // half, count, plan, rng)
        units = [unit * half for unit in halves]
    elif kind.range.names.isdisjoint(columns):
        units = integers(lows[0], highs[0], count, plan, rng)
    else:
        units = integers_between(lows, highs, plan, rng)
    for at in range(count if scope.get(kind.source) else 0):
        item = scope[kind.source]
        while isinstance(item, list) and item:
            item = rng.pick(item)
        if isinstance(item, int) and lows[at] <= item <= highs[at] and rng.chance(0.7):
            units[at] = item
    return [unit / scale for unit in units] if kind.decimals else units
