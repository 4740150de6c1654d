"""Lets a Python project's imports work, whether its author ran the main file or `python -m`."""

import re
from pathlib import Path

from judge.languages.build_plan import BuildPlan
from judge.languages.catalog import Language

# The form and the place of an encoding declaration are those of PEP 263.
_CODING = re.compile(rb"\A((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    if len(files) == 1:
        return BuildPlan(files)
    from judge.languages.outline import outline_of

    # Every source is UTF-8 by now, whatever it declares.
    files = files | {
        path: _CODING.sub(rb"\1utf-8", text) for path, text in files.items() if path.endswith(".py")
    }
    main = next(iter(files))
    imports = outline_of(language.id, files[main]).texts("import") if b"from ." in files[main] else []
    if "/" not in main and not any(name.startswith(".") for name in imports):
        return BuildPlan(files)
    start = Path(__file__).with_name("start.py").read_bytes() + f"\n\nstart({main!r})\n".encode()
    return BuildPlan({"gridjudge_start.py": start} | files)
