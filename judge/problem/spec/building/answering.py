"""Finds a test's right answer, and confirms it with the model solution."""

from judge.errors import SpecError
from judge.problem.programs import SolutionFailed, quoted
from judge.problem.spec.building.drafts import TestDraft
from judge.problem.spec.reference import Reference
from judge.verdict import Verdict


def answer_of(reference: Reference, draft: TestDraft) -> bytes:
    """Returns the rules' answer, or else the author's or the model's. Any two must agree."""
    if reference.solver:
        answer, source = reference.solver.solve(draft.case).encode(), "the rules"
    elif reference.model:
        answer, source = _model_output(reference, draft), "the model solution"
    elif draft.answer is not None:
        answer, source = draft.answer, "the checker"
    else:
        raise draft.error("This test has no answer.", "Give its answer, or name a solution with `model:`.")

    if draft.answer is not None:
        # Without rules, the stated answer is the expected one. The model may print another right answer.
        pair = (answer, draft.answer) if reference.solver else (draft.answer, answer)
        check = reference.check(draft.input, *pair)
        if check.verdict != Verdict.AC:
            message = f"The stated answer does not agree with {source}. {check.message}"
            raise draft.error(message, f"According to {source}:\n{_excerpt(answer)}", "answer")
        return pair[0]
    if not reference.solver and (check := reference.check(draft.input, answer, answer)).verdict != Verdict.AC:
        raise draft.error(f"The checker does not accept the model solution's output. {check.message}")
    return answer


def confirm(reference: Reference, name: str, draft: TestDraft, answer: bytes) -> None:
    check = reference.check(draft.input, answer, _model_output(reference, draft))
    if check.verdict != Verdict.AC:
        message = f"The model solution and the rules disagree on {name} ({draft.about}). {check.message}"
        hint = f"Input:\n{_excerpt(draft.input)}\nThe rules' answer:\n{_excerpt(answer)}"
        raise SpecError(message, hint, str(reference.definition.model))


def _model_output(reference: Reference, draft: TestDraft) -> bytes:
    if draft.model_output is not None:
        return draft.model_output
    assert reference.model
    try:
        return reference.run_model(draft.input)
    except SolutionFailed as error:
        message = f"The model solution {reference.model.main} fails on this test: {error}"
        raise draft.error(message, f"Input:\n{_excerpt(draft.input)}") from None


def _excerpt(text: bytes) -> str:
    lines = [line[:100] + b"..." if len(line) > 100 else line for line in text[:20_000].splitlines()]
    if len(lines) > 15:
        lines[15:] = [b"..."]
    return quoted(b"\n".join(lines)) or "(nothing)"
