"""Lets the compiler find a project's headers, wherever its build tool or its file system found them."""

import posixpath

from judge.languages.build_plan import BuildPlan
from judge.languages.catalog import Language


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    """Puts a one-line header where each include looks first, which includes the real file."""
    if len(files) == 1:
        return BuildPlan(files)
    from judge.languages.dependencies import Dependencies

    project, added = Dependencies(language.id, files), {}
    for user in files:
        for written in project.outline(user).texts("import"):
            # For <name>, the top folder is searched after the system's.
            folder = "" if written.startswith("<") else posixpath.dirname(user)
            place = posixpath.normpath(posixpath.join(folder, written.strip('"<>')))
            found = project.resolve(user, written)
            if found and place not in files and not place.startswith(("..", "/")):
                target = posixpath.relpath(f"/{found[0]}", f"/{posixpath.dirname(place)}")
                added[place] = f'#include "{target}"\n'.encode()
    return BuildPlan(files | added, options=("-idirafter", "."))
