"""The top of every exported validator: stand-ins for what a contest system's Python lacks.

The modules that follow are Gridjudge's own, so the validator decides exactly as the judge does.
"""

from __future__ import annotations

import dataclasses
import enum
import sys
import types


class Struct:
    def __init_subclass__(cls, frozen: bool = False, **_: object) -> None:
        dataclasses.dataclass(frozen=frozen)(cls)


class StrEnum(str, enum.Enum):  # noqa: UP042
    __str__ = str.__str__


def add_module(name: str, text: str = "", **members: object) -> None:
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(members)
    package, _, own_name = name.rpartition(".")
    if package:
        setattr(sys.modules[package], own_name, module)
    exec(compile(text, name, "exec"), vars(module))  # compile() hands on this file's lazy annotations


def add_stand_ins() -> None:
    vars(enum).setdefault("StrEnum", StrEnum)
    add_module("msgspec", Struct=Struct, Meta=dict, field=dataclasses.field)
    add_module("msgspec.structs", replace=dataclasses.replace)
    add_module("msgspec.msgpack", encode=repr)  # only hashed
