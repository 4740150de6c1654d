"""Why a solution fails. It holds no text of a hidden test, and changes no score."""

from typing import Literal

from msgspec import Struct

from judge.pictures.picture import Picture
from judge.verdict import Verdict

Trend = Literal["linear", "roughly quadratic", "exponential"]


class CallForm(Struct, frozen=True):
    """A case as someone who writes a function sees it: arguments, and returned values."""

    input: str
    expected: str
    got: str


class Counterexample(Struct, frozen=True):
    input: str
    expected: str
    got: str
    verdict: Verdict = Verdict.WA
    message: str = ""
    stderr: str = ""
    picture: Picture | None = None
    call: CallForm | None = None  # if the solution is a function


class GrowthPoint(Struct, frozen=True):
    cells: int
    cpu_ms: float
    timed_out: bool = False


class Growth(Struct, frozen=True):
    shape: str  # the cases of the series, such as "open rooms with a sealed exit"
    submitted: list[GrowthPoint]
    model: list[GrowthPoint]
    trend: Trend | None
    unit: str = "cells"  # what the points' `cells` count


class Diagnosis(Struct, frozen=True):
    id: str  # of a known mistake or a format error
    sentence: str


class FixedLine(Struct, frozen=True, omit_defaults=True):
    """A whole line that a fix changes. `after` is empty for a removed line, and may hold added lines."""

    line: int
    before: str
    after: str
    file: str = ""  # only where the submission has several


class Explanation(Struct, frozen=True):
    counterexample: Counterexample | None = None
    diagnosis: str | None = None
    mistake: str | None = None  # the id of the known mistake or format error that the diagnosis names
    remark: str | None = None  # such as "fails only on large inputs" or "answers differently each run"
    growth: Growth | None = None
    fix: list[FixedLine] | None = None
    fix_title: str | None = None  # what the fix does, in words that are the same for the same fix
    fix_used_hidden_test: bool = False  # a hidden test refused another edit, and so helped to choose this one
