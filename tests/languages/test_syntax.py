import pytest

import judge
from judge.languages.syntax import MAX_UNTRIED_BYTES, parse

# Python's grammar keeps its levels of indentation in a buffer that this overflows.
DEEP = "".join("\t" * (level // 8) + " " * (level % 8) + 'if "x":\n' for level in range(600))


def test_long_valid_code_is_read_whole():
    root = parse("python", b"x = [" + b"1," * 5 * MAX_UNTRIED_BYTES + b"]\ny = 2\n")
    assert (root.has_error, root.child_count) == (False, 2)


@pytest.mark.parametrize(
    ("language", "code"),
    [
        pytest.param("python", DEEP, id="crash"),
        pytest.param("c", "/*\n" * 30_000, id="quadratic time", marks=pytest.mark.exhaustive),
    ],
)
def test_code_that_a_grammar_cannot_read_is_one_error(language, code):
    root = parse(language, code.encode())
    assert root.has_error
    assert root.end_byte == 1


def test_a_submission_that_crashes_a_grammar_does_not_stop_the_class(tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/deep.py").write_text(DEEP)
    (tmp_path / "class/right.py").write_text("print(2 * int(input()))")
    spec = tmp_path / "double.yaml"
    spec.write_text("groups: [{name: all, points: 100, tests: [{input: 2, answer: 4}]}]")
    batch = judge.grade(tmp_path / "class", str(spec), out=tmp_path / "results", jobs=1)
    assert {it.person.author: it.result.verdict for it in batch.entries} == {"deep": "CE", "right": "AC"}
