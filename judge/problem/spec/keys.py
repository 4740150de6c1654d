"""Defines the keys of a problem's YAML file. Editors show the descriptions, through the JSON Schema."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from judge.core.yaml.decode import VERBATIM
from judge.core.yaml.nodes import Node
from judge.domains.routes.generate.recipes import Recipe
from judge.domains.routes.rules import Rules
from judge.problem.checkers.comparisons import CheckerName
from judge.problem.interface import ProblemLimits

MAX_TESTS = 2000
SAMPLES = "samples"  # the name of the public group

NAME = r"^[A-Za-z0-9][A-Za-z0-9_-]*$"

Name = Annotated[str, Meta(pattern=NAME, max_length=60, description="Use letters, digits, - and _.")]
Lines = Annotated[str, VERBATIM]
Answer = Annotated[Lines | None, Meta(description="A right output: checked if given, else worked out.")]
About = Annotated[str, Meta(description="A few words that a submitter who fails the test may see.")]
Arguments = Annotated[Node, Meta(description="Each parameter with its value, such as {nums: [1, 2]}.")]
Returns = Annotated[Node | None, Meta(description="A right result: checked if given, else worked out.")]
Tolerance = Annotated[float, Meta(ge=0)]


class Keys(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class SampleSpec(Keys, frozen=True):
    """An example for the statement. It is also a public test."""

    input: Lines
    answer: Answer = None
    note: Annotated[str, Meta(description="Markdown, shown under the sample.")] = ""


class WrittenTest(Keys, frozen=True):
    """A test written out in the spec."""

    input: Lines
    answer: Answer = None
    about: About = ""


class SampleCalls(Keys, frozen=True):
    """An example that is given as a function's arguments. It is also a public test."""

    args: Arguments
    returns: Returns = None
    note: Annotated[str, Meta(description="Markdown, shown under the sample.")] = ""


class WrittenCalls(Keys, frozen=True):
    """A test that is given as a function's arguments."""

    args: Arguments
    returns: Returns = None
    about: About = ""


class TestFiles(Keys, frozen=True):
    """Tests kept in files. Each input's answer is the .ans or .out file beside it, if there is one."""

    files: Annotated[str, Meta(description="A pattern such as data/*.in, from the spec's folder.")]
    about: About = ""


class GeneratedTests(Keys, frozen=True):
    """Tests that the spec's generator prints."""

    generate: Annotated[str, Meta(description="The generator's arguments. A seed is added as the last.")]
    count: Annotated[int, Meta(ge=1, le=MAX_TESTS)] = 1
    about: About = ""


TestSpec = Recipe | WrittenTest | WrittenCalls | TestFiles | GeneratedTests


class GroupSpec(Keys, frozen=True):
    """Tests that are scored together."""

    name: Name
    points: Annotated[float, Meta(ge=0, le=1_000_000)]
    tests: Annotated[tuple[TestSpec, ...], Meta(min_length=1)]
    scoring: Annotated[
        Literal["all", "each"], Meta(description="all: all or nothing. each: a share for each test.")
    ] = "all"
    subtask: Annotated[bool, Meta(description="false: any valid test may be added to this group.")] = True


class ToleranceSpec(Keys, frozen=True):
    """Compares tokens, and accepts a number that is this near, absolutely or relatively."""

    tolerance: Tolerance


class CheckerSpec(Keys, frozen=True):
    """A checker of your own."""

    program: str
    protocol: Literal["icpc", "testlib"]


class Spec(Keys, frozen=True, kw_only=True):
    """A Gridjudge problem. Its id is its file's name."""

    extends: Annotated[str | None, Meta(description="The id or path of the problem to start from.")] = None
    title: Annotated[str, Meta(max_length=200, description="By default, its id in words.")] = ""
    difficulty: Literal["easy", "medium", "hard"] | None = None
    topic: Annotated[str, Meta(max_length=80, description="The heading that it is listed under.")] = ""
    order: Annotated[int | None, Meta(description="Its place in the learning order.")] = None
    tags: tuple[str, ...] = ()
    statement: Annotated[str, Meta(description="Markdown. Grid rules add the input and output.")] = ""
    hints: tuple[str, ...] = ()
    editorial: Annotated[str, Meta(description="Markdown that explains the solution.")] = ""
    limits: ProblemLimits = ProblemLimits()
    grid: Rules | None = None
    function: Annotated[str | None, Meta(description="Such as solve(grid: int[][]) -> int.")] = None
    result: Annotated[str | None, Meta(description="The parameter that a void function changes.")] = None
    class_: Annotated[
        tuple[str, ...] | None, Meta(description="A constructor such as Stack(size: int), then its methods.")
    ] = field(default=None, name="class")
    samples: tuple[SampleSpec | SampleCalls, ...] = ()
    groups: tuple[GroupSpec, ...] = ()
    model: Annotated[str | None, Meta(description="The model solution's file or folder.")] = None
    submissions: Annotated[str | None, Meta(description="The folder of sample submissions.")] = None
    generator: Annotated[str | None, Meta(description="A program that prints one input.")] = None
    validator: Annotated[str | None, Meta(description="A program that exits 0 or 42 on valid input.")] = None
    checker: CheckerName | ToleranceSpec | CheckerSpec | None = None
