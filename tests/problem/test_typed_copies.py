"""A typed problem outside its own folder: as a handout, and as an ICPC package."""

import subprocess
import sys

import pytest

import judge
from judge.problem.catalog import load_problem
from judge.report.handout import write_handout
from judge.verify.export_submissions import export_problem

SPEC = """\
function: "total(nums: int[]) -> int"
model: model.py
submissions: wrong
input:
  - n: 1..50
  - nums: {array: n, of: -9..9}
require: ["sum(nums) != 7"]
samples: [{args: {nums: [1, -2]}}]
groups:
  - {name: short, points: 30, where: {n: 1..3}, tests: [{size: 1-3, count: 3}]}
  - {name: long, points: 70, tests: [{size: 20-30, count: 3}]}
"""
MODEL = "def total(nums):\n    return sum(nums)  # the secret model\n"
WRONG = "# mistake: A secret mistake.\ndef total(nums):\n    return sum(nums[:3])\n"
PROGRAM = "input()\nprint(sum(map(int, input().split()[:{}])))\n"


@pytest.fixture
def spec(tmp_path):
    (tmp_path / "own/wrong").mkdir(parents=True)
    for name, text in {"total.yaml": SPEC, "model.py": MODEL, "wrong/first-three.py": WRONG}.items():
        (tmp_path / "own" / name).write_text(text)
    return tmp_path / "own/total.yaml"


def test_a_handout_judges_the_samples_and_holds_no_secret(spec, tmp_path):
    (tmp_path / "own/week.yaml").write_text("problems: [total.yaml]\nlanguages: [python]\n")
    write_handout(tmp_path / "own/week.yaml", tmp_path / "out")
    assert [it for it in (tmp_path / "out").rglob("*.*") if b"secret m" in it.read_bytes()] == []
    (copy,) = (tmp_path / "out").rglob("total.yaml")
    assert {test.input() for it in load_problem(str(copy)).groups() for test in it.tests} == {b"2\n1 -2\n"}
    assert judge.run(str(copy), spec.with_name("model.py")).verdict == "AC"
    (tmp_path / "mine.py").write_text("def total(nums):\n    return 5\n")
    assert judge.run(str(copy), tmp_path / "mine.py").failure.call.input == "nums = [1, -2]"


def test_an_exported_package_keeps_the_scores_and_the_validator(spec, tmp_path):
    package = tmp_path / "package"
    export_problem(str(spec), package)
    for items, score in (50, 100), (3, 30):
        (tmp_path / "mine.py").write_text(PROGRAM.format(items))
        assert judge.run(str(package), tmp_path / "mine.py").score == score
    (validator,) = package.glob("input_validators/**/*.py")
    for text, status in ("2\n1 -2\n", 42), ("2\n1 10\n", 43), ("2\n3 4\n", 43), ("3\n1 2\n", 43):
        done = subprocess.run([sys.executable, "-I", validator], input=text.encode(), capture_output=True)
        assert done.returncode == status, done.stderr
