"""Converts a package's tree of scores to flat groups. Refuses a scheme that they cannot reproduce."""

import math
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from judge.problem.icpc.settings import words
from judge.problem.icpc.tree import Case, Folder

FULL_MARKS = 100

_AGGREGATES: dict[str, Callable[[Sequence[float]], float]] = {
    "sum": sum,
    "avg": fmean,
    "min": min,
    "max": max,
}
_VERDICT_MODES = ("worst_error", "no_errors", "first_error", "always_accept")


class Unsupported(Exception):
    def __init__(self, folder: Folder, what: str) -> None:
        super().__init__(what)
        self.file = folder.settings_file or f"data/{folder.name}"


class Worth(Struct, frozen=True):
    """How a validator's score for a test becomes a share of the test's points."""

    full: float
    unstated: float  # the score where the validator gives none


class Part(Struct, frozen=True):
    """A group, before its tests are read."""

    name: str
    cases: list[Case]
    points: float
    scoring: Literal["all", "each"] = "all"
    requires: tuple[str, ...] = ()
    worth: Worth | None = None  # None where a validator's scores do not count


def pass_fail(sample: Folder | None, secret: Folder) -> list[Part]:
    requires = ("sample",) if sample else ()
    return [*_unscored(sample), Part("secret", list(secret.cases()), FULL_MARKS, requires=requires)]


def _unscored(sample: Folder | None) -> list[Part]:
    return [Part("sample", list(sample.cases()), 0)] if sample else []


# 2025-09: one level of groups.


def scored(sample: Folder | None, secret: Folder, custom: bool) -> list[Part]:
    groups = [child for child in secret.children if isinstance(child, Folder) and child.settings_file]
    if not groups:
        parts = [_group(secret, "sum", FULL_MARKS)]
    elif len(groups) < len(secret.children):
        raise Unsupported(secret, "tests that lie outside the groups beside them")
    else:
        parts = _combined(secret, groups, custom)
    known = ["sample"]
    for part in parts:
        if unknown := [name for name in part.requires if name not in known]:
            raise Unsupported(secret, f"a require_pass of {unknown[0]!r}, which is no earlier group")
        known.append(part.name)
    absent = () if sample else ("sample",)
    parts = [replace(part, requires=tuple(r for r in part.requires if r not in absent)) for part in parts]
    return [*_unscored(sample), *parts]


def _group(folder: Folder, aggregation: str, points: float | None) -> Part:
    settings, cases = folder.settings, list(folder.cases())
    aggregation = settings.score_aggregation or aggregation
    if draft := settings.scoring:
        aggregation = draft.aggregation or ("sum" if folder.name == "secret" else "min")
        points = draft.score * (len(cases) if aggregation == "sum" else 1)
    stated = points if settings.max_score is None else settings.max_score
    if stated is None or stated == "unbounded":
        raise Unsupported(folder, "scores with no max_score")
    full = {"sum": stated / len(cases), "min": stated}.get(aggregation)
    worth = Worth(full, full) if full else None
    scoring: Literal["all", "each"] = "each" if aggregation == "sum" else "all"
    return Part(folder.name, cases, stated, scoring, words(settings.require_pass), worth)


def _combined(secret: Folder, groups: list[Folder], custom: bool) -> list[Part]:
    settings = secret.settings
    aggregation = settings.score_aggregation or (settings.scoring and settings.scoring.aggregation) or "sum"
    if aggregation == "pass-fail":
        whole = _group(secret, aggregation, FULL_MARKS)
        needed = any("sample" in words(group.settings.require_pass) for group in groups)
        return [replace(whole, requires=("sample",)) if needed else whole]
    parts = [_group(group, "pass-fail", None) for group in groups]
    parts = [replace(part, requires=(*words(settings.require_pass), *part.requires)) for part in parts]
    return parts if aggregation == "sum" or len(parts) == 1 else _least_of(secret, parts, custom)


def _least_of(secret: Folder, parts: list[Part], custom: bool) -> list[Part]:
    """Joins groups whose minimum is the score into one."""
    if any(part.scoring == "each" or (custom and part.worth is not None) for part in parts):
        raise Unsupported(secret, "the least of groups that give partial scores")
    requires = ("sample",) if any("sample" in part.requires for part in parts) else ()
    return [Part("secret", list(secret.cases()), min(part.points for part in parts), requires=requires)]


# Legacy: every folder applies the default grader to its tests and folders, and a rejected one scores 0.


_Acceptance = Literal["if all pass", "if any passes", "always"]


class _Graded(Struct, frozen=True):
    """A folder or a test. Its score is the sum of its parts'."""

    parts: list[Part]
    accepted: _Acceptance

    @property
    def plain(self) -> bool:
        """Whether it scores all of its points or none."""
        return self.accepted == "if all pass" and self.parts[0].worth is None

    @property
    def points(self) -> float:
        return sum(part.points for part in self.parts)


class _Grader(Struct, frozen=True):
    aggregate: str
    accepts: _Acceptance
    breaks: bool


def legacy_scored(root: Folder, sample: Folder | None, secret: Folder, custom: bool) -> list[Part]:
    """Returns the groups of a legacy scoring package. The samples are public, so they stay a group."""
    hidden = _graded(secret, custom)
    if sample is None:
        return hidden.parts
    grader = _grader(root)
    ignored = "ignore_sample" in root.settings.grader_flags.split()
    if ignored and not grader.breaks:
        return [*_unscored(sample), *hidden.parts]
    shown = _graded(sample, custom and not ignored)
    needed = shown.accepted != "always" and (grader.breaks or grader.accepts == "if all pass")
    if needed and shown.accepted != "if all pass":
        raise Unsupported(sample, "samples of which any one suffices")
    return _with_samples(root, sample, shown, hidden, needed)


def _with_samples(root: Folder, sample: Folder, shown: _Graded, hidden: _Graded, needed: bool) -> list[Part]:
    """Joins the groups of the samples and of the secret tests. `needed` means that the samples must pass."""
    grader = _grader(root)
    ignored = "ignore_sample" in root.settings.grader_flags.split()
    required = ("sample",) if needed else ()
    parts = [replace(part, requires=required + part.requires) for part in hidden.parts]
    if ignored or (grader.aggregate in ("sum", "max") and not shown.points):
        return [*_unscored(sample), *parts]
    if grader.accepts == "if all pass" and shown.plain and hidden.plain:
        points = _AGGREGATES[grader.aggregate]([shown.points, hidden.points])
        return [*_unscored(sample), replace(parts[0], points=points)]
    independent = grader.accepts != "if all pass" or hidden.accepted == "always"
    if grader.aggregate == "sum" and independent and len(shown.parts) == 1:
        return [replace(shown.parts[0], name="sample"), *parts]
    raise Unsupported(root, "this way of scoring the samples")


def _grader(folder: Folder) -> _Grader:
    settings = folder.settings
    if settings.grading == "custom":
        raise Unsupported(folder, "a custom grader")
    if settings.reject_score or settings.accept_score < 0:
        raise Unsupported(folder, "a reject_score, or a negative accept_score")
    flags = settings.grader_flags.split()
    aggregate = ["sum", *(flag for flag in flags if flag in _AGGREGATES)][-1]
    breaks = settings.on_reject == "break"
    if [flag for flag in flags if flag in _VERDICT_MODES][-1:] == ["always_accept"]:
        return _Grader(aggregate, "always", breaks)
    return _Grader(aggregate, "if any passes" if "accept_if_any_accepted" in flags else "if all pass", breaks)


def _graded(folder: Folder, custom: bool) -> _Graded:
    grader = _grader(folder)
    children = [
        _graded(child, custom) if isinstance(child, Folder) else _test(child, folder, grader, custom)
        for child in folder.children
    ]
    accepted = _acceptance(grader, children)
    if len(children) == 1:
        [child] = children
        parts = [replace(child.parts[0], name=folder.name)] if len(child.parts) == 1 else child.parts
        return _Graded(parts, "always" if accepted == "always" else child.accepted)
    if accepted == "if all pass" or grader.aggregate == "min":
        return _Graded([_all_or_nothing(folder, grader, children)], accepted)
    return _Graded(_partial_scores(folder, grader, children), accepted)


def _acceptance(grader: _Grader, children: list[_Graded]) -> _Acceptance:
    always = [child.accepted == "always" for child in children]
    return "always" if all(always) or (grader.accepts == "if any passes" and any(always)) else grader.accepts


def _partial_scores(folder: Folder, grader: _Grader, children: list[_Graded]) -> list[Part]:
    """Returns the groups of a folder that keeps its points when some of its tests fail."""
    may_stop_early = grader.breaks and any(child.accepted != "always" for child in children)
    if grader.aggregate == "max" or (grader.aggregate == "avg" and may_stop_early):
        raise Unsupported(folder, f"the {grader.aggregate} of the tests that pass")
    share = 1 / len(children) if grader.aggregate == "avg" else 1
    parts = _sequential(folder, children) if grader.breaks else _independent(folder, children)
    return [replace(part, points=part.points * share) for part in parts]


def _test(case: Case, folder: Folder, grader: _Grader, custom: bool) -> _Graded:
    if not custom:
        return _Graded([Part(case.name, [case], folder.settings.accept_score)], "if all pass")
    try:
        most = float(folder.settings.range.split()[1])
    except (IndexError, ValueError):
        most = math.inf
    if not math.isfinite(most):
        raise Unsupported(folder, "a validator's scores with no range")
    full = most / len(folder.children) if grader.aggregate == "sum" else most
    worth = Worth(full, folder.settings.accept_score) if full else None
    return _Graded([Part(case.name, [case], full, worth=worth)], "if all pass")


def _all_or_nothing(folder: Folder, grader: _Grader, children: list[_Graded]) -> Part:
    worths = {part.worth for child in children for part in child.parts}
    least_score = grader.aggregate == "min" and len({child.points for child in children}) == len(worths) == 1
    strict = all(child.accepted == "if all pass" for child in children)
    if not strict or not (least_score or worths == {None}):
        raise Unsupported(folder, "partial scores that are lost together if any test fails")
    points = _AGGREGATES[grader.aggregate]([child.points for child in children])
    return Part(folder.name, list(folder.cases()), points, worth=worths.pop())


def _independent(folder: Folder, children: list[_Graded]) -> list[Part]:
    """Scores the children independently. The folder's own tests become one group, with a share each."""
    pairs = list(zip(folder.children, children, strict=True))
    tests = [graded.parts[0] for child, graded in pairs if isinstance(child, Case)]
    inner = [part for child, graded in pairs if isinstance(child, Folder) for part in graded.parts]
    if not tests:
        return inner
    cases = [test.cases[0] for test in tests]
    return [Part(folder.name, cases, tests[0].points * len(tests), "each", worth=tests[0].worth), *inner]


def _sequential(folder: Folder, children: list[_Graded]) -> list[Part]:
    """Makes each child require those before it, because judging stops at the first rejection."""
    parts: list[Part] = []
    before: tuple[str, ...] = ()
    for child in children:
        if child.accepted == "if any passes" and child is not children[-1]:
            raise Unsupported(folder, "on_reject: break after a group of which any test suffices")
        parts += [replace(part, requires=before + part.requires) for part in child.parts]
        if child.accepted == "if all pass":
            before += (child.parts[0].name,)
    return parts
