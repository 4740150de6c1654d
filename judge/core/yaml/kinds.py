"""Inspects type annotations, for both the YAML loader and the JSON Schema."""

from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import FieldInfo


def options_of(wanted: Any, metas: tuple[Meta, ...] = ()) -> list[tuple[Any, tuple[Meta, ...]]]:
    """Returns the members of a union, each with the bounds that apply to it."""
    origin, arguments = get_origin(wanted), get_args(wanted)
    if origin is Annotated:
        return options_of(arguments[0], (*metas, *arguments[1:]))
    if origin in (Union, UnionType):
        return [option for member in arguments for option in options_of(member, metas)]
    return [(wanted, metas)]


def is_record(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Struct)


@cache
def shape_of(kind: Any) -> type:
    if is_record(kind) or get_origin(kind) is dict:
        return dict
    return list if get_origin(kind) in (list, tuple, frozenset) else str


@cache
def fields_of(kind: type[Struct]) -> dict[str, FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(kind)}


def choices_of(kind: Any) -> list[Any]:
    return list(get_args(kind)) if get_origin(kind) is Literal else []
