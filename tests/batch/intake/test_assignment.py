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


def test_every_key(folder):
    text = """\
problems: [grid-markers]
languages: [Python, c++]
starter: starter/
opens: 2027-03-01 09:00Z
due: 2027-03-08T23:59:00+01:00
late: {percent_per_day: 10, days: 3}
missing: zero
minutes: 60
feedback: samples
scoreboard: icpc
seed: 4711
"""
    course = folder({"a.yaml": text, "starter/a.py": ""})
    read = read_assignment(course / "a.yaml")
    assert (read.languages, read.starter) == (("python", "cpp"), course / "starter")
    assert (read.due - read.opens).total_seconds() == ((7 * 24 + 13) * 60 + 59) * 60
    assert (read.late.days, read.missing, read.policy().feedback) == (3, "zero", "samples")
    assert (read.minutes, read.scoreboard, read.seed) == (60, "icpc", 4711)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("due: 2027-03-08 23:59", "no time zone"),
        ("due: 03/08/2027", "takes a time"),
        ("languages: [pyton]", "Did you mean"),
        ("starter: nowhere", "no file or folder"),
    ],
)
def test_an_unclear_value_is_refused(folder, line, message):
    with pytest.raises(SpecError, match=f"(?s):2: .*{message}"):
        read_assignment(folder({"a.yaml": f"problems: [grid-markers]\n{line}\n"}) / "a.yaml")
