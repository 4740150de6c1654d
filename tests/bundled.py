"""The bundled problems, for tests that go through all of them."""

import pytest

from judge.problem.catalog import load_problem
from judge.problem.locate import BUNDLED_PROBLEMS, specs_in

_SPECS = specs_in([BUNDLED_PROBLEMS])
IDS = sorted(_SPECS)
ROUTE_IDS = [id for id in IDS if load_problem(str(_SPECS[id])).rules]
TYPED_IDS = [id for id in IDS if id not in ROUTE_IDS]
QUICK_IDS = ["maze-escape"]


def exhaustive_unless_quick(id, value=None):
    """Returns a test's parameter, by default the id. `make test` has time to build only a few problems."""
    return pytest.param(value or id, marks=[] if id in QUICK_IDS else [pytest.mark.exhaustive])
