"""The inputs that a spec asks for, one at a time: valid, but not yet answered."""

import codecs
import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.core.cache import digest_of
from judge.core.yaml.document import Place
from judge.domains.interface import InvalidInput
from judge.domains.routes.generate.recipes import Recipe, about
from judge.domains.routes.maze import Maze
from judge.domains.routes.text import parse, render
from judge.domains.routes.validity import refit
from judge.errors import SpecError
from judge.problem.programs import failure_of
from judge.problem.spec.authored import AuthoredProblem
from judge.problem.spec.definition import Definition
from judge.problem.spec.keys import SAMPLES, GeneratedTests, SampleSpec, TestFiles, TestSpec, WrittenTest

_SMALL_MAZE = Recipe(size="4x5", solvable=True, ends="far")


class Draft(Struct, frozen=True):
    definition: Definition
    place: Place
    group: str
    input: bytes = b""
    answer: bytes | None = None  # as its author states it
    maze: Maze | None = None
    about: str = ""
    note: str = ""
    files: dict[str, Path | None] = {}  # where its "input" and its "answer" lie, if not in the spec

    def error(self, message: str, hint: str = "", part: str = "input", line: int | None = None) -> SpecError:
        if file := self.files.get(part):
            return SpecError(message, hint, str(file), line)
        return self.definition.error([*self.place, part], message, hint, line)


def sample_drafts(problem: AuthoredProblem) -> list[Draft]:
    definition = problem.definition
    drafts = [
        draft
        for index, sample in enumerate(definition.spec.samples)
        for draft in _written(problem, Draft(definition, ["samples", index], SAMPLES), sample)
    ]
    if problem.rules and not drafts:
        return [_from_recipe(problem, Draft(definition, ["grid"], SAMPLES), _SMALL_MAZE, SAMPLES)]
    return drafts


def group_drafts(problem: AuthoredProblem) -> Iterator[Draft]:
    made: Counter[str] = Counter()

    def seeds(description: object, count: int) -> Iterator[str]:
        """From a test's own description, so that adding or moving other tests does not change it."""
        key = digest_of(description)
        for _ in range(count):
            made[key] += 1
            yield digest_of(key, made[key], str(problem.seed))

    def drafts(blank: Draft, test: TestSpec) -> Iterator[Draft]:
        if isinstance(test, WrittenTest):
            yield from _written(problem, blank, test)
        elif isinstance(test, TestFiles):
            yield from _from_files(problem, blank, test)
        elif isinstance(test, GeneratedTests):
            for seed in seeds(test.generate, test.count):
                yield from _generated(problem, blank, test, seed)
        else:
            for seed in seeds(replace(test, count=1, size=str(test.size)), test.count):
                yield _from_recipe(problem, blank, test, seed)

    for index, group in enumerate(problem.definition.groups):
        empty = True
        for position, test in enumerate(group.tests):
            blank = Draft(problem.definition, ["groups", index, "tests", position], group.name)
            for draft in drafts(blank, test):
                empty = False
                yield draft
        if empty:  # none of its inherited tests fits the new rules, and its points must not vanish
            yield from drafts(blank, _SMALL_MAZE)


def maze_draft(problem: AuthoredProblem, draft: Draft, maze: Maze) -> Draft:
    """Its input is written anew, so that a stray blank in the spec never reaches a submission."""
    assert problem.rules
    about = draft.about or f"{maze.height}×{maze.width} grid"
    return replace(draft, input=render(problem.rules, maze).encode(), maze=maze, about=about)


def _written(problem: AuthoredProblem, blank: Draft, test: SampleSpec | WrittenTest) -> Iterator[Draft]:
    answer = None if test.answer is None else _as_file(test.answer.encode())
    draft = replace(blank, input=_as_file(test.input.encode()), answer=answer)
    draft = (
        replace(draft, note=test.note) if isinstance(test, SampleSpec) else replace(draft, about=test.about)
    )
    return _admitted(problem, draft, str(blank.place[0]))


def _from_files(problem: AuthoredProblem, blank: Draft, test: TestFiles) -> Iterator[Draft]:
    for input_file, answer_file in problem.definition.matches(test):
        answer = answer_file and _as_file(answer_file.read_bytes())
        draft = replace(blank, input=_as_file(input_file.read_bytes()), answer=answer, about=test.about)
        yield from _admitted(
            problem, replace(draft, files={"input": input_file, "answer": answer_file}), "groups"
        )


def _generated(problem: AuthoredProblem, blank: Draft, test: GeneratedTests, seed: str) -> Iterator[Draft]:
    assert problem.generator
    args = [*shlex.split(test.generate), str(int(seed, 16) % 2**31)]  # it fits an int in every language
    facts = problem.programs.run(problem.generator, b"", args)
    command = shlex.join([problem.generator.main, *args])
    if not facts.succeeded:
        raise blank.error(f"The generator fails, run as `{command}`: {failure_of(facts)}")
    draft = replace(blank, input=_as_file(facts.stdout), about=test.about)
    return _admitted(problem, draft, "generator", f"It was printed by `{command}`.")


def _from_recipe(problem: AuthoredProblem, blank: Draft, recipe: Recipe, seed: str) -> Draft:
    from judge.domains.routes.generate.generate import generate

    assert problem.rules
    try:
        maze = generate(problem.rules, recipe, seed)
    except SpecError as error:
        raise problem.definition.error(["grid"], error.message, error.hint) from None
    return maze_draft(problem, replace(blank, about=about(recipe, maze)), maze)


def _admitted(problem: AuthoredProblem, draft: Draft, key: str, hint: str = "") -> Iterator[Draft]:
    """The draft, validated. One that was written for an ancestor's rules is carried over, or left out."""
    owner = problem.definition.owner(key)
    if problem.definition.changed_since(owner):
        draft = replace(draft, answer=None, about="", note="")
    try:
        if problem.rules and owner.spec.grid and owner.spec.grid != problem.rules:
            carried = refit(problem.rules, parse(owner.spec.grid, draft.input.decode(errors="replace")))
            if carried is None:
                return
            draft = maze_draft(problem, draft, carried)
        maze = problem.validate(draft.input)
    except InvalidInput as error:
        raise draft.error(f"This input is not valid: {error.message}", hint, line=error.line) from None
    yield maze_draft(problem, draft, maze) if maze else draft


def _as_file(text: bytes) -> bytes:
    """As programs expect it, whatever saved it: no byte-order mark, and every line ends in a line feed."""
    text = text.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    return text if text.endswith(b"\n") or not text else text + b"\n"
