"""The one model of results, from which every report is made."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from judge.grading.explanation import CallForm, Counterexample, FixedLine, Growth
from judge.grading.policy import Adjustment, Policy
from judge.grading.submission import Attention, Person, Skipped, Upload
from judge.languages.source import Source
from judge.pictures.picture import Picture
from judge.problem.interface import Info
from judge.sandbox.facts import Limits
from judge.verdict import Verdict


class TestResult(Struct, frozen=True, gc=False):
    name: str
    group: str
    verdict: Verdict
    cpu_ms: float
    memory_kib: int


class GroupResult(Struct, frozen=True):
    name: str
    verdict: Verdict
    score: float
    max_score: float
    passed: int
    total: int  # with those that did not run


class Failure(Struct, frozen=True, kw_only=True):
    """The first failing test. `judge.grading.view` decides who sees how much of it."""

    test: str
    about: str
    public: bool
    summary: str  # in the judge's words alone
    message: str = ""  # the checker's, or what the sandbox denied
    input: str = ""  # these four are cut where they are long
    expected: str = ""
    got: str = ""
    stderr: str = ""
    picture: Picture | None = None
    call: CallForm | None = None  # if the solution is a function

    @property
    def has_case(self) -> bool:
        """Whether there is an input or an output to show."""
        return bool(self.input or self.expected or self.got)


class Calibration(Struct, frozen=True):
    """The model solution on this host, at its slowest and its largest test."""

    language: str
    cpu_ms: float
    memory_kib: int
    time_scale: float  # what time limits are multiplied by here: 1 unless the host is slow


class Result(Struct, frozen=True, kw_only=True):
    problem: str
    author: str
    language: str
    verdict: Verdict
    score: float | None  # None where a JE leaves it unknown: the judge's fault is never a zero
    max_score: float
    tests: list[TestResult] = []
    groups: list[GroupResult] = []
    counterexample: Counterexample | None = None
    diagnosis: str | None = None
    mistake: str | None = None
    remark: str | None = None
    growth: Growth | None = None
    fix: list[FixedLine] | None = None
    fix_title: str | None = None
    fix_used_hidden_test: bool = False
    failure: Failure | None = None
    style: Literal["program", "function"] = "program"
    is_class: bool = False  # with the style "function": the problem asks for a class
    notes: list[str] = []  # how the source was read, where the judge had to choose
    printed: str = ""  # what a function printed on the first public test where it printed
    compiler_messages: str = ""
    error: str | None = None  # where there is no score: what went wrong, and its remedy
    limits: Limits | None = None  # those in force
    isolation: str = ""
    model: Calibration | None = None
    scope: Literal["all", "samples", "input"] = "all"  # what it ran on; only "all" has points
    own_input: Counterexample | None = None  # with scope "input": that run, whether right or wrong
    cases: dict[str, Counterexample] = {}  # with scope "samples": every run, by its test's name


class Entry(Struct, frozen=True):
    """A result in a batch, with whose it is."""

    person: Person
    result: Result
    source: Source
    path: str
    late: bool = False  # by the deadline and any extension, or else by the course system's own mark
    upload: Upload = Upload()
    note: str = ""  # how the file was matched to the problem, unless its name says so exactly
    judged_score: float | None = None  # what the tests gave; `result.score` includes rulings and penalties


class Moved(Struct, frozen=True):
    """A score that differs from the last grading into the same folder."""

    author: str
    problem: str
    before: float | None
    after: float | None


class Copy(Struct, frozen=True):
    """Two submissions that share much that the rest of the batch does not."""

    problem: str
    authors: tuple[str, str]
    similarity: float  # from 0 to 1
    lines: tuple[list[int], list[int]]  # the shared lines of each one's main file, from 1


class ModelCopy(Struct, frozen=True):
    """A submission that shares much with the model solution that the rest of the batch does not."""

    problem: str
    author: str
    similarity: float  # from 0 to 1
    lines: list[int]  # the shared lines of its main file, from 1


class GradedProblem(Struct, frozen=True):
    info: Info
    max_score: float
    weight: float = 1


class Batch(Struct, frozen=True, kw_only=True):
    title: str
    layout: str
    problems: list[GradedProblem]
    entries: list[Entry]
    attention: list[Attention] = []
    skipped: list[Skipped] = []
    moved: list[Moved] = []
    copies: list[Copy] = []
    policy: Policy = Policy()
    adjustments: list[Adjustment] = []  # what the policy and the rulings change
    seed: int = 0  # of the tests; secret, since the tests can be made from it
    carried_over: list[str] = []  # authors whose work all comes from earlier gradings into the same folder
    notices: list[str] = []  # for the grader, such as the files and marks that were kept
    model_copies: list[ModelCopy] = []
    judged: int = 0  # distinct sources that ran this time
    reused: int = 0  # and those answered from the store
    seconds: float = 0
    report: Path | None = None  # where the report was written
