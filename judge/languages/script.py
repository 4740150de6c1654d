"""How the statements at the top level of a script depend on each other."""

from collections.abc import Collection
from functools import cached_property

from judge.languages.conventions import conventions_of
from judge.languages.outline import Definition, Outline, Span
from judge.languages.reach import Reach
from judge.languages.variables import Variables


class Script:
    def __init__(self, language: str, outline: Outline) -> None:
        self._outline, self._variables = outline, Variables(language, outline)
        spans = {*outline.spans.get("statement", ()), *outline.spans.get("assignment", ())}
        spans.update(self._variables.statements)
        self._statements = sorted(span for span in spans if not outline.has("entry", span))
        if conventions_of(language).one_main:  # its compiler also checks the functions that never run
            self._statements += [found.span for found in outline.definitions if found.kind == "function"]

    def using(self, names: Collection[str]) -> list[Span]:
        """Returns the statements that use one of the names themselves."""
        return [span for span in self._statements if not self._variables.used_in(span).isdisjoint(names)]

    def depending_on(
        self, removed: Collection[Span], function: Definition | None = None, certain: Collection[Span] = ()
    ) -> list[Span]:
        """Returns these statements and those that use their variables, except what the function needs.

        The `certain` ones are returned even if it seems to need them.
        """
        needed = self._needed_by(function, certain) if function else set()
        found, missing = [], set[str]()
        for span in self._statements:
            is_affected = span in removed or not missing.isdisjoint(self._used(span))
            if span in certain or (is_affected and span not in needed):
                found.append(span)
                missing |= self._set(span)
            else:
                missing -= self._variables.bound_in(span)
        return found

    def _needed_by(self, function: Definition, removed: Collection[Span]) -> set[Span]:
        """Returns the statements that set the global variables which the function uses."""
        inside = function.span[0]
        whole = next((d.span for d in self._outline.definitions if d.span[0] <= inside < d.span[1]), None)
        names = {function.name, function.owner} | self._used(whole or function.span)
        defining = {found.span for found in self._outline.definitions if found.name in names}
        needed = {span for span in self._statements if span[0] <= inside < span[1] or span in defining}
        for span in reversed(self._statements):
            tries_it = function.name in self._outline.words(span)
            sets = self._variables.bound_in(span) if tries_it else self._set(span)
            if span not in removed and not names.isdisjoint(sets):
                needed.add(span)
                names |= self._used(span)
        return needed

    def _parts(self, span: Span) -> list[Span]:
        """Returns the span, and those of the definitions that it reaches."""
        return [part for _, part in Reach([self._outline], (self._outline, span)).parts]

    def _used(self, span: Span) -> set[str]:
        return set().union(*map(self._variables.used_in, self._parts(span)))

    def _set(self, span: Span) -> set[str]:
        """Returns the global variables that a statement assigns or changes. A module is not one of them."""
        parts = self._parts(span)
        changed = set().union(*map(self._variables.changed_in, parts)) & self._globals
        return changed.union(self._variables.bound_in(span), *map(self._variables.declared_global_in, parts))

    @cached_property
    def _globals(self) -> set[str]:
        return set().union(*map(self._variables.bound_in, self._statements))
