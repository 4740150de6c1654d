"""Makes a program of a short main.py and a zip of the judge's modules that it imports.

The modules are in a zip because DOMjudge takes no folders inside a validator, and may run any Python file
that it finds there. They must keep to Python 3.9, apart from annotations, `A | B` of Structs, and what
backports.py adds.
"""

import ast
import base64
import io
import pickle
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from judge.core.archives import zipped
from judge.core.paths import PACKAGE
from judge.languages.source import Source

ZIP_NAME = "gridjudge.zip"
# A validator never calls a function that imports from one of these.
_UNUSED = {"mistakes", "draw", "generate", "picture", "sample_mazes"}
_LAZY_ANNOTATIONS = b"from __future__ import annotations"
_PICKLE_PROTOCOL = 4

_MAIN = '''\
"""Runs Gridjudge's own code from the zip beside this file, so it decides exactly as the judge does."""

import os
import pickle
import pkgutil
import sys

sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "{zip_name}"))

from {package} import backports, stand_ins

stand_ins.install()

from {package}.commands import {command}

sys.exit({command}(pickle.loads(pkgutil.get_data("judge", "argument.pickle"))))
'''


_ONE_FILE = '''\
"""Runs Gridjudge's own code, and the solution, from the zip at the end of this file."""

import base64
import importlib.machinery
import io
import pickle
import sys
import zipfile


class Importer:
    def find_spec(self, name, path, target=None):
        stem = name.replace(".", "/")
        for file in stem + "/__init__.py", stem + ".py":
            if file in ARCHIVE.namelist():
                return importlib.machinery.ModuleSpec(name, self, origin=file, is_package="__init__" in file)

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        file = module.__file__ = module.__spec__.origin
        exec(compile(ARCHIVE.read(file), file, "exec"), vars(module))


def main():
    sys.meta_path.insert(0, Importer())
    from {package} import backports, stand_ins

    stand_ins.install()
    from {package}.commands import {command}

    sys.exit({command}(pickle.loads(ARCHIVE.read("judge/argument.pickle"))))


ARCHIVE = zipfile.ZipFile(io.BytesIO(base64.b64decode("""
{archive}""")))
main()
'''


def one_file_bundle(command: Callable[[Any], int], argument: object) -> Source:
    """Returns the same program as `bundle` in one file, because a submission may hold only source files."""
    archive = base64.encodebytes(bundle(command, argument).files[ZIP_NAME]).decode()
    text = _ONE_FILE.format(package=__package__, command=command.__name__, archive=archive)
    return Source("python", {"main.py": text.encode()})


def bundle(command: Callable[[Any], int], argument: object) -> Source:
    """Returns a program that calls one of commands.py with a domain or a checker."""
    main = _MAIN.format(zip_name=ZIP_NAME, package=__package__, command=command.__name__).encode()
    pickler = _Pickler(pickled := io.BytesIO())
    pickler.dump(argument)
    files = _modules([*_imports(main), *pickler.modules]) | {"judge/argument.pickle": pickled.getvalue()}
    return Source("python", {"main.py": main, ZIP_NAME: zipped(sorted(files.items()))})


def with_backports(program: bytes) -> bytes:
    """Puts backports.py before a Python submission that seems to need it."""
    if b"__future__" in program or not (b"pairwise" in program or b"strict=" in program):
        return program  # nothing may come before an import from __future__
    return (
        Path(__file__).with_name("backports.py").read_bytes() + b"\n" + program.removeprefix(b"\xef\xbb\xbf")
    )


class _Pickler(pickle.Pickler):
    """Notes the modules that loading will need, and writes a Struct so that its stand-in can load it."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, _PICKLE_PROTOCOL)
        self.modules: set[str] = set()

    def reducer_override(self, value: object) -> Any:
        self.modules.add(getattr(value, "__module__", ""))
        return (partial(type(value), **asdict(value)), ()) if isinstance(value, Struct) else NotImplemented


def _modules(names: Iterable[str]) -> dict[str, bytes]:
    """Returns the files of these modules of ours and of all that they import, by path in the zip."""
    files: dict[str, bytes] = {}
    waiting = list(names)
    while waiting:
        parts = waiting.pop().split(".")
        name = "/".join(parts) + ".py"
        if parts[0] == "judge" and name not in files and (path := PACKAGE.parent / name).is_file():
            text = path.read_bytes()
            files[name] = text if _LAZY_ANNOTATIONS in text else _LAZY_ANNOTATIONS + b"\n" + text
            files |= {"/".join([*parts[:end], "__init__.py"]): b"" for end in range(1, len(parts))}
            waiting += _imports(text)
    return files


def _imports(text: bytes) -> Iterator[str]:
    """Yields every name that may be a module which this code imports when it runs."""
    waiting: list[ast.AST] = [ast.parse(text)]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.ImportFrom):
            if not node.col_offset or _UNUSED.isdisjoint(str(node.module).split(".")):
                yield from (f"{node.module}", *(f"{node.module}.{alias.name}" for alias in node.names))
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            waiting += ast.iter_child_nodes(node)
