"""Which of a project's files an import or a string names."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from judge.languages.catalog import language_of, languages
from judge.languages.cleaning import clean_text
from judge.languages.conventions import conventions_of, is_standard
from judge.languages.file_names import (
    Parts,
    folder_of,
    is_data,
    is_named_as_test,
    name_of,
    nearest,
    stem_of,
)
from judge.languages.outline import Outline, outline_of

# Quotes, slashes, and the places that a format or a pattern fills in: {n}, %02d, *
_NAME_BORDER = re.compile(r"""["'`/\\{}*]|%\d*[a-z]""")


class Imports:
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
