"""The Jinja environment in which a language's stubs and drivers are written."""

import json
import re
from functools import cache
from typing import TYPE_CHECKING

from judge.core.cache import code_digest
from judge.languages.functions.dialect import DIALECTS, dialect_of
from judge.languages.functions.wire import CYCLE, RESULT_MARK
from judge.languages.outline import Definition
from judge.values.signature import Signature, capitalised, snake_case
from judge.values.types import depth_of, scalar_of

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def environment(language_id: str) -> "Environment":
    import jinja2  # slow to import, and a whole program never needs it

    from judge.core.templates import CompiledTemplates

    dialect = dialect_of(language_id)

    def spell(type: str) -> str:
        return dialect.array.format(spell(type[:-2])) if depth_of(type) else dialect.types[type]

    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader([DIALECTS / language_id, DIALECTS]),
        bytecode_cache=CompiledTemplates(language_id, code_digest("languages")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    jinja.filters |= {
        "spell": spell,
        "scalar": scalar_of,
        "depth": depth_of,
        "snake_case": snake_case,
        "capitalised": capitalised,
        "unreserved": lambda name: f"{name}_" if name in dialect.reserved else name,
        "changed": _changed_index,
        "found_in": _found_in,
        "quote": lambda text: json.dumps(text, ensure_ascii=False),
        "findall": lambda text, wanted: re.findall(wanted, text, re.MULTILINE),
    }
    jinja.tests["matching"] = lambda text, wanted: re.search(wanted, text, re.MULTILINE) is not None
    jinja.globals |= {"mark": RESULT_MARK, "cycle": CYCLE}
    return jinja


def _changed_index(function: Signature) -> int:
    """The position of the parameter that an in-place function changes."""
    return [parameter.name for parameter in function.parameters].index(function.result)


def _found_in(called: Signature, submitted: Definition) -> Definition:
    """How the submitter wrote this function, constructor or method. Its name is empty if it was not found."""
    if submitted.kind not in ("type", "extension") and not submitted.members:
        return (
            submitted if submitted.name in (called.name, snake_case(called.name)) else Definition("", (0, 0))
        )
    names = ("init", "new") if called.methods else (called.name, snake_case(called.name))

    def has_other_count(method: Definition) -> bool:
        listed = [each for each in method.parameters if not re.match(r"[^:]*\bself$", each)]
        return len(listed) != len(called.parameters)

    namesakes = (method for method in submitted.methods if method.name in names)
    return min(namesakes, key=has_other_count, default=Definition("", (0, 0)))
