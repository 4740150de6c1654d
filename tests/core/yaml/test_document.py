from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Meta, Struct

from judge.core.yaml.decode import VERBATIM
from judge.core.yaml.document import read_document
from judge.errors import SpecError


class Inner(Struct, frozen=True):
    size: Annotated[int, Meta(ge=1, le=100)] = 1
    wall: str | None = "x"


class Circle(Struct):
    radius: int


class Box(Struct):
    width: int
    height: int = 1


class Outer(Struct):
    answer: Annotated[str, VERBATIM] = ""
    count: int = 0
    share: float = 0
    flag: bool = False
    moves: Literal[4, 8, "knight"] | tuple[tuple[int, int], ...] = 4
    tags: tuple[str, ...] = ()
    costs: dict[str, int] = {}
    shapes: tuple[Circle | Box, ...] = ()
    inner: Inner = Inner()


@pytest.fixture
def read(tmp_path):
    def read(text, base=None):
        path = tmp_path / "file.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_document(path).decode(Outer, base)

    return read


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("answer: NO", "answer", "NO"),
        ("answer: 010", "answer", "010"),
        ("answer: 1:30", "answer", "1:30"),
        ("answer: 1.50", "answer", "1.50"),
        ("answer: 2026-01-02", "answer", "2026-01-02"),
        ("answer: 8  # by the top", "answer", "8"),
        ("answer: |\n  #.#\n  ...\n", "answer", "#.#\n...\n"),
        ("answer: '1 2\n\n  '", "answer", "1 2\n"),
        ("count: 010", "count", 10),
        ("count: 1_000", "count", 1000),
        ("count: '7'", "count", 7),
        ("share: 1e-6", "share", 1e-6),
        ("flag: Yes", "flag", True),
        ("moves: 8", "moves", 8),
        ("moves: [[1, -2]]", "moves", ((1, -2),)),
        ("tags:\n  # - a\n", "tags", ()),
        ("costs: {~: 3, 0: 1}", "costs", {"~": 3, "0": 1}),
        ("inner: {wall: ~}", "inner", Inner(wall="~")),
        ("inner: {wall: null}", "inner", Inner(wall=None)),
        ("shapes: [{width: 2}, {radius: 3}]", "shapes", (Box(2), Circle(3))),
        ("shapes: [&a {width: 2, height: 5}, {<<: *a, width: 3}]", "shapes", (Box(2, 5), Box(3, 5))),
        (b"\xef\xbb\xbfanswer: |\r\n  1\r\n  2\r\n", "answer", "1\n2\n"),
        ("---\ncount: 2\n---\n", "count", 2),
    ],
)
def test_a_value_means_what_its_author_meant(read, text, key, value):
    assert getattr(read(text), key) == value


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("count: 1\nanwser: 2", 2, "Did you mean 'answer'?"),
        ("output: 2", 1, "Did you mean 'answer'?"),
        ("size: 2", 1, "under 'inner'"),
        ("count: 1\nflag: no\ncount: 2", 3, "twice, first on line 1"),
        ("count: 1:30", 1, "a whole number, not '1:30'"),
        ("share: 1e999", 1, "a number"),
        ("moves: knigth", 1, "Did you mean 'knight'?"),
        ("moves: [[1, 2, 3]]", 1, "takes 2 values, not 3"),
        ("inner:\n  size: 101", 2, "at most 100"),
        ("inner:\n  wall: #\n", 2, "quotes"),
        ("inner: {wall: #}\ncount: 1", 1, "quotes"),
        ("inner:\n  wall: *", 2, "quotes"),
        ("inner:\n  wall: !", 2, "quotes"),
        ("answer: Maze #2", 1, "'#2' for a comment"),
        ("answer:\n  1 2\n  3 4", 1, "answer: |"),
        ("answer: f(grid: int) -> int", 1, "quotes"),
        ("count: 1\ninner:\n\tsize: 2", 3, "tab"),
        ("```yaml\ncount: 1\n```", 1, "Markdown"),
        ("flag: no\ncount:\xa01\nshare: 1", 2, "no-break space"),
        ("tags: bfs", 1, "[a, b]"),
        ("tags:\n  - Think: why?", 2, "quotes"),
        ("count:", 1, "has no value"),
        ("shapes:\n  - radius: 1\n  - height: 2", 3, "lacks the key 'width'"),
        ("shapes:\n  - {width: 1, height: 1, radius: 2}", 2, "does not go with"),
        ("count: 1\n---\ncount: 2", 2, "second YAML document"),
        ("count: !!python/object/apply:os.getcwd []", 1, "tags"),
        (b"count: 1\nanswer: caf\xe9", 2, "UTF-8"),
        ("count: 1\nanswer: \x1b", 2, "control character"),
        ("tags: &a [*a]", 1, "no anchor"),
        ("- 1", 1, "not a list"),
        ("# nothing", None, "empty"),
    ],
)
def test_a_fault_has_its_file_line_and_cause(read, text, line, words):
    with pytest.raises(SpecError) as caught:
        read(text)
    assert (caught.value.file[-9:], caught.value.line) == ("file.yaml", line)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(17)), "aliases"),
        (f"answer: &a {'x' * 100_000}\ntags: [{'*a, ' * 50}]", "aliases"),
        ("tags: " + "[" * 2000, "nest"),
        ("answer: " + "x" * (1 << 20), "1 MiB"),
    ],
    ids=["values", "text", "depth", "size"],
)
def test_a_file_past_a_limit_is_refused(read, text, words):
    with pytest.raises(SpecError, match=words):
        read(text)


def test_missing_keys_come_from_the_base_at_every_depth(read):
    base = Outer(count=3, tags=("a",), inner=Inner(5, "w"))
    assert read("inner: {size: 6}\ntags: [b]", base) == Outer(count=3, tags=("b",), inner=Inner(6, "w"))


def test_any_text_gives_a_value_or_a_spec_error(read):
    pieces = [*Outer.__struct_fields__, *":-[]{},#&*!|>'\"?~\t\n\r ", ": ", "\n  ", "1", "<<", "---", "\x85"]

    @given(st.lists(st.sampled_from(pieces), max_size=14).map("".join))
    def holds(text):
        try:
            assert isinstance(read(text), Outer)
        except SpecError as error:
            assert error.file

    holds()
