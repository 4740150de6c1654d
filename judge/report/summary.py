"""Statistics of a batch: score distributions, common mistakes and suspect tests."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter

from msgspec import Struct

from judge.grading.result import Batch, Entry, GradedProblem, TestResult
from judge.grading.submission import Attention
from judge.verdict import Verdict

SCORE_BANDS = 10  # of a tenth each; full marks get one more of their own
MIN_SUSPECT_FAILURES = 3  # fewer say nothing about a test
MAX_LISTED_TESTS = 25  # of one group in a page


class PassRate(Struct, frozen=True):
    group: str
    max_score: float
    passed: int


class MistakeGroup(Struct, frozen=True):
    """Submissions with one known mistake, or else with one verdict. The clearest example is first."""

    title: str
    diagnosed: bool
    entries: list[Entry]


class ProblemSummary(Struct, frozen=True):
    problem: GradedProblem
    entries: list[Entry]  # best first
    scores: list[float]  # rising; a judge error has none
    verdicts: dict[Verdict, int]
    bands: list[int]
    pass_rates: list[PassRate]

    @property
    def accepted(self) -> int:
        return self.verdicts.get(Verdict.AC, 0)

    @property
    def mean(self) -> float | None:
        return round(sum(self.scores) / len(self.scores), 1) if self.scores else None

    @property
    def median(self) -> float | None:
        middle = len(self.scores) // 2
        return (self.scores[middle] + self.scores[~middle]) / 2 if self.scores else None


def summarise(batch: Batch) -> list[ProblemSummary]:
    by_problem = defaultdict(list)
    for entry in sorted(batch.entries, key=_best_first):
        by_problem[entry.result.problem].append(entry)
    return [_summary(problem, by_problem[problem.info.id]) for problem in batch.problems]


def group_by_mistake(batch: Batch) -> list[MistakeGroup]:
    """Groups each problem's failed submissions. Named mistakes come first, the most common on top."""
    alike: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in batch.entries:
        result = entry.result
        if result.verdict not in (Verdict.AC, Verdict.JE):
            alike[result.problem, result.mistake or result.verdict].append(entry)
    groups = []
    for members in alike.values():
        members.sort(key=_clearest_first)
        example = members[0].result
        diagnosis = example.diagnosis if example.mistake else None
        groups.append(MistakeGroup(diagnosis or example.verdict.meaning, diagnosis is not None, members))
    return sorted(groups, key=lambda group: (not group.diagnosed, -len(group.entries)))


def needing_attention(batch: Batch) -> list[Attention]:
    """Returns everyone who has no score, those with a judge error first."""
    unjudged = [
        Attention(entry.person, entry.result.problem, f"Judge error: {entry.result.error}")
        for entry in batch.entries
        if entry.result.error
    ]
    return unjudged + batch.attention


def suspect_tests(batch: Batch) -> list[str]:
    """Returns a warning for each problem in which most of the class fails one test."""
    ran: Counter[str] = Counter()
    failures: dict[str, Counter[str]] = defaultdict(Counter)
    for result in (entry.result for entry in batch.entries if entry.result.tests):
        ran[result.problem] += 1
        failures[result.problem].update(test.name for test in result.tests if test.verdict is not Verdict.AC)
    return [
        f"{count} of {ran[problem]} submissions fail the test {test} of {problem}. Check the test: "
        "its answer may be wrong, or the statement may not cover it."
        for problem, counts in failures.items()
        for test, count in counts.most_common(1)
        if count >= MIN_SUSPECT_FAILURES and 2 * count > ran[problem]
    ]


def is_sparse(batch: Batch) -> bool:
    """Whether most of a table of people and problems would be empty. A plain list then fits better."""
    people = {entry.person.author for entry in batch.entries}
    return 2 * len(batch.entries) < len(people) * len(batch.problems)


def ranks(scores: Iterable[float | None]) -> list[int | None]:
    """Returns each score's rank. Equal scores share one, and a missing score has none."""
    scores = list(scores)
    places: dict[float | None, int] = {}
    for place, score in enumerate(sorted((s for s in scores if s is not None), reverse=True), 1):
        places.setdefault(score, place)
    return [places.get(score) for score in scores]


def mean_share(batch: Batch) -> float | None:
    """Returns the mean share of full marks, over the submissions that have a score."""
    results = [entry.result for entry in batch.entries]
    shares = [r.score / r.max_score for r in results if r.score is not None and r.max_score]
    return sum(shares) / len(shares) if shares else None


def peaks(tests: Sequence[TestResult]) -> tuple[float, int]:
    """Returns the highest CPU time in ms, and the highest memory in KiB."""
    return max([t.cpu_ms for t in tests], default=0), max([t.memory_kib for t in tests], default=0)


def notable_tests(tests: Sequence[TestResult]) -> Sequence[TestResult]:
    """Returns a group's tests to list. Of a long one: the first failures, the slowest and the largest."""
    if len(tests) <= MAX_LISTED_TESTS:
        return tests
    failed = [test for test in tests if test.verdict is not Verdict.AC][:MAX_LISTED_TESTS]
    extremes = (max(tests, key=attrgetter(measure)) for measure in ("cpu_ms", "memory_kib"))
    return list(dict.fromkeys([*failed, *extremes]))


def _best_first(entry: Entry) -> tuple[float, bool, str]:
    result = entry.result
    return (
        1 if result.score is None else -result.score,
        result.verdict is not Verdict.AC,
        result.author.casefold(),
    )


def _summary(problem: GradedProblem, entries: list[Entry]) -> ProblemSummary:
    scored = [entry.result for entry in entries if entry.result.score is not None]
    scores = sorted(result.score or 0 for result in scored)
    bands = Counter(_band(score, problem.max_score) for score in scores)
    verdicts = Counter(entry.result.verdict for entry in entries)
    groups = {group.name: group.max_score for result in scored for group in result.groups}
    passed = Counter(g.name for result in scored for g in result.groups if g.passed == g.total)
    return ProblemSummary(
        problem,
        entries,
        scores,
        {verdict: verdicts[verdict] for verdict in Verdict if verdicts[verdict]},
        [bands[band] for band in range(SCORE_BANDS + 1)],
        [PassRate(name, max_score, passed[name]) for name, max_score in groups.items()],
    )


def _band(score: float, max_score: float) -> int:
    if score >= max_score:
        return SCORE_BANDS
    return max(0, min(int(round(SCORE_BANDS * score / max_score, 6)), SCORE_BANDS - 1))


def _clearest_first(entry: Entry) -> tuple[bool, int, bool]:
    case = entry.result.counterexample
    return case is None, len(case.input) if case else 0, entry.result.growth is None
