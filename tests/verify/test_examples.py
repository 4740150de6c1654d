"""A package's submissions against their folders."""

from pathlib import Path

import pytest

RIGHT = "print(2 * int(input()))"
WRONG = "print(abs(2 * int(input())))"
WRONG_THEN_CRASHING = "n = int(input())\nassert n > 0\nprint(2)"
NEW = "problem_format_version: 2025-09\n"


@pytest.fixture
def package(write, tmp_path):
    def write_package(submissions, files=None):
        base = {"problem.yaml": "", ".timelimit": "1", "submissions/accepted/right.py": RIGHT}
        base["input_validators/v.py"] = "int(input())\nexit(42)"
        for name, number in ("sample/1", 1), ("secret/1", 2), ("secret/2", -3):
            base |= {f"data/{name}.in": f"{number}\n", f"data/{name}.ans": f"{2 * number}\n"}
        base |= {f"submissions/{name}": text for name, text in submissions.items()}
        write({f"p/{name}": text for name, text in (base | (files or {})).items()})
        return tmp_path / "p"

    return write_package


def misfiled(findings):
    return {
        "/".join(Path(finding.where).parts[-2:]): finding.what for finding in findings.get("submissions", [])
    }


def test_legacy_folders(package, found):
    submissions = {
        "accepted/wrong.py": WRONG,
        "accepted/other.hs": "",
        "wrong_answer/wrong.py": WRONG,
        "wrong_answer/both.py": WRONG_THEN_CRASHING,
        "wrong_answer/right.py": RIGHT,
        "run_time_error/both.py": WRONG_THEN_CRASHING,
        "time_limit_exceeded/wrong.py": WRONG,
        "drafts/wrong.py": WRONG,
    }
    errors = misfiled(found(package(submissions)))
    assert errors.keys() == {"accepted/wrong.py", "wrong_answer/right.py", "time_limit_exceeded/wrong.py"}
    assert errors["accepted/wrong.py"] == "It gets WA on secret/2, where only AC is permitted."
    assert misfiled(found(package({}), "warning")).keys() == {"run_time_error/both.py"}


def test_2025_demands(package, found):
    demands = """\
mixed/*:
  authors: Nobody
mixed/{fits,misfits}.py:
  secret/1: {permitted: [AC]}
  secret/2: {required: [WA]}
  message: Expected
mixed/scores.py: {score: [10, 20]}
mixed/silent.py: {message: never said}
"""
    submissions = {"mixed/fits.py": WRONG, "mixed/misfits.py": RIGHT, "mixed/scores.py": RIGHT}
    submissions |= {"mixed/silent.py": WRONG, "wrong_answer/both.py": WRONG_THEN_CRASHING}
    errors = misfiled(found(package(submissions | {"submissions.yaml": demands}, {"problem.yaml": NEW})))
    assert errors.keys() == {"mixed/misfits.py", "mixed/scores.py", "mixed/silent.py", "wrong_answer/both.py"}


def test_an_input_that_a_validator_rejects_under_its_groups_flags(package, found):
    validator = "import sys\nexit(42 if int(input()) >= int(sys.argv[1]) else 43)"
    files = {"input_validators/v.py": validator, "data/testdata.yaml": "input_validator_flags: 0"}
    assert [Path(finding.where).name for finding in found(package({}, files))["inputs"]] == ["2.in"]


def test_a_validator_that_rejects_the_samples_answer(package, found):
    files = {"problem.yaml": "validation: custom", "output_validators/v.py": "exit(43)"}
    assert "WA to the expected answer of sample/1" in found(package({}, files))["checker"][0].what
