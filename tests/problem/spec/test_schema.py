import json

import jsonschema
import pytest
import yaml

from judge.problem.locate import BUNDLED_PROBLEMS
from judge.problem.spec.schema import SCHEMA_FILE, schema_text

VALIDATOR = jsonschema.Draft7Validator(json.loads(SCHEMA_FILE.read_text()))


def test_the_shipped_schema_is_current():
    assert SCHEMA_FILE.read_text() == schema_text(), "run: python -m judge.problem.spec.schema"
    VALIDATOR.check_schema(VALIDATOR.schema)


def test_it_accepts_every_bundled_problem():
    specs = list(BUNDLED_PROBLEMS.glob("*.yaml"))
    assert specs
    for path in specs:
        VALIDATOR.validate(yaml.safe_load(path.read_text()))


@pytest.mark.parametrize(
    "text",
    ["titel: x", "grid: {moves: 5}", "grid: {rows: 9999}", "groups: [{name: a, points: 1, tests: []}]"],
)
def test_it_refuses_what_the_loader_refuses(text):
    assert not VALIDATOR.is_valid(yaml.safe_load(text))
