"""Decides which inputs of a spec are valid, and which outputs are right."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from judge.domains.interface import InvalidInput
from judge.errors import SpecError, UsageError
from judge.problem.checkers import check as checkers
from judge.problem.checkers.comparisons import CHECKERS
from judge.problem.interface import Function, WrongSolution
from judge.problem.programs import Programs, SolutionFailed, failure_of, read_program
from judge.problem.spec.definition import Definition
from judge.problem.spec.functions.calls import ValueFunction, function_of, value_checker
from judge.problem.spec.keys import CheckerSpec, ToleranceSpec
from judge.problem.spec.submissions import wrong_solutions
from judge.values.text import has_rows
from judge.values.tokens import Tokens

if TYPE_CHECKING:
    from judge.languages.source import Source
    from judge.sandbox.sandbox import Sandbox
    from judge.verdict import Check


class Reference:
    """A spec's domain and its author's programs. It builds the tests, so it cannot depend on them."""

    def __init__(
        self,
        definition: Definition,
        sandbox: Sandbox | None = None,
        sources: Mapping[str, Source | None] | None = None,
    ) -> None:
        """`sources` gives the author's programs by their keys, in place of the files that the spec names."""
        self._sources = sources
        self.definition = definition
        self.domain = definition.domain
        self.solver = self.domain.solver if self.domain else None
        self.function: Function | None = function_of(definition)
        self.programs = Programs(sandbox, definition.private_paths())

    @cached_property
    def model(self) -> Source | None:
        return self._program("model", self.definition.model)

    @cached_property
    def function_model(self) -> Source | None:
        return self._program("function_model", self.definition.function_model)

    @cached_property
    def generator(self) -> Source | None:
        return self._program("generator", self.definition.programs.get("generator"))

    @cached_property
    def validator(self) -> Source | None:
        return self._program("validator", self.definition.programs.get("validator"))

    @cached_property
    def wrong_solutions(self) -> list[WrongSolution]:
        return wrong_solutions(self.definition.submissions) if self.domain else []

    @cached_property
    def checker(self) -> checkers.Checker | None:
        """The checker, or None if the domain's solver checks outputs."""
        stated = self.definition.spec.checker
        if isinstance(stated, CheckerSpec):
            source = self._program("checker", self.definition.programs["checker"])
            return checkers.Custom(source, stated.protocol) if source else None
        if isinstance(stated, ToleranceSpec):
            return Tokens(absolute_tolerance=stated.tolerance, relative_tolerance=stated.tolerance)
        function = self.function
        if isinstance(function, ValueFunction) and (checker := value_checker(self.definition, function)):
            return checker
        # By its tokens alone, a table would pass however its rows were cut.
        table = function and has_rows(function.signature.result_type)
        return None if self.solver else CHECKERS[stated or ("lines" if table else "tokens")]

    def validate(self, input: bytes) -> Any:
        """Returns the domain's case, or None if there is no domain. Raises InvalidInput."""
        case = self.domain.parse(input.decode(errors="replace")) if self.domain else None
        if self.validator:
            exact = self.domain.render(case).encode() if self.domain else input
            facts = self.programs.run(self.validator, exact)
            if facts.exceeded or facts.status not in (0, 42):
                raise InvalidInput(f"the validator {self.validator.main} refuses it: {failure_of(facts)}")
        if self.function and not self.domain:
            try:
                self.function.calls(input)
            except ValueError as error:
                raise InvalidInput(f"it does not fit {self.function.signature}: {error}") from None
        if overflow := self.overflow(input):
            raise InvalidInput(overflow)
        return case

    def overflow(self, input: bytes) -> str:
        """Names an argument that is too large for its parameter, if there is one."""
        return self.function.overflow(input) if isinstance(self.function, ValueFunction) else ""

    def solve(self, input: bytes) -> bytes:
        """Returns the right answer. Raises UsageError if the input is not valid."""
        try:
            case = self.validate(input)
        except InvalidInput as error:
            raise UsageError(f"This is not a valid input for {self.definition.id}: {error}") from None
        if self.solver:
            return self.solver.solve(case).encode()
        if self.model is None:
            raise UsageError(f"{self.definition.id} has no model solution to answer a new input with.")
        try:
            return self.run_model(self.domain.render(case).encode() if self.domain else input)
        except SolutionFailed as error:
            message = f"The model solution fails on this input: {error}"
            raise UsageError(message, "Check it against the input section of the statement.") from None

    def run_model(self, input: bytes) -> bytes:
        """Returns the model's output, whether it is a function or a program. Raises SolutionFailed."""
        assert self.model
        return self.programs.solve(self.model, self.function, input)

    def check(self, input: bytes, answer: bytes, output: bytes) -> Check:
        if self.checker is not None:
            return checkers.check(self.checker, input, answer, output, self.programs)
        assert self.solver
        return self.solver.check(input, answer, output)

    def _program(self, key: str, path: Path | None) -> Source | None:
        if self._sources is not None:
            return self._sources.get(key)
        try:
            return read_program(path) if path else None
        except SpecError as error:
            raise self.definition.error([key], error.message, error.hint) from None
