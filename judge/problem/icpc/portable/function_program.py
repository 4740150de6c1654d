"""Runs a model solution that is a Python function or class, inside an exported submission."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import Any

from judge.values.signature import Call, Signature, snake_case
from judge.values.text import has_rows, to_text
from judge.values.trees import trimmed
from judge.values.types import VOID, depth_of, item_of

# The judge lets a function use these without importing them.
_OFFERED = ("math", "operator", "bisect", "heapq", "itertools", "functools", "typing", "collections")
_RECURSION_LIMIT = 550_000


class ListNode:
    def __init__(self, val: int = 0, next: Any = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: int = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


def output_of(signature: Signature, calls: Sequence[Call], code: bytes) -> str:
    """Makes the calls, and returns what a whole program prints."""
    names: dict[str, Any] = {"__name__": "model", "ListNode": ListNode, "TreeNode": TreeNode}
    exec("".join(f"import {module}\nfrom {module} import *\n" for module in _OFFERED) + "del pow, abs", names)
    sys.setrecursionlimit(_RECURSION_LIMIT)
    pieces, owner = [], None
    with redirect_stdout(sys.stderr):
        exec(compile(code, "model.py", "exec"), names)
        if "Solution" in names and not signature.methods:
            owner = names["Solution"]()
        for function, call in zip(signature.called(calls), calls, strict=True):
            types = dict(function.parameters)
            arguments = dict(zip(types, map(_argument, types.values(), call.arguments), strict=True))
            returned = _find(function.name, owner, names)(*arguments.values())
            if function.methods:
                owner = returned
            type = function.result_type
            value = _value(type, arguments[function.result] if function.result else returned)
            pieces.append(f"{len(value)}\n" if signature.methods and has_rows(type) else "")
            pieces.append(to_text(type, value))
    return "".join(pieces)


def _find(name: str, owner: Any, names: dict[str, Any]) -> Any:
    spellings = name, snake_case(name)
    found = [getattr(owner, it, None) for it in spellings] + [names.get(it) for it in spellings]
    return next(filter(None, found))


def _argument(type: str, value: Any) -> Any:
    if depth_of(type):
        return [_argument(item_of(type), item) for item in value]
    if type == "ListNode":
        head = None
        for item in reversed(value):
            head = ListNode(item, head)
        return head
    if type != "TreeNode":
        return value
    nodes = [None if item is None else TreeNode(item) for item in value]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node.left, node.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None


def _value(type: str, returned: Any) -> Any:
    if depth_of(type):
        return [_value(item_of(type), item) for item in returned]
    nodes = [returned]
    if type == "ListNode":
        nodes += (node.next for node in nodes if node)
        return [node.val for node in nodes[:-1]]
    if type == "TreeNode":
        nodes += (child for node in nodes if node for child in (node.left, node.right))
        return trimmed([node and node.val for node in nodes])
    convert = {"bool": bool, "double": float, "int": int, "long": int}.get(type)
    return None if type == VOID else convert(returned) if convert else returned
