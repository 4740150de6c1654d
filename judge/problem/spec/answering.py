"""A test's right answer, and the second opinion on it."""

from judge.domains.routes.solve.answers import solve
from judge.errors import SpecError
from judge.problem.programs import failure_of, quoted
from judge.problem.spec.authored import AuthoredProblem
from judge.problem.spec.drafts import Draft
from judge.verdict import Verdict


def answer_of(problem: AuthoredProblem, draft: Draft) -> bytes:
    """The rules' answer, or else the author's or the model's. Where there are two, they must agree."""
    if problem.rules and draft.maze:
        answer, source = solve(problem.rules, draft.maze).encode(), "the rules"
    elif problem.model:
        answer, source = _model_output(problem, draft), "the model solution"
    elif draft.answer is not None:
        answer, source = draft.answer, "the checker"
    else:
        raise draft.error("This test has no answer.", "Give its answer, or name a solution with `model:`.")

    if draft.answer is not None:
        # Without rules the stated answer is the judge: the model may print another right one.
        pair = (answer, draft.answer) if problem.rules else (draft.answer, answer)
        check = problem.check(draft.input, *pair)
        if check.verdict != Verdict.AC:
            message = f"The stated answer does not agree with {source}. {check.message}"
            raise draft.error(message, f"According to {source}:\n{_excerpt(answer)}", "answer")
        return pair[0]
    if not problem.rules and (check := problem.check(draft.input, answer, answer)).verdict != Verdict.AC:
        raise draft.error(f"The checker does not accept the model solution's output. {check.message}")
    return answer


def confirm(problem: AuthoredProblem, name: str, draft: Draft, answer: bytes) -> None:
    check = problem.check(draft.input, answer, _model_output(problem, draft))
    if check.verdict != Verdict.AC:
        message = f"The model solution and the rules disagree on {name} ({draft.about}). {check.message}"
        hint = f"Input:\n{_excerpt(draft.input)}\nThe rules' answer:\n{_excerpt(answer)}"
        raise SpecError(message, hint, str(problem.definition.model))


def _model_output(problem: AuthoredProblem, draft: Draft) -> bytes:
    assert problem.model
    facts = problem.programs.run(problem.model, draft.input)
    if not facts.succeeded:
        message = f"The model solution {problem.model.main} fails on this test: {failure_of(facts)}"
        raise draft.error(message, f"Input:\n{_excerpt(draft.input)}")
    return facts.stdout


def _excerpt(text: bytes) -> str:
    lines = [line[:100] + b"..." * (len(line) > 100) for line in text[:20_000].splitlines()]
    return quoted(b"\n".join(lines[:15] + [b"..."] * (len(lines) > 15))) or "(nothing)"
