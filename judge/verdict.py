"""The eight verdicts, and what a checker says of one output."""

from enum import StrEnum

from msgspec import Struct


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"
    JE = "JE"

    @property
    def meaning(self) -> str:
        return _MEANINGS[self]


_MEANINGS = {
    Verdict.AC: "Accepted",
    Verdict.WA: "Wrong answer",
    Verdict.TLE: "Time limit exceeded",
    Verdict.MLE: "Memory limit exceeded",
    Verdict.OLE: "Output limit exceeded",
    Verdict.RE: "Runtime error",
    Verdict.CE: "Compile error",
    Verdict.JE: "Judge error",
}


class Check(Struct, frozen=True):
    """AC, WA, or JE where the checker failed or could not decide."""

    verdict: Verdict
    message: str = ""  # may quote the output and the answer, so it is as secret as the test
    score: float | None = None  # a custom checker's share of the test's points, from 0 to 1
