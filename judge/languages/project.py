"""Finds the program in a set of files: its entry point, and all that the entry point needs."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property

from judge.languages.catalog import language_of
from judge.languages.dependencies import Dependencies
from judge.languages.file_names import folder_of, is_in_side_folder, is_named_as_test, name_of, stem_of
from judge.languages.selection import loadable, relative, selections
from judge.languages.source import Source

USUAL_NAMES = ("main", "solution")


class Unclear(Exception):
    """Why no program could be made of the files."""


class _Candidate:
    """A source file that might be the entry point."""

    def __init__(self, path: str, project: Dependencies) -> None:
        self.path, self.project, self.outline = path, project, project.outline(path)
        self.is_script = project.conventions.script
        self.is_entry = project.is_entry(path)
        self.reads = self.outline.has("reads")
        self.runs = self.is_entry or self.outline.has("statement")

    @cached_property
    def reach(self) -> list[str]:
        return self.project.reach(self.path)

    @cached_property
    def may_load(self) -> list[str]:
        return loadable(self.project, self.reach)

    @cached_property
    def reach_reads(self) -> bool:
        return any(self.project.outline(path).has("reads") for path in self._code)

    @cached_property
    def offers_a_function(self) -> bool:
        """Whether it could be a solution in function style."""
        return any(
            found.kind == "function"
            and set(found.parameters) - {"self"}
            and not found.name.lower().startswith(("test", "main", "_tmain"))
            for found in self.outline.all_definitions()
        )

    @property
    def is_placeholder(self) -> bool:
        """Whether it can be neither a program nor a function, like an editor's "Hello, world"."""
        does_nothing = not self.reach_reads and not self.offers_a_function
        is_alone = len(self._code) == 1 and not (self.is_script and self.outline.has("import"))
        return does_nothing and is_alone and not self.outline.has_errors and self._is_short

    @property
    def is_test(self) -> bool:
        """Whether it is surely a test or a build script. A name like coding_test.py does not prove it."""
        uses_tool = self.project.imports_a_tool(self.path)
        if self.project.conventions.shared_names and self.project.is_left_out(self.path):
            return not (self.is_entry and self.reads and uses_tool)
        if self.reads or self.offers_a_function or not is_named_as_test(self.path):
            return False
        helpers = (_Candidate(path, self.project) for path in self._code[1:])
        tries_a_function = not self.reach_reads and any(helper.offers_a_function for helper in helpers)
        return uses_tool or not self.runs or tries_a_function

    @property
    def _code(self) -> list[str]:
        return [path for path in self.reach if self.project.is_code(path)]

    @property
    def _is_short(self) -> bool:
        return len(self.outline.words()) < 25


def main_file(files: Mapping[str, bytes], among: Collection[str] | None = None, title: str = "") -> str:
    """Returns the entry point. It is one of `among`, and may be named for `title`. Raises Unclear."""
    sources = [path for path in (files if among is None else among) if language_of(path)]
    sources = [path for path in sources if not is_in_side_folder(path)] or sources
    compiled = set(map(_compiled_name, sources))
    sources = [path for path in sources if path not in compiled]
    return sources[0] if len(sources) == 1 else _entry_point(files, sources, title).path


def _compiled_name(path: str) -> str | None:
    """Returns the path of the source that a compiler makes of this one, as `a.js` is made of `a.ts`."""
    language = language_of(path)
    ending = language and language.compiled_extension
    return path.rpartition(".")[0] + ending if ending else None


def authors_main_file(files: Mapping[str, bytes], stated: str | None = None) -> str:
    """Returns the entry point of a problem author's program.

    That is the stated file, or else the one called `main`. Of several other programs it is the first by name.
    """
    sources = sorted(filter(language_of, files), key=lambda path: (path.count("/"), path))
    named = [path for path in sources if stated in (path, stem_of(path))]
    named += [path for path in sources if stem_of(path).lower() in ("__main__", "main")]
    if named:
        return named[0]
    try:
        return main_file(files)
    except Unclear:
        return sources[0]


def program_in(
    files: Mapping[str, bytes], among: Collection[str] | None = None, title: str = ""
) -> tuple[Source, list[str]]:
    """Returns the entry point with all that it needs, and the paths of those files. Raises Unclear."""
    main = main_file(files, among, title)
    language = language_of(main)
    assert language
    if len(files) == 1:
        return Source(language.id, {name_of(main): files[main]}), [main]
    project = Dependencies(language.id, files)
    likeliest, *others = selections(project, main)
    alternatives = tuple(relative(project, paths) for paths in others)
    source = Source(language.id, relative(project, likeliest), alternatives=alternatives)
    return source, likeliest


def _entry_point(files: Mapping[str, bytes], sources: list[str], title: str) -> _Candidate:
    language_ids = {path: language.id for path in sources if (language := language_of(path))}
    projects = {id: Dependencies(id, files) for id in set(language_ids.values())}
    candidates = [_Candidate(path, projects[id]) for path, id in language_ids.items()]
    candidates = _preferring(candidates, lambda each: bool(each.outline.code.strip()))
    candidates = _preferring(candidates, lambda each: not each.is_test)
    starts = _distinct(_starts_past_templates(candidates), files)
    if any(start.reach_reads or start.offers_a_function for start in starts):
        starts = _preferring(starts, lambda each: not each.is_placeholder)
    if any(start.reads and not is_named_as_test(start.path) for start in starts):
        starts = [start for start in starts if start.reads or not is_named_as_test(start.path)]
    if len(starts) == 1:
        return starts[0]
    if chosen := _by_name(starts, title):
        return chosen
    names = [start.path for start in starts]
    more = f", and {len(names) - 5} more" if len(names) > 5 else ""
    raise Unclear(f"It is not clear which file to grade: {', '.join(names[:5])}{more}.")


def _preferring(candidates: list[_Candidate], test: Callable[[_Candidate], bool]) -> list[_Candidate]:
    return [candidate for candidate in candidates if test(candidate)] or candidates


def _starts_past_templates(candidates: list[_Candidate]) -> list[_Candidate]:
    """Returns the starts. If each is an editor's unchanged `main`, it returns the functions beside them."""
    starts = _starts(candidates)
    if all(start.is_placeholder for start in starts) and not any(each.reads for each in candidates):
        return _starts([each for each in candidates if each.offers_a_function]) or starts
    return starts


def _starts(candidates: list[_Candidate]) -> list[_Candidate]:
    """Returns the candidates that are not just another one's helpers."""
    # A script needs no `main`, unless its language allows statements in one file only.
    needs_entry = {
        each.project
        for each in candidates
        if each.is_entry and (not each.is_script or each.project.conventions.one_main)
    }
    able = [each for each in candidates if each.is_entry or each.project not in needs_entry]

    def is_helper(helper: _Candidate, user: _Candidate) -> bool:
        if helper.path not in user.reach:
            return user.reach_reads and not helper.reach_reads and helper.path in user.may_load
        if user.path in helper.reach:
            return user.runs and not helper.runs
        # What imports a whole program may only be drawing or timing it.
        is_whole_program = helper.runs and helper.reads and not user.reads
        return not is_whole_program

    return [each for each in able if not any(is_helper(each, user) for user in able)] or able


def _distinct(starts: Iterable[_Candidate], files: Mapping[str, bytes]) -> list[_Candidate]:
    """Drops copies: the same program often comes both loose and in an archive."""
    first: dict[frozenset[bytes], _Candidate] = {}
    for start in starts:
        first.setdefault(frozenset(files[path] for path in start.reach), start)
    return list(first.values())


def _by_name(starts: list[_Candidate], title: str) -> _Candidate | None:
    """Returns the start that is named for the problem, or else `main` or `solution`, if that settles it."""
    one_language = len({start.project for start in starts}) == 1
    for names in ([_squashed(title)] if title else [], USUAL_NAMES if one_language else []):
        named = [start for start in starts if any(name in _squashed(stem_of(start.path)) for name in names)]
        if len(named) > 1:
            return None  # main.py beside main_v2.py
        if named and _squashed(stem_of(named[0].path)) in names and _is_uppermost(named[0], starts):
            # An editor's template is called main.py too.
            is_outdone = names == USUAL_NAMES and any(start.reach_reads for start in starts)
            is_template = is_outdone and not named[0].reach_reads and "main" in stem_of(named[0].path).lower()
            return None if is_template else named[0]
    return None


def _is_uppermost(main: _Candidate, starts: list[_Candidate]) -> bool:
    """A name in one of several folders says nothing of the files outside that folder."""
    folder = folder_of(main.path)
    folder = folder[: folder.index("src")] if "src" in folder else folder
    return all(folder_of(start.path)[: len(folder)] == folder for start in starts)


def _squashed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
