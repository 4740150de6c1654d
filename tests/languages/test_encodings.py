from pathlib import Path

import pytest

import judge as api
from judge.judging import judge
from judge.languages.source import Source
from judge.problem.catalog import load_problem

SUM = Path(__file__).with_name("sum.yaml")
WITH_FILES = SUM.read_text().partition("    tests:")[0] + "    tests: [{files: '*.in'}]"


@pytest.fixture(scope="module")
def problem():
    return load_problem(str(SUM))


ADD = "# Adds two numbers. {}\r\nprint(sum(map(int, input().split())))\r\n"
NEEDS_A_BLOCK = "print(sum(map(int, input().split())) + ord('█') - 0x2588)\n"
RTF = rb"""{\rtf1\ansi\ansicpg1252{\fonttbl\f0\fswiss Helvetica;}
\f0\fs24 if \{1\}:\
\tab print(sum(map(int, input().split(\'93 \'94))))\par
}"""
ADD_IN_C = (
    '#include <stdio.h>\nint main() {{ int a, b; scanf("%d %d", &a, &b);\n// {}\na += b;\nprintf("%d", a); }}'
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.py", ADD.format("").encode("utf-16")),
        ("a.py", ADD.format("").encode("utf-16-be")),
        ("a.py", ADD.format("Größe der Summe").encode("cp1252")),
        ("a.py", ADD.format("두 수를 더한다").encode("cp949")),
        ("a.py", "if 1:\n\xa0\xa0print(sum(map(int,\u200b input().split())) * ord('\xa0') // 160)".encode()),
        ("a.py", RTF),
        ("a.py", ADD.format("").encode() + b"\x1a"),
        ("a.py", (ADD.format("") + "\x1a\r\n").encode("utf-16")),
        ("a.c", ADD_IN_C.format("").encode() + b"\x1a\x1a"),
        ("a.py", ("#!/bin/python\r\n# -*- coding: cp437 -*-\r\n" + NEEDS_A_BLOCK).encode("cp437")),
        ("a.py", ("# coding: cp437\n" + NEEDS_A_BLOCK).encode()),  # saved again as UTF-8
        ("a.py", ("# coding: utf-8\n" + ADD.format("Größe")).encode("cp1252")),
        ("a.py", ("# coding: none-such\n" + ADD.format("Größe")).encode("cp1252")),
        ("a.c", ADD_IN_C.format("合計の表").encode("shift_jis")),  # its last byte is a backslash
        ("a.c", ADD_IN_C.format("").replace("int ", "int\xa0").encode()),
    ],
)
def test_a_file_as_an_editor_saved_it_is_accepted(name, content, problem, sandbox):
    source = Source("c" if name.endswith(".c") else "python", {name: content})
    assert judge(problem, source, sandbox, explain=False).verdict == "AC"


@pytest.mark.parametrize(
    "saved",
    [lambda text: text.encode("utf-16"), lambda text: text.encode() + b"\x1a"],
    ids=["UTF-16", "Ctrl-Z"],
)
def test_test_data_is_read_as_an_editor_saved_it(tmp_path, saved):
    (tmp_path / "1.in").write_bytes(saved("3 4\r\n"))
    (tmp_path / "1.ans").write_bytes(saved("7\r\n"))
    (tmp_path / "p.yaml").write_text(WITH_FILES)
    test = load_problem(str(tmp_path / "p.yaml")).groups()[-1].tests[0]
    assert (test.input(), test.answer()) == (b"3 4\n", b"7\n")


def test_a_guessed_code_page_never_gives_a_zero(tmp_path):
    (folder := tmp_path / "submissions").mkdir()
    (folder / "literal.py").write_bytes(NEEDS_A_BLOCK.encode("cp437"))
    (folder / "comment.py").write_bytes("print(0)  # █".encode("cp437"))

    def results(**options):
        batch = api.grade(folder, SUM, out=tmp_path / "out", explain=False, jobs=1, **options)
        return {entry.person.author: entry.result for entry in batch.entries}

    guessed = results()
    assert (guessed["comment"].score, guessed["comment"].notes) == (0, [])
    assert guessed["literal"].score is None
    assert "--encoding" in guessed["literal"].error
    assert "literal.py is not saved as UTF-8" in guessed["literal"].notes[0]
    assert results(encoding="cp437")["literal"].score == 100


def test_a_failure_on_test_data_in_a_guessed_code_page_says_so(tmp_path, sandbox):
    (tmp_path / "1.in").write_bytes(b"3 4\n")
    (tmp_path / "1.ans").write_bytes("sept, précisément\n".encode("cp1252"))
    (tmp_path / "p.yaml").write_text(WITH_FILES)
    source = Source("python", {"a.py": ADD.format("").encode()})
    result = judge(load_problem(str(tmp_path / "p.yaml")), source, sandbox, explain=False)
    assert "code page was guessed" in result.failure.about
