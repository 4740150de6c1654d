"""Properties of every form that a value takes, and the cases that decide verdicts."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.values.compare import Comparison
from judge.values.display import parse_calls, show_calls
from judge.values.json_form import from_json, to_json
from judge.values.signature import Call, parse_class, parse_signature
from judge.values.text import from_text, to_text
from judge.values.trees import from_preorder, trimmed

INTS = st.integers(-(2**31), 2**31 - 1)
NESTED_TREES = st.recursive(st.none(), lambda tree: st.tuples(st.integers(0, 9), tree, tree), max_leaves=12)


def level_order(tree):
    queue = [tree]
    for node in queue:
        queue += node[1:] if node else ()
    return trimmed([node and node[0] for node in queue])


def preorder(tree):
    return [tree[0], *preorder(tree[1]), *preorder(tree[2])] if tree else [None]


SCALARS = {
    "int": INTS,
    "double": st.floats(allow_nan=False, allow_infinity=False),
    "bool": st.booleans(),
    "char": st.sampled_from('a "\\\n'),
    "string": st.text('a "\\\n\r\x85é,=)', max_size=4),
    "ListNode": st.lists(INTS, max_size=3),
    "TreeNode": NESTED_TREES.map(level_order),
}
TYPES = [name + "[]" * depth for name in SCALARS for depth in range(2 if "Node" in name else 3)]


def values(type):
    return st.lists(values(type[:-2]), max_size=3) if type.endswith("]") else SCALARS[type]


@settings(max_examples=300)
@given(st.sampled_from(TYPES).flatmap(lambda type: st.tuples(st.just(type), values(type))))
def test_every_form_is_read_back(typed):
    type, value = typed
    signature, calls = parse_signature(f"f(a: {type}, b: int) -> int"), [Call("f", [value, 1])]
    assert from_text(type, to_text(type, value)) == value
    assert from_json(type, json.loads(to_json(value))) == value
    assert parse_calls(signature, show_calls(signature, calls)) == calls


@given(NESTED_TREES)
def test_preorder_becomes_level_order(tree):
    assert from_preorder(preorder(tree)) == from_preorder(trimmed(preorder(tree))) == level_order(tree)


TWO_SUM = parse_signature("twoSum(nums: int[], target: int) -> int[]")
CACHE = parse_class(["LRUCache(capacity: int)", "get(key: int) -> int", "put(key: int, value: int) -> void"])


@pytest.mark.parametrize("text", ["target=9,nums=[2,7]", "[2,7]\n9\n", "Input: nums = [2,7], target = 9"])
def test_arguments_are_parsed_as_people_write_them(text):
    assert show_calls(TWO_SUM, parse_calls(TWO_SUM, text)) == "nums = [2, 7], target = 9"


@pytest.mark.parametrize("text", ["LRUCache(2), put(1, value=5)", '["LRUCache","put"]\n[[2],[1,5]]'])
def test_calls_are_parsed_as_people_write_them(text):
    assert show_calls(CACHE, parse_calls(CACHE, text)) == "LRUCache(2)\nput(1, 5)"


@pytest.mark.parametrize(
    ("signature", "text", "reason"),
    [
        (TWO_SUM, "nums = [2, 7]", "target of twoSum is missing"),
        (TWO_SUM, "nums = [2, 7], goal = 9", "no parameter goal"),
        (TWO_SUM, "[2, 7], 9, 1", "more than its 2 arguments"),
        (TWO_SUM, "nums = [2, 7, target = 9", "expected a value"),
        (TWO_SUM, "nums = [2, null], target = 9", "an array that holds null"),
        (TWO_SUM, "nums = [2147483648], target = 9", "more than 32 bits"),
        (parse_signature("f(root: TreeNode) -> int"), "[1, null, null, 2]", "has no parent"),
        (parse_signature("f(x: double) -> int"), "NaN", "must be double"),
        (CACHE, "get(1)", "first call must be the constructor"),
        (CACHE, "LRUCache(1) LRUCache(1)", "no method LRUCache"),
        (CACHE, "LRUCache(1", "found the end"),
    ],
)
def test_wrong_arguments_are_refused_with_the_reason(signature, text, reason):
    with pytest.raises(ValueError, match=reason):
        parse_calls(signature, text)


SAME, ANY, DEEP = Comparison(), Comparison("any-order"), Comparison("any-order-deep")
LONG = list(range(100))


@pytest.mark.parametrize(
    ("comparison", "type", "expected", "got", "words"),
    [
        (SAME, "double", 1.0, 1.000009, None),
        (SAME, "double", 1.0, 1.000011, "Expected 1.0, got 1.000011"),
        (SAME, "double[]", [1e9], [1e9 + 9000], None),
        (SAME, "double[]", [1e9], [1e9 + 11000], "Expected"),
        (Comparison(tolerance=0.1), "double", 0.0, 0.09, None),
        (Comparison(tolerance=0.1), "double", 0.0, 0.11, "Expected"),
        (SAME, "long", 10**15, 10**15 + 1, "Expected"),
        (SAME, "int[][]", [[], [1]], [[1]], "Expected [[], [1]], got [[1]]."),
        (SAME, "int[][]", [LONG], [[*LONG[:99], 0]], "At [0][99]: expected 99, got 0."),
        (SAME, "int[]", LONG, LONG[:99], "Expected 100 items, got 99."),
        (SAME, "string", "a" * 99, "a" * 99 + " ", 'from character 100, got " "'),
        (SAME, "string", "a", "\x9b", r"\u009b"),
        (SAME, "TreeNode", [1, None, 2], [1, 2], "Expected [1, null, 2]"),
        (ANY, "int[][]", [[1, 2], []], [[], [1, 2]], None),
        (ANY, "int[][]", [[1, 2]], [[2, 1]], "[2, 1] is not in the answer"),
        (ANY, "int[]", [1, 1, 2], [2, 1, 2], "2 appears too often"),
        (ANY, "TreeNode[]", [[1, None, 2], [1, 2]], [[1, 2], [1, None, 2]], None),
        (ANY, "double[][]", [[1.0, 5.0], [1.0, 9.0]], [[1.0, 9.0], [1.0000001, 5.0]], None),
        (DEEP, "string[][]", [["a", "b"], [""]], [[""], ["b", "a"]], None),
        (DEEP, "int[][]", [[], [1, 2]], [[2, 1]], "[] is missing"),
        (DEEP, "int[][]", [[1, 2], [3]], [[1, 3], [2]], "not in the answer"),
    ],
)
def test_comparison(comparison, type, expected, got, words):
    difference = comparison.difference(type, expected, got)
    assert difference is None if words is None else words in difference
