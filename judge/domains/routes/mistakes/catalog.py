"""The known mistakes. To add one, write a `@known` function in one of the modules below."""

from functools import lru_cache

from judge.domains.routes.mistakes import of_fast_searches, of_reading, of_searching, of_variants
from judge.domains.routes.mistakes.behaviour import Mistake
from judge.domains.routes.mistakes.forms import Known
from judge.domains.routes.rules import Rules

KNOWN = {
    known.id: known
    for module in (of_reading, of_searching, of_variants, of_fast_searches)
    for known in vars(module).values()
    if isinstance(known, Known)
}


@lru_cache(maxsize=16)
def mistakes_for(rules: Rules) -> list[Mistake]:
    """Returns every form of every mistake that is possible under these rules, commonest form first."""
    return [
        Mistake(known.id, known.diagnosis, form, known.needs_size, known.rare)
        for known in KNOWN.values()
        for form in known.forms(rules)
    ]
