"""The results of verifying a problem."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from judge.errors import JudgeError, SpecError

Severity = Literal["error", "warning", "note"]  # only an error makes a problem unsound


class Finding(Struct, frozen=True):
    severity: Severity
    what: str
    where: str = ""  # a file, with its line if that is known
    mend: str = ""  # what the author should do
    input: str = ""  # a small input that shows it, ready to paste


class Outcome(Struct, frozen=True):
    check: str
    findings: list[Finding]
    tried: dict[str, int] = {}  # how much the check covered, such as {"tests": 62}


class Verification(Struct, frozen=True):
    problem: str
    sound: bool
    checks: list[Outcome]
    skipped: dict[str, str] = {}  # each check that was not made, with the reason


def is_sound(outcomes: Iterable[Outcome]) -> bool:
    return not any(finding.severity == "error" for outcome in outcomes for finding in outcome.findings)


def finding_of(error: JudgeError, severity: Severity = "error", input: str = "") -> Finding:
    where = ""
    if isinstance(error, SpecError):
        where = f"{error.file}:{error.line}" if error.line else error.file
    return Finding(severity, error.message, where, error.hint, input)
