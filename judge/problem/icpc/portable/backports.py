"""Adds to Python 3.9 and 3.10 the later features that our modules and sample solutions use."""

import builtins
import enum
import itertools
import sys
import types

if sys.hexversion < 0x030A0000:
    vars(types).update(NoneType=type(None), UnionType=type("UnionType", (), {}))
    vars(builtins)["zip"] = lambda *rows, strict=False, _zip=zip: _zip(*rows)
    vars(itertools)["pairwise"] = lambda items: (lambda kept: zip(kept, kept[1:]))(list(items))  # noqa: B905, RUF007

if sys.hexversion < 0x030B0000:

    class _StrEnum(str, enum.Enum):  # noqa: UP042
        __str__ = str.__str__

    vars(enum)["StrEnum"] = _StrEnum
