"""A problem's samples, each with its maze where it has one."""

from judge.domains.routes.picture import picture_of
from judge.domains.routes.text import parse
from judge.pictures.picture import Picture
from judge.problem.interface import Problem, Sample


def drawn_samples(problem: Problem) -> list[tuple[Sample, Picture | None]]:
    rules = problem.rules
    return [
        (sample, None if rules is None else picture_of(rules, parse(rules, sample.input)))
        for sample in problem.samples()
    ]
