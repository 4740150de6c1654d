"""Feedback on real gradings of programs that try to carry a hidden test out."""

import pytest

SPEC = """\
title: Echo
statement: Print the word.
samples:
  - {input: "hello", answer: "hello"}
groups:
  - name: hidden
    points: 100
    tests:
      - {input: "zebrawood", answer: "zebrawood"}
"""
SMUGGLERS = {
    "by-output": "print(word, word)",
    "by-stderr": "print(word, file=sys.stderr)",
    "by-exception": "raise ValueError(word)",
    "by-exception-name": "raise type(word, (Exception,), {})()",
    "by-exit": "sys.exit(word)",
    "by-denied-path": "open('/' + word, 'w')",
}


@pytest.fixture
def graded(judge, tmp_path):
    (tmp_path / "echo.yaml").write_text(SPEC)
    (tmp_path / "class").mkdir()
    for name, smuggle in SMUGGLERS.items():
        source = f"import sys\nword = input()\nif word == 'hello':\n    print(word)\nelse:\n    {smuggle}\n"
        (tmp_path / "class" / f"{name}.py").write_text(source)
    for name in ["first-twin", "second-twin"]:
        (tmp_path / "class" / f"{name}.py").write_text("print(1 / 0)\n")
    done = judge("grade", "class", "--problem", "echo.yaml", "--out", "out")
    assert done.returncode == 0, done.stderr
    return tmp_path / "out"


def test_no_page_holds_the_hidden_test_or_anothers_name(graded):
    pages = {path.stem: path.read_text("utf-8") for path in (graded / "feedback").iterdir()}
    assert len(pages) == len(SMUGGLERS) + 2
    assert [name for name, page in pages.items() if "zebrawood" in page] == []
    assert "zebrawood" in (graded / "report.html").read_text("utf-8")
    assert "ZeroDivisionError" in pages["second-twin"]
    assert "first-twin" not in pages["second-twin"]
    assert "second-twin" not in pages["first-twin"]
