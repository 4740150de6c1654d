"""Imports run downward, and only the top layer prints or exits. docs/architecture.md shows the layers."""

import ast
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from judge.core.paths import PACKAGE
from judge.languages.catalog import languages

LAYERS = [
    ["errors", "verdict"],
    ["core"],
    ["sandbox", "values", "pictures"],
    ["languages"],
    ["domains"],
    ["problem"],
    ["grading"],
    ["explain"],
    ["judging"],
    ["batch"],
    ["practice", "hosting", "verify"],
    ["report"],
    ["api"],
    ["web"],
    ["cli", "__init__"],
]
MAY_NAME_A_DOMAIN = (
    "problem/spec/",
    "problem/icpc/adapters",  # writes a domain's validator and checker into an exported package
    "practice/maze_lab/",
    "domains/typed/",  # its grids use the maze shapes
)
MAY_NAME_A_LANGUAGE = (
    "languages/source",  # HOST_LANGUAGE
    "languages/python/build",  # the "c" of .pyc
    "problem/icpc/",  # the package format has rules of its own for some languages
    "verify/export_submissions",  # likewise
    "report/highlight",  # "c" is the class of a comment
    "sandbox/session",  # "python" is a key of the launcher's request
)
LAYER_OF = {part: number for number, parts in enumerate(LAYERS) for part in parts}
MODULES = {
    path.relative_to(PACKAGE).with_suffix(""): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")
}


def imported(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)


def upward(part, tree):
    others = {name[1] for name in imported(tree) if name[0] == "judge" and name[1:]} - {part}
    return sorted(other for other in others if LAYER_OF[other] >= LAYER_OF[part])


def test_imports_run_downward():
    assert {
        str(path): above for path, tree in MODULES.items() if (above := upward(path.parts[0], tree))
    } == {}


@pytest.mark.parametrize("line", ["from judge import report", "def late(): import judge.sandbox.file_access"])
def test_an_import_from_above_or_beside_is_seen(line):
    assert upward("values", ast.parse(line))


def import_graph(modules):
    """Each module with those that it imports, at its top, inside a function, or only for type checking."""
    named = {("judge", *path.parts): tree for path, tree in modules.items()}

    def module_of(name):
        return next((key for key in (tuple(name), tuple(name[:-1])) if key in named), None)

    return {key: set(filter(None, map(module_of, imported(tree)))) for key, tree in named.items()}


def cycle_in(modules):
    try:
        TopologicalSorter(import_graph(modules)).prepare()
    except CycleError as error:
        return [".".join(name) for name in error.args[1]]
    return None


def test_imports_have_no_cycle():
    assert cycle_in(MODULES) is None


def test_a_cycle_through_a_late_import_is_seen():
    texts = {"core/a": "from judge.core import b", "core/b": "def late():\n    from judge.core.a import x"}
    assert cycle_in({Path(path): ast.parse(text) for path, text in texts.items()})


def concrete_domains(path, tree):
    """The concrete domains that a module imports, other than its own."""
    names = {name[2] for name in imported(tree) if name[:2] == ["judge", "domains"] and name[2:]}
    return {name for name in names if (PACKAGE / "domains" / name).is_dir()} - set(path.parts[1:2])


def test_only_the_spec_loader_names_a_concrete_domain():
    naming = [str(path) for path, tree in MODULES.items() if concrete_domains(path, tree)]
    assert "problem/spec/domains" in naming
    assert [path for path in naming if not path.startswith(MAY_NAME_A_DOMAIN)] == []


def test_a_language_is_named_only_in_its_own_folder():
    def named(tree):
        return {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)} & languages().keys()

    naming = [str(path) for path, tree in MODULES.items() if named(tree) - set(path.parts[1:2])]
    assert "languages/source" in naming
    assert [path for path in naming if not path.startswith(MAY_NAME_A_LANGUAGE)] == []


def test_the_launcher_imports_only_the_standard_library():
    names = {name[0] for path, tree in MODULES.items() if "launcher" in path.parts for name in imported(tree)}
    assert names and names <= sys.stdlib_module_names


def test_only_the_top_layers_print_or_exit():
    def speaks(node):
        return isinstance(node, ast.Call) and ast.unparse(node.func) in ("print", "sys.exit", "exit")

    speakers = {str(path) for path, tree in MODULES.items() if any(map(speaks, ast.walk(tree)))}
    programs_of_their_own = {"sandbox/launcher/script", "languages/python/precompile"}
    assert {path for path in speakers if not path.startswith(("cli/", "web/"))} == programs_of_their_own
