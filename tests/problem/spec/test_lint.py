import pytest

from judge.errors import SpecError

GRID = "grid: {rows: 9}\n"


def groups(*tests, name="a", points=1):
    return f"groups:\n- name: {name}\n  points: {points}\n  tests:\n" + "".join(f"  - {t}\n" for t in tests)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("title: x", 1, "has no tests"),
        ("title: x\ngrid:\n  rows: 100000", 3, "at most 1,000"),
        ("grid:\n  answer: yes-no\n  always_solvable: true", 3, "every answer would be YES"),
        ("grid:\n  legend:\n    start: #\n", 3, "quotes"),
        ("grid:\n  legend:\n    start: A\n", 3, "no effect without `start: marker`"),
        ("extends: grid-markers\ngrid: {may_be_wall: [goal]}", 2, "no effect without"),
        ("grid: {modulus: 7}", 1, "no effect without `answer: count`"),
        ("extends: maze-escape\ngrid: {costs: {'~': 3}}", 2, "set `answer: distance`"),
        ("grid: {diagonal: true}", 1, "Did you mean 'moves'"),
        ("grid: {rows: 1000}\n" + groups("count: 100", "size: 1"), 7, "100,000,000 cells"),
        (GRID + "validator: v.py", 2, "their own validator"),
        (GRID + "checker: exact", 2, "their own checker"),
        (GRID + "function: 'f(grid: int[][) -> int'", 2, "not a signature"),
        (GRID + "function: 'f(grid: string[]) -> bool'", 2, "returns int"),
        (GRID + "limits: {time_ms: 0}", 2, "at least 10"),
        (GRID + groups("size: 3", "size: 10"), 7, "past the bounds"),
        (GRID + groups("shpae: open"), 6, "Did you mean 'shape'"),
        (GRID + groups("imput: x"), 6, "Did you mean 'input'"),
        (GRID + groups("count: 1500", "count: 1500"), 7, "limit of 2,000 tests"),
        (GRID + groups("size: 3", name="Samples"), 3, "already a group"),
        (GRID + groups("size: 3", name="../a"), 3, "letters, digits"),
        (GRID + groups("size: 3", points=0), 2, "any points"),
        (groups("shape: open"), 5, "Only a problem with `grid:`"),
        (groups("generate: 5"), 5, "no generator"),
        ("generator: g.py\n" + groups('generate: a"'), 6, "cannot be split"),
        (groups("files: data/*.in"), 5, "No input file matches"),
    ],
)
def test_a_faulty_spec_is_refused_on_loading(spec, text, line, words):
    with pytest.raises(SpecError) as caught:
        spec(text)
    assert (caught.value.file, caught.value.line) == ("problems/mine.yaml", line)
    assert words in str(caught.value)
