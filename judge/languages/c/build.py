"""Gives the compiler the headers and the constants that a project's build tool would."""

import posixpath
import re

from judge.languages.build_plan import BuildPlan
from judge.languages.catalog import Language
from judge.languages.file_names import name_of

_BUILD_FILES = ("makefile", "cmakelists.txt")
_MICROSOFT = (b"printf_s", b"scanf_s", b"__int64", b"I64", b"_tmain", b"_TCHAR")


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    """Puts a one-line header where each include looks first, which includes the real file."""
    if users := {path: text for path, text in files.items() if any(word in text for word in _MICROSOFT)}:
        from judge.languages.c.microsoft import with_standard_calls

        files = files | with_standard_calls(language.id, users)
    if len(files) == 1:
        return BuildPlan(files)
    from judge.languages.imports import Imports

    project, added = Imports(language.id, files), {}
    for user in files:
        for written in project.outline(user).texts("import"):
            # For <name>, the top folder is searched after the system's.
            folder = "" if written.startswith("<") else posixpath.dirname(user)
            place = posixpath.normpath(posixpath.join(folder, written.strip('"<>')))
            found = project.resolve(user, written)
            if found and place not in files and not place.startswith(("..", "/")):
                target = posixpath.relpath(f"/{found[0]}", f"/{posixpath.dirname(place)}")
                added[place] = f'#include "{target}"\n'.encode()
    return BuildPlan(files | added, options=("-idirafter", ".", *_defines(files)))


def _defines(files: dict[str, bytes]) -> list[str]:
    """Returns a flag for each number that a build file defines, as `-DSIZE=100` does.

    A name on a preprocessor line is left out: it has a default, or turns on something like debugging output.
    """
    scripts = b"\n".join(text for path, text in files.items() if name_of(path).lower() in _BUILD_FILES)
    numbers = re.findall(rb"(?:-D *|[( ])([A-Z]\w*)=(-?[\d.]+)\b", scripts)
    directives = (re.findall(rb"(?m)^[ \t]*#[ \t]*(?:if|elif|define)\w*.*", text) for text in files.values())
    tested = set(re.findall(rb"\w+", b" ".join(line for lines in directives for line in lines)))
    return [
        f"-D{name.decode()}={value.decode()}" for name, value in dict(numbers).items() if name not in tested
    ]
