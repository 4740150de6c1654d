"""Checks that the tests' inputs are valid, are the same when generated again, and reach the bounds."""

from collections.abc import Iterator
from itertools import chain, islice

from judge.core.cache import digest_of
from judge.domains.interface import InvalidInput, Measure
from judge.languages.source import Source
from judge.problem.icpc.package import PackageProblem
from judge.problem.spec.authored import AuthoredProblem
from judge.problem.spec.building.drafts import group_drafts, sample_drafts
from judge.verify.context import Context
from judge.verify.findings import Finding, Outcome, Severity, finding_of

_JUNK = b"\x00\x80 junk ~!\n"
_MAX_NAMED = 5


def check_inputs(context: Context) -> Outcome:
    problem = context.problem
    findings = (
        _of_package(context, problem) if isinstance(problem, PackageProblem) else _of_spec(context, problem)
    )
    return Outcome("inputs", list(findings), {"tests": len(context.tests)})


def _of_spec(context: Context, problem: AuthoredProblem) -> Iterator[Finding]:
    """Checks that validation refuses junk. Building has already validated every input."""
    if not (problem.domain or problem.reference.validator or problem.function):
        hint = "Name a program that checks one input under `validator:`."
        yield context.finding("warning", "validator", "Nothing checks that the inputs are valid.", hint)
        return
    try:
        problem.reference.validate(_JUNK)
    except InvalidInput:
        return
    hint = "Make it exit with a status other than 0 and 42 for an input that breaks the statement."
    yield context.finding("error", "validator", "The validator accepts junk as an input.", hint)


def _of_package(context: Context, package: PackageProblem) -> Iterator[Finding]:
    if package.parts.keys() == {"sample"}:
        yield context.finding("warning", "", "The samples are the only tests.", "Add some to data/secret/.")
    for name, source in package.input_validators.items():
        if not isinstance(source, Source):
            yield Finding("note", f"Not run: it {source.reason}.", str(package.path / name))
    if not any(isinstance(source, Source) for source in package.input_validators.values()):
        hint = "Add one to input_validators/, in a language that the judge runs."
        yield context.finding("warning", "", "No input validator has checked the inputs.", hint)
        return
    settings = {case.name: case.settings for part in package.parts.values() for case in part.cases}
    invalid = (
        Finding("error", fault, str(package.path / f"data/{test.name}.in"), "Fix the input or the validator.")
        for test in context.tests
        if (fault := package.input_fault(test.input(), settings[test.name]))
    )
    yield from islice(invalid, _MAX_NAMED)
    if not package.input_fault(_JUNK, settings[context.tests[-1].name]):
        yield context.finding(
            "warning", "", "The input validators accept junk.", "Make one of them stricter."
        )


def check_generation(context: Context) -> Outcome:
    problem = context.problem
    assert isinstance(problem, AuthoredProblem)
    built = {digest_of(test.input()) for test in context.tests}
    count, unstable = 0, {}
    for draft in chain(sample_drafts(problem.reference), group_drafts(problem.reference, problem.seed)):
        count += 1
        if digest_of(draft.input) not in built:
            hint = "Seed every random choice from the generator's last argument, and never from the clock."
            unstable[str(draft.place)] = finding_of(draft.error("Made again, this input is different.", hint))
    return Outcome("generation", list(unstable.values()), {"inputs made again": count})


def check_bounds(context: Context) -> Outcome:
    domain = context.problem.domain
    assert domain
    reached: dict[str, list[Measure]] = {}
    features: set[str] = set()
    for test in context.tests:
        case = domain.parse(test.input().decode())
        for measure in domain.measures(case):
            reached.setdefault(measure.name, []).append(measure)
        features |= domain.features(case, test.answer().decode(errors="replace"))

    gaps = [gap for name, measures in reached.items() for gap in _gaps(name, measures)]
    for feature, needed in domain.wanted_features().items():
        if feature not in features:
            gaps.append(("error" if needed else "warning", feature))
    hint = "Add such a test to a group, or narrow the problem's bounds."
    findings = [context.finding(severity, "groups", f"No test has {gap}.", hint) for severity, gap in gaps]
    tried = {f"most {name}": max(each.value for each in reached[name]) for name in islice(reached, 2)}
    return Outcome("bounds", findings, tried)


def _gaps(name: str, measures: list[Measure]) -> Iterator[tuple[Severity, str]]:
    values = [measure.value for measure in measures]
    most = max(measure.most for measure in measures)
    least = min((measure.least for measure in measures if measure.least is not None), default=None)
    if max(values) < most:
        yield "error", f"the most {name}, {most:,}: they stop at {max(values):,}"
    if least is not None and min(values) > least:
        yield "warning", f"the fewest {name}, {least:,}: they start at {min(values):,}"
