"""Chooses a spec's domain. Everything above the spec loader knows only the Domain interface."""

from typing import Any

from judge.domains.interface import Domain
from judge.domains.routes.domain import RouteDomain
from judge.problem.spec.keys import Spec


def domain_of(spec: Spec) -> Domain[Any] | None:
    """Returns None for a spec that does not describe its inputs."""
    return RouteDomain(spec.grid) if spec.grid else None
