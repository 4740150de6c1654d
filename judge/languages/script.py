"""How the statements at the top level of a script depend on each other."""

from collections.abc import Collection
from functools import cache, cached_property

from judge.languages.conventions import conventions_of
from judge.languages.outline import Definition, Outline, Span
from judge.languages.reach import Definitions
from judge.languages.variables import Variables


class Script:
    def __init__(self, language: str, outline: Outline) -> None:
        self._language, self._outline, self._variables = language, outline, Variables(language, outline)
        self._definitions = Definitions([outline])
        # Many statements reach the same definitions.
        self._used_in, self._set_in = cache(self._variables.used_in), cache(self._globals_set_in)
        self._assignments = set(outline.spans.get("assignment", ()))
        outlined = self._assignments.union(outline.spans.get("statement", ()))
        # Such as `module.exports = {}` and `Stack.prototype.push = function () {}`
        self._exports = set(self._variables.statements) - outlined
        self._statements = sorted(outlined | self._exports)
        if conventions_of(language).one_main:  # its compiler also checks the functions that never run
            self._statements += [found.span for found in outline.definitions if found.kind == "function"]

    def using(self, names: Collection[str]) -> set[Span]:
        """Returns the statements that use one of the names themselves, except the block of the main file."""
        unguarded = (span for span in self._statements if not self._outline.has("entry", span))
        return {span for span in unguarded if not self._variables.used_in(span).isdisjoint(names)}

    def using_absent(self, outlines: list[Outline], definitions: Definitions) -> set[Span]:
        """Returns the statements that reach a name of another runtime, in a file that gives it no value."""
        found = set[Span]()
        for outline in (each for each in outlines if each.has("absent")):
            script = self if outline is self._outline else Script(self._language, outline)
            absent = set(outline.texts("absent")) - script._globals
            found.update(
                span
                for span in self._statements
                for file, part in definitions.reach(self._outline, span).parts
                if file is outline and not absent.isdisjoint(script._used_in(part))
            )
        return found

    def left_without_a_value(self, parts: Collection[Span], removed: Collection[Span]) -> list[Span]:
        """Returns the parts that use a variable whose value at that place came from a removed statement."""
        found, missing = [], set[str]()
        for span in sorted([*self._statements, *parts], key=lambda span: span[1]):
            if span in removed:
                missing |= self.assigned_by(span)
            elif span not in parts:
                missing -= self._variables.bound_in(span)
            elif not missing.isdisjoint(self._used(span)):
                found.append(span)
        return found

    def depending_on(self, removed: Collection[Span], needed: Collection[Span] = ()) -> list[Span]:
        """Returns these statements and those that use their variables, except the needed ones."""
        found, missing = [], set[str]()
        for span in self._statements:
            uses_missing = not self._outline.has("entry", span) and not missing.isdisjoint(self._used(span))
            if (span in removed or uses_missing) and span not in needed:
                found.append(span)
                missing |= self.assigned_by(span)
            else:
                missing -= self._variables.bound_in(span)
        return found

    def needed_by(self, function: Definition, ignored: Collection[Span]) -> set[Span]:
        """Returns the statements that make the function, or set the global variables that it uses."""
        inside, words = function.span[0], self._outline.words
        whole = [found.span for found in self._outline.definitions if found.span[0] <= inside < found.span[1]]
        own = {span for span in self._statements if span[0] <= inside < span[1]}
        own.update(span for span in self._exports if function.name in words(span))
        names = {function.name, function.owner}.union(*map(self._used, [*whole, *own]))
        # A class may need objects of its own, but what only calls a function does not serve it.
        trying = {
            span for span in self._statements if function.kind != "type" and function.name in words(span)
        }
        return own | self._setting(names, ignored, trying)

    def needed_by_others(self, words: set[str]) -> set[Span]:
        """Returns the statements that files with these words may need, or that this file's definitions do."""
        offered = [*(found.span for found in self._outline.definitions), *self._exports]
        return self._setting(words.union(*map(self._variables.used_in, offered)))

    def _setting(
        self, names: set[str], ignored: Collection[Span] = (), trying: Collection[Span] = ()
    ) -> set[Span]:
        """Returns the statements that these names depend on. Those `trying` count only by assigning one."""
        defining = {found.span for found in self._outline.definitions if found.name in names}
        needed, names = defining.intersection(self._statements), set(names)
        for span in reversed(self._statements):
            sets = self._variables.bound_in(span) if span in trying else self.assigned_by(span)
            if span not in ignored and not names.isdisjoint(sets):
                needed.add(span)
                if span in self._assignments:
                    names -= self._variables.bound_at_end_of(span)  # their earlier values are not needed
                names |= self._used(span)
        return needed

    def _parts(self, span: Span) -> list[Span]:
        """Returns the span, and those of the definitions that it reaches."""
        return [part for _, part in self._definitions.reach(self._outline, span).parts]

    def _used(self, span: Span) -> set[str]:
        return set().union(*map(self._used_in, self._parts(span)))

    def assigned_by(self, span: Span) -> set[str]:
        """Returns the global variables that a statement assigns or changes. A module is not one of them."""
        return self._variables.bound_in(span).union(*map(self._set_in, self._parts(span)))

    def _globals_set_in(self, part: Span) -> set[str]:
        return (self._variables.changed_in(part) & self._globals) | self._variables.declared_global_in(part)

    @cached_property
    def _globals(self) -> set[str]:
        return set(self._definitions.named).union(*map(self._variables.bound_in, self._statements))
