"""Builds C++ as C is built, and accepts `void main` as Microsoft's compiler does."""

import re

from judge.languages.build_plan import BuildPlan
from judge.languages.c import build as c
from judge.languages.catalog import Language


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    return c.plan(language, {name: _with_int_main(language, text) for name, text in files.items()})


def _with_int_main(language: Language, text: bytes) -> bytes:
    if not re.search(rb"void\s+main\b", text):
        return text  # the usual file is not parsed
    from judge.languages import syntax
    from judge.languages.outline import edited

    changes = []
    for match in syntax.matches(language.id, "void_main.scm", syntax.parse(language.id, text)):
        changes.append((match["void"][0].byte_range, b"int "))
        waiting = match["body"]
        for node in waiting:  # the list grows
            if node.type == "return_statement" and not node.named_children:
                changes.append((node.children[0].byte_range, b"return 0"))
            elif node.type not in ("lambda_expression", "function_definition"):
                waiting += node.children
    return edited(text, changes)
