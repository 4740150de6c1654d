"""Lets the compiler find a project's headers, wherever its build tool or its file system found them."""

import posixpath

from judge.languages.build_plan import BuildPlan
from judge.languages.catalog import Language


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    """Puts a one-line header where each include looks first, which includes the real file."""
    if rewritten := [path for path, text in files.items() if b"f_s(" in text or b"scanf_s" in text]:
        from judge.languages.c.microsoft import with_standard_calls

        files = files | {path: with_standard_calls(language.id, files[path]) for path in rewritten}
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
