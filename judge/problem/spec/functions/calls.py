"""Offers a spec as a function or a class: an input becomes calls, and their results become an output."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, Protocol

from msgspec import Struct

from judge.domains.routes import calls as routes
from judge.domains.routes import from_calls
from judge.domains.routes.rules import Rules
from judge.domains.routes.text import parse
from judge.errors import SpecError
from judge.problem.checkers.values import Values
from judge.problem.spec.definition import Definition
from judge.problem.spec.functions.token_calls import TokenCalls
from judge.problem.spec.keys import CheckerSpec, ToleranceSpec
from judge.values.compare import DOUBLE_TOLERANCE, Comparison
from judge.values.display import show_call
from judge.values.signature import Call, Signature, parse_class, parse_signature
from judge.values.text import from_text, has_rows, lines_of, to_text
from judge.values.tokens import ACCEPTED, Tokens, wrong
from judge.values.types import VOID, is_list, overflow_in, scalar_of
from judge.verdict import Check, Verdict


class GridFunction(Struct, frozen=True):
    """A function for a route problem. Several routes may be right, so the rules check its output."""

    signature: Signature
    rules: Rules

    def calls(self, input: bytes) -> list[Call]:
        maze = parse(self.rules, input.decode())
        return [Call(self.signature.name, routes.arguments(self.rules, maze, self.signature.parameters))]

    def input_of(self, calls: Sequence[Call]) -> bytes:
        return from_calls.input_of(self.rules, self.signature.parameters, calls[0].arguments).encode()

    def expected(self, input: bytes, calls: Sequence[Call], answer: bytes) -> list[Any]:
        return [from_calls.returned(self.rules, parse(self.rules, input.decode()), answer.decode())]

    def output(self, input: bytes, calls: Sequence[Call], results: Sequence[Any]) -> bytes:
        return routes.output(self.rules, parse(self.rules, input.decode()), results[0]).encode(
            errors="replace"
        )

    def check(self, calls: Sequence[Call], answer: bytes, results: Sequence[Any]) -> Check | None:
        return None


class CallFormat(Protocol):
    """How an input is written as calls. Its methods raise ValueError with the reason."""

    @property
    def may_overflow(self) -> bool:
        """Whether a valid input may have a number that is too large for its parameter."""

    def calls(self, input: bytes) -> list[Call]: ...
    def input_of(self, calls: Sequence[Call]) -> bytes: ...


class ValueFunction(Struct, frozen=True):
    """A function or a class whose answer is the text of its results, as `values/text.py` writes them.

    For a class they follow one another, and a table comes after a line with its number of rows.
    """

    signature: Signature
    comparison: Comparison | None  # None: the spec's checker judges the text
    format: CallFormat

    def calls(self, input: bytes) -> list[Call]:
        return self.format.calls(input)

    def input_of(self, calls: Sequence[Call]) -> bytes:
        return self.format.input_of(calls)

    def expected(self, input: bytes, calls: Sequence[Call], answer: bytes) -> list[Any]:
        return self.results(calls, answer)

    def output(self, input: bytes, calls: Sequence[Call], results: Sequence[Any]) -> bytes:
        pieces = []
        for type, result in zip(self._types(calls), results, strict=True):
            if self.signature.methods and has_rows(type):
                pieces.append(f"{len(result)}\n")
            pieces.append(to_text(type, result))
        return "".join(pieces).encode(errors="replace")

    def results(self, calls: Sequence[Call], output: bytes) -> list[Any]:
        """Undoes `output`. Raises ValueError if the text does not hold these calls' results."""
        text = output.decode(errors="replace")
        if not self.signature.methods:
            return [from_text(self.signature.result_type, text)]
        lines, results = iter(lines_of(text)), []
        for type in self._types(calls):
            count = int(next(lines, "")) if has_rows(type) else int(type != VOID)
            own = [line + "\n" for line in islice(lines, count)]
            if len(own) < count:
                raise ValueError("it ends before the last result")
            results.append(None if type == VOID else from_text(type, "".join(own)))
        if any(map(str.strip, lines)):
            raise ValueError("it goes on after the last result")
        return results

    def check(self, calls: Sequence[Call], answer: bytes, results: Sequence[Any]) -> Check | None:
        if self.comparison is None:
            return None
        if isinstance(results[0], str) and f"{results[0]}\n".encode(errors="replace") == answer:
            return ACCEPTED  # reading the answer would drop the spaces at its end
        try:
            expected = self.results(calls, answer)
        except ValueError:
            return None
        for index, type in enumerate(self._types(calls)):
            if difference := self.comparison.difference(type, expected[index], results[index]):
                if overflow_in(type, expected[index]):  # most languages cannot return it
                    return Check(Verdict.JE, f"The answer does not fit {type}. The spec needs a wider type.")
                call = f"Call {index + 1}, {show_call(calls[index]):.60}: " if self.signature.methods else ""
                return wrong(call + difference)
        return ACCEPTED

    def overflow(self, input: bytes) -> str:
        """Names an argument that is too large for its parameter, if there is one."""
        parameters = {each.name: each.parameters for each in self.signature.callables}
        for call in self.calls(input) if self.format.may_overflow else ():
            for (name, type), argument in zip(parameters[call.name], call.arguments, strict=True):
                if number := overflow_in(type, argument):
                    return f"the number {number} in {name} does not fit the type {type}"
        return ""

    def _types(self, calls: Sequence[Call]) -> list[str]:
        types = {each.name: each.result_type for each in self.signature.callables}
        return [types[call.name] for call in calls]


def function_of(definition: Definition) -> GridFunction | ValueFunction | None:
    """Returns the spec's function or class, if it has one. Raises SpecError."""
    signature = signature_of(definition)
    if rules := definition.spec.grid:
        return GridFunction(_grid_signature(definition, rules, signature), rules)
    comparison = comparison_of(definition, signature)
    return ValueFunction(signature, comparison, _format_of(definition, signature)) if signature else None


def _format_of(definition: Definition, signature: Signature) -> CallFormat:
    if definition.domain is None:
        return TokenCalls(signature)
    from judge.domains.typed.arguments import TypedCalls
    from judge.domains.typed.domain import TypedDomain

    assert isinstance(definition.domain, TypedDomain)
    calls = TypedCalls(definition.domain.record, signature)
    try:
        calls.check()
    except SpecError as error:
        raise definition.error(
            ["class" if signature.methods else "function"], error.message, error.hint
        ) from None
    return calls


def signature_of(definition: Definition) -> Signature | None:
    """Returns the signature that the spec states, if any. Raises SpecError."""
    spec = definition.spec
    if spec.class_ and spec.function:
        raise definition.error(["class"], "A problem has a `function` or a `class`, not both.")
    if spec.class_ and spec.grid:
        raise definition.error(["class"], "Grid rules take a `function`, not a `class`.")
    if spec.result and not spec.function:
        raise definition.error(["result"], "`result` names a parameter, and there is no `function`.")
    try:
        if spec.class_:
            return parse_class(spec.class_)
        return parse_signature(spec.function, spec.result) if spec.function else None
    except ValueError as error:
        key = "class" if spec.class_ else "function"
        raise definition.error([key], f"This is not a signature: {error}.") from None


def comparison_of(definition: Definition, signature: Signature | None) -> Comparison | None:
    """Returns how the spec's `checker` compares results, or None if it checks their text.

    Raises SpecError.
    """
    stated = definition.spec.checker
    type = signature.result_type if signature else VOID
    if stated == "any-order" or stated == "any-order-deep":
        if not is_list(type) or type == "TreeNode":
            message = f"`{stated}` needs a `function` whose result is an array or a ListNode."
            raise definition.error(["checker"], message, "For whole programs, `unordered-lines` may serve.")
        return Comparison(stated)
    if isinstance(stated, ToleranceSpec):
        return Comparison(tolerance=stated.tolerance)
    if isinstance(stated, CheckerSpec) or (stated == "tokens" and has_rows(type)):
        return None
    if stated == "unordered-lines":
        return Comparison("any-order") if has_rows(type) else None
    return Comparison()


def value_checker(definition: Definition, function: ValueFunction) -> Values | Tokens | None:
    """Returns the checker for whole programs, if the signature decides it and the spec names no other."""
    signature, stated = function.signature, definition.spec.checker
    if function.comparison is None or stated not in (None, "any-order", "any-order-deep"):
        return None
    has_doubles = any(scalar_of(each.result_type) == "double" for each in signature.callables)
    if signature.methods:
        tolerance = DOUBLE_TOLERANCE if has_doubles else None
        return Tokens(absolute_tolerance=tolerance, relative_tolerance=tolerance)
    if stated or has_doubles or definition.domain:
        return Values(signature.result_type, function.comparison)
    return None


def _grid_signature(definition: Definition, rules: Rules, stated: Signature | None) -> Signature:
    if stated:
        owner = definition.owner("function")
        reason = routes.misfit(rules, stated.parameters, stated.returns)
        if reason and owner is definition:
            raise definition.error(["function"], f"This signature does not fit the rules: {reason}.")
        # An inherited name such as shortestPath would be wrong for a function that counts routes.
        if not reason and owner.spec.grid and owner.spec.grid.answer == rules.answer:
            return stated
    return parse_signature(routes.default_signature(rules))
