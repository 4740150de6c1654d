"""Makes the inputs that a spec asks for, one at a time. They are valid, but have no answers yet."""

import shlex
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.core.cache import digest_of
from judge.core.text import GUESSED_CODE_PAGE, decode, is_legacy
from judge.core.yaml.document import Place
from judge.domains.interface import Domain, InvalidInput
from judge.errors import SpecError
from judge.problem.programs import failure_of
from judge.problem.spec.building.answer_spread import AnswerSpread
from judge.problem.spec.definition import Definition
from judge.problem.spec.functions import written_calls
from judge.problem.spec.functions.calls import function_of
from judge.problem.spec.keys import (
    SAMPLES,
    GeneratedTests,
    GroupSpec,
    SampleCalls,
    SampleSpec,
    TestFiles,
    TestSpec,
    WrittenCalls,
    WrittenTest,
)
from judge.problem.spec.reference import Reference
from judge.problem.spec.typed_keys import TypedSpec

MAX_INPUT_BYTES = 256 << 20  # of all the tests of a typed problem
_ATTEMPTS_PER_TEST = 6
_SAMPLE_ATTEMPTS = 100
_FRESH_INPUTS = 20
_LARGE_BYTES = 20_000


class TestDraft(Struct, frozen=True):
    definition: Definition
    place: Place
    group: str
    input: bytes = b""
    answer: bytes | None = None  # as its author states it
    case: Any = None  # the input as the domain reads it, if there is a domain
    about: str = ""
    note: str = ""
    model_output: bytes | None = None  # if the model has already run on it
    added_for: tuple[str, ...] = ()  # the mistakes that it catches, if building added it
    files: dict[str, Path | None] = {}  # where its "input" and its "answer" lie, if not in the spec

    def error(self, message: str, hint: str = "", part: str = "input", line: int | None = None) -> SpecError:
        if file := self.files.get(part):
            return SpecError(message, hint, str(file), line)
        return self.definition.error([*self.place, part], message, hint, line)


def sample_drafts(reference: Reference) -> list[TestDraft]:
    definition = reference.definition
    drafts = [
        draft
        for index, sample in enumerate(definition.spec.samples)
        for draft in _written(reference, TestDraft(definition, ["samples", index], SAMPLES), sample)
    ]
    if not drafts and reference.domain and (recipe := reference.domain.sample_recipe()):
        seeds = (f"{SAMPLES} {number}" if number else SAMPLES for number in range(_SAMPLE_ATTEMPTS))
        blank = TestDraft(definition, ["samples"], SAMPLES)
        made = (_from_recipe(reference, reference.domain, blank, recipe, seed) for seed in seeds)
        return list(islice(filter(partial(_passes_validator, reference), made), 1))
    return drafts


def group_drafts(reference: Reference, problem_seed: int = 0) -> Iterator[TestDraft]:
    maker = _Maker(reference, problem_seed)
    for index, group in enumerate(reference.definition.groups):
        yield from maker.group(index, group)


def fresh_drafts(reference: Reference) -> Iterator[TestDraft]:
    """Runs each `generate` line a few more times, with seeds that no test uses."""
    groups = reference.definition.groups
    lines = {test.generate: test for it in groups for test in it.tests if isinstance(test, GeneratedTests)}
    blank = TestDraft(reference.definition, ["generator"], "")
    for number, test in zip(range(_FRESH_INPUTS), cycle(lines.values())):
        with suppress(SpecError):
            yield from _generated(reference, blank, test, digest_of("fresh", number))


class _Maker:
    """Makes the tests of one group after another, and keeps their total size within the limit."""

    def __init__(self, reference: Reference, problem_seed: int) -> None:
        self._reference, self._problem_seed = reference, problem_seed
        self._is_typed = isinstance(reference.definition.spec, TypedSpec)
        self._seeds_made: Counter[str] = Counter()
        self._in_group: set[str] = set()  # the digests of its inputs
        self._bytes = 0

    def group(self, index: int, group: GroupSpec) -> Iterator[TestDraft]:
        definition = self._reference.definition
        domain = definition.domain_in(group)
        self._in_group.clear()
        for position, test in enumerate(group.tests):
            blank = TestDraft(definition, definition.place_of(index, position), group.name)
            yield from self._line(domain, blank, test)
        # If none of its inherited tests fits the new rules, its points must not vanish.
        if not self._in_group and domain:
            yield from self._line(domain, blank, domain.sample_recipe())
        if not self._in_group:
            message = f"The validator refuses every input that was generated for the group {group.name}."
            raise definition.error(["validator"], message, "Make its tests with a `generator`.")

    def _line(self, domain: Domain[Any] | None, blank: TestDraft, test: TestSpec) -> Iterator[TestDraft]:
        for made, draft in enumerate(self._drafts(domain, blank, test), 1):
            self._in_group.add(digest_of(draft.input))
            self._bytes += len(draft.input)
            to_come = max(0, getattr(test, "count", 1) - made) * len(draft.input) // 2  # if half as large
            if self._is_typed and self._bytes + to_come > MAX_INPUT_BYTES:
                message = f"Here the tests pass the limit of {MAX_INPUT_BYTES >> 20} MiB of input in all."
                raise draft.error(message, "Ask for fewer or smaller ones.")
            yield draft

    def _drafts(self, domain: Domain[Any] | None, blank: TestDraft, test: TestSpec) -> Iterator[TestDraft]:
        reference = self._reference
        if isinstance(test, WrittenTest | WrittenCalls):
            drafts = _written(reference, blank, test)
        elif isinstance(test, TestFiles):
            drafts = _from_files(reference, blank, test)
        elif isinstance(test, GeneratedTests):
            seeds = self._seeds(test.generate, test.count)
            drafts = (draft for seed in seeds for draft in _generated(reference, blank, test, seed))
        else:
            assert domain
            return self._from_recipe(domain, blank, test)
        return map(partial(_in_subtask, domain), drafts) if domain and domain != reference.domain else drafts

    def _from_recipe(self, domain: Domain[Any], blank: TestDraft, recipe: Any) -> Iterator[TestDraft]:
        """Yields a recipe's tests. It replaces an input that repeats, is refused or has a common answer."""
        wanted, large_misses = recipe.count, 0
        spread = AnswerSpread(self._reference, recipe.count if self._is_typed else 0)
        for seed in self._seeds(domain.seed_key(recipe), recipe.count * _ATTEMPTS_PER_TEST):
            draft = _from_recipe(self._reference, domain, blank, recipe, seed)
            is_repeat = self._is_typed and digest_of(draft.input) in self._in_group
            if not is_repeat and _passes_validator(self._reference, draft) and spread.admits(draft.input):
                wanted -= 1
                yield replace(draft, model_output=spread.output)
            elif len(draft.input) > _LARGE_BYTES:
                large_misses += 1
            if not wanted or large_misses > recipe.count:
                return

    def _seeds(self, description: object, count: int) -> Iterator[str]:
        """Yields seeds from a test's own description, so that other tests do not change them."""
        key = digest_of(description)
        for _ in range(count):
            self._seeds_made[key] += 1
            yield digest_of(key, self._seeds_made[key], str(self._problem_seed))


def case_draft(domain: Domain[Any], draft: TestDraft, case: object) -> TestDraft:
    """Writes the input again from its case, so that a stray blank in the spec never reaches a submission."""
    about = draft.about or domain.about(case)
    return replace(draft, input=domain.render(case).encode(), case=case, about=about)


def _written(
    reference: Reference, blank: TestDraft, test: SampleSpec | SampleCalls | WrittenTest | WrittenCalls
) -> Iterator[TestDraft]:
    if isinstance(test, SampleSpec | SampleCalls):
        draft = replace(blank, note=test.note)
    else:
        draft = replace(blank, about=test.about)
    if isinstance(test, SampleCalls | WrittenCalls):
        draft = _from_calls(reference, draft, test)
    else:
        answer = None if test.answer is None else _as_file(test.answer.encode())
        draft = replace(draft, input=_as_file(test.input.encode()), answer=answer)
    return _validated(reference, draft, str(blank.place[0]))


def _from_calls(reference: Reference, draft: TestDraft, test: SampleCalls | WrittenCalls) -> TestDraft:
    """Reads the arguments with the function of the spec that they are written in."""
    owner = reference.definition.owner(str(draft.place[0]))
    function = reference.function if owner is reference.definition else function_of(owner)
    if function is None:
        raise draft.error("`args` needs a `function` or a `class`.", "Give this test as `input:` instead.")
    try:
        calls = written_calls.calls_of(function.signature, test.args)
        input = function.input_of(calls)
        answer = written_calls.answer_of(function, input, calls, test.returns) if test.returns else None
    except ValueError as error:
        raise draft.error(f"These arguments are not valid: {error}.") from None
    return replace(draft, input=input, answer=answer)


def _from_files(reference: Reference, blank: TestDraft, test: TestFiles) -> Iterator[TestDraft]:
    for input_file, answer_file in reference.definition.matches(test):
        answer = answer_file and _read(answer_file)
        is_guessed = any(is_legacy(file.read_bytes()) for file in (input_file, answer_file) if file)
        about = "; ".join(filter(None, [test.about, GUESSED_CODE_PAGE])) if is_guessed else test.about
        draft = replace(blank, input=_read(input_file), answer=answer, about=about)
        yield from _validated(
            reference, replace(draft, files={"input": input_file, "answer": answer_file}), str(blank.place[0])
        )


def _generated(
    reference: Reference, blank: TestDraft, test: GeneratedTests, seed: str
) -> Iterator[TestDraft]:
    assert reference.generator
    args = [*shlex.split(test.generate), str(int(seed, 16) % 2**31)]  # it fits an int in every language
    facts = reference.programs.run(reference.generator, b"", args)
    command = shlex.join([reference.generator.main, *args])
    if not facts.succeeded:
        raise blank.error(f"The generator fails, run as `{command}`: {failure_of(facts)}")
    draft = replace(blank, input=_as_file(facts.stdout), about=test.about)
    return _validated(reference, draft, "generator", f"It was printed by `{command}`.")


def _from_recipe(
    reference: Reference, domain: Domain[Any], blank: TestDraft, recipe: object, seed: str
) -> TestDraft:
    try:
        about, case = domain.generate(recipe, seed)
    except SpecError as error:
        raise reference.definition.located(error) from None
    draft = case_draft(domain, replace(blank, about=about), case)
    if overflow := reference.overflow(draft.input):
        raise draft.error(f"In a generated test, {overflow}.", "Use a wider type, or lower the bound.")
    return draft


def _passes_validator(reference: Reference, draft: TestDraft) -> bool:
    try:
        return reference.validator is None or reference.validate(draft.input) is not None
    except InvalidInput:
        return False


def _in_subtask(domain: Domain[Any], draft: TestDraft) -> TestDraft:
    if flaw := domain.flaw(draft.case):
        raise draft.error(f"This input is outside the `where` of the group {draft.group}: {flaw}.")
    return draft


def _validated(reference: Reference, draft: TestDraft, key: str, hint: str = "") -> Iterator[TestDraft]:
    """Validates the draft and yields it. One that was written for an ancestor is adapted, or left out."""
    domain, owner = reference.domain, reference.definition.owner(key)
    if reference.definition.changed_since(owner):
        draft = replace(draft, answer=None, about="", note="")
    try:
        if domain and owner.domain and owner is not reference.definition and owner.domain != domain:
            written = owner.domain.parse(draft.input.decode(errors="replace"))
            if (carried := domain.adapt(written)) is None:
                return
            if carried != written:
                draft = replace(draft, answer=None, about="", note="")
            draft = case_draft(domain, draft, carried)
        case = reference.validate(draft.input)
    except InvalidInput as error:
        raise draft.error(f"This input is not valid: {error.message}", hint, line=error.line) from None
    yield case_draft(domain, draft, case) if domain else draft


def _read(path: Path) -> bytes:
    return _as_file(decode(path.read_bytes()).encode())


def _as_file(text: bytes) -> bytes:
    """Removes a byte-order mark, and ends every line with a line feed, as programs expect."""
    text = decode(text).encode().replace(b"\r\n", b"\n")
    return text if text.endswith(b"\n") or not text else text + b"\n"
