"""A problem's samples, each with its picture and its arguments where it has them."""

from msgspec.structs import replace

from judge.pictures.picture import Picture
from judge.problem.call_form import shown_calls
from judge.problem.interface import Problem, Sample


def drawn_samples(problem: Problem) -> list[tuple[Sample, Picture | None]]:
    domain = problem.domain
    return [
        (
            _with_call(problem, sample),
            domain.picture(domain.parse(sample.input), sample.answer) if domain else None,
        )
        for sample in problem.samples()
    ]


def _with_call(problem: Problem, sample: Sample) -> Sample:
    if problem.function is None:
        return sample
    return replace(sample, call=shown_calls(problem.function, sample.input.encode(), sample.answer.encode()))
