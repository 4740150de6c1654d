"""Finds rules that conflict, and keys that have no effect under the other rules."""

from collections.abc import Iterator
from operator import attrgetter

from judge.domains.routes.rules import CORNERS, MARKED, TERRAIN, Rules, tile_name

MAX_STATES = 4_000_000  # cells, times the combinations of keys, checkpoints and breaks


def conflicts(rules: Rules) -> list[tuple[str, str]]:
    """Returns each conflict among the rules, as the key at fault and the reason."""
    checks = _size_conflicts, _board_conflicts, _answer_conflicts, _wording_conflicts, _route_conflicts
    return [conflict for check in checks for conflict in check(rules)]


def idle_keys(rules: Rules, inherited: Rules) -> Iterator[tuple[str, str]]:
    """Yields each key that is set but has no effect, with what it needs. Inherited keys are skipped."""
    walled = all(map(rules.allows_wall_at, rules.may_be_wall))
    for key, in_use, needs in (
        ("legend.start", rules.start in MARKED, "`start: marker`"),
        ("legend.goal", rules.goal in MARKED, "`goal: marker`"),
        ("legend.checkpoint", rules.checkpoints, "a number of `checkpoints`"),
        ("legend.keys", rules.keys, "a number of `keys`"),
        ("legend.doors", rules.keys, "a number of `keys`"),
        ("may_be_wall", walled, "an end that is a corner or `coordinates`"),
        ("modulus", rules.answer == "count", "`answer: count`"),
        ("wording.letters", rules.answer == "letters", "`answer: letters`"),
    ):
        value = attrgetter(key)
        if not in_use and value(rules) not in (value(inherited), value(Rules())):
            yield key, needs


def _size_conflicts(rules: Rules) -> Iterator[tuple[str, str]]:
    ranges = {"rows": rules.row_range, "columns": rules.column_range, "breaks": rules.break_range}
    for key, (least, most) in ranges.items():
        if least > most and getattr(rules, key):
            yield key, f"the least, {least}, is above the most, {most}"
    if rules.square and rules.row_range != rules.column_range:
        yield "square", "a square grid has as many columns as rows: leave out `columns`"
    height, width = rules.row_range[1], rules.column_range[1]
    if (states := height * width * rules.layers) > MAX_STATES:
        reason = f"a {height}×{width} grid has {states:,} states under these rules, over {MAX_STATES:,}"
        yield "rows", f"{reason}: allow fewer rows, columns, keys, checkpoints or breaks"
    if height * width == 1 and (rules.distinct_ends or rules.start in MARKED or rules.goal in MARKED):
        yield "rows", "a 1×1 grid has no room for a start and a separate goal"


def _board_conflicts(rules: Rules) -> Iterator[tuple[str, str]]:
    if rules.start == rules.goal and rules.start in CORNERS:
        yield "goal", f"the start and the goal are both the {rules.start} corner"
    if (0, 0) in rules.offsets:
        yield "moves", "the move [0, 0] goes nowhere"
    if len(set(rules.offsets)) < len(rules.offsets):
        yield "moves", "a move is listed twice"
    for key, stated in ("keys", rules.legend.keys), ("doors", rules.legend.doors):
        if stated and len(stated) < rules.keys:
            yield "legend", f"`{key}` needs {rules.keys} symbols, one for each kind of key"
    owners: dict[str, str] = {}
    for tile, symbol in rules.symbols.items():
        if (owner := owners.setdefault(symbol, tile)) != tile:
            key = "costs" if tile in TERRAIN or owner in TERRAIN else "legend"
            yield key, f"the symbol {symbol} stands for both {tile_name(owner)} and {tile_name(tile)}"


def _answer_conflicts(rules: Rules) -> Iterator[tuple[str, str]]:
    answer = f"`answer: {rules.answer}`"
    if rules.shortest is not None and rules.shortest != rules.wants_shortest:
        yield "shortest", f"{answer} prints no route, so there is none to call shortest or not"
    if rules.costs and not rules.wants_shortest and rules.answer not in ("route", "letters"):
        remedy = "`shortest: true`" if rules.answer == "matrix" else "`answer: distance`"
        reason = f"{answer} does not measure routes, so costs would change nothing"
        yield "costs", f"{reason}: set {remedy}, or `costs: null`"
    if rules.count == "cells" and rules.answer not in ("distance", "route", "letters"):
        yield "count", f"{answer} prints no length, so there is nothing to count: set `count: moves`"
    if rules.answer == "yes-no" and rules.always_solvable:
        yield "always_solvable", f"every answer would be {rules.found}"


def _wording_conflicts(rules: Rules) -> Iterator[tuple[str, str]]:
    if rules.found == rules.missing:
        yield "wording", "`found` and `missing` are the same words"
    elif not rules.found and rules.missing.isdecimal():
        least = 1 if rules.answer == "count" or rules.count == "cells" else 0
        if rules.answer in ("distance", "count", "letters") and int(rules.missing) >= least:
            yield "wording", f"`missing: {rules.missing}` could also be the answer when there is a route"


def _route_conflicts(rules: Rules) -> Iterator[tuple[str, str]]:
    """Yields the rules whose routes the answer cannot show."""
    answer = f"`answer: {rules.answer}`"
    for key in "keys", "checkpoints":
        if getattr(rules, key) and rules.answer in ("matrix", "visit-order"):
            yield key, f"with {key} a route may have to enter a cell twice, which {answer} cannot show"
    if rules.breakable and rules.answer == "visit-order":
        yield "breaks", f"with breaks a search may have to enter a cell twice, which {answer} cannot show"
    if rules.breakable and rules.answer == "matrix" and not rules.wants_shortest:
        yield "breaks", "a matrix of any path through walls cannot be checked in time: set `shortest: true`"
    if rules.start == "markers" and rules.answer in ("letters", "visit-order"):
        yield "start", f"{answer} needs a single start"
    if rules.answer == "letters":
        stated = rules.wording.letters or "".join(rules.letters.values())
        if not len(stated) == len(set(stated)) == len(rules.offsets):
            count = len(rules.offsets)
            yield "moves", f"{answer} needs {count} different letters, one a move, in `wording: letters`"
