"""Stands in for the libraries that our modules import. Of these, a validator uses only msgspec's Struct."""

import copy
import sys
import typing
from types import ModuleType, SimpleNamespace
from typing import Any

LIBRARIES = ("msgspec", "msgspec.structs", "msgspec.inspect", "platformdirs", "yaml")


class _Union(tuple[Any, ...]):
    """`A | B` for Python 3.9, as a tuple so that isinstance accepts it."""

    def __or__(self, other: Any) -> "_Union":
        return _Union((*self, other))

    __ror__ = __or__


class _StructType(type):
    def __or__(cls, other: Any) -> Any:
        return _Union((cls, other))

    __ror__ = __or__


class Struct(metaclass=_StructType):
    __struct_fields__: tuple[str, ...] = ()

    def __init_subclass__(cls, **options: object) -> None:
        own = [name for name, kind in vars(cls).get("__annotations__", {}).items() if "ClassVar" not in kind]
        cls.__struct_fields__ = tuple(dict.fromkeys([*cls.__struct_fields__, *own]))
        super().__init_subclass__()

    def __init__(self, *values: object, **named: object) -> None:
        named.update(zip(self.__struct_fields__, values, strict=False))
        for name in self.__struct_fields__:
            setattr(self, name, named[name] if name in named else copy.copy(getattr(self, name)))
        if hasattr(self, "__post_init__"):
            self.__post_init__()

    def __eq__(self, other: Any) -> bool:
        return type(self) is type(other) and _as_dict(self) == _as_dict(other)

    def __hash__(self) -> int:
        return hash(tuple(_as_dict(self).values()))


def _as_dict(record: Struct) -> dict[str, object]:
    return {name: getattr(record, name) for name in record.__struct_fields__}


def _replace(record: Struct, /, **changes: object) -> Struct:
    return type(record)(**{**_as_dict(record), **changes})


class _Library(ModuleType):
    def __getattr__(self, name: str) -> object:
        """Lets a module import any name. To use one fails."""
        if name.startswith("__"):
            raise AttributeError(name)
        return type(f"{self.__name__}.{name} (missing here)", (), {})


def install() -> None:
    if sys.hexversion < 0x030A0000:  # lets a type alias be written as `Literal[...] | X`
        vars(typing)["_GenericAlias"].__or__ = lambda *types: Any
    sys.modules.update({name: _Library(name) for name in LIBRARIES})
    structs = sys.modules["msgspec.structs"]
    vars(structs).update(replace=_replace, asdict=_as_dict)
    hashing = SimpleNamespace(encode=repr)
    vars(sys.modules["msgspec"]).update(
        Struct=Struct, Meta=lambda **constraints: None, structs=structs, msgpack=hashing
    )
