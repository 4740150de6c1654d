"""Reads a spec with all that it inherits, and remembers the file that each key came from."""

from __future__ import annotations

import glob
import re
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.core.text import did_you_mean
from judge.core.yaml.document import Document, Place, read_document
from judge.core.yaml.nodes import nodes_in
from judge.domains.interface import Domain
from judge.errors import SpecError
from judge.problem.locate import BUNDLED_PROBLEMS, OWN_PROBLEMS, beside_problems, is_spec, specs_in
from judge.problem.spec.domains import domain_of
from judge.problem.spec.keys import MAX_TESTS, CheckerSpec, GroupSpec, Spec, TestFiles
from judge.problem.spec.typed_keys import TypedGroupSpec, TypedSpec, groups_of

MAX_ANCESTORS = 10
ANSWER_SUFFIXES = (".ans", ".out")


class Definition(Struct, frozen=True, dict=True):
    path: Path  # absolute, while the document's is as the user wrote it
    document: Document
    spec: Spec
    parent: Definition | None = None
    changed: bool = False  # its right answers may differ from its parent's

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def lineage(self) -> list[Definition]:
        return [self, *self.parent.lineage] if self.parent else [self]

    @property
    def keys(self) -> list[str]:
        """The keys that are written in this spec's own file."""
        assert isinstance(self.document.root.value, dict)
        return sorted(self.document.root.value)

    @cached_property
    def domain(self) -> Domain[Any] | None:
        try:
            return domain_of(self.spec)
        except SpecError as error:
            raise self.located(error) from None

    def domain_in(self, group: GroupSpec) -> Domain[Any] | None:
        """Returns the domain within the group's own bounds."""
        try:
            return self.domain and self.domain.within(
                group.where if isinstance(group, TypedGroupSpec) else {}
            )
        except SpecError as error:
            raise self.located(error) from None

    @property
    def groups(self) -> tuple[GroupSpec, ...]:
        if isinstance(self.spec, TypedSpec) and self.domain:
            return groups_of(self.spec, list(self.domain.default_groups()))
        if (domain := self.domain) is None or (self.spec.groups and self.owner("groups") is self):
            return self.spec.groups
        groups = self.spec.groups or tuple(GroupSpec(*group) for group in domain.default_groups())
        return tuple(replace(group, tests=tuple(map(domain.inherited, group.tests))) for group in groups)

    def place_of(self, group: int, position: int) -> Place:
        """Returns where a test line is written. For a default line, that is the description."""
        spec = self.spec
        written = spec.groups[group].tests if spec.groups else ()
        if not isinstance(spec, TypedSpec) or position < len(written):
            return ["groups", group, "tests", position]
        extra = position - len(self.groups[group].tests) + len(spec.extra)
        return ["extra", extra] if group == len(self.groups) - 1 and extra >= 0 else ["input"]

    def owner(self, key: str) -> Definition:
        """Returns the definition, this one or an ancestor, in whose file the key is written."""
        return self if self.parent is None or self.document.find(key) else self.parent.owner(key)

    def changed_since(self, ancestor: Definition) -> bool:
        return any(link.changed for link in self.lineage[: -len(ancestor.lineage)])

    def file(self, key: str, written: str) -> Path:
        """Resolves a path that is written under this key, relative to the file that has the key."""
        return self.owner(key).path.parent / written

    def error(self, place: Place, message: str, hint: str = "", text_line: int | None = None) -> SpecError:
        return self.owner(str(place[0])).document.error(place, message, hint, text_line)

    def located(self, error: SpecError) -> SpecError:
        """Gives a domain's error its file. The error knows at most a line, which may be an ancestor's."""
        for key in "input", "require", "where", "groups", "extra":
            document = self.owner(key).document
            if (node := document.find(key)) and any(inner.line == error.line for inner in nodes_in(node)):
                return SpecError(error.message, error.hint, str(document.path), error.line)
        return self.error(["grid" if self.spec.grid else "input"], error.message, error.hint)

    @property
    def model(self) -> Path | None:
        if own := _own_model(self.path, self.document, self.spec):
            return own
        return (
            self.parent.model if self.parent and not (self.changed or self.document.find("model")) else None
        )

    @property
    def function_model(self) -> Path | None:
        """The model as a function: `a.function.py` beside `a.py`. A parent's needs the same signature."""
        if not (model := self.model):
            return None
        author = [link for link in self.lineage if link.model == model][-1]
        path = model.with_name(f"{model.stem}.function{model.suffix}")
        return path if self.spec.function == author.spec.function and path.is_file() else None

    @property
    def submissions(self) -> Path | None:
        if self.spec.submissions:
            return self.file("submissions", self.spec.submissions)
        folder = beside_problems(self.path, "submissions")
        return folder / self.id if folder and (folder / self.id).is_dir() else None

    @property
    def programs(self) -> dict[str, Path]:
        """The generator, the validator and the checker, where the spec names them."""
        spec = self.spec
        checker = spec.checker.program if isinstance(spec.checker, CheckerSpec) else None
        named = {"generator": spec.generator, "validator": spec.validator, "checker": checker}
        return {key: self.file(key, written) for key, written in named.items() if written}

    def matches(self, files: TestFiles) -> list[tuple[Path, Path | None]]:
        """Returns each matching input file with its answer file, in natural order: 2.in, then 10.in."""
        is_extra = isinstance(self.spec, TypedSpec) and files in self.spec.extra
        folder = self.file("extra" if is_extra else "groups", ".")
        paths = (folder / name for name in glob.iglob(files.files, root_dir=folder, recursive=True))
        inputs = (path for path in paths if path.is_file() and path.suffix not in ANSWER_SUFFIXES)
        return [
            (path, next(filter(Path.is_file, map(path.with_suffix, ANSWER_SUFFIXES)), None))
            for path in sorted(islice(inputs, MAX_TESTS + 1), key=_natural_order)
        ]

    def test_files(self) -> list[Path]:
        lines = (test for group in self.groups for test in group.tests if isinstance(test, TestFiles))
        return [path for line in lines for pair in self.matches(line) for path in pair if path]

    def private_paths(self) -> list[Path]:
        """Returns the files that no submission may read."""
        owned = ((link.path, link.model, link.function_model, link.submissions) for link in self.lineage)
        named = [path for paths in owned for path in paths if path]
        return list(dict.fromkeys([*named, *self.programs.values(), *self.test_files()]))


def read_definition(
    path: Path, already: dict[Path, Definition] | None = None, descendants: tuple[Path, ...] = ()
) -> Definition:
    """Reads a spec and its ancestors. Calls that share `already` read a common parent once."""
    already = {} if already is None else already
    if path not in already:
        document = read_document(path)
        extends, parent = document.find("extends"), None
        if extends and isinstance(extends.value, str) and extends.value not in ("", "null"):
            parent_path = _parent_path(document, extends.value, descendants)
            parent = read_definition(parent_path, already, (*descendants, path))
        already[path] = definition_of(document, parent)
    return already[path]


def definition_of(document: Document, parent: Definition | None) -> Definition:
    if parent:
        return _extending(parent, document)
    return Definition(document.path.absolute(), document, document.decode(_kind_of_spec(document)))


def _kind_of_spec(document: Document) -> type[Spec]:
    if document.find("input") and document.find("grid"):
        raise document.error(["input"], "A problem has `input:` or `grid:` rules, not both.")
    return TypedSpec if document.find("input") else Spec


def _extending(parent: Definition, document: Document) -> Definition:
    path = document.path.absolute()
    # These keys are not inherited. `Definition.model` decides whether the parent's model is still right.
    base = replace(parent.spec, title="", order=None, model=None, submissions=None)
    if document.find("input") and not isinstance(base, TypedSpec):
        raise document.error(["input"], "A problem has `input:` only if its parent has it.")
    spec = document.decode(type(base), base)
    if (spec.grid is None) != (parent.spec.grid is None):
        raise document.error(["grid"], "A problem has grid rules if its parent has them, and only then.")
    if spec.grid and parent.spec.grid:
        changed = not spec.grid.narrows(parent.spec.grid)
    else:
        changed = _own_model(path, document, spec) is not None
    if changed:
        # The parent's prose may no longer be true, and no program can check that, so none is kept.
        stale = "statement", "hints", "editorial", "tags", "topic", "difficulty"
        spec = replace(spec, **{key: getattr(Spec(), key) for key in stale if not document.find(key)})
    return Definition(path, document, spec, parent, changed)


def _natural_order(path: Path) -> tuple[str, Path]:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), str(path)), path


def _own_model(path: Path, document: Document, spec: Spec) -> Path | None:
    if document.find("model"):
        return path.parent / spec.model if spec.model else None
    folder = beside_problems(path, "reference")
    if folder is None or not folder.is_dir():
        return None
    from judge.languages.catalog import language_of

    same_stem = (file for file in folder.iterdir() if file.stem == path.stem)
    return min((file for file in same_stem if file.is_dir() or language_of(file.name)), default=None)


def _parent_path(document: Document, extends: str, descendants: tuple[Path, ...]) -> Path:
    folder = document.path.parent
    folders = [folder, folder / OWN_PROBLEMS, BUNDLED_PROBLEMS]
    path = specs_in(folders, extends).get(extends, folder / extends)
    if not is_spec(path):
        hint = (
            did_you_mean(extends, specs_in(folders)) or "Give the id of a problem, or the path of its spec."
        )
        raise document.error(["extends"], f"There is no problem {extends!r} to extend.", hint)
    if path.samefile(document.path):  # one's own version of a bundled problem may extend that one
        path = specs_in([BUNDLED_PROBLEMS]).get(extends, path)
    chain = [*descendants, document.path]
    if any(map(path.samefile, chain)):
        cycle = " extends ".join(link.stem for link in [*chain, path])
        raise document.error(["extends"], f"These problems extend each other in a cycle: {cycle}.")
    if len(chain) > MAX_ANCESTORS:
        raise document.error(["extends"], f"A problem may have at most {MAX_ANCESTORS} ancestors.")
    return path
