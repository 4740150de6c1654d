"""Makes one valid input for a plan, or says within seconds why there is none."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from judge.core.gc_pause import gc_paused
from judge.core.random import SeededRandom
from judge.domains.errors import InvalidInput
from judge.domains.typed.expressions import ExpressionError
from judge.domains.typed.generate.builder import Builder
from judge.domains.typed.generate.numbers import Unmet
from judge.domains.typed.kinds import Record
from judge.domains.typed.parse import parse
from judge.domains.typed.render import render
from judge.domains.typed.shapes import Plan
from judge.errors import SpecError

_MAX_ATTEMPTS = 120
_MAX_WASTED_VALUES = 1_000_000


class NoInput(SpecError):
    """No attempt gave a valid input."""


@gc_paused()
def generate(record: Record, plan: Plan, seed: str) -> tuple[list[Any], str, Plan]:
    """Returns the values, their text, and the plan, which is relaxed if need be. Raises SpecError."""
    rng = SeededRandom(seed)
    failures: Counter[tuple[str, int]] = Counter()
    wasted = 0
    for attempt in range(1, _MAX_ATTEMPTS + 1):
        builder = Builder(rng)
        try:
            text = render(record, builder.record(record, {}, plan))
            return parse(record, text), text, plan
        except Unmet as unmet:
            failures[unmet.reason, unmet.line] += 1
        except (InvalidInput, ExpressionError) as error:
            failures[error.args[0], builder.line] += 1
        wasted += builder.made
        if wasted > _MAX_WASTED_VALUES and (attempt > 12 or wasted > 4 * _MAX_WASTED_VALUES):
            break
        plan = _relaxed(plan, attempt, builder.made, rng)
    (reason, line), _ = failures.most_common(1)[0]
    hint = "Check the bounds and the conditions. If such inputs exist but are rare, write a `generator`."
    raise NoInput(f"No valid input was found in {attempt} attempts: {reason}.", hint, line=line)


def _relaxed(plan: Plan, attempt: int, made: int, rng: SeededRandom) -> Plan:
    """Returns the plan for the next attempt: other values at first, and then other sizes."""
    values = rng.pick(("near", "near", "any", "any", "low", "high")) if attempt > 1 else plan.values
    plan = replace(plan, values=values, variant=plan.variant + 1)
    if attempt < 3:
        return plan
    plan = replace(plan, shape="random", spread=rng.between(2, 12))
    if plan.least > 100:
        size = min(plan.least, max(made, 100)) // (2 if attempt < 6 else 8)
        return replace(plan, least=size, most=size)
    return plan if attempt < 6 else replace(plan, least=0, most=max(plan.most, attempt // 3), aspect="even")
