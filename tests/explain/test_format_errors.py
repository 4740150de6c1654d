import pytest

from judge.explain.format_errors import Case, find_format_error


def format_error(*pairs):
    def case(answer, output):
        def accepts(text):
            return text.split() == answer.split()

        return Case(answer, output, accepts(output), accepts)

    found = find_format_error([case(*pair) for pair in pairs])
    return found and found.id


@pytest.mark.parametrize(
    ("id", "pairs"),
    [
        ("extra-output", [("5", "Enter two numbers:5")]),
        ("extra-output", [("5", "a = 2\nb = 3\n5"), ("7", "a = 3\nb = 4\n7")]),
        ("extra-output", [("5", "2 3\n5"), ("7", "3 4\n7"), ("0", "0 0\n0")]),
        ("extra-output", [("YES", "Answer: YES"), ("NO", "Answer: NO")] * 3),
        ("wrong-case", [("YES", "Yes"), ("NO", "NO")]),
        ("wrong-wording", [("YES", "True"), ("NO", "False")]),
        ("wrong-wording", [("3", "3"), *[("-1", "unreachable")] * 3]),
        ("wrong-separators", [("1 2 3", "[1, 2, 3]")]),
        ("no-output", [("5", ""), ("6", "\n")]),
    ],
)
def test_a_slip_is_named(id, pairs):
    assert format_error(*pairs) == id


@pytest.mark.parametrize(
    "pairs",
    [
        [("5", "5")],
        [("5", "Enter: 5"), ("7", "Enter: 8")],
        [("5", "4 5")],
        [("1 2", "12")],
        [("-5", "5")],
        [("YES", "no"), ("NO", "yes")] * 3,
        [("YES", "NO"), ("NO", "YES")] * 3,
        [("YES", "NO")] * 3,
        [("YES", "hello"), ("NO", "hello")] * 3,
        [("cba", "abc"), ("fed", "def"), ("ihg", "ghi")],
        [("3", "3"), *[("-1", "7")] * 3],
        [("5", "5"), ("6", "")],
    ],
)
def test_a_wrong_answer_is_not_a_slip(pairs):
    assert format_error(*pairs) is None
