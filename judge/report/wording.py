"""Formats the numbers and names that all reports share."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from judge.verdict import Verdict

if TYPE_CHECKING:
    from judge.grading.result import GroupResult, Result, TestResult


def points(score: float | None) -> str:
    """Formats a score. A missing one is a dash, never a zero."""
    return "–" if score is None else f"{score:,.2f}".rstrip("0").rstrip(".")


def duration(ms: float) -> str:
    if ms < 9.95:
        return f"{ms:.1f} ms"
    return f"{ms:.0f} ms" if ms < 999.5 else f"{ms / 1000:.2f} s"


def memory(kib: int) -> str:
    return f"{kib / 1024:.1f} MiB" if kib < 100 * 1024 else f"{kib / 1024:,.0f} MiB"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def percent(part: float, whole: float) -> str:
    """Formats a share. It shows 0% or 100% only if that is exact."""
    share = round(100 * part / whole) if whole else 0
    return f"{min(max(share, 1), 99) if 0 < part < whole else share}%"


def language_and_style(result: Result) -> str:
    """Returns words such as "Python", "Python function" or "Python class"."""
    style = "" if result.style == "program" else " class" if result.is_class else " function"
    return language_name(result.language) + style


def language_name(language_id: str) -> str:
    from judge.languages.catalog import languages  # `judge list` starts faster without it

    language = languages().get(language_id)
    return language.name if language else language_id


def isolation_name(isolation: str) -> str:
    return {"landlock": "Landlock and seccomp", "none": "no sandbox"}.get(isolation, isolation)


def group_outcome(group: GroupResult, tests: Iterable[TestResult]) -> str:
    """Says how a group's tests went. Tests that did not run are not counted as failed."""
    if group.passed == group.total:
        return f"{group.passed} of {group.total} passed"
    verdicts = [test.verdict for test in tests if test.group == group.name]
    if not verdicts:
        return "not run"
    if len(verdicts) < group.total and verdicts[-1] is not Verdict.AC:
        return f"failed at test {len(verdicts)}; {group.total - len(verdicts)} not run"
    return f"{group.passed} of {group.total} passed"


def headline(result: Result) -> str:
    """Names a result's outcome. Only a run on every test is called accepted."""
    if result.verdict is not Verdict.AC or result.scope == "all":
        return result.verdict.meaning
    return "Samples passed" if result.scope == "samples" else "Right answer"
