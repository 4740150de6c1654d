"""Reads a test that a spec gives as `args` and `returns`. The signature decides what each scalar means."""

import json
from typing import Any

from judge.core.yaml.nodes import Node
from judge.problem.interface import Function
from judge.values.display import call_from_json, calls_from_json, parse_calls
from judge.values.json_form import WrongType, from_json
from judge.values.signature import Call, Signature
from judge.values.types import VOID, scalar_of


def calls_of(signature: Signature, args: Node) -> list[Call]:
    """Raises ValueError with the reason."""
    if isinstance(args.value, str):
        return parse_calls(signature, args.value)
    if isinstance(args.value, list):
        raise ValueError("`args` takes names with values, such as {nums: [1, 2]}")
    types = dict(signature.parameters)
    given = {name: _data(node, types.get(name, "")) for name, node in args.value.items()}
    if not signature.methods:
        return [call_from_json(signature, given)]
    listed = [node for name, node in args.value.items() if name not in types]
    if len(listed) != 1 or not isinstance(listed[0].value, list):
        raise ValueError("`args` needs the calls too, such as {capacity: 2, calls: [[put, 1, 5], [get, 1]]}")
    constructor = {name: given[name] for name in given if name in types}
    return calls_from_json(
        signature, [(signature.name, constructor), *(_call(signature, it) for it in listed[0].value)]
    )


def answer_of(function: Function, input: bytes, calls: list[Call], returns: Node) -> bytes:
    """Returns the text of the stated results. Raises ValueError with the reason."""
    types = [each.result_type for each in function.signature.called(calls)]
    nodes = [returns]
    if function.signature.methods:
        nodes = returns.value if isinstance(returns.value, list) else []
        nodes = [Node("null", returns.line), *nodes] if len(nodes) == len(calls) - 1 else nodes
    if len(nodes) != len(calls):
        raise ValueError(f"`returns` needs a result for each call, with null for {VOID}")
    try:
        results = [from_json(type, _data(node, type)) for type, node in zip(types, nodes, strict=True)]
    except WrongType as error:
        raise ValueError(f"`returns` has the wrong type: it is {error}") from None
    return function.output(input, calls, results)


def _call(signature: Signature, node: Node) -> tuple[str, list[Any]]:
    name, *arguments = node.value if isinstance(node.value, list) and node.value else [node]
    types = next(
        ([type for _, type in it.parameters] for it in signature.methods if it.name == name.value), []
    )
    return str(_data(name, "string")), list(map(_data, arguments, [*types, *[""] * len(arguments)]))


def _data(node: Node, type: str) -> Any:
    if isinstance(node.value, list):
        return [_data(item, type) for item in node.value]
    if isinstance(node.value, dict):
        return {}
    if node.style or scalar_of(type) in ("string", "char"):
        return node.value
    try:
        return json.loads(node.value.lower().replace("~", "null"))
    except ValueError:
        return node.value
