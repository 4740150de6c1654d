"""The interface through which grading sees a problem, whether it comes from a spec or a package."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Annotated, Any, Literal, Protocol

from msgspec import Meta, Struct

from judge.languages.source import Source

if TYPE_CHECKING:
    from judge.domains.interface import Domain
    from judge.values.signature import Call, Signature
    from judge.verdict import Check


class ProblemLimits(Struct, frozen=True, forbid_unknown_fields=True):
    """For one test. The time is CPU time, before the language's factor and the host's scale."""

    time_ms: Annotated[int, Meta(ge=10, le=60_000)] = 1000
    memory_mib: Annotated[int, Meta(ge=16, le=8192)] = 256
    output_mib: Annotated[int, Meta(ge=1, le=256)] = 32
    language_factors: Annotated[bool, Meta(description="false: one time limit for all languages.")] = True


class FrozenLimits(ProblemLimits, frozen=True):
    """The limits of a hosted exam. No language factor and no calibration changes them any more."""

    cpu_ms: dict[str, float] = {}  # by language


class Info(Struct, frozen=True):
    """A problem's description, which is available without building its tests."""

    id: str
    title: str
    statement: str  # Markdown: the story, then the input, output and limits sections
    limits: ProblemLimits
    difficulty: Literal["easy", "medium", "hard"] | None = None
    order: int | None = None  # its place in the learning order
    tags: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    pictures: dict[str, bytes] = {}  # those that the statement shows, by the name that it gives them
    topic: str = ""  # the heading that it is listed under
    languages: tuple[str, ...] = ()  # the ids of those that it may be solved in, if not all
    code_kib: int | None = None  # the greatest size of a submission, if it has a limit of its own


class Sample(Struct, frozen=True):
    input: str
    answer: str
    note: str = ""
    call: tuple[str, str] | None = None  # the arguments and the result, if the problem has a function


class Test(Protocol):
    """One test. Its input and answer are read on demand, so memory does not grow with the number of tests."""

    @property
    def name(self) -> str: ...  # such as "small/03"
    @property
    def about(self) -> str: ...  # such as "500×500 spiral": safe to tell a submitter
    def input(self) -> bytes: ...
    def answer(self) -> bytes: ...


class Group(Struct, frozen=True):
    name: str
    points: float
    tests: Sequence[Test]
    scoring: Literal["all", "each"] = "all"
    public: bool = False  # the samples: anyone may see their input
    requires: tuple[str, ...] = ()  # earlier groups: unless all of them pass in full, this one scores 0


class WrongSolution(Struct, frozen=True):
    """A sample submission that states its mistake. Exams store it, so a new field needs a default."""

    id: str
    diagnosis: str  # the author's sentence
    source: Source
    test: bytes | None = None  # the hidden input that building added for it


class Function(Protocol):
    """The problem as a function or a class to write."""

    @property
    def signature(self) -> Signature: ...
    def calls(self, input: bytes) -> list[Call]:
        """Returns the calls that the input stands for. Raises ValueError if it does not fit the signature."""

    def input_of(self, calls: Sequence[Call]) -> bytes:
        """Undoes `calls`. Raises ValueError if no valid input stands for them."""

    def expected(self, input: bytes, calls: Sequence[Call], answer: bytes) -> list[Any]:
        """Parses an answer as the calls' results. Raises ValueError if it does not hold them."""

    def output(self, input: bytes, calls: Sequence[Call], results: Sequence[Any]) -> bytes:
        """Returns what a whole program would print for these results, one for each call."""

    def check(self, calls: Sequence[Call], answer: bytes, results: Sequence[Any]) -> Check | None:
        """Compares the results with the answer as values. None leaves it to `Problem.check`."""


class Problem(Protocol):
    """A problem to judge solutions on. It can be pickled for another process on this machine."""

    @property
    def info(self) -> Info: ...
    @property
    def domain(self) -> Domain[Any] | None: ...
    @property
    def function(self) -> Function | None: ...
    @property
    def model(self) -> Source | None: ...
    @property
    def function_model(self) -> Source | None:
        """The model written again as a function. It is only shown, and makes no answers."""

    @property
    def editorial(self) -> str:
        """Markdown that explains the solution. It is as secret as the model, so it is not in `info`."""

    @property
    def fingerprint(self) -> str:
        """Changes whenever the tests, the checker, the signature, the points or the limits do."""

    def __hash__(self) -> int: ...
    def samples(self) -> Sequence[Sample]: ...
    def groups(self) -> Sequence[Group]:
        """Returns the public samples, then the scored groups. They are built once, and cached on disk."""

    def fresh_inputs(self) -> Iterable[bytes]:
        """Yields new valid inputs from the author's generator, if any. None of them is a test."""

    def wrong_solutions(self) -> Sequence[WrongSolution]: ...
    def kept_running(self) -> AbstractContextManager[None]:
        """Makes many calls of `solve` and `check` faster, by keeping the author's programs started."""

    def solve(self, input: bytes) -> bytes:
        """Returns the right answer to an input of the user's own. Raises UsageError if it is not valid."""

    def check(self, input: bytes, answer: bytes, output: bytes, test: Test | None = None) -> Check: ...
