"""The names and types of a function or a class, declared once for all languages."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from judge.values.types import NODES, VOID, is_list, parse_type, scalar_of

MAX_PARAMETERS = 16

_NAME = r"[A-Za-z][A-Za-z0-9_]*"

# A name must be usable in every language, so the reserved words of all of them are refused.
_RESERVED = """
    False None Self Solution True abstract and any as assert associatedtype async auto await bool boolean box
    break byte case catch char class const continue crate debugger def default defer deinit del delete do
    double dyn elif else enum except explicit export extends extension extern fallthrough false final finally
    float fn for friend from func function global goto guard if impl implements import in init inline inout
    instanceof int interface internal is lambda let long loop macro main match mod move mut mutable namespace
    native new nil nonlocal not null operator or override package pass priv private protected protocol pub
    public raise ref register repeat restrict return self short signed sizeof static string struct subscript
    super switch synchronized template this throw throws trait transient true try type typealias typedef
    typename typeof union unsafe unsigned use using var vector virtual void volatile where while with xor
    yield
"""


class Parameter(NamedTuple):
    name: str
    type: str


class Call(NamedTuple):
    """One call. A test is a list of them: one for a function; for a class, its constructor comes first."""

    name: str
    arguments: list[Any]


class Signature(Struct, frozen=True):
    """A function or a method. A class is its constructor, which returns void, with `methods`."""

    name: str
    parameters: tuple[Parameter, ...]
    returns: str
    result: str = ""  # of a function that works in place: the parameter that is judged after the call
    methods: tuple[Signature, ...] = ()

    @property
    def callables(self) -> tuple[Signature, ...]:
        """All that a test may call: the function, or the constructor and the methods."""
        return (self, *self.methods)

    @property
    def result_type(self) -> str:
        """The type of the value that is judged after a call."""
        return dict(self.parameters)[self.result] if self.result else self.returns

    @property
    def nodes(self) -> list[str]:
        """Which of ListNode and TreeNode it uses."""
        types = [type for each in self.callables for type in (each.returns, *dict(each.parameters).values())]
        return [node for node in NODES if node in map(scalar_of, types)]

    def called(self, calls: Sequence[Call]) -> list[Signature]:
        """Returns the signature of each of these calls."""
        by_name = {each.name: each for each in self.callables}
        return [by_name[call.name] for call in calls]

    def __str__(self) -> str:
        parameters = ", ".join(f"{name}: {type}" for name, type in self.parameters)
        if self.methods:
            return "; ".join([f"{self.name}({parameters})", *map(str, self.methods)])
        return f"{self.name}({parameters}) -> {self.returns}"


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def capitalised(name: str) -> str:
    return name[0].upper() + name[1:]


def parse_signature(text: str, result: str | None = None) -> Signature:
    """Parses a function. Raises ValueError with the reason.

    A void function works in place, and `result` names the parameter to judge. It may be left out where
    only one parameter can be changed.
    """
    function = _function(text)
    if function.returns != VOID:
        if result:
            raise ValueError(f"a function with a `result` returns void, not {function.returns}")
        return function
    changeable = [name for name, type in function.parameters if is_list(type)]
    if not changeable:
        raise ValueError("a void function needs an array, a ListNode or a TreeNode to change")
    if result not in changeable and (result or len(changeable) > 1):
        raise ValueError(f"`result` must name the parameter that is judged: {' or '.join(changeable)}")
    return Signature(function.name, function.parameters, VOID, result or changeable[0])


def parse_class(lines: Sequence[str]) -> Signature:
    """Parses a constructor and the methods after it. Raises ValueError with the reason."""
    match = re.fullmatch(r"([^()]+)\(([^()]*)\)", lines[0].strip()) if lines else None
    if not match:
        raise ValueError("a class begins with its constructor, written like this: LRUCache(capacity: int)")
    name, methods = _name(match[1]), tuple(map(_function, lines[1:]))
    if all(method.returns == VOID for method in methods):
        raise ValueError("a class needs a method that returns a value")
    _refuse_repeats("methods", [name, *(method.name for method in methods)])
    return Signature(name, _parameters(match[2]), VOID, methods=methods)


def _function(text: str) -> Signature:
    match = re.fullmatch(r"([^()]+)\(([^()]*)\)\s*->([^()]+)", text.strip())
    if not match:
        raise ValueError("a signature is written like this: shortestPath(grid: int[][], k: int) -> int")
    name, listed, returns = match.groups()
    return Signature(
        _name(name), _parameters(listed), VOID if returns.strip() == VOID else parse_type(returns)
    )


def _parameters(listed: str) -> tuple[Parameter, ...]:
    parameters = tuple(map(_parameter, listed.split(","))) if listed.strip() else ()
    if len(parameters) > MAX_PARAMETERS:
        raise ValueError(f"a function takes at most {MAX_PARAMETERS} parameters, not {len(parameters)}")
    _refuse_repeats("parameters", [parameter.name for parameter in parameters])
    return parameters


def _refuse_repeats(what: str, names: list[str]) -> None:
    """Refuses names that are equal in snake case, which some languages use."""
    spelled = list(map(snake_case, names))
    for index, name in enumerate(names):
        if spelled[index] in spelled[:index]:
            raise ValueError(f"two {what} are named {name!r}")


def _parameter(text: str) -> Parameter:
    name, colon, type = text.partition(":")
    if not colon:
        raise ValueError(f"a parameter is written as name: type, such as grid: int[][], not {text.strip()!r}")
    return Parameter(_name(name), parse_type(type))


def _name(text: str) -> str:
    name = text.strip()
    if not re.fullmatch(_NAME, name):
        raise ValueError(f"{name!r} is not a name: begin with a letter, then use letters, digits and _")
    if name in _RESERVED.split():
        raise ValueError(f"{name!r} is a reserved word in one of the languages: choose another name")
    return name
