"""What function style needs to know of a language: the file languages/<id>/dialect.yaml."""

from functools import cache
from pathlib import Path

import msgspec
import yaml
from msgspec import Struct

DIALECTS = Path(__file__).parents[1]


class Edit(Struct, frozen=True, forbid_unknown_fields=True):
    """A change to the submitter's file. It must move no line."""

    find: str  # its last group is replaced, or all of it where it has none
    put: str = ""  # a template


class Dialect(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Patterns are verbose, multi-line regular expressions. All but `noise` see code without noise."""

    noise: str  # comments and literals; in a match of the group `interpolated`, the `holes` are code
    holes: str = ""
    reads: str  # a use of standard input
    entry: str  # what no whole program lacks: `main`, or in a script a way to print
    script: bool = False  # its top level runs

    # These see one level of code, with what is nested in it blanked. A name is the first group that matched.
    functions: str  # ends where the body starts
    methods: str = ""  # where they look unlike functions
    classes: str = ""  # those that may hold the function; ends where the body starts
    indented: str = ""  # where there are no braces: the last group is a body

    types: dict[str, str]  # the spelling of each scalar
    array: str  # and of an array of {}
    driver: str  # the driver's file name
    driver_leads: bool = True  # it is the entry file; otherwise an edit calls it
    edits: tuple[Edit, ...] = ()


@cache
def dialect_of(language_id: str) -> Dialect:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return msgspec.convert(yaml.load((DIALECTS / language_id / "dialect.yaml").read_bytes(), loader), Dialect)
