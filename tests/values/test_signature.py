import pytest

from judge.values.signature import Signature, parse_signature, snake_case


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
