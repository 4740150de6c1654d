"""The types of values. A type is its own text, such as "int[][]", and a value is plain Python data.

An array is a list, and its rows may differ in length. A char is a str. A ListNode is a list of ints.
A TreeNode is a list of ints in level order, with None for a missing child and no None at the end.
The value of void is None.
"""

from judge.core.text import did_you_mean

SCALARS = ("int", "long", "double", "bool", "char", "string")
NODES = ("ListNode", "TreeNode")
VOID = "void"
INTEGER_BITS = {"int": 32, "long": 64}
MAX_DEPTH = 2


def scalar_of(type: str) -> str:
    """The type without its brackets: a scalar, a node or void."""
    return type.rstrip("[]")


def depth_of(type: str) -> int:
    """The number of pairs of brackets."""
    return type.count("[")


def item_of(type: str) -> str:
    """The type of an array's items."""
    return type[:-2]


def is_list(type: str) -> bool:
    """Whether the type's values are Python lists."""
    return type in NODES or type.endswith("]")


def overflow_in(type: str, value: object) -> int | None:
    """Returns an integer in the value that is too large for the type, if there is one."""
    scalar = scalar_of(type)
    bits = INTEGER_BITS.get("int" if scalar in NODES else scalar)
    if bits and isinstance(value, list):
        return next(filter(None, (overflow_in(type, item) for item in value)), None)
    return (
        value if bits and isinstance(value, int) and not -(1 << bits - 1) <= value < 1 << bits - 1 else None
    )


def parse_type(text: str) -> str:
    """Returns the type of an argument, without spaces. Raises ValueError with the reason."""
    type = "".join(text.split())
    scalar, depth = scalar_of(type), depth_of(type)
    if scalar not in SCALARS + NODES or type != scalar + "[]" * depth:
        guess = f" {did_you_mean(scalar, SCALARS + NODES)}".rstrip()
        raise ValueError(
            f"unknown type {text.strip()!r}.{guess} The types are {', '.join(SCALARS + NODES)}, "
            "and arrays of them such as int[] and char[][]"
        )
    if depth > MAX_DEPTH:
        raise ValueError(f"arrays nest at most {MAX_DEPTH} deep, and {type} is deeper")
    if scalar in NODES and depth > 1:
        raise ValueError(f"arrays of {scalar} do not nest, so {type} is not a type")
    return type
