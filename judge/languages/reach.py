"""What the top level of a script does when the file is loaded."""

from collections.abc import Iterable

from msgspec import Struct

from judge.languages.outline import Definition, Outline, Span


class Reach(Struct, frozen=True):
    """The code that runs, starting from some statements."""

    parts: list[tuple[Outline, Span]]
    words: set[str]

    def has(self, capture: str) -> bool:
        return any(outline.has(capture, span) for outline, span in self.parts)


class Definitions:
    """The top-level definitions of some files, by name."""

    def __init__(self, outlines: list[Outline]) -> None:
        self._outlines = outlines
        self._reached: dict[frozenset[str], Reach] = {}  # by the definitions that a statement names
        self.named: dict[str, list[tuple[Outline, Definition]]] = {}
        for outline in outlines:
            for found in outline.definitions:
                self.named.setdefault(found.name, []).append((outline, found))

    def reach(self, outline: Outline, span: Span) -> Reach:
        """Returns what one statement may run."""
        words = outline.words(span)
        if (names := frozenset(word for word in words if word in self.named)) not in self._reached:
            self._reached[names] = self._from(self._bodies(names), names)
        reached = self._reached[names]
        return Reach([(outline, span), *reached.parts], words | reached.words)

    def reach_of_top_level(self) -> Reach:
        return self._from([(outline, span) for outline in self._outlines for span in _starts(outline)])

    def _from(self, parts: list[tuple[Outline, Span]], followed: Iterable[str] = ()) -> Reach:
        words = set(followed)
        for outline, span in parts:  # the list grows as definitions are reached
            words |= (new := outline.words(span) - words)
            parts += self._bodies(new)
        return Reach(parts, words)

    def _bodies(self, names: Iterable[str]) -> list[tuple[Outline, Span]]:
        return [(file, found.span) for name in names for file, found in self.named.get(name, ())]


def _starts(outline: Outline) -> list[Span]:
    entries = [found.span for found in outline.definitions if outline.has("entry", found.span)]
    return statements(outline) + entries


def statements(outline: Outline) -> list[Span]:
    """Returns the top-level statements, but for those that only define something, like `f = lambda: 1`."""
    # Such a statement ends with the definition, or with a semicolon after it.
    ends = {
        found.span[1] + semicolon
        for found in outline.definitions
        if found.kind != "variable" or b"(" not in outline.code[slice(*found.span)]
        for semicolon in (0, 1)
    }
    assignments = [span for span in outline.spans.get("assignment", ()) if span[1] not in ends]
    return sorted([*outline.spans.get("statement", ()), *assignments])
