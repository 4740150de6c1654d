"""How a language's files make up a program: its `conventions.yaml`."""

import re
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import Struct

from judge.languages.source import HOST_LANGUAGE

# Those that need a screen or Windows count as outside packages.
_HOST_MODULES = sys.stdlib_module_names - {
    "tkinter",
    "turtle",
    "turtledemo",
    "idlelib",
    "msvcrt",
    "winsound",
    "winreg",
}


class Conventions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """docs/development/languages.md explains each key."""

    script: bool = False  # a file's top level runs
    input_words: tuple[str, ...] = ()  # a quick sign, before any parsing, that a program reads its input
    imports_are_paths: bool = False  # they are written "a/b.h", not a.b
    import_endings: tuple[str, ...] = ()  # that an import may write in place of a source's own
    shared_names: bool = False  # a file can use what another defines without importing it
    one_main: bool = False  # two files that each have a `main` cannot be built together
    entry_files: tuple[str, ...] = ()  # names that make a file an entry point
    package_files: tuple[str, ...] = ()  # what an import of a folder loads
    importable: tuple[str, ...] = ()  # endings of data files that can be imported like modules
    project_files: dict[str, str] = {}  # patterns of names, each with a text: such a file with it is kept
    resource_folder: str = ""  # a build tool copies the files in it to the top of the program
    also_links: tuple[str, ...] = ()  # endings of another language's sources that can be linked in
    never_built: str = ""  # a pattern for the name of a file that the build tool leaves out, or for its start
    import_line: str = ""  # a pattern that finds what a file imports, before any parsing
    standard_imports: str = ""  # a pattern for the imports that need no outside package
    stand_in: str = ""  # takes the place of a removed import that imports.scm marks as @replaced
    tool_imports: tuple[str, ...] = ()  # test frameworks and build tools
    tool_stand_in: str = ""  # follows the removed import of a tool, and binds each {name} of it
    encoding_line: str = ""  # a pattern for the start of a file that declares its encoding, with the name
    build_step: str = ""  # `module:function` under languages/; see build_plan.py
    notebook_step: str = ""  # `module:function` that turns a notebook's cell into plain code

    def is_tool(self, module: str) -> bool:
        """Whether an import, as it is written, names a test framework or a build tool."""
        name = module.strip('"<>')
        return any(name == tool or name.startswith((f"{tool}.", f"{tool}/")) for tool in self.tool_imports)


def load_step(name: str) -> Callable[..., Any]:
    """Imports a `module:function` under languages/."""
    module, _, function = name.partition(":")
    step: Callable[..., Any] = getattr(import_module(f"judge.languages.{module}"), function)
    return step


@cache
def conventions_of(language: str) -> Conventions:
    """A language without the file is taken for one whose files run from their first line."""
    path = Path(__file__).parent / language / "conventions.yaml"
    if not path.exists():
        return Conventions(script=True)
    content = path.read_bytes()
    return msgspec.convert(yaml.load(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader)), Conventions)


def is_standard(language: str, module: str) -> bool:
    """Whether an import, as it is written, names a part of the language's own library."""
    if language == HOST_LANGUAGE and module.partition(".")[0] in _HOST_MODULES:
        return True
    return bool(re.match(conventions_of(language).standard_imports, module))
