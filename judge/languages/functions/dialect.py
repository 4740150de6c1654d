"""What function style needs to know of a language: the file languages/<id>/dialect.yaml."""

from functools import cache
from pathlib import Path

import msgspec
import yaml
from msgspec import Struct

DIALECTS = Path(__file__).parents[1]


class Edit(Struct, frozen=True, forbid_unknown_fields=True):
    """A change to the submitter's file. It must move no line."""

    replace: str = ""  # a capture of outline.scm: each of its nodes is replaced
    after: str = ""  # or "file", or a capture: the text goes after it, or at the start if there is none
    put: str = ""  # a template


class Dialect(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    types: dict[str, str]  # the spelling of each scalar, of ListNode and TreeNode, and of void
    array: str  # and of an array of {}
    driver: str  # the driver's file name
    driver_leads: bool = True  # it is the entry file; otherwise an edit calls it
    capitalises: bool = False  # the names of functions and classes may begin with a capital, as in `TwoSum`
    reserved: tuple[str, ...] = ()  # its words that a signature may use as names; a stub adds `_` to them
    error: str = r":\d+: (?:fatal )?error|^error.*\n *-->"  # a pattern for a compile error at a line
    edits: tuple[Edit, ...] = ()


def takes_functions(language_id: str) -> bool:
    """Whether solutions in the language can be functions. Without a dialect it takes whole programs only."""
    return (DIALECTS / language_id / "dialect.yaml").exists()


@cache
def dialect_of(language_id: str) -> Dialect:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return msgspec.convert(yaml.load((DIALECTS / language_id / "dialect.yaml").read_bytes(), loader), Dialect)
