"""The sets of a project's files that may make up the program of one entry point.

The tests choose among them, so that no mark is lost to a file that we left out or took in by mistake.
"""

from collections.abc import Iterator, Sequence

from judge.languages.catalog import language_of
from judge.languages.dependencies import Dependencies
from judge.languages.file_names import (
    folder_of,
    is_data,
    is_in_side_folder,
    is_named_as_old,
    may_be_data,
    nearest,
    shared_depth,
    stem_of,
)

MAX_RIVALS = 4


def selections(project: Dependencies, main: str) -> list[list[str]]:
    """Returns each set, the likeliest first. Each starts with the main file."""
    needed = _needed(project, main)
    if loaded := loadable(project, needed):
        found = [needed + loaded, needed]
    elif project.conventions.shared_names or not project.conventions.script:
        found = [needed, needed + _others_built(project, needed)]
    else:
        found = [needed]
    for helper in list(_with_rivals(project, needed))[:MAX_RIVALS]:
        rest = {path: content for path, content in project.files.items() if path != helper}
        found.append(_needed(Dependencies(project.language.id, rest), main))
    distinct = dict.fromkeys((main, *sorted(set(paths) - {main})) for paths in found)
    return list(map(list, distinct))


def relative(project: Dependencies, paths: Sequence[str]) -> dict[str, bytes]:
    """Returns the files without the leading folders that they and their imports share."""
    roots = [root for path in paths for root in project.import_roots[path]]
    depth = shared_depth([*map(folder_of, paths), *roots])
    return {path.split("/", depth)[-1]: project.files[path] for path in paths}


def loadable(project: Dependencies, needed: Sequence[str]) -> list[str]:
    """Returns the other files that the code may load, if it loads any by a name that it computes."""
    if not any(project.outline(path).has("loads") for path in needed if project.is_code(path)):
        return []
    data = (path for path, content in project.files.items() if content and _is_resource(project, path))
    unneeded = (path for path in data if path not in needed and not is_in_side_folder(path))
    return [*_others_built(project, needed, may_be_programs=True), *unneeded]


def _is_resource(project: Dependencies, path: str) -> bool:
    return is_data(path) or (may_be_data(path) and project.conventions.resource_folder in folder_of(path))


def _needed(project: Dependencies, main: str) -> list[str]:
    """Returns the code that the main file reaches, and the files that the strings in that code name."""
    kept = project.reach(main)
    for user in kept:  # the list grows
        for path in project.named_in_strings(user):
            if project.is_code(path) and project.may_be_loaded(path):
                kept += [needed for needed in project.reach(path) if needed not in kept]
            elif path not in kept and not project.is_code(path) and may_be_data(path):
                kept.append(path)
    return kept


def _others_built(project: Dependencies, needed: Sequence[str], may_be_programs: bool = False) -> list[str]:
    """Returns the other files that an editor would build with these: all but tests and copies."""
    defined = set().union(*map(project.exports, needed))
    found = []
    for path in sorted(project.files, key=len):
        if (
            path not in needed
            and _could_be_helper(project, path, may_be_programs)
            and defined.isdisjoint(project.exports(path))
        ):
            found += [path, *project.project_files(path)]
            defined |= project.exports(path)
    return found


def _could_be_helper(project: Dependencies, path: str, may_be_program: bool = False) -> bool:
    if not project.is_code(path) or is_in_side_folder(path) or is_named_as_old(path):
        return False
    outline, conventions = project.outline(path), project.conventions
    runs = project.is_entry(path) or outline.has("statement")
    is_program = runs and (conventions.one_main or (outline.has("reads") and not may_be_program))
    is_broken = outline.has_errors and not project.language.companions  # macros confuse the parser
    return not (is_program or is_broken or project.is_left_out(path))


def _with_rivals(project: Dependencies, needed: Sequence[str]) -> Iterator[str]:
    """Yields the helpers that another file could replace, where neither name nor place decides."""
    main, *helpers = needed
    headers = {stem_of(path).lower() for path in needed if not language_of(path)}

    def is_namesake(path: str) -> bool:
        types = {found.name for found in project.outline(path).definitions if found.kind == "type"}
        return stem_of(path).lower() in headers or stem_of(path) in types

    others = [path for path in project.files if path not in needed and project.exports(path)]
    for helper in filter(project.exports, helpers):
        for rival in others:
            is_as_likely = rival in nearest(main, [helper, rival]) and is_namesake(rival) >= is_namesake(
                helper
            )
            if (
                project.exports(rival) & project.exports(helper)
                and is_as_likely
                and _could_be_helper(project, rival)
            ):
                yield helper
                break
