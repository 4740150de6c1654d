"""What the top level of a script does when the file is loaded."""

from collections import defaultdict

from judge.languages.outline import Outline, Span


class Reach:
    """The code that runs, starting from the top level of the files or from one statement."""

    def __init__(self, outlines: list[Outline], start: tuple[Outline, Span] | None = None) -> None:
        bodies = defaultdict(list)
        for outline in outlines:
            for found in outline.definitions:
                bodies[found.name].append((outline, found.span))
        self.parts = [start] if start else [(each, span) for each in outlines for span in _starts(each)]
        self.words: set[str] = set()
        for outline, span in self.parts:  # the list grows as definitions are reached
            self.words |= (words := outline.words(span))
            self.parts += [body for word in words for body in bodies.pop(word, [])]
        self.unused = set(bodies)

    def has(self, capture: str) -> bool:
        return any(outline.has(capture, span) for outline, span in self.parts)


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
