"""Rewrites an ES module as CommonJS, which the driver of a function can load. No line moves."""

import re
from typing import TYPE_CHECKING

from judge.languages.outline import Span, edited, outline_of

if TYPE_CHECKING:
    from tree_sitter import Node

_META = '({ main: false, filename: __filename, dirname: __dirname, url: "file://" + __filename })'
_DEFAULT = "((loaded) => (loaded?.__esModule ? loaded.default : loaded))"


def as_commonjs(language: str, text: bytes) -> bytes:
    from judge.languages import syntax

    changes: list[tuple[Span, str]] = [
        (found.span(), _META) for found in re.finditer(rb"\bimport\.meta\b", outline_of(language, text).code)
    ]
    exported = ["exports.__esModule = true;"]
    for node in syntax.parse(language, text).children:
        if node.type == "import_statement":
            changes.append((node.byte_range, _required(node)))
        elif node.type == "export_statement":
            change, assignments = _exported(node)
            changes.append(change)
            exported += assignments
        elif _is_given(node):
            changes = [change for change in changes if not node.start_byte <= change[0][0] < node.end_byte]
            changes.append((node.byte_range, ";"))
    kept_lines = ((span, new.encode() + b"\n" * text.count(b"\n", *span)) for span, new in changes)
    return edited(text, kept_lines) + f"\n;{' '.join(exported)}\n".encode()


def _is_given(statement: "Node") -> bool:
    """Whether the statement only declares a name that CommonJS has already, such as `__dirname`."""
    declared = statement.named_children if statement.type == "lexical_declaration" else []
    names = [_text(node.child_by_field_name("name") or node) for node in declared]
    return bool(names) and set(names) <= {"require", "__filename", "__dirname"}


def _required(statement: "Node") -> str:
    loaded = _loaded(statement)
    clauses = (
        part for node in statement.children if node.type == "import_clause" for part in node.named_children
    )
    bindings = []
    for clause in clauses:
        if clause.type == "identifier":
            bindings.append(f"{_text(clause)} = {_DEFAULT}({loaded})")
        elif clause.type == "namespace_import":
            bindings.append(f"{_text(clause.named_children[-1])} = {loaded}")
        elif clause.type == "named_imports":
            bindings.append(
                f"{{ {', '.join(f'{name}: {alias}' for name, alias in _names(clause))} }} = {loaded}"
            )
    return f"const {', '.join(bindings)};" if bindings else f"{loaded};"


def _exported(statement: "Node") -> tuple[tuple[Span, str], list[str]]:
    """Returns the change to an export, and the assignments that go at the end of the file."""
    if value := statement.child_by_field_name("value"):
        return ((statement.start_byte, value.start_byte), "exports.default = "), []
    if declaration := statement.child_by_field_name("declaration"):
        declared = (node.child_by_field_name("name") for node in (declaration, *declaration.named_children))
        names = [_text(name) for name in declared if name and name.type == "identifier"]
        is_default = any(node.type == "default" for node in statement.children)
        assignments = [f"exports.{'default' if is_default else name} = {name};" for name in names]
        return ((statement.start_byte, declaration.start_byte), ""), assignments
    owner = f"{_loaded(statement)}." if statement.child_by_field_name("source") else ""
    clause = next((node for node in statement.children if node.type == "export_clause"), None)
    listed = [f"exports.{alias} = {owner}{name};" for name, alias in _names(clause)] if clause else []
    return (statement.byte_range, ""), listed if clause else [f"Object.assign(exports, {owner[:-1]});"]


def _loaded(statement: "Node") -> str:
    path = _text(statement.child_by_field_name("source") or statement)
    return f"require({re.sub(r'[.]mjs(?=.$)', '.mjs.cjs', path)})"


def _names(clause: "Node") -> list[tuple[str, str]]:
    """Returns each name in a list such as `{a, b as c}`, with its alias."""
    words = (_text(node).split() for node in clause.named_children if node.type != "comment")
    return [(each[0], each[-1]) for each in words]


def _text(node: "Node") -> str:
    return (node.text or b"").decode(errors="replace")
