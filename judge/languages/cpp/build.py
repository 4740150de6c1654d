"""Builds C++ as C is built, links its C helpers, and accepts `void main` as Microsoft's compiler does."""

import re

from msgspec.structs import replace

from judge.languages.build_plan import BuildPlan, literal
from judge.languages.c import build as c
from judge.languages.catalog import Language
from judge.languages.file_names import name_of


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    usual = c.plan(language, {name: _with_int_main(language, text) for name, text in files.items()})
    includes = b"".join(re.findall(rb"#\s*include.*", b"\n".join(files.values()))).decode(errors="replace")
    in_c = [literal(f"./{name}") for name in files if name.endswith(".c") and name_of(name) not in includes]
    if not in_c or not any(b'extern "C"' in text for text in files.values()):  # they are then built as C++
        return replace(usual, options=(*usual.options, *in_c))
    flags = ("-xc", "-std=gnu17", "-O2", "-fsigned-char", "-DONLINE_JUDGE", *usual.options, "-c")
    commands = tuple(("{tool}", *flags, name, "-o", f"{name}.o") for name in in_c)
    return replace(usual, options=(*usual.options, *(f"{name}.o" for name in in_c)), commands=commands)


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
