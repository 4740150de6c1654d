"""Well-known problems in the text formats of their own judges. Each needs only a short spec and a model."""

from pathlib import Path

import pytest

import judge
from judge.problem.catalog import load_problem

PROBLEMS = Path(__file__).parents[2] / "fixtures/judges"
BUGS = {
    "corn-maze": ("if g[q].isalpha()", "if False"),
    "dungeon-master": ("(1, -1)", "(1,)"),
    "fire": ("> time", ">= time"),
    "marble-escape": ("x > y", "x < y"),
    "range-sums": ("k <= n", "k < n"),
}


@pytest.mark.parametrize("name", BUGS)
def test_a_short_spec_has_a_sample(name):
    spec = PROBLEMS / f"{name}.yaml"
    assert len(spec.read_text().splitlines()) <= 15
    assert load_problem(str(spec)).samples()


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", BUGS)
def test_a_bug_gets_a_small_counterexample_with_a_picture(name, tmp_path):
    wrong = tmp_path / "wrong.py"
    wrong.write_text((PROBLEMS / f"{name}.py").read_text().replace(*BUGS[name], 1))
    result = judge.run(str(PROBLEMS / f"{name}.yaml"), wrong)
    assert result.verdict == "WA"
    assert len(result.counterexample.input) < 50 and result.counterexample.picture


def test_the_largest_dungeon_has_every_level():
    domain = load_problem(str(PROBLEMS / "dungeon-master.yaml")).domain
    assert domain.generate(domain.default_groups()[-1][2][0], "largest")[1].size == 30**3
