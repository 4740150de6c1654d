import pytest

from judge.verify.verify import verify

DOUBLING = {
    "problems/doubling.yaml": """\
title: Doubling
statement: Print twice n.
limits: {time_ms: 200, language_factors: false}
generator: ../generator.py
validator: ../validator.py
samples: [{input: "1"}]
groups:
  - {name: plus, points: 30, tests: [{generate: "9", count: 2}]}
  - {name: minus, points: 70, scoring: each, tests: [{input: "-3"}, {input: "0"}]}
""",
    "generator.py": "import sys\nprint(2 + int(sys.argv[2]) % int(sys.argv[1]))\n",
    "validator.py": "int(input())\n",
    "reference/doubling.py": "print(2 * int(input()))\n",
}
CORRIDOR = {
    "problems/corridor.yaml": "title: Corridor\ngrid: {rows: 1, columns: 6, may_be_wall: [start, goal]}\n",
    "reference/corridor.py": 'input()\nrow = input()\nprint(-1 if "#" in row else len(row) - 1)\n',
}


@pytest.fixture
def write(tmp_path):
    def write_all(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            if text is not None:
                (tmp_path / name).write_text(text)

    return write_all


def spec_writer(write, tmp_path, base):
    def write_spec(files=None, more=""):
        """The problem with these files added or changed, and more lines in its spec."""
        spec = next(iter(base))
        changed = base | (files or {})
        write(changed | {spec: changed[spec] + more})
        return str(tmp_path / spec)

    return write_spec


@pytest.fixture
def doubling(write, tmp_path):
    return spec_writer(write, tmp_path, DOUBLING)


@pytest.fixture
def corridor(write, tmp_path):
    return spec_writer(write, tmp_path, CORRIDOR)


@pytest.fixture
def found():
    """Verifies a problem, and gives the findings of one severity under the names of their checks."""

    def run(reference, severity="error", **options):
        [verified] = verify([str(reference)], **options)
        errors = [
            each for outcome in verified.checks for each in outcome.findings if each.severity == "error"
        ]
        assert verified.sound == (not errors)
        by_check = {
            o.check: [each for each in o.findings if each.severity == severity] for o in verified.checks
        }
        return {check: findings for check, findings in by_check.items() if findings}

    return run
