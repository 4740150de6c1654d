"""Removes the imports of packages that are not offered, and the tests that need them."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from judge.core.text import listing
from judge.languages.catalog import languages
from judge.languages.cleaning import clean_text
from judge.languages.conventions import conventions_of, is_standard
from judge.languages.outline import Outline, Span, blank, edited, outline_of
from judge.languages.source import Source


def without_outside_packages(source: Source, is_function: bool) -> tuple[Source, bool] | None:
    """Returns the source without such imports, and whether it surely needs none. None if it has none."""
    language, pattern = languages()[source.language], conventions_of(source.language).import_line
    texts = {
        name: clean_text(language.id, content)
        for name, content in source.files.items()
        if pattern and name.lower().endswith(language.extensions + language.companions)
    }
    written = (line for text in texts.values() for line in re.findall(pattern, text.decode(), re.MULTILINE))
    if all(
        is_standard(language.id, name.split()[0])
        for line in written
        for name in line.split(",")
        if name.strip()
    ):
        return None  # the usual source is not parsed
    from judge.languages.imports import Imports

    project = Imports(language.id, source.files)
    files, removed = dict(source.files), dict[str, None]()
    is_needed = False
    for name in texts:
        file = _File(language.id, project.outline(name))
        if outside := [
            m for m in file.modules if not is_standard(language.id, m) and not project.has(name, m)
        ]:
            files[name] = file.without(outside, is_function)
            is_needed |= file.may_need(outside, files[name])
            removed |= dict.fromkeys(module.strip('"<>') for module in outside)
    if not removed:
        return None
    names = listing([f"`{name[:60]}`" for name in list(removed)[:5]])
    note = f"It was judged without its import of {names}, which the judge does not offer."
    return replace(source, files=files, notes=(*source.notes, note)), not is_needed


class _File:
    """One file, as its language's `imports.scm` finds it."""

    def __init__(self, language: str, outline: Outline) -> None:
        from judge.languages import syntax

        self._language, self._outline = language, outline
        matches = syntax.matches(language, "imports.scm", syntax.parse(language, outline.text))
        self._matches = [
            {key: (nodes[0].start_byte, nodes[-1].end_byte) for key, nodes in match.items()}
            for match in matches
        ]
        imports = (match for match in self._matches if "module" in match)
        self._imports = [(self._text(match["module"]), match) for match in imports]
        self.modules = list(dict.fromkeys(module for module, _ in self._imports))

    def without(self, modules: list[str], is_function: bool) -> bytes:
        """Returns the text without these imports, and their annotations and tests. No line moves."""
        conventions = conventions_of(self._language)
        names, tools = self._names(modules), [module for module in modules if conventions.is_tool(module)]
        spans = [span for span in self._spans("annotation") if self._outline.words(span) & names]
        spans += self._spans("unneeded") + (self._spans("test") if tools else [])
        if conventions.script:  # the statements of a whole program are its work, unless they run tests
            from judge.languages.script import Script

            script = Script(self._language, self._outline)
            unbound = set() if conventions.tool_stand_in else self._names(tools)
            others = names - self._names(tools) if is_function else set()
            spans += script.depending_on(script.using(unbound.union(others)))
        text = blank(self._outline.text, spans)
        changes = self._import_changes(modules).items()
        # An import may have gone with the statement that it was in.
        return edited(
            text, ((span, new) for span, new in changes if text[min(span[0], span[1] - 1)] != ord(" "))
        )

    def may_need(self, modules: list[str], rest: bytes) -> bool:
        """Whether the text that is left may need one of the modules. A tool is never needed."""
        conventions = conventions_of(self._language)
        names = [self._names([module]) for module in modules if not conventions.is_tool(module)]
        if not conventions.script:  # the import may be of something that the compiler has
            return bool(names)
        words = outline_of(self._language, rest).words()
        return any(not bound or bound & words for bound in names)

    def _import_changes(self, modules: list[str]) -> dict[Span, bytes]:
        kept = {match["import"]: module for module, match in self._imports if module not in modules}
        changes = {}
        for module, match in self._imports:
            if module in modules and match["import"] in kept:  # `import sys, pytest` repeats `sys`
                changes[match["item"]] = kept[match["import"]].encode()
                changes[match["import"][1], match["import"][1]] = self._bindings(match["import"]).encode()
            elif module in modules:
                stand_in = conventions_of(self._language).stand_in if "replaced" in match else ""
                lines = self._outline.text.count(b"\n", *match["import"])
                changes[match["import"]] = (
                    stand_in + self._bindings(match["import"]) + "\n" * lines
                ).encode()
        return changes

    def _bindings(self, statement: Span) -> str:
        """Returns the code that binds the names which this import took from tools."""
        conventions = conventions_of(self._language)
        names = (
            self._text(match["names"])
            for module, match in self._imports
            if match["import"] == statement and "names" in match and conventions.is_tool(module)
            if not is_standard(self._language, module)
        )
        return "".join(conventions.tool_stand_in.replace("{name}", name) for name in names)

    def _names(self, modules: Iterable[str]) -> set[str]:
        """Returns the names that the imports of these modules bind."""
        spans = (match["names"] for module, match in self._imports if module in modules and "names" in match)
        return set().union(*map(self._outline.words, spans))

    def _spans(self, capture: str) -> list[Span]:
        return [match[capture] for match in self._matches if capture in match]

    def _text(self, span: Span) -> str:
        return self._outline.text[slice(*span)].decode(errors="replace")
