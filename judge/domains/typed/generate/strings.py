"""Draws strings. Many are related to earlier ones, because unrelated strings make most answers trivial."""

from typing import Any

from judge.core.random import SeededRandom
from judge.domains.typed.expressions import Scope
from judge.domains.typed.generate import sequences
from judge.domains.typed.generate.numbers import choices
from judge.domains.typed.kinds import Text, clamp
from judge.domains.typed.shapes import Plan, bracket_pairs

_LONG = 1000


def text(kind: Text, length: int, scope: Scope, plan: Plan, earlier: list[str], rng: SeededRandom) -> str:
    """Returns a string of about this length."""
    options, shape, pairs = kind.of.options, plan.shape, bracket_pairs(kind.of.options)
    related = None
    if "distinct" in kind.traits:
        characters = rng.sample(options, length)
    elif pairs and (shape in ("matched", "nested") or (length < _LONG and rng.chance(0.6))):
        length = max(length - length % 2, kind.size.at(scope)[0])
        characters, shape = sequences.brackets(pairs, length, shape == "nested", rng), "random"
        if length < _LONG and rng.chance(0.4):
            related = sequences.varied(characters, options, rng)
    else:
        characters = choices(kind.of, length, plan, rng)
        related = _related(kind, length, scope, plan, earlier, rng)
    if related is not None and set(related) <= set(options):
        length = clamp(len(related), *kind.size.at(scope)) if length < _LONG else length
        characters, shape = [*related, *characters][:length], "random"
    return "".join(sequences.arranged(characters, shape, kind.traits, rng))


def _related(
    kind: Text, length: int, scope: Scope, plan: Plan, earlier: list[str], rng: SeededRandom
) -> list[Any] | None:
    if scope.get(kind.source) and rng.chance(0.75):
        part = sequences.part_of(scope[kind.source], length, rng)
        return sequences.varied(part, kind.of.options, rng) if rng.chance(0.3) else part
    if earlier and plan.values not in ("least", "greatest") and rng.chance(0.4):
        return sequences.varied(list(rng.pick(earlier)), kind.of.options, rng)
    return None
