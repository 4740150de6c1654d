"""The Jinja environment in which a language's stubs and drivers are written."""

import json
import re
from functools import cache
from typing import TYPE_CHECKING

from judge.languages.functions.dialect import DIALECTS, dialect_of
from judge.languages.functions.wire import RESULT_MARK
from judge.values.signature import snake_case
from judge.values.types import depth_of, scalar_of

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def environment(language_id: str) -> "Environment":
    import jinja2  # slow to import, and a whole program never needs it

    dialect = dialect_of(language_id)

    def spell(type: str) -> str:
        return dialect.array.format(spell(type[:-2])) if depth_of(type) else dialect.types[type]

    jinja = jinja2.Environment(
        loader=jinja2.FileSystemLoader(DIALECTS / language_id),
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
        "quote": lambda text: json.dumps(text, ensure_ascii=False),
        "findall": lambda text, wanted: re.findall(wanted, text, re.MULTILINE),
    }
    jinja.tests["matching"] = lambda text, wanted: re.search(wanted, text, re.MULTILINE) is not None
    jinja.globals["mark"] = RESULT_MARK
    return jinja
