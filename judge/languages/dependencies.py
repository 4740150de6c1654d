"""Which of a project's files another one needs."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fnmatch import fnmatch
from functools import cache, cached_property

from judge.languages.catalog import language_of
from judge.languages.cleaning import clean_text
from judge.languages.conventions import conventions_of
from judge.languages.file_names import Parts, is_named_as_old, name_of, nearest, stem_of
from judge.languages.imports import Imports
from judge.languages.outline import Definition, outline_of


def names_used(language: str, content: bytes) -> set[str]:
    """Returns the words in a file's imports, and those that may name another file's class."""
    outline = outline_of(language, clean_text(language, content))
    imported = re.findall(r"[\w-]+", " ".join(outline.texts("import") + outline.texts("import.member")))
    names = outline.words() if conventions_of(language).shared_names else ()
    return {*imported, *(name for name in names if name[0].isupper())}


class Dependencies(Imports):
    """Follows a project's imports, and also the names that its files share without any."""

    def __init__(self, language: str, files: Mapping[str, bytes]) -> None:
        super().__init__(language, files)
        # Each step of a search asks for these of every file.
        self.exports, self._names_defined = cache(self._exports_of), cache(self._names_defined_in)
        self._words = cache(lambda path: self.outline(path).words())

    def reach(self, start: str) -> list[str]:
        """Returns `start` and all the code that it needs."""
        reached = dict.fromkeys([start, *self.project_files(start)])
        waiting = list(reached)
        while waiting:
            for user in waiting:  # the list grows; imports come first, as they leave no doubt
                new = [path for path in self.imported_by(user) if path not in reached]
                reached |= dict.fromkeys(new)
                waiting += new
            waiting = self._used_by_name(list(reached)) if self.conventions.shared_names else []
            reached |= dict.fromkeys(waiting)
        return list(reached)

    def may_be_loaded(self, path: str) -> bool:
        """Whether a running program could load this source file by its name."""
        return self.conventions.script and not self.conventions.one_main and not self.outline(path).has_errors

    def project_files(self, start: str) -> list[str]:
        """Returns the files that a build tool reads for this one, although nothing imports them."""
        found = [start]
        for pattern, text in self.conventions.project_files.items():
            fitting = [
                p for p in self.files if fnmatch(name_of(p), pattern) and text.encode() in self.files[p]
            ]
            found += [path for user in found for path in nearest(user, fitting)]
        return found[1:]

    def _exports_of(self, path: str) -> set[tuple[str, str, Parts]]:
        """Returns what the file defines that no other file of the same program can define too."""
        if not self.conventions.shared_names or not path.lower().endswith(self._sources):
            return set()
        outline = self.outline(path)
        types_clash = not self.language.companions and not outline.has("implicit")
        shared = (d for d in outline.definitions if _is_exported(d) or (types_clash and d.kind == "type"))
        package = "".join(outline.texts("package")[:1])
        return {(package + found.owner, found.name, found.parameters) for found in shared}

    @cached_property
    def _definers(self) -> dict[str, list[str]]:
        """The files that define each name."""
        definers = defaultdict(list)
        for path in self.files:
            if path.lower().endswith(self._sources) and not self.is_left_out(path):
                for name in self._names_defined(path):
                    definers[name].append(path)
        return definers

    def _names_defined_in(self, path: str) -> set[str]:
        outline = self.outline(path)
        names = {found.name for found in outline.definitions if not _extends(found)}
        names.update(outline.texts("offered"))
        return names | {stem_of(path)} if outline.has_errors else names

    def _used_by_name(self, reached: Sequence[str]) -> list[str]:
        """Returns the next file that defines something which the reached ones use without importing it."""
        code = [path for path in reached if self._is_parsed(path)]
        if self.conventions.one_main:
            return self._linked(code)[:1]
        found: dict[str, None] = {}
        for user in code:
            known = set().union(*map(self._names_defined, [user, *self.imported_by(user)]))
            for name in sorted((self._words(user) - known) & self._definers.keys()):
                found |= dict.fromkeys(_namesake_first(name, nearest(user, self._definers[name]))[:1])
        return [path for path in found if path not in reached]

    def _linked(self, code: Sequence[str]) -> list[str]:
        """Ranks the files that could be linked with these, where all files share one set of names."""
        words = set().union(*map(self._words, code))
        missing = words - set().union(*map(self._names_defined, code))
        defined = {_identity(found) for path in code for found in self.outline(path).definitions}
        stems = {stem_of(path).lower() for path in code if not language_of(path)}
        ranks = {}
        for path in self.files:
            if path in code or not self._can_be_linked(path):
                continue
            definitions = self.outline(path).definitions
            clashes = any(_identity(found) in defined for found in definitions if _is_exported(found))
            supplies = bool(self._names_defined(path) & missing)
            # Methods and operators have no plain name to look for.
            extends = any(_extends(found) or not found.name.isidentifier() for found in definitions)
            has_header = stem_of(path).lower() in stems
            if supplies or ((extends or has_header or self.outline(path).has("implicit")) and not clashes):
                ranks[path] = clashes, not has_header, is_named_as_old(path)
        least = min(ranks.values(), default=None)
        best = [path for path in ranks if ranks[path] == least]
        return sorted(nearest(code[0], best), key=len)

    def _can_be_linked(self, path: str) -> bool:
        return path.lower().endswith(self._sources) and not self.is_entry(path) and not self.is_left_out(path)

    def is_entry(self, path: str) -> bool:
        return name_of(path) in self.conventions.entry_files or self.outline(path).has("entry")


def _extends(definition: Definition) -> bool:
    return definition.kind == "extension" or bool(definition.owner)


def _is_exported(definition: Definition) -> bool:
    is_private = {"static", "inline", "private", "fileprivate"} & set(definition.head.split())
    return definition.kind == "function" and not is_private


def _identity(definition: Definition) -> tuple[str, str, Parts]:
    return definition.owner, definition.name, definition.parameters


def _namesake_first(name: str, paths: list[str]) -> list[str]:
    return sorted(paths, key=lambda path: (stem_of(path) != name, len(path)))
