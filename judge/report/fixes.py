"""Words for a fix, and a class grouped by its fixes."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from judge.grading.explanation import FixedLine
from judge.grading.result import Batch, Entry


class FixGroup(Struct, frozen=True):
    """Submissions to one problem that the same kind of edit makes right."""

    title: str
    entries: list[Entry]


def fix_hint(fix: Sequence[FixedLine]) -> str:
    """Says where the fix is, but not what it is."""
    *others, last = (str(line.line) for line in fix)
    lines = f"lines {', '.join(others)} and {last}" if others else f"line {last}"
    file = f" of {fix[0].file}" if fix[0].file else ""
    return f"Look at {lines}{file}. With one small change there, it passes every test."


def diff_lines(fix: Sequence[FixedLine]) -> list[tuple[int, str, str]]:
    """Returns the number, the sign and the text of each line of a diff. Common indentation is left out."""
    rows = []
    for line in fix:
        added = line.after.split("\n") if line.after else []
        kept = line.before in added
        rows += [] if kept else [(line.line, "-", line.before)]
        rows += [(line.line, " " if text == line.before else "+", text) for text in added]
    indent = min((len(text) - len(text.lstrip()) for _, _, text in rows if text.strip()), default=0)
    return [(number, sign, text[indent:]) for number, sign, text in rows]


def group_by_fix(batch: Batch) -> list[FixGroup]:
    """Returns the largest group first."""
    alike: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in batch.entries:
        if entry.result.fix and entry.result.fix_title:
            alike[entry.result.problem, entry.result.fix_title].append(entry)
    groups = [FixGroup(title, entries) for (_, title), entries in alike.items()]
    return sorted(groups, key=lambda group: -len(group.entries))
