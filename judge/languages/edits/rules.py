"""What the edits need to know of a language: its `edits.yaml`. See docs/development/edits.md."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import Struct

Types = frozenset[str]  # of syntax nodes. Where a place is meant, `parent_type.field` is allowed too.


class Nodes(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    block: Types  # its children are statements
    function: Types
    scope: Types
    loop: Types
    branch: Types
    statement: Types  # has no body, and declares nothing
    declaration: Types = frozenset()
    operation: Types  # has an operator between operands
    name: Types
    number: Types
    text: Types
    sequence: Types  # items in brackets, with commas between them
    access: Types  # an index or a member
    call: Types
    skipped: Types  # never edited, except by a trap
    bindings: Types  # places where a name is given a value
    conditions: Types  # places
    values: Types = frozenset()  # places of other expressions that are no part of a `statement`


class Rewrite(Struct, frozen=True, forbid_unknown_fields=True):
    find: str
    put: str


class Trap(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A rewrite that undoes one of the language's classic mistakes."""

    find: str
    put: str | tuple[str, ...]
    given: tuple[str, ...] = ()  # patterns that must match somewhere in the file
    also: tuple[Rewrite, ...] = ()  # made wherever they match
    kind: str = "trap"
    cost: float = 2
    speed: bool = False  # it can cure a program that is too slow


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """Code that runs `$NEW` if the selected edit is `$N`, and otherwise `$OLD`."""

    open: str
    case: str
    close: str


class Switch(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """How one program can hold many edits. Its last argument selects one."""

    selected: str  # an expression for the edit's number
    before: str = ""  # goes after the imports
    after: str = ""  # goes at the end
    statement: Choice
    condition: Choice
    value: Choice
    only_if: str = "if ($TEST) {"
    braced_lists: Types = frozenset()  # not expressions themselves, so each item is switched alone
    declaring: Types = frozenset()  # expressions that declare a name, which a choice would hide
    constant_globals: bool = False
    hides_errors: bool = False  # the compiler reports one error of a choice at a time
    options: dict[str, tuple[str, ...]] = {}  # words of the compile command, and what replaces each


class Effort(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """How many edits a search takes, and the usual CPU time of each of its steps."""

    edits: int
    run_ms: float  # on a tiny input
    build_ms: float  # of one edit
    shared_build_ms: float


class EditRules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    effort: Effort
    nodes: Nodes
    words: dict[str, str]
    swaps: tuple[tuple[str, ...], ...] = ()
    traps: tuple[Trap, ...] = ()
    guards: tuple[str, ...] = ()
    imports: dict[str, str] = {}
    switch: Switch | None = None
    loader: str = ""  # in place of a switch: a program that runs the source in its last argument


@cache
def edit_rules(language: str) -> EditRules | None:
    """Returns None for a language whose folder has no `edits.yaml`."""
    if not _path(language).exists():
        return None
    return msgspec.convert(_merged(_path(language)), EditRules)


def _path(language: str) -> Path:
    return Path(__file__).parents[1] / language / "edits.yaml"


def _merged(path: Path) -> dict[str, Any]:
    """Lays a file over the one that it is `like`, or over common.yaml. Lists join, and maps update."""
    own: dict[str, Any] = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    common = Path(__file__).with_name("common.yaml")
    if path == common:
        return own
    base = _merged(_path(own.pop("like")) if "like" in own else common)
    for key, value in own.items():
        if isinstance(value, list):
            own[key] = value + base.get(key, [])
        elif isinstance(value, dict):
            own[key] = base.get(key, {}) | value
    return base | own
