"""Which variables a part of a script uses and sets, as found by its language's `variables.scm`."""

from bisect import bisect_left
from collections import defaultdict

from judge.languages.outline import Outline, Span

_Place = tuple[int, str]  # a name, and the byte at which it starts


class Variables:
    def __init__(self, language: str, outline: Outline) -> None:
        from judge.languages import syntax

        found: dict[str, set[_Place]] = defaultdict(set)
        self._scopes: dict[int, Span] = {}  # where each binding is in force, by the start of its name
        statements: set[Span] = set()
        for match in syntax.matches(language, "variables.scm", syntax.parse(language, outline.text)):
            for capture in match.keys() & {"use", "member", "binds", "changes", "global"}:
                found[capture].update(
                    (node.start_byte, (node.text or b"").decode(errors="replace")) for node in match[capture]
                )
            statements.update(node.byte_range for node in match.get("statement", ()))
            for name in match.get("binds", ()):
                after = (match.get("after", [name])[0].end_byte, len(outline.text) + 1)
                self._scopes[name.start_byte] = match["scope"][0].byte_range if "scope" in match else after
        self.statements = sorted(statements)  # all of the top level, but for definitions and imports
        self._uses = sorted(found["use"] - found["member"] - found["binds"])
        self._bindings, self._changes = sorted(found["binds"]), sorted(found["changes"])
        self._globals = sorted(found["global"])
        self._end = len(outline.text)

    def used_in(self, span: Span) -> set[str]:
        """Returns the names that this part uses and does not bind itself."""
        scopes = defaultdict(list)
        for start, name in _within(self._bindings, span):
            scopes[name].append(self._scopes[start])
        uses = _within(self._uses, span)
        return {name for at, name in uses if not any(start <= at < end for start, end in scopes[name])}

    def bound_in(self, span: Span) -> set[str]:
        """Returns the names that this part assigns."""
        return {name for at, name in _within(self._bindings, span) if self._scopes[at][1] > self._end}

    def bound_at_end_of(self, span: Span) -> set[str]:
        """Returns the names that this part assigns as its last step."""
        return {name for at, name in _within(self._bindings, span) if self._scopes[at][0] == span[1]}

    def declared_global_in(self, span: Span) -> set[str]:
        return {name for _, name in _within(self._globals, span)}

    def changed_in(self, span: Span) -> set[str]:
        """Returns the names whose values this part may change, as `rows.append(row)` does."""
        return {name for _, name in _within(self._changes, span)} & self.used_in(span)


def _within(places: list[_Place], span: Span) -> list[_Place]:
    return places[bisect_left(places, (span[0], "")) : bisect_left(places, (span[1], ""))]
