"""Chooses which methods of an object are called."""

from judge.core.random import SeededRandom
from judge.domains.typed.generate.numbers import picks
from judge.domains.typed.kinds import Calls, Method
from judge.domains.typed.shapes import Plan


def methods_called(kind: Calls, count: int, plan: Plan, rng: SeededRandom) -> list[Method]:
    """Returns the method of each call. One that needs an item is never called on an empty object."""
    weights = [it.weight or rng.pick((1, 2, 3)) * (2 if (it.change or 0) > 0 else 1) for it in kind.methods]
    methods = picks(kind.methods, weights, count, rng)
    adding = [method for method in kind.methods if (method.change or 0) > 0]
    if plan.shape == "phases":  # one method fills the object, and then all of them work on it
        methods[: count // 2] = [(adding or kind.methods)[plan.variant % len(adding or kind.methods)]] * (
            count // 2
        )
    held = 0
    for at, method in enumerate(methods if adding else ()):
        if method.change is not None and method.change <= 0 and held < max(1, -method.change):
            methods[at] = rng.pick(adding)
        held += methods[at].change or 0
    return methods
