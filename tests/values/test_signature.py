import pytest

from judge.values.signature import Signature, parse_class, parse_signature, snake_case


def test_parsed_whatever_the_spacing():
    signature = parse_signature(" shortestPath ( grid : int[] [],k:long )->char[]\n")
    assert signature == Signature("shortestPath", (("grid", "int[][]"), ("k", "long")), "char[]")
    assert str(signature) == "shortestPath(grid: int[][], k: long) -> char[]"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("int f(int k)", "written like this"),
        ("f(k: int)", "written like this"),
        ("f(k) -> int", "name: type"),
        ("f(k: int,) -> int", "name: type"),
        ("f(k: boolean) -> int", "Did you mean 'bool'"),
        ("f(k: int[) -> int", "unknown type"),
        ("f(k: int) -> int[][][]", "at most 2 deep"),
        ("f(maxK: int, max_k: int) -> int", "two parameters"),
        ("f(in: int) -> int", "reserved"),
        ("main() -> int", "reserved"),
        ("shortest-path() -> int", "not a name"),
    ],
)
def test_refused_with_the_reason(text, reason):
    with pytest.raises(ValueError, match=reason):
        parse_signature(text)


def test_snake_case():
    names = ["shortestPathBinaryMatrix", "runDFS", "DFSOrder", "r1", "has_path"]
    assert list(map(snake_case, names)) == [
        "shortest_path_binary_matrix",
        "run_dfs",
        "dfs_order",
        "r1",
        "has_path",
    ]


def test_the_only_list_of_a_void_function_is_its_result():
    assert parse_signature("rotate(k: int, nums: int[]) -> void").result_type == "int[]"


@pytest.mark.parametrize(
    ("text", "result", "reason"),
    [
        ("f(k: int) -> void", None, "needs an array"),
        ("f(a: int[], b: ListNode) -> void", None, "a or b"),
        ("f(a: int[], k: int) -> void", "k", "`result` must name"),
        ("f(a: int[]) -> int", "a", "returns void"),
    ],
)
def test_a_result_that_cannot_be_judged_is_refused(text, result, reason):
    with pytest.raises(ValueError, match=reason):
        parse_signature(text, result)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["top() -> int"], "begins with its constructor"),
        (["Stack()", "pop() -> void"], "a method that returns a value"),
        (["Stack()", "getMin() -> int", "get_min() -> int"], "two methods"),
    ],
)
def test_a_class_is_refused_with_the_reason(lines, reason):
    with pytest.raises(ValueError, match=reason):
        parse_class(lines)
