"""The inputs that a spec asks for, one at a time: valid, but not yet answered."""

import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.core.cache import digest_of
from judge.core.text import decode
from judge.core.yaml.document import Place
from judge.domains.interface import Domain, InvalidInput
from judge.errors import SpecError
from judge.problem.programs import failure_of
from judge.problem.spec.definition import Definition
from judge.problem.spec.keys import SAMPLES, GeneratedTests, SampleSpec, TestFiles, TestSpec, WrittenTest
from judge.problem.spec.reference import Reference


class Draft(Struct, frozen=True):
    definition: Definition
    place: Place
    group: str
    input: bytes = b""
    answer: bytes | None = None  # as its author states it
    case: Any = None  # the input as the domain reads it, if there is a domain
    about: str = ""
    note: str = ""
    added_for: tuple[str, ...] = ()  # the mistakes that it catches, if building added it
    files: dict[str, Path | None] = {}  # where its "input" and its "answer" lie, if not in the spec

    def error(self, message: str, hint: str = "", part: str = "input", line: int | None = None) -> SpecError:
        if file := self.files.get(part):
            return SpecError(message, hint, str(file), line)
        return self.definition.error([*self.place, part], message, hint, line)


def sample_drafts(reference: Reference) -> list[Draft]:
    definition = reference.definition
    drafts = [
        draft
        for index, sample in enumerate(definition.spec.samples)
        for draft in _written(reference, Draft(definition, ["samples", index], SAMPLES), sample)
    ]
    if not drafts and reference.domain and (recipe := reference.domain.sample_recipe()):
        return [
            _from_recipe(reference, Draft(definition, [_domain_key(reference)], SAMPLES), recipe, SAMPLES)
        ]
    return drafts


def group_drafts(reference: Reference, problem_seed: int = 0) -> Iterator[Draft]:
    made: Counter[str] = Counter()

    def seeds(description: object, count: int) -> Iterator[str]:
        """Yields seeds from a test's own description, so that other tests do not change them."""
        key = digest_of(description)
        for _ in range(count):
            made[key] += 1
            yield digest_of(key, made[key], str(problem_seed))

    def drafts(blank: Draft, test: TestSpec) -> Iterator[Draft]:
        if isinstance(test, WrittenTest):
            yield from _written(reference, blank, test)
        elif isinstance(test, TestFiles):
            yield from _from_files(reference, blank, test)
        elif isinstance(test, GeneratedTests):
            for seed in seeds(test.generate, test.count):
                yield from _generated(reference, blank, test, seed)
        else:
            assert reference.domain
            for seed in seeds(reference.domain.seed_key(test), test.count):
                yield _from_recipe(reference, blank, test, seed)

    for index, group in enumerate(reference.definition.groups):
        empty = True
        for position, test in enumerate(group.tests):
            blank = Draft(reference.definition, ["groups", index, "tests", position], group.name)
            for draft in drafts(blank, test):
                empty = False
                yield draft
        # If none of its inherited tests fits the new rules, its points must not vanish.
        if empty and reference.domain:
            yield from drafts(blank, reference.domain.sample_recipe())


def case_draft(domain: Domain[Any], draft: Draft, case: object) -> Draft:
    """Writes the input again from its case, so that a stray blank in the spec never reaches a submission."""
    about = draft.about or domain.about(case)
    return replace(draft, input=domain.render(case).encode(), case=case, about=about)


def _written(reference: Reference, blank: Draft, test: SampleSpec | WrittenTest) -> Iterator[Draft]:
    answer = None if test.answer is None else _as_file(test.answer.encode())
    draft = replace(blank, input=_as_file(test.input.encode()), answer=answer)
    draft = (
        replace(draft, note=test.note) if isinstance(test, SampleSpec) else replace(draft, about=test.about)
    )
    return _admitted(reference, draft, str(blank.place[0]))


def _from_files(reference: Reference, blank: Draft, test: TestFiles) -> Iterator[Draft]:
    for input_file, answer_file in reference.definition.matches(test):
        answer = answer_file and _read(answer_file)
        draft = replace(blank, input=_read(input_file), answer=answer, about=test.about)
        yield from _admitted(
            reference, replace(draft, files={"input": input_file, "answer": answer_file}), "groups"
        )


def _generated(reference: Reference, blank: Draft, test: GeneratedTests, seed: str) -> Iterator[Draft]:
    assert reference.generator
    args = [*shlex.split(test.generate), str(int(seed, 16) % 2**31)]  # it fits an int in every language
    facts = reference.programs.run(reference.generator, b"", args)
    command = shlex.join([reference.generator.main, *args])
    if not facts.succeeded:
        raise blank.error(f"The generator fails, run as `{command}`: {failure_of(facts)}")
    draft = replace(blank, input=_as_file(facts.stdout), about=test.about)
    return _admitted(reference, draft, "generator", f"It was printed by `{command}`.")


def _from_recipe(reference: Reference, blank: Draft, recipe: object, seed: str) -> Draft:
    assert reference.domain
    try:
        about, case = reference.domain.generate(recipe, seed)
    except SpecError as error:
        raise reference.definition.error([_domain_key(reference)], error.message, error.hint) from None
    return case_draft(reference.domain, replace(blank, about=about), case)


def _domain_key(reference: Reference) -> str:
    return "grid" if reference.definition.spec.grid else "input"


def _admitted(reference: Reference, draft: Draft, key: str, hint: str = "") -> Iterator[Draft]:
    """Yields the draft, validated. One that was written for an ancestor is carried over, or left out."""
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
