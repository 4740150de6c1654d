import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.languages.catalog import languages
from judge.report import highlight
from judge.report.highlight import MAX_LINE_CHARACTERS, highlighted
from judge.report.text import printable

PIECES = [*"\n\r\t\\\"'`#&<>(){}x1 é\x0c\u2028", "\r\n", '"""', "/*", "*/", "//", "if", "</noscript>", "&lt;"]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(highlight, "cache_folder", lambda: tmp_path)
    return tmp_path / "highlighted"


def tokens(html):
    return [f"{kind}:{unescape(text)}" for kind, text in re.findall(r"<i class=(\w)>(.*?)</i>", html)]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.sampled_from(list(languages())))
def test_each_line_keeps_its_text_and_stays_text(text, language):
    lines = re.findall(r'<span class="line">(.*)\n</span>', str(highlighted(text.encode(), language)))
    bare = [re.sub(r"<i class=\w>([^<]*)</i>", r"\1", line) for line in lines]
    assert "<" not in "".join(bare)
    assert list(map(unescape, bare)) == printable(text).removesuffix("\n").split("\n")


def test_tokens_are_coloured_and_lines_marked():
    html = highlighted(b"\xef\xbb\xbfif 10: # if\r\n'''a\r\nif'''", "python", [2])
    assert tokens(html) == ["k:if", "n:10", "c:# if", "s:'''a", "s:if'''"]
    assert re.findall(r'class="(line.*?)"', html) == ["line", "line marked", "line"]


def test_a_long_line_or_an_unknown_language_is_shown_plain():
    assert not tokens(highlighted(b"if " * MAX_LINE_CHARACTERS, "python"))
    assert highlighted(b"if <", "cobol") == '<span class="line">if &lt;\n</span>'


def test_code_is_lexed_once_unless_its_cache_is_damaged(cache, monkeypatch):
    first = highlighted(b"if x:\n  pass\n", "python")
    with monkeypatch.context() as patch:
        patch.delattr(highlight, "_lexer")
        assert highlighted(b"if x:\n  pass\n", "python") == first
    (file,) = cache.iterdir()
    file.write_text("<i class=k>if")
    assert highlighted(b"if x:\n  pass\n", "python") == first
