"""Bounds and conditions such as `n-1` or `s != t`. They are parsed and interpreted here, never executed."""

import ast
import math
import operator
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

Scope = Mapping[str, Any]
Evaluator = Callable[[Scope], Any]

MAX_CHARACTERS = 400
MAX_BITS = 4096
_MAX_DEPTH = 60


class ExpressionError(ValueError):
    """An expression that is not allowed, or that has no value."""


def evaluate(text: str, scope: Scope) -> Any:
    try:
        return compiled(text)(scope)
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise ExpressionError(f"`{text}` has no value: {error}") from None


def holds(text: str, scope: Scope) -> bool:
    """Tests a condition. One that has no value, as with an index out of range, does not hold."""
    try:
        return bool(evaluate(text, scope))
    except ExpressionError:
        return False


@lru_cache(maxsize=4096)
def names_in(text: str) -> frozenset[str]:
    nodes = list(ast.walk(syntax_of(text)))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    return frozenset(node.id for node in nodes if isinstance(node, ast.Name) and node not in called)


def scanned_names(text: str) -> set[str]:
    """Returns the names that are used whole, and not only through an index or `len`."""
    nodes = list(ast.walk(syntax_of(text)))
    cheap = [node.value for node in nodes if isinstance(node, ast.Subscript)]
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        cheap += [call.func, *call.args] if ast.unparse(call.func) == "len" else [call.func]
    return {node.id for node in nodes if isinstance(node, ast.Name) and node not in cheap}


def syntax_of(text: str) -> ast.expr:
    if len(text) > MAX_CHARACTERS:
        raise ExpressionError(f"an expression may have at most {MAX_CHARACTERS} characters")
    try:
        return ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise ExpressionError(f"`{text}` is not an expression") from None


@lru_cache(maxsize=4096)
def compiled(text: str) -> Evaluator:
    """Turns an expression into a function of the named values. Raises ExpressionError."""
    return _compile(syntax_of(text), 0)


def _compile(node: ast.expr, depth: int) -> Evaluator:
    if depth > _MAX_DEPTH:
        raise ExpressionError(f"an expression may nest at most {_MAX_DEPTH} deep")
    if isinstance(node, ast.Name):
        return operator.itemgetter(node.id)
    if isinstance(node, ast.Constant) and isinstance(node.value, (int, float, str)):
        constant = node.value
        return lambda _: constant
    function, operands = _operation(node)
    parts = [_compile(operand, depth + 1) for operand in operands]
    if isinstance(node, ast.BoolOp):  # it stops early, as in `n == 0 or a[0] > 0`
        return lambda scope: function(part(scope) for part in parts)
    if len(parts) == 2:
        left, right = parts
        return lambda scope: function(left(scope), right(scope))
    return lambda scope: function(*[part(scope) for part in parts])


def _operation(node: ast.expr) -> tuple[Callable[..., Any], list[ast.expr]]:
    if isinstance(node, ast.BinOp) and type(node.op) in _ARITHMETIC:
        return _on_numbers(_ARITHMETIC[type(node.op)]), [node.left, node.right]
    if isinstance(node, ast.UnaryOp) and type(node.op) in _UNARY:
        return _UNARY[type(node.op)], [node.operand]
    if isinstance(node, ast.BoolOp):
        return all if isinstance(node.op, ast.And) else any, node.values
    if isinstance(node, ast.Compare) and all(type(op) in _COMPARISONS for op in node.ops):
        return _chained([_COMPARISONS[type(op)] for op in node.ops]), [node.left, *node.comparators]
    if isinstance(node, ast.Subscript):
        return operator.getitem, [node.value, node.slice]
    if isinstance(node, (ast.List, ast.Tuple)):
        return lambda *items: list(items), node.elts
    if isinstance(node, ast.Call) and ast.unparse(node.func) in FUNCTIONS and not node.keywords:
        return FUNCTIONS[ast.unparse(node.func)], node.args
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor):
        raise ExpressionError("write a power with **, as in 10**9")
    allowed = f"numbers, names, indices, arithmetic, comparisons and {', '.join(FUNCTIONS)}"
    raise ExpressionError(f"`{ast.unparse(node)}` is not allowed. An expression may use {allowed}")


def _chained(tests: list[Callable[[Any, Any], bool]]) -> Callable[..., bool]:
    if len(tests) == 1:
        return tests[0]
    return lambda *values: all(test(values[at], values[at + 1]) for at, test in enumerate(tests))


def _on_numbers(function: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def apply(left: Any, right: Any) -> Any:
        if not (isinstance(left, (int, float)) and isinstance(right, (int, float))):
            raise TypeError("arithmetic needs numbers")
        return _bounded(function(left, right))

    return apply


def _bounded(number: Any) -> Any:
    if isinstance(number, int) and number.bit_length() > MAX_BITS:
        raise OverflowError("the number is too large")
    return number


def _power(base: Any, exponent: Any) -> Any:
    if abs(base) > 1 and abs(exponent) * math.log2(abs(base)) > MAX_BITS:
        raise OverflowError("the number is too large")
    return base**exponent


def _comb(count: int, chosen: int) -> int:
    _power(count, min(chosen, count - chosen) // 8)  # refuses before the work, not after it
    return int(_bounded(math.comb(count, chosen)))


def items_of(values: Any) -> Iterable[Any]:
    """Yields the items of an array, or the cells of a grid. A binary tree's missing nodes are left out."""
    for value in values:
        if isinstance(value, list):
            yield from items_of(value)
        elif value is not None:
            yield value


def _product(values: Any) -> Any:
    product, multiply = 1, _on_numbers(operator.mul)
    for value in items_of(values):
        product = multiply(product, value)
    return product


_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: _power,
}
_UNARY: dict[type, Callable[[Any], Any]] = {
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
}
_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, values: item in values,
    ast.NotIn: lambda item, values: item not in values,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "len": len,
    "min": lambda *values: min(items_of(values)),
    "max": lambda *values: max(items_of(values)),
    "sum": lambda values: sum(items_of(values)),
    "product": _product,
    "count": lambda values, wanted: sum(value == wanted for value in items_of(values)),
    "comb": _comb,
}
