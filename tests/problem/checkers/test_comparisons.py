import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.problem.checkers.comparisons import Exact, Lines, UnorderedLines
from judge.values.tokens import Tokens

NEAR = Tokens(absolute_tolerance=1e-3, relative_tolerance=1e-3)


@pytest.mark.parametrize(
    ("checker", "answer", "output"),
    [
        (Tokens(), b"1 2\n", b" 1\r\n\t2 "),
        (Tokens(ignore_case=True), b"YES\n", b"yes"),
        (Tokens(ignore_case=True, exact_space=True), b"a  b\n", b"A  B\n"),
        (NEAR, b"0 area\n", b"9e-4 area"),
        (NEAR, b"1000000\n", b"1000999.0"),
        (NEAR, b"0.5\n", b"+.5"),
        (Exact(), b"a \n", b"a \n"),
        (UnorderedLines(), b"1 2\n3\n3\n", b"3\r\n\n1  2\n3"),
    ],
)
def test_accepts(checker, answer, output):
    assert checker.compare(answer, output).verdict == "AC"


@pytest.mark.parametrize(
    ("checker", "answer", "output", "words"),
    [
        (Tokens(), b"YES\n", b"yes\n", "yes"),
        (Tokens(ignore_case=True), b"1\n", b"1.0\n", "got '1.0'"),
        (Tokens(exact_space=True), b"a b\n", b"a  b\n", "got '  '"),
        (Tokens(exact_space=True), b"a\n", b"a", "ends"),
        (Tokens(absolute_tolerance=0.1), b"1000\n", b"1001\n", "1001"),
        (Tokens(relative_tolerance=0.1), b"0\n", b"0.01\n", "0.01"),
        (NEAR, b"1\n2\n", b"1\n2.01\n", "Line 2"),
        (NEAR, b"1\n", b"nan\n", "nan"),
        (NEAR, b"1e308\n", b"1e999\n", "1e999"),
        (NEAR, b"1000\n", b"1_000\n", "1_000"),
        (NEAR, b"1\n", b"1 debug\n", "debug"),
        (NEAR, b"1\n", b"\xff", "Expected '1'"),
        (NEAR, b"1\n", b"", "nothing"),
        (Exact(), b"a\nb\n", b"a\nb", r"Line 2: expected 'b\n', got 'b'"),
        (Exact(), b"a\n", b"a\n\n", "Line 2"),
        (UnorderedLines(), b"1 2\n", b"2 1\n", "not in the answer"),
        (UnorderedLines(), b"1\n2\n", b"1\n1\n", "too often"),
        (UnorderedLines(), b"1\n1\n", b"1\n", "missing"),
    ],
)
def test_rejects_and_says_why(checker, answer, output, words):
    check = checker.compare(answer, output)
    assert check.verdict == "WA"
    assert words in check.message


TEXTS = st.lists(st.sampled_from([b"a", b"A", b" ", b"\n"]), max_size=5).map(b"".join)


@given(TEXTS, TEXTS)
def test_each_comparison_meets_its_definition(answer, output):
    def lines(text):
        return list(filter(None, map(bytes.split, text.splitlines())))

    for checker, meaning in [
        (Tokens(), bytes.split),
        (NEAR, bytes.split),
        (Tokens(ignore_case=True), lambda text: text.lower().split()),
        (Tokens(exact_space=True), bytes),
        (Exact(), bytes),
        (Lines(), lines),
        (UnorderedLines(), lambda text: sorted(lines(text))),
    ]:
        assert (checker.compare(answer, output).verdict == "AC") == (meaning(answer) == meaning(output))
