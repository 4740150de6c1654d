import pytest

from judge.batch.intake.assignment import read_assignment
from judge.errors import SpecError


@pytest.mark.parametrize(
    "problems", ["{grid-markers: 1, own.yaml: 2.5}", "[grid-markers, {problem: own.yaml, weight: 2.5}]"]
)
def test_ids_paths_and_weights(folder, problems):
    course = folder({"week-3.yaml": f"problems: {problems}", "own.yaml": "extends: grid-markers"})
    assignment = read_assignment(course / "week-3.yaml")
    assert assignment.title == "week-3"
    assert assignment.problems == {"grid-markers": 1, str(course / "own.yaml"): 2.5}


@pytest.mark.parametrize(
    ("problems", "message"),
    [
        ("  grid-marker: 1", r":2: There is no problem 'grid-marker'.\nDid you mean 'grid-markers'"),
        ("  grid-markers: -1", r":2: .*at least 0"),
        ("  - grid-markers\n  - grid-markers", r":3: .*twice"),
        ("  []", "needs a problem"),
    ],
)
def test_faults_have_a_line(folder, problems, message):
    with pytest.raises(SpecError, match=message):
        read_assignment(folder({"a.yaml": f"problems:\n{problems}\n"}) / "a.yaml")
