"""The JSON Schema of a spec, for editors. `python -m judge.problem.spec.schema` writes the shipped copy.

It is derived here because msgspec's own cannot describe a union that is told apart by its keys.
"""

import json
from pathlib import Path
from types import NoneType
from typing import Any, get_args, get_origin

from msgspec import Meta

from judge.core.yaml.kinds import choices_of, fields_of, is_record, options_of, shape_of
from judge.core.yaml.nodes import Node
from judge.domains.typed.schema import input_schema
from judge.problem.spec.keys import Spec
from judge.problem.spec.typed_keys import TypedSpec

SCHEMA_FILE = Path(__file__).with_name("spec.schema.json")

Schema = dict[str, Any]

_TYPES: dict[Any, object] = {
    NoneType: "null",
    bool: "boolean",
    int: "integer",
    float: "number",
    str: ["string", "number", "boolean"],  # an editor takes `answer: 8` for a number
}
_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}
_LENGTHS: dict[type, str] = {str: "Length", list: "Items", dict: "Properties"}


def schema_text() -> str:
    typed = schema_of(TypedSpec)
    typed["properties"]["input"] = input_schema()
    typed["anyOf"] = [{"required": ["input"]}, {"required": ["extends"]}]
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", "anyOf": [schema_of(Spec), typed]}
    return json.dumps(schema, indent=1) + "\n"


def schema_of(wanted: Any) -> Schema:
    options = [_option(kind, metas) for kind, metas in options_of(wanted)]
    if len(options) == 1:
        return options[0]
    description = options[0].get("description", "")
    for option in options:
        if option.get("description") == description:
            del option["description"]
    return {"description": description, "anyOf": options}


def _option(kind: Any, metas: tuple[Meta, ...]) -> Schema:
    schema = _unbounded(kind)
    length = _LENGTHS[shape_of(kind)]
    names = _BOUNDS | {"min_length": f"min{length}", "max_length": f"max{length}"}
    for meta in reversed(metas):
        for ours, theirs in (names | {"pattern": "pattern", "description": "description"}).items():
            if (value := getattr(meta, ours)) is not None:
                schema[theirs] = value
    return schema


def _unbounded(kind: Any) -> Schema:
    arguments = get_args(kind)
    if kind is Node:
        return {}
    if is_record(kind):
        fields = fields_of(kind)
        required = [key for key, field in fields.items() if field.required]
        return {
            "description": kind.__doc__ or "",
            "type": "object" if required else ["object", "null"],  # all its keys may be commented out
            "properties": {key: schema_of(field.type) for key, field in fields.items()},
            "required": required,
            "additionalProperties": False,
        }
    if shape_of(kind) is dict:
        return {"type": "object", "additionalProperties": schema_of(arguments[1])}
    if get_origin(kind) is tuple and arguments[-1] is not ...:
        size = {"minItems": len(arguments), "maxItems": len(arguments)}
        return {"type": "array", "items": list(map(schema_of, arguments)), **size}
    if shape_of(kind) is list:
        return {"type": "array", "items": schema_of(arguments[0])}
    return {"enum": choices} if (choices := choices_of(kind)) else {"type": _TYPES[kind]}


if __name__ == "__main__":
    SCHEMA_FILE.write_text(schema_text(), encoding="utf-8")
