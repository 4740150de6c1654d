"""Chooses a spec's domain. Everything above the spec loader knows only the Domain interface."""

from typing import Any

import msgspec

from judge.domains.interface import Domain
from judge.domains.routes.conflicts import idle_keys
from judge.domains.routes.domain import RouteDomain
from judge.domains.routes.rules import Rules
from judge.problem.spec.keys import Spec
from judge.problem.spec.typed_keys import TypedSpec, trusts_only_generator
from judge.values.signature import parse_signature


def domain_of(spec: Spec) -> Domain[Any] | None:
    """Returns None for a spec that does not describe its inputs. Raises SpecError with no file."""
    if isinstance(spec, TypedSpec) and spec.input:
        from judge.domains.typed.closed import ClosedDomain
        from judge.domains.typed.domain import typed_domain

        domain = typed_domain(spec.input, spec.require, spec.where, _result_type(spec))
        return ClosedDomain(domain.record, domain.result_type) if trusts_only_generator(spec) else domain
    return RouteDomain(spec.grid) if spec.grid else None


def _result_type(spec: Spec) -> str:
    try:
        return parse_signature(spec.function, spec.result).result_type if spec.function else ""
    except ValueError:  # reading the function reports this, with its line
        return ""


def written_rules(rules: Rules) -> dict[str, Any]:
    """Returns grid rules as a spec states them: without defaults, or inherited keys that have no effect."""
    written: dict[str, Any] = msgspec.to_builtins(rules)
    for key, _ in idle_keys(rules, Rules()):
        outer, _, inner = key.rpartition(".")
        (written[outer] if outer else written).pop(inner)
    defaults = msgspec.to_builtins(Rules())
    return {key: value for key, value in written.items() if value != defaults[key] or key == "form"}
