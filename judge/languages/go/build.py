"""Compiles a Go program's own packages, each before those that import it."""

import json
import re
from collections import defaultdict
from fnmatch import fnmatch
from functools import partial
from graphlib import CycleError, TopologicalSorter
from itertools import chain

from judge.languages.build_plan import BuildPlan, literal
from judge.languages.catalog import Command, Language
from judge.languages.conventions import is_standard
from judge.languages.file_names import folder_of
from judge.languages.go.standard_library import IMPORT_PATH, provide
from judge.languages.layout import CompileError
from judge.languages.outline import Outline, edited, outline_of

_DRIVER = "gridjudge_driver.go"
_ARCHIVES = "gridjudge_packages"
# What a function may use without an import, each with one of its members.
_IMPLICIT_IMPORTS = {
    "bufio": "NewReader",
    "bytes": "Equal",
    "cmp": "Less[int]",
    "container/heap": "Init",
    "container/list": "New",
    "container/ring": "New",
    "errors": "New",
    "fmt": "Sprint",
    "maps": "Clone[map[int]int]",
    "math": "Abs",
    "math/big": "NewInt",
    "math/bits": "Len",
    "math/rand": "Int",
    "os": "Exit",
    "reflect": "TypeOf",
    "regexp": "Compile",
    "slices": "Sort[[]int]",
    "sort": "Ints",
    "strconv": "Itoa",
    "strings": "Cut",
    "sync": "NewCond",
    "time": "Now",
    "unicode": "IsDigit",
    "unicode/utf8": "RuneLen",
}

_Folders = dict[tuple[str, ...], list[str]]  # the source files in each


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    outlines = {path: outline_of(language.id, text) for path, text in files.items() if path.endswith(".go")}
    folders = defaultdict(list)
    for path in outlines:
        folders[folder_of(path)].append(path)
    own = [path for path in outlines if path != _DRIVER]
    main = folders.pop(folder_of(own[0]))
    if _DRIVER in files and _DRIVER not in main:
        folders[()].remove(_DRIVER)
        main.append(_DRIVER)

    defined = {found.name for path in main for found in outlines[path].definitions if not found.owner}
    changed = {path: _in_package_main(outlines[path], defined if _DRIVER in files else None) for path in main}
    outlines |= {path: outline_of(language.id, text) for path, text in changed.items()}

    packages, order = _used_packages(main, folders, outlines)
    return BuildPlan(
        files
        | changed
        | {f"{_ARCHIVES}/{name}.embed": _embedded(files, packages[name]) for name in packages},
        commands=tuple(_compile(name, packages[name]) for name in order if name in packages),
        libraries=partial(provide, ["runtime", *(name for name in order if name not in packages)]),
    )


def _used_packages(
    main: list[str], folders: _Folders, outlines: dict[str, Outline]
) -> tuple[dict[str, list[str]], list[str]]:
    """Returns the files of each own package that is used, and all packages, each before its users."""
    packages, imports = {"main": main}, {}
    for package in (waiting := ["main"]):  # the list grows
        written = {text for path in packages[package] for text in outlines[path].texts("import.folder")}
        imports[package] = sorted(filter(IMPORT_PATH.fullmatch, written))
        for name in imports[package]:
            if name not in packages and (paths := _own_package(name, folders, outlines)):
                packages[name] = paths
                waiting.append(name)
    try:
        return packages, list(TopologicalSorter(imports).static_order())
    except CycleError as error:
        raise CompileError(f"These packages import each other: {', '.join(error.args[1][1:])}.") from None


def _own_package(import_path: str, folders: _Folders, outlines: dict[str, Outline]) -> list[str]:
    """Returns the files of the folder that an import ends with, or of the package of that name.

    The start of the import is the module's name.
    """
    parts = tuple(import_path.split("/"))
    if is_standard("go", import_path):  # an own package `json` may import `encoding/json`
        return []
    by_folder = (folders[parts[start:]] for start in range(1, len(parts)) if parts[start:] in folders)
    named = (
        paths for paths in folders.values() if paths and outlines[paths[0]].texts("package") == [parts[-1]]
    )
    return next(chain(by_folder, named), [])


def _embedded(files: dict[str, bytes], paths: list[str]) -> bytes:
    """Returns the JSON that tells the compiler which files each `//go:embed` pattern of a package means."""
    folder = "".join(f"{part}/" for part in folder_of(paths[0]))
    inside = {path.removeprefix(folder): path for path in files if path.startswith(folder)}
    code = b"\n".join(files[path] for path in paths).decode(errors="replace")
    lines = " ".join(re.findall(r"(?m)^[ \t]*//go:embed (.*)", code))
    patterns = {}
    for pattern in (word.strip('"`') for word in re.findall(r'"[^"]*"|\S+', lines)):
        plain = pattern.removeprefix("all:")
        patterns[pattern] = [name for name in inside if fnmatch(name, plain) or name.startswith(f"{plain}/")]
    return json.dumps({"Patterns": patterns, "Files": inside}).encode()


def _compile(package: str, paths: list[str]) -> Command:
    search = ("-I", "{prepared}/std", "-I", _ARCHIVES)
    output = ("-p", package, "-o", f"{_ARCHIVES}/{package}.a")
    sources = (literal(path if path[0].isalnum() else f"./{path}") for path in paths)
    flags = ("-e", "-pack", "-complete", "-dwarf=false", "-trimpath={folder}")
    return ("{tools}/compile", *flags, f"-embedcfg={_ARCHIVES}/{package}.embed", *search, *output, *sources)


def _in_package_main(outline: Outline, defined: set[str] | None) -> bytes:
    """Returns the file as part of `package main`. No line moves.

    With `defined`, the names of its package, it also gets the imports that it lacks.
    """
    missing = [] if defined is None else _missing_imports(outline, defined)
    head = "main" + "".join(f'; import "{path}"' for path in missing)
    # What looks like a package may be a local variable, and an unused import is an error.
    uses = "".join(f"\nvar _ = {path.rpartition('/')[2]}.{_IMPLICIT_IMPORTS[path]}" for path in missing)
    if outline.has("package"):
        return edited(outline.text, [(outline.spans["package"][0], head.encode())]) + uses.encode()
    return f"package {head}; /*line :1:1*/".encode() + outline.text + uses.encode()


def _missing_imports(outline: Outline, defined: set[str]) -> list[str]:
    imported = {re.sub(r"/v\d+$", "", path).rpartition("/")[2] for path in outline.texts("import.folder")}
    unknown = set(outline.texts("qualifier")) - imported - set(outline.texts("import.alias")) - defined
    return [path for path in _IMPLICIT_IMPORTS if path.rpartition("/")[2] in unknown]
