"""A problem's samples, each with its picture where it has one."""

from judge.pictures.picture import Picture
from judge.problem.interface import Problem, Sample


def drawn_samples(problem: Problem) -> list[tuple[Sample, Picture | None]]:
    domain = problem.domain
    return [
        (sample, domain.picture(domain.parse(sample.input), sample.answer) if domain else None)
        for sample in problem.samples()
    ]
