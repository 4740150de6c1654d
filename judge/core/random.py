"""Random choices that are the same on every machine and Python version.

Python guarantees this only for `random()` with an int as the seed, so everything here is built on that.
"""

from collections.abc import Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class SeededRandom:
    def __init__(self, seed: str) -> None:
        self.random = Random(int.from_bytes(sha256(seed.encode()).digest(), "big")).random

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def between(self, least: int, most: int) -> int:
        return least + int(self.random() * (most - least + 1))

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.random() * len(items))]

    def sample(self, items: Sequence[Item], count: int) -> list[Item]:
        """Returns `count` different items in random order, or all of them if there are fewer."""
        pool = list(items)
        for place in range(min(count, len(pool))):
            other = self.between(place, len(pool) - 1)
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:count]
