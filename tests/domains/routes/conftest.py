"""Random rules, and a solver that shares nothing with the search."""

import random
from collections import Counter

import pytest

from judge.domains.routes.conflicts import conflicts
from judge.domains.routes.rules import Legend, Rules, Wording

PLACES = [
    "top-left",
    "top-left",
    "bottom-right",
    "top-right",
    "bottom-left",
    "marker",
    "markers",
    "coordinates",
]
ANSWERS = ["distance", "yes-no", "route", "letters", "matrix", "count", "visit-order"]


@pytest.fixture(scope="session")
def random_rules():
    """Makes a list of rules without conflicts, in which any rule meets any other."""

    def one(rng):
        offsets = [(r, c) for r in range(-2, 3) for c in range(-2, 3) if r or c]
        return {
            "form": rng.choice(["spaced", "unspaced", "wall-list"]),
            "legend": rng.choice([Legend(), Legend(0, 1), Legend("1", "0"), Legend("#", ".")]),
            "square": rng.random() < 0.1,
            "start": rng.choice(PLACES),
            "goal": rng.choice([*PLACES, "bottom-right", "border"]),
            "may_be_wall": rng.choice([(), ("goal",), ("start", "goal")]),
            "distinct_ends": rng.random() < 0.1,
            "moves": rng.choice([4, 4, 4, 8, "knight", ("right", "down"), tuple(rng.sample(offsets, 6))]),
            "costs": rng.choice([None, None, {"~": 3}, {"~": 12, 9: 2, 8: 1}]),
            "breaks": rng.choice([0, 0, 0, 2, (1, 3)]),
            "checkpoints": rng.choice([0, 0, 0, 2]),
            "keys": rng.choice([0, 0, 0, 2]),
            "count": rng.choice(["moves", "moves", "cells"]),
            "answer": rng.choice(ANSWERS),
            "shortest": rng.choice([None, None, True, False]),
            "modulus": rng.choice([3, 1_000_000_007]),
            "wording": rng.choice([Wording(), Wording("Way found", "No way")]),
        }

    def make(count, seed=0, **fixed):
        rng, made = random.Random(seed), []
        while len(made) < count:
            if not conflicts(rules := Rules(**one(rng) | fixed)):
                made.append(rules)
        return made

    return make


@pytest.fixture(scope="session")
def brute_force():
    """The shortest length and the number of routes of that length, by extending every walk one move at a time."""

    def solve(rules, maze):
        tiles = {(r, c): tile for r, row in enumerate(maze.rows) for c, tile in enumerate(row)}
        prices = dict(zip("0123456789", sorted((rules.costs or {}).values()), strict=False))
        required = {cell for cell, tile in tiles.items() if tile == "*"}
        walks = Counter(
            (prices.get(tiles[cell], 1) if rules.count == "cells" else 0, cell, 0, frozenset())
            for cell in maze.starts
            if tiles[cell] != "#"
        )
        cheapest, arrivals = {}, Counter()
        while walks:
            longer = Counter()
            for (length, cell, broken, passed), ways in walks.items():
                if cheapest.setdefault((cell, broken, passed), length) < length:
                    continue
                cheapest[cell, broken, passed] = length
                if cell in maze.goals and required <= passed:
                    arrivals[length] += ways
                for down, right in rules.offsets:
                    target = cell[0] + down, cell[1] + right
                    tile = tiles.get(target)
                    if tile is None or (tile == "#" and broken == maze.breaks):
                        continue
                    if tile.isupper() and tile.lower() not in [tiles[item] for item in passed]:
                        continue
                    items = passed | {target} if tile == "*" or tile.islower() else passed
                    longer[length + prices.get(tile, 1), target, broken + (tile == "#"), items] += ways
            walks = longer
        return (min(arrivals), arrivals[min(arrivals)]) if arrivals else (None, 0)

    return solve


@pytest.fixture(scope="session")
def simple_paths():
    """Every path from a start to a goal that enters no cell twice."""

    def paths(rules, maze):
        def extend(path, broken):
            if path[-1] in maze.goals:
                yield path
            for down, right in rules.offsets:
                cell = path[-1][0] + down, path[-1][1] + right
                if cell in maze and cell not in path and broken + (maze.tile(cell) == "#") <= maze.breaks:
                    yield from extend([*path, cell], broken + (maze.tile(cell) == "#"))

        return [path for start in maze.starts if maze.tile(start) != "#" for path in extend([start], 0)]

    return paths
