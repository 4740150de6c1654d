"""Finds faults in a spec whose keys are each well formed. It runs and generates nothing."""

import shlex

from judge.core.yaml.document import Place
from judge.domains.routes.conflicts import conflicts, idle_keys
from judge.domains.routes.generate.recipes import Recipe, misfit, most_cells
from judge.domains.routes.rules import Rules
from judge.problem.spec.definition import Definition
from judge.problem.spec.keys import (
    MAX_TESTS,
    SAMPLES,
    GeneratedTests,
    TestFiles,
    TestSpec,
    WrittenCalls,
    WrittenTest,
)

MAX_TEST_FILE_BYTES = 256 << 20
MAX_GENERATED_CELLS = 100_000_000  # minutes to build, and hundreds of megabytes to keep
_TOO_MANY = f"Here the problem passes the limit of {MAX_TESTS:,} tests."


def lint(definition: Definition) -> None:
    """Raises SpecError at the first fault."""
    spec = definition.spec
    if spec.grid:
        _lint_rules(definition, spec.grid)
    elif not definition.groups:
        raise definition.error(
            ["groups"], "This problem has no tests.", "Give it `input:`, `grid:` rules, or `groups:`."
        )

    if spec.groups and not any(group.points for group in spec.groups):
        raise definition.error(["groups"], "No group has any points.")
    names, cells = [SAMPLES], 0
    if (tests := len(spec.samples)) > MAX_TESTS:
        raise definition.error(["samples"], _TOO_MANY)
    for index, group in enumerate(definition.groups if spec.groups or not spec.grid else ()):
        if group.name.lower() in names:
            message = f"There is already a group called {group.name!r}."
            raise definition.error(["groups", index, "name"], message, "Choose another name.")
        names.append(group.name.lower())
        definition.domain_in(group)
        for position, test in enumerate(group.tests):
            place = definition.place_of(index, position)
            if (tests := tests + _count(definition, place, test)) > MAX_TESTS:
                raise definition.error(place, _TOO_MANY)
            cells += most_cells(spec.grid, test) if spec.grid and isinstance(test, Recipe) else 0
            if cells > MAX_GENERATED_CELLS:
                message = f"Here the generated mazes pass the limit of {MAX_GENERATED_CELLS:,} cells in all."
                raise definition.error(place, message, "Ask for fewer or smaller ones.")


def _lint_rules(definition: Definition, rules: Rules) -> None:
    for key, reason in conflicts(rules):
        raise definition.error(["grid", key], f"These rules make no sense together: {reason}.")
    inherited = definition.parent and definition.parent.spec.grid
    for key, needs in idle_keys(rules, inherited or Rules()):
        place = key.split(".")
        raise definition.error(["grid", *place], f"`{': '.join(place)}` has no effect without {needs}.")
    for key in "checker", "validator":
        if getattr(definition.spec, key) is not None:
            raise definition.error([key], f"Grid rules bring their own {key}.", "Remove this key.")


def _count(definition: Definition, place: Place, test: TestSpec) -> int:
    """Checks a test line, and returns the number of tests that it stands for."""
    spec = definition.spec
    if isinstance(test, WrittenTest | WrittenCalls):
        return 1
    if isinstance(test, TestFiles):
        pairs = definition.matches(test)
        if not pairs:
            message = f"No input file matches {test.files!r}."
            raise definition.error(place, message, f"It counts from {definition.file('groups', '.')}.")
        for path in (path for pair in pairs for path in pair if path):
            if path.stat().st_size > MAX_TEST_FILE_BYTES:
                raise definition.error(place, f"{path} passes the limit of {MAX_TEST_FILE_BYTES >> 20} MiB.")
        return len(pairs)
    if isinstance(test, GeneratedTests):
        if not spec.generator:
            raise definition.error(place, "There is no generator to run.", "Name one with `generator:`.")
        try:
            shlex.split(test.generate)
        except ValueError as error:
            raise definition.error(place, f"These arguments cannot be split: {error}.") from None
    if isinstance(test, Recipe):
        if spec.grid is None:
            message = "Only a problem with `grid:` rules can generate mazes."
            raise definition.error(place, message, "Give this test `input:`, `files:` or `generate:`.")
        # An inherited recipe is adapted to the new rules instead.
        if definition.owner("groups") is definition and (reason := misfit(spec.grid, test)):
            raise definition.error(place, f"This test cannot be made: {reason}.")
    return test.count
