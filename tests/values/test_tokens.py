import pytest

from judge.values.tokens import Tokens


@pytest.mark.parametrize(
    ("tokens", "answer", "just_inside", "just_outside"),
    [
        (Tokens(absolute_tolerance=0.1), b"1000", b"1000.09", b"1000.11"),
        (Tokens(absolute_tolerance=0.1), b"1000", b"999.91", b"999.89"),
        (Tokens(relative_tolerance=0.1), b"-1000", b"-1099", b"-1101"),
        (Tokens(absolute_tolerance=0.1, relative_tolerance=0.1), b"1", b"1.09", b"1.11"),
    ],
)
def test_a_tolerance_is_no_wider_than_stated(tokens, answer, just_inside, just_outside):
    assert tokens.compare(answer, just_inside).verdict == "AC"
    assert tokens.compare(answer, just_outside).verdict == "WA"
