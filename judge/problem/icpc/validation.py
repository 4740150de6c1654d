"""Checks output as a package asks: with the default validator and its flags, or with its own programs."""

import math
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from judge.problem.checkers.check import Custom
from judge.problem.icpc.scoring import Worth
from judge.problem.programs import Programs
from judge.values.tokens import Tokens
from judge.verdict import Check, Verdict

_ROUNDING = 1.00001  # a validator prints its score to a few digits
_TOLERANCES = {
    "float_tolerance": ("absolute_tolerance", "relative_tolerance"),
    "float_absolute_tolerance": ("absolute_tolerance",),
    "float_relative_tolerance": ("relative_tolerance",),
}


def default_validator(flags: Sequence[str]) -> Tokens:
    """Returns the checker that these flags describe. Raises ValueError for an unknown flag."""
    checker = Tokens(ignore_case=True)
    remaining = iter(flags)
    for flag in remaining:
        if flag == "case_sensitive":
            checker = replace(checker, ignore_case=False)
        elif flag == "space_change_sensitive":
            checker = replace(checker, exact_space=True)
        elif flag not in _TOLERANCES:
            raise ValueError(f"The default output validator has no flag {flag!r}.")
        elif (tolerance := _amount(next(remaining, ""))) is None:
            raise ValueError(f"A number must follow {flag}.")
        else:
            checker = replace(checker, **dict.fromkeys(_TOLERANCES[flag], tolerance))
    return checker


def flags_of(checker: Tokens) -> list[str]:
    """Returns the flags that make the default validator behave like this checker."""
    flags = [] if checker.ignore_case else ["case_sensitive"]
    if checker.exact_space:
        flags.append("space_change_sensitive")
    for flag, (field, *both) in _TOLERANCES.items():
        if not both and (tolerance := getattr(checker, field)) is not None:
            flags += [flag, repr(tolerance)]
    return flags


def custom_check(
    validator: Custom, input: bytes, answer: bytes, output: bytes, programs: Programs, worth: Worth | None
) -> Check:
    facts = validator.run(input, answer, output, programs)
    check = validator.read(facts)
    if check.verdict is not Verdict.AC or worth is None:
        return check
    written, full = facts.files.get("feedback/score_multiplier.txt"), 1.0
    if written is None:
        written, full = facts.files.get("feedback/score.txt"), worth.full
    score = worth.unstated if written is None else _amount(written.decode(errors="replace"))
    if score is None or score > full * _ROUNDING:
        return Check(Verdict.JE, f"The validator's score is not a number from 0 to {full:g}.")
    return replace(check, score=min(1, score / full))


def _amount(text: str) -> float | None:
    with suppress(ValueError):
        if 0 <= (value := float(text)) < math.inf:
            return value
    return None
