"""Lets a Python program import sortedcontainers, and its own packages as it would under `python -m`."""

import marshal
import re
from functools import cache
from pathlib import Path

from judge.languages.build_plan import BuildPlan
from judge.languages.catalog import Language

_LIBRARY = "sortedcontainers"
# The form and the place of an encoding declaration are those of PEP 263.
_CODING = re.compile(rb"\A((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    return BuildPlan((files if len(files) == 1 else _as_project(language, files)) | _libraries(files))


def _libraries(files: dict[str, bytes]) -> dict[str, bytes]:
    """Returns the files of the library that is offered, if the program names it and has none of its own."""
    is_named = any(_LIBRARY.encode() in text for text in files.values())
    has_own = any(_LIBRARY in path.removesuffix(".py").split("/") for path in files)
    return _compiled_library() if is_named and not has_own else {}


@cache
def _compiled_library() -> dict[str, bytes]:
    """Returns it as .pyc files (PEP 552), since a run could not save what it compiles."""
    from importlib.resources import files
    from importlib.util import MAGIC_NUMBER

    modules = {
        f"{_LIBRARY}/{file.name}": file for file in files(_LIBRARY).iterdir() if file.name.endswith(".py")
    }
    codes = {
        path: compile(file.read_bytes(), path, "exec", dont_inherit=True) for path, file in modules.items()
    }
    return {f"{path}c": MAGIC_NUMBER + bytes(12) + marshal.dumps(code) for path, code in codes.items()}


def _as_project(language: Language, files: dict[str, bytes]) -> dict[str, bytes]:
    from judge.languages.outline import outline_of

    # Every source is UTF-8 by now, whatever it declares.
    files = files | {
        path: _CODING.sub(rb"\1utf-8", text) for path, text in files.items() if path.endswith(".py")
    }
    main = next(iter(files))
    imports = outline_of(language.id, files[main]).texts("import") if b"from ." in files[main] else []
    if "/" not in main and not any(name.startswith(".") for name in imports):
        return files
    start = Path(__file__).with_name("start.py").read_bytes() + f"\n\nstart({main!r})\n".encode()
    return {"gridjudge_start.py": start} | files
