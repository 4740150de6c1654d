"""Checks of the tests' inputs: they are valid, they come out the same again, and they reach the bounds."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Literal

from judge.core.cache import digest_of
from judge.domains.interface import InvalidInput
from judge.domains.routes.maze import Maze
from judge.domains.routes.rules import CHECKPOINT, Rules, tile_name
from judge.domains.routes.text import parse
from judge.languages.source import Source
from judge.problem.icpc.package import PackageProblem
from judge.problem.spec.authored import AuthoredProblem
from judge.problem.spec.drafts import group_drafts, sample_drafts
from judge.verify.context import Context
from judge.verify.findings import Finding, Outcome, finding_of

_JUNK = b"\x00\x80 junk ~!\n"
_MAX_NAMED = 5


def check_inputs(context: Context) -> Outcome:
    problem = context.problem
    findings = (
        _of_package(context, problem) if isinstance(problem, PackageProblem) else _of_spec(context, problem)
    )
    return Outcome("inputs", list(findings), {"tests": len(context.tests)})


def _of_spec(context: Context, problem: AuthoredProblem) -> Iterator[Finding]:
    """Building refuses an invalid input, so what is left to ask is whether anything is ever refused."""
    if not (problem.rules or problem.validator or problem.function):
        mend = "Name a program that checks one input under `validator:`."
        yield context.finding("warning", "validator", "Nothing checks that the inputs are valid.", mend)
        return
    try:
        problem.validate(_JUNK)
    except InvalidInput:
        return
    mend = "Make it exit with a status other than 0 and 42 for an input that breaks the statement."
    yield context.finding("error", "validator", "The validator accepts junk as an input.", mend)


def _of_package(context: Context, package: PackageProblem) -> Iterator[Finding]:
    if package.parts.keys() == {"sample"}:
        yield context.finding("warning", "", "The samples are the only tests.", "Add some to data/secret/.")
    for name, source in package.input_validators.items():
        if not isinstance(source, Source):
            yield Finding("note", f"Not run: it {source.reason}.", str(package.path / name))
    if not any(isinstance(source, Source) for source in package.input_validators.values()):
        mend = "Add one to input_validators/, in a language that the judge runs."
        yield context.finding("warning", "", "No input validator has checked the inputs.", mend)
        return
    settings = {case.name: case.settings for part in package.parts.values() for case in part.cases}
    invalid = (
        Finding(
            "error", fault, str(package.path / f"data/{test.name}.in"), "Mend the input or the validator."
        )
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
    for draft in chain(sample_drafts(problem), group_drafts(problem)):
        count += 1
        if digest_of(draft.input) not in built:
            mend = "Seed every random choice from the generator's last argument, and never from the clock."
            unstable[str(draft.place)] = finding_of(draft.error("Made again, this input is different.", mend))
    return Outcome("generation", list(unstable.values()), {"inputs made again": count})


def check_bounds(context: Context) -> Outcome:
    rules = context.problem.rules
    assert rules
    reached: dict[str, set[int]] = {}
    tiles: set[str] = set()
    solvable: set[bool] = set()
    for test in context.tests:
        maze = parse(rules, test.input().decode())
        for name, value, _ in _measures(rules, maze):
            reached.setdefault(name, set()).add(value)
        tiles.update(*maze.rows)
        solvable.add(test.answer().splitlines()[-1].split() != rules.missing.encode().split())

    gaps: list[tuple[Literal["error", "warning"], str]] = []
    for name, _, (least, most) in _measures(rules, maze):
        if most not in reached[name]:
            gaps.append(("error", f"the most {name}, {most:,}: they stop at {max(reached[name]):,}"))
        if least is not None and least not in reached[name]:
            gaps.append(("warning", f"the fewest {name}, {least:,}: they start at {min(reached[name]):,}"))
    absent = [tile for tile in rules.tiles if tile not in tiles]
    gaps += [("warning", f"{tile_name(tile)} written {rules.symbols[tile]}") for tile in absent]
    if True not in solvable:
        gaps.append(("error", "a route"))
    if False not in solvable and not rules.always_solvable:
        gaps.append(("warning", "a goal that cannot be reached"))
    mend = "Add such a test to a group, or narrow the rules under `grid:`."
    findings = [context.finding(severity, "groups", f"No test has {gap}.", mend) for severity, gap in gaps]
    return Outcome("bounds", findings, {f"most {name}": max(reached[name]) for name in ("rows", "columns")})


def _measures(rules: Rules, maze: Maze) -> Iterator[tuple[str, int, tuple[int | None, int]]]:
    """Each quantity that the statement bounds: its name, its value here, and its bounds."""
    yield "rows", maze.height, rules.row_range
    yield "columns", maze.width, rules.column_range
    yield "cells", maze.area, (None, rules.row_range[1] * rules.column_range[1])
    yield "breaks", maze.breaks, rules.break_range
    yield "checkpoints", "".join(maze.rows).count(CHECKPOINT), (None, rules.checkpoints)
