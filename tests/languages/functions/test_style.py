from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.languages.catalog import languages
from judge.languages.functions.driver import with_driver
from judge.languages.functions.style import find_function
from judge.languages.program import CompileError
from judge.languages.source import Source
from judge.values.signature import parse_signature

SIGNATURE = parse_signature("solution(maps: int[][]) -> int")
CASES = [
    pytest.param(language, style, code, id=f"{language} {style}: {name}")
    for language, styles in yaml.safe_load(Path(__file__).with_name("styles.yaml").read_bytes()).items()
    for style, cases in styles.items()
    for name, code in cases.items()
]


def source_of(language, code):
    return Source(language, {"maze" + languages()[language].extensions[0]: code.encode()})


def style_of(language, code):
    function = find_function(source_of(language, code), SIGNATURE)
    return "program" if function is None else "misnamed" if function.misnamed else "function"


@pytest.mark.parametrize(("language", "style", "code"), CASES)
def test_style(language, style, code):
    assert style_of(language, code) == style


@pytest.mark.parametrize(("language", "style", "code"), CASES)
def test_line_ends_and_comments_change_nothing(language, style, code):
    comment = f"{languages()[language].comment} don't: def solution(maps) {{ input() scanf stdin main( \"\n"
    commented = comment + code.removeprefix("\ufeff") + "\n" + comment
    for line_end in "\n", "\r\n", "\r":
        assert style_of(language, line_end.join(commented.splitlines())) == style


PIECES = [
    *"\"'`(){}[]\\#;=,\n\t",
    *["/*", "*/", "//", '"""', "=>", "def ", "class Solution", "impl Solution", "func ", "fn ", "function "],
    *["solution", "main", "lambda", "input(", "print(", "private ", "export ", "package ", "é", " ", "    "],
]


@settings(max_examples=300)
@given(st.sampled_from(list(languages())), st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_a_program_a_compile_error_or_keeps_its_lines(language, code):
    source = source_of(language, code)
    function = find_function(source, SIGNATURE)
    try:
        driven = function and with_driver(source, SIGNATURE, function)
    except CompileError as error:
        assert "is not the function that is asked for" in error.messages
        return
    if driven:
        (own,) = (text.decode() for name, text in driven.files.items() if "gridjudge" not in name.lower())
        before, after = code.split("\n"), own.split("\n")
        assert [line.count("solution") for line in before] == [
            line.count("solution") for line in after[: len(before)]
        ]
