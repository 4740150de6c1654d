"""A function's name and types, declared once for all languages."""

import re
from typing import NamedTuple

from msgspec import Struct

SCALARS = ("int", "long", "double", "bool", "char", "string")
MAX_DEPTH = 2
MAX_PARAMETERS = 16

_NAME = r"[A-Za-z][A-Za-z0-9_]*"
_EXAMPLE = "shortestPath(grid: int[][], k: int) -> int"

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
    type: str  # a scalar and its brackets, such as "int[][]"


class Signature(Struct, frozen=True):
    name: str
    parameters: tuple[Parameter, ...]
    returns: str

    def __str__(self) -> str:
        parameters = ", ".join(f"{name}: {type}" for name, type in self.parameters)
        return f"{self.name}({parameters}) -> {self.returns}"


def scalar_of(type: str) -> str:
    return type.rstrip("[]")


def depth_of(type: str) -> int:
    return type.count("[")


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def parse_signature(text: str) -> Signature:
    """Raises ValueError with the reason."""
    match = re.fullmatch(r"([^()]+)\(([^()]*)\)\s*->([^()]+)", text.strip())
    if not match:
        raise ValueError(f"a signature is written like this: {_EXAMPLE}")
    name, listed, returns = match.groups()
    parameters = tuple(map(_parameter, listed.split(","))) if listed.strip() else ()
    if len(parameters) > MAX_PARAMETERS:
        raise ValueError(f"a function takes at most {MAX_PARAMETERS} parameters, not {len(parameters)}")
    names = [snake_case(parameter.name) for parameter in parameters]
    for index, parameter in enumerate(parameters):
        if names[index] in names[:index]:
            raise ValueError(f"two parameters are named {parameter.name!r}")
    return Signature(_name(name), parameters, _type(returns))


def _parameter(text: str) -> Parameter:
    name, colon, type = text.partition(":")
    if not colon:
        raise ValueError(f"a parameter is written as name: type, such as grid: int[][], not {text.strip()!r}")
    return Parameter(_name(name), _type(type))


def _name(text: str) -> str:
    name = text.strip()
    if not re.fullmatch(_NAME, name):
        raise ValueError(f"{name!r} is not a name: begin with a letter, then use letters, digits and _")
    if name in _RESERVED.split():
        raise ValueError(f"{name!r} is a reserved word in one of the languages: choose another name")
    return name


def _type(text: str) -> str:
    type = "".join(text.split())
    scalar = scalar_of(type)
    if scalar not in SCALARS or type != scalar + "[]" * depth_of(type):
        from difflib import get_close_matches

        guess = "".join(f" Did you mean {near}?" for near in get_close_matches(scalar.lower(), SCALARS, 1))
        raise ValueError(
            f"unknown type {text.strip()!r}.{guess} The types are {', '.join(SCALARS)}, "
            "and arrays of them such as int[] and char[][]"
        )
    if depth_of(type) > MAX_DEPTH:
        raise ValueError(f"arrays nest at most {MAX_DEPTH} deep, and {type} is deeper")
    return type
