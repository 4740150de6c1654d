"""Which of a project's files another one needs."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fnmatch import fnmatch
from functools import cached_property

from judge.languages.catalog import language_of, languages
from judge.languages.cleaning import clean_text
from judge.languages.conventions import conventions_of, is_standard
from judge.languages.file_names import (
    Parts,
    folder_of,
    is_data,
    is_named_as_old,
    is_named_as_test,
    name_of,
    nearest,
    stem_of,
)
from judge.languages.outline import Definition, Outline, outline_of

# Quotes, slashes, and the places that a format or a pattern fills in: {n}, %02d, *
_NAME_BORDER = re.compile(r"""["'`/\\{}*]|%\d*[a-z]""")


def names_used(language: str, content: bytes) -> set[str]:
    """Returns the words in a file's imports, and those that may name another file's class."""
    outline = outline_of(language, clean_text(language, content))
    imported = re.findall(r"[\w-]+", " ".join(outline.texts("import") + outline.texts("import.member")))
    names = outline.words() if conventions_of(language).shared_names else ()
    return {*imported, *(name for name in names if name[0].isupper())}


class Dependencies:
    """A project as one language sees it. Paths are relative, with / between their parts."""

    def __init__(self, language: str, files: Mapping[str, bytes]) -> None:
        self.language, self.conventions = languages()[language], conventions_of(language)
        self.files = files
        self._sources = self.language.extensions + self.conventions.also_links
        self._endings = self._sources + self.language.companions
        self._outlines: dict[str, Outline] = {}
        self._imports: dict[str, list[str]] = {}
        self.import_roots: dict[str, list[Parts]] = defaultdict(list)  # the folders that imports start from
        self._by_name = defaultdict(list)
        for path in files:
            for name in {name_of(path).lower(), stem_of(path).lower(), *folder_of(path.lower())[-1:]}:
                self._by_name[name].append(path)

    def outline(self, path: str) -> Outline:
        if path not in self._outlines:
            text = clean_text(self.language.id, self.files[path])
            self._outlines[path] = outline_of(self.language.id, text)
        return self._outlines[path]

    def is_code(self, path: str) -> bool:
        return path.lower().endswith(self._endings)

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

    def imported_by(self, user: str) -> list[str]:
        if user not in self._imports:
            written = self._imports_written(user) if self._is_parsed(user) else []
            found = [path for text in written for path in self.resolve(user, text)]
            self._imports[user] = list(
                dict.fromkeys(found + self._whole_folders(user) + self._package_files(user))
            )
        return self._imports[user]

    def resolve(self, user: str, written: str) -> list[str]:
        """Returns the files that an import can mean. Like Windows and macOS, it accepts the wrong case."""
        climbs, parts = self._parsed_import(written)
        own = folder_of(user)
        base = own[: max(0, len(own) - climbs)]
        wanted = tuple(part.lower() for part in parts or base[-1:])
        found = {
            path: start
            for path in (self._by_name.get(wanted[-1], ()) if wanted else ())
            if path != user and (start := self._import_start(path, wanted)) is not None
        }
        if not self.conventions.imports_are_paths:  # a module's name is always spelt exactly
            found = {path: start for path, start in found.items() if not parts or parts[-1] in path}
        beside = [path for path, start in found.items() if start in (base, (*own, stem_of(user)))]
        chosen = beside or nearest(user, found)
        is_relative_module = written.startswith(".") and not self.conventions.imports_are_paths
        self.import_roots[user] += [base[:-1] if is_relative_module else found[path] for path in chosen]
        return chosen

    def named_in_strings(self, user: str) -> list[str]:
        """Returns the files that the literals of `user` may name, such as the data that it opens.

        A name may be put together at run time, so a part counts too: a folder, a stem or an ending.
        """
        texts = self.outline(user).texts("string") if self._is_parsed(user) else []
        names = {name.strip().lower() for text in texts for name in _NAME_BORDER.split(text[-300:])}
        found = []
        for name in sorted(names & self._by_name.keys()):
            found += self._called(name, user)
        endings = tuple(name for name in names if name.startswith(".") and name[1:].isalpha())
        found += [path for path in self.files if path.lower().endswith(endings) and is_data(path)]
        return [path for path in found if path != user]

    def _called(self, name: str, user: str) -> list[str]:
        """Returns the nearest files of this name, and the data with this stem or in such a folder."""
        paths = self._by_name[name]
        by_name = (p for p in paths if name_of(p).lower() == name)
        by_stem = (p for p in paths if stem_of(p).lower() == name and is_data(p))
        in_folder = (p for p in paths if folder_of(p.lower())[-1:] == (name,) and not language_of(p))
        return [*nearest(user, by_name), *nearest(user, by_stem), *in_folder]

    def has(self, user: str, module: str) -> bool:
        """Whether an import, as it is written, may mean a part of the project."""
        if self.conventions.is_tool(module):
            return False
        if self.resolve(user, module) or name_of(module) in self._own_names:
            return True
        words = re.findall(r"\w+", module)
        return not self.conventions.imports_are_paths and not self._own_names.isdisjoint(words)

    @cached_property
    def _own_names(self) -> set[str]:
        """The names of the project's types, namespaces and packages."""
        names = {folder for path in self.files for folder in folder_of(path)[-1:]}
        for path in filter(self.is_code, self.files):
            names.update(found.name for found in self.outline(path).all_definitions() if found.kind == "type")
            names.update(self.outline(path).texts("offered"))
        return names

    def may_be_loaded(self, path: str) -> bool:
        """Whether a running program could load this source file by its name."""
        return self.conventions.script and not self.conventions.one_main and not self.outline(path).has_errors

    def _is_parsed(self, path: str) -> bool:
        return self.is_code(path) or bool(self.language.companions)  # any file can be included

    def _imports_written(self, user: str) -> list[str]:
        outline = self.outline(user)
        written = outline.texts("import")
        starts = [start for start, _ in outline.spans.get("import", ())]
        for (start, _), member in zip(
            outline.spans.get("import.member", ()), outline.texts("import.member"), strict=True
        ):
            if parents := [text for at, text in zip(starts, written, strict=False) if at < start]:
                written.append(parents[-1] + ("" if parents[-1].endswith(".") else ".") + member)
        return written

    def _parsed_import(self, written: str) -> tuple[int, Parts]:
        """Returns how many folders an import goes up, and the names after that."""
        if self.conventions.imports_are_paths:
            if written.endswith(self.conventions.import_endings):
                written = written.rpartition(".")[0]
            # An alias such as @/ or #lib/ stands for a folder of the project.
            parts = re.split(r"[/\\]+", written.strip('"<>').lstrip("@#~"))
            return parts.count(".."), tuple(part for part in parts if part not in ("", ".", ".."))
        dots = len(written) - len(written.lstrip("."))
        return max(0, dots - 1), tuple(filter(None, written.split(".")))

    def _import_start(self, path: str, wanted: Parts) -> Parts | None:
        """Returns the folder from which the names lead to this file, if there is one."""
        folder, spellings = folder_of(path), []
        if self.conventions.imports_are_paths:
            spellings.append((*folder, name_of(path)))
        if (self.is_code(path) and not self.language.companions) or path.endswith(
            self.conventions.importable
        ):
            spellings.append((*folder, stem_of(path)))
            if name_of(path) in self.conventions.package_files:
                spellings.append(folder)
        for parts in spellings:
            if tuple(part.lower() for part in parts[-len(wanted) :]) == wanted:
                return parts[: -len(wanted)]
        return None

    def _whole_folders(self, user: str) -> list[str]:
        """Returns the files of the packages that are imported whole, as by `import util.*`."""
        written = self.outline(user).texts("import.folder") if self._is_parsed(user) else []
        folders = [self._parsed_import(text)[1] for text in written]

        def is_in(path: str, folder: Parts) -> bool:
            # Go's imports begin with the name of the module, which need not be that of any folder.
            depth = 1 if self.conventions.imports_are_paths and len(folder) > 1 else len(folder)
            return folder_of(path)[-depth:] == folder[-depth:]

        found = []
        for folder in filter(None, folders):
            paths = [path for path in self._by_name.get(folder[-1].lower(), ()) if is_in(path, folder)]
            if not paths and not is_standard(self.language.id, "/".join(folder)):  # the module's own folder
                paths = [
                    p
                    for p in filter(self.is_code, self.files)
                    if self.outline(p).texts("package") == [folder[-1]]
                ]
            found += [path for path in paths if self.is_code(path) and not self.is_left_out(path)]
        return found

    def _package_files(self, user: str) -> list[str]:
        """Returns the files that run when the packages around a module are imported."""
        if not self.conventions.script or self.conventions.imports_are_paths:
            return []
        folder = folder_of(user)
        above = (folder[:depth] for depth in range(1, len(folder) + 1))
        paths = ("/".join((*each, name)) for each in above for name in self.conventions.package_files)
        return [path for path in paths if path in self.files and path != user]

    def project_files(self, start: str) -> list[str]:
        """Returns the files that a build tool reads for this one, although nothing imports them."""
        found = [start]
        for pattern, text in self.conventions.project_files.items():
            fitting = [
                p for p in self.files if fnmatch(name_of(p), pattern) and text.encode() in self.files[p]
            ]
            found += [path for user in found for path in nearest(user, fitting)]
        return found[1:]

    def exports(self, path: str) -> set[tuple[str, str, Parts]]:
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

    def _names_defined(self, path: str) -> set[str]:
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
            for name in sorted((self.outline(user).words() - known) & self._definers.keys()):
                found |= dict.fromkeys(_namesake_first(name, nearest(user, self._definers[name]))[:1])
        return [path for path in found if path not in reached]

    def _linked(self, code: Sequence[str]) -> list[str]:
        """Ranks the files that could be linked with these, where all files share one set of names."""
        words = set().union(*(self.outline(path).words() for path in code))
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
        best = [path for path in ranks if ranks[path] == min(ranks.values())]
        return sorted(nearest(code[0], best), key=len)

    def _can_be_linked(self, path: str) -> bool:
        return path.lower().endswith(self._sources) and not self.is_entry(path) and not self.is_left_out(path)

    def is_entry(self, path: str) -> bool:
        return name_of(path) in self.conventions.entry_files or self.outline(path).has("entry")

    def imports_a_tool(self, path: str) -> bool:
        """Whether the file imports a test framework or a build tool."""
        return any(map(self.conventions.is_tool, self.outline(path).texts("import")))

    def is_left_out(self, path: str) -> bool:
        """Whether the file is a test, or one that its build tool would not build here."""
        texts = (name_of(path), self.files[path][:2000].decode(errors="replace"))
        pattern = self.conventions.never_built
        if pattern and any(re.search(pattern, text, re.MULTILINE) for text in texts):
            return True
        # A solution may have tests of its own.
        return self.imports_a_tool(path) and (is_named_as_test(path) or not self._has_plain_code(path))

    def _has_plain_code(self, path: str) -> bool:
        """Whether the file has a function with parameters, which a test seldom has."""
        functions = (found for found in self.outline(path).all_definitions() if found.kind == "function")
        return any(found.parameters and not found.name.lower().startswith("test") for found in functions)


def _extends(definition: Definition) -> bool:
    return definition.kind == "extension" or bool(definition.owner)


def _is_exported(definition: Definition) -> bool:
    is_private = {"static", "inline", "private", "fileprivate"} & set(definition.head.split())
    return definition.kind == "function" and not is_private


def _identity(definition: Definition) -> tuple[str, str, Parts]:
    return definition.owner, definition.name, definition.parameters


def _namesake_first(name: str, paths: list[str]) -> list[str]:
    return sorted(paths, key=lambda path: (stem_of(path) != name, len(path)))
