"""From facts to verdicts, and from verdicts to points. Pure functions."""

from collections.abc import Iterable, Sequence

from judge.grading.result import GroupResult
from judge.problem.interface import Group
from judge.sandbox.facts import Facts, Limits
from judge.verdict import Check, Verdict

_PAST_A_LIMIT = {
    "memory": Verdict.MLE,
    "output": Verdict.OLE,
    "threads": Verdict.RE,
    "disk": Verdict.RE,
}
FLOOD_BYTES = 60_000  # less than is kept of standard error, and than the slowest printer writes in 100 ms
FLOOD_ANSWERS = 4


def verdict_of(facts: Facts, limits: Limits, flooded: bool = False) -> Verdict | None:
    """Returns the verdict of a run that did not end well, or None if its output decides."""
    # What a run does once its time is up does not count. A flood is OLE whichever limit it reaches first.
    if facts.cpu_ms > limits.cpu_ms or facts.exceeded in ("cpu", "wall"):
        return Verdict.OLE if flooded else Verdict.TLE
    if facts.exceeded:
        return _PAST_A_LIMIT[facts.exceeded]
    return Verdict.RE if facts.status else None


def with_thread_failure(check: Check, facts: Facts) -> Check:
    """Turns a wrong answer into RE if a thread crashed, since the crash is what cut the output short."""
    return Check(Verdict.RE) if facts.thread_failed and check.verdict is Verdict.WA else check


def is_flood(printed: bytes, answer: bytes) -> bool:
    return len(printed) > FLOOD_BYTES + FLOOD_ANSWERS * len(answer)


def first_failure(verdicts: Iterable[Verdict]) -> Verdict:
    return next((verdict for verdict in verdicts if verdict is not Verdict.AC), Verdict.AC)


def score_group(group: Group, checks: Sequence[Check]) -> GroupResult:
    """Scores a group from the checks of the tests that ran, in order."""
    verdict = first_failure(check.verdict for check in checks)
    shares = [float(check.verdict is Verdict.AC) if check.score is None else check.score for check in checks]
    if group.scoring == "each" and group.tests:
        share = sum(shares) / len(group.tests)
    else:
        share = min(shares, default=1) if verdict is Verdict.AC else 0
    passed = sum(check.verdict is Verdict.AC for check in checks)
    return GroupResult(group.name, verdict, group.points * share, group.points, passed, len(group.tests))


def locked_group(group: Group, earlier: Sequence[GroupResult]) -> GroupResult:
    """Scores 0 for a group that requires a failed group, with that group's verdict."""
    verdict = first_failure(result.verdict for result in earlier if result.name in group.requires)
    return GroupResult(group.name, verdict, 0, group.points, 0, len(group.tests))


def undecided(group: Group, checks: Sequence[Check]) -> Check | None:
    """Returns the JE that leaves a group's score unknown. A JE after the group is lost does not count."""
    failed = [check for check in checks if check.verdict is not Verdict.AC]
    deciding = failed if group.scoring == "each" else failed[:1]
    return next((check for check in deciding if check.verdict is Verdict.JE), None)


def total(points: Iterable[float]) -> float:
    return round(sum(points, 0.0), 2)
