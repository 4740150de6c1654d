"""The judge's own modules in one script that needs only Python 3.9, as contest systems often have no newer.

It is one file because DOMjudge takes no folders inside a validator, and may run any of its files.
"""

import ast
from pathlib import Path

from judge.core.paths import PACKAGE

_STAND_INS = Path(__file__).with_name("stand_ins.py")
_PAIRWISE = """
import itertools as _itertools

def _pairwise(items):
    firsts, seconds = _itertools.tee(items)
    return zip(firsts, _itertools.islice(seconds, 1, None))

vars(_itertools).setdefault("pairwise", _pairwise)
"""


def standalone(script: str) -> bytes:
    """The script, after every module of the judge that it imports, directly or not."""
    modules: dict[str, str] = {}
    _gather(ast.parse(script), modules)
    added = [f'add_module("{name}", """\\\n{_quoted(text)}\n""")' for name, text in modules.items()]
    return "\n\n".join([_STAND_INS.read_text(encoding="utf-8"), "add_stand_ins()", *added, script]).encode()


def for_old_python(program: bytes) -> bytes:
    """The program as it is, unless it has a call that Python 3.9 would refuse."""
    rewritten = ast.unparse(_OlderCalls().visit(ast.parse(program)))
    return program if rewritten == ast.unparse(ast.parse(program)) else f"{rewritten}\n".encode()


def _gather(tree: ast.Module, modules: dict[str, str]) -> None:
    """Each module comes after those that it imports."""
    for node in tree.body:
        if not isinstance(node, ast.ImportFrom) or not (node.module or "").startswith("judge."):
            continue
        for name in (node.module or "", *(f"{node.module}.{alias.name}" for alias in node.names)):
            steps = name.split(".")
            file = PACKAGE.joinpath(*steps[1:]).with_suffix(".py")
            if name not in modules and file.name in (path.name for path in file.parent.glob("*.py")):
                for length in range(1, len(steps)):
                    modules.setdefault(".".join(steps[:length]), "")
                module = _Older().visit(ast.parse(file.read_bytes()))
                _gather(module, modules)
                modules[name] = ast.unparse(module)


class _OlderCalls(ast.NodeTransformer):
    """Does without what Python 3.10 added: pairwise, a union of types in isinstance, and zip's `strict`."""

    def visit_Module(self, node: ast.Module) -> ast.AST:
        imports = [line for line in node.body if isinstance(line, ast.Import | ast.ImportFrom)]
        first = next((line for line in imports if "itertools" in ast.unparse(line)), None)
        if first and "pairwise" in ast.unparse(node):
            place = node.body.index(first)
            node.body[place:place] = ast.parse(_PAIRWISE).body
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = ast.unparse(node.func)
        if name == "zip":
            node.keywords = []
        if name == "isinstance" and isinstance(node.args[-1], ast.BinOp):
            node.args[-1] = ast.Tuple(_members(node.args[-1]))
        return self.generic_visit(node)


class _Older(_OlderCalls):
    """Also the unions in type aliases, which the judge's modules use only in annotations."""

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        name = ast.unparse(node.targets[0]).lstrip("_")
        is_type_alias = name[:1].isupper() and not name.isupper()
        if is_type_alias and any(isinstance(inner, ast.BitOr) for inner in ast.walk(node.value)):
            node.value = ast.Name("object")
        return self.generic_visit(node)


def _members(union: ast.expr) -> list[ast.expr]:
    return [*_members(union.left), union.right] if isinstance(union, ast.BinOp) else [union]


def _quoted(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"""', r"\"\"\"")
