"""`where` narrows an input's bounds, and leaves its layout as it is."""

import pytest

from judge.problem.catalog import load_problem


@pytest.mark.parametrize(
    ("string", "narrowed"), [("{string: 0..9, of: ab}", "2..2"), ('{string: 2, of: "ab "}', "ab")]
)
def test_strings_keep_their_own_lines_when_narrowed_to_words(string, narrowed, tmp_path):
    (tmp_path / "model.py").write_text("print(1)\n")
    (tmp_path / "words.yaml").write_text(
        f"model: model.py\ninput:\n  - n: 3..3\n  - words: {{array: n, of: {string}}}\n"
        f"groups: [{{name: all, points: 1, where: {{words: {narrowed}}}, tests: [{{size: max}}]}}]\n"
    )

    [test] = load_problem(str(tmp_path / "words.yaml")).groups()[-1].tests

    assert [len(line) for line in test.input().splitlines()] == [1, 2, 2, 2]
