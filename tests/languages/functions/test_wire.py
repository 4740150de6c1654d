import pytest

from judge.languages.functions.wire import RESULT_MARK, decode_results, encode_calls
from judge.values.signature import Call, parse_signature


def decoded(type, text):
    stdout = f"debug\n{RESULT_MARK}[{text}]\nmore".encode()
    return decode_results(parse_signature(f"f() -> {type}"), [Call("f", [])], stdout)[0]


@pytest.mark.parametrize(
    ("type", "text", "value"),
    [
        ("int", "8.0", 8),
        ("long", "9007199254740993", 2**53 + 1),
        ("double", "3", 3.0),
        ("bool", "1", True),
        ("bool[]", "[false, 1]", [False, True]),
        ("char[][]", '[["a"], []]', [["a"], []]),
    ],
)
def test_a_value_whose_meaning_is_certain_is_taken(type, text, value):
    assert repr(decoded(type, text)) == repr(value)


@pytest.mark.parametrize(
    ("type", "text", "complaint"),
    [
        ("int", "8.5", "returned the number 8.5, but it must return int."),
        ("int", "true", "returned true,"),
        ("int", '"8"', "returned the string '8',"),
        ("int", "nan", "neither valid text nor finite numbers"),
        ("bool", "2", "returned the number 2,"),
        ("bool", '"YES"', "returned the string 'YES',"),
        ("char", '"ab"', "returned the string 'ab',"),
        ("int[]", "[1, true]", "returned an array that holds true,"),
        ("int[][]", "[1]", "returned an array that holds the number 1,"),
        ("int[][]", "null", "returned null,"),
        ("string", '{"other": "a set"}', "returned a set,"),
        pytest.param("int[]", "[" * 100_000, "neither valid", id="endless nesting"),
    ],
)
def test_any_other_is_refused_in_plain_words(type, text, complaint):
    with pytest.raises(ValueError, match=complaint):
        decoded(type, text)


@pytest.mark.parametrize(
    ("type", "value"),
    [("int", 2**31), ("int", "1"), ("int[][]", [1]), ("char", "é"), ("char[]", ["ab", ""]), ("string", 1)],
)
def test_an_argument_of_the_wrong_type_is_refused(type, value):
    with pytest.raises(ValueError, match="do not fit"):
        encode_calls(parse_signature(f"f(x: {type}) -> int"), [Call("f", [value])])
