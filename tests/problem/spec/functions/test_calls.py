"""Specs with a function or a class, judged from end to end."""

import pytest

from judge.errors import SpecError
from judge.judging import judge
from judge.languages.source import Source
from judge.problem.catalog import load_problem
from judge.problem.checkers.check import Custom, check
from judge.problem.icpc.adapters import comparing_checker
from judge.verify.export_submissions import export_problem

PREFIXES = "function: 'f(a: int[]) -> int[][]'", "2 1 2", r"\n1\n1 2"
PIECES = "function: 'f(s: string) -> string[]'", "a,b", "a b"
WORD = "function: 'f(s: string) -> string'", "a", "a a"
MEAN = "function: 'f(a: int[]) -> double'", "3 0 0 1", "0.33333"
SUBSETS = "function: 'f(k: int) -> int[][]'\nchecker: any-order-deep", "0", r"\n1 2"
GROUPS = "function: 'f(k: int) -> string[][]'\nchecker: unordered-lines", "0", r"a b\nc"
TURN = "function: 'f(a: int[], b: int[]) -> void'\nresult: b", "1 7 2 1 2", "2 1"
TREE = "function: 'f(root: TreeNode) -> TreeNode'", "3 1 null 2", "1 null 2"
STACK = "class: ['Stack()', 'push(x: int) -> void', 'top() -> int']", "4 push 1 top push 2 top", r"1\n2"
CLASS = "class Stack(list):\n  push = list.append\n  def top(self): return self[{}]"


@pytest.fixture
def load(tmp_path, sandbox):
    def load(keys, input, answer=None):
        stated = f', answer: "{answer}"' if answer else ""
        tests = f'groups: [{{name: all, points: 1, tests: [{{input: "{input}"{stated}}}]}}]'
        (tmp_path / "p.yaml").write_text(f"{keys}\n{tests}\n")
        return load_problem(str(tmp_path / "p.yaml"), sandbox=sandbox)

    return load


@pytest.mark.parametrize(
    ("spec", "code", "verdict"),
    [
        (PREFIXES, "def f(a): return [[], [1], [1, 2]]", "AC"),
        (PREFIXES, "def f(a): return [[1], [1, 2]]", "WA"),
        (PREFIXES, "input(); print('1\\n1 2')", "AC"),
        (PIECES, "def f(s): return s.split(',')", "AC"),
        (PIECES, "def f(s): return ['a b']", "WA"),
        (PIECES, "def f(s): return ['a', 'b', '']", "WA"),
        (WORD, "def f(s): return 'a a'", "AC"),
        (WORD, "def f(s): return 'a  a'", "WA"),
        (WORD, "def f(s): return 'a a '", "WA"),
        (MEAN, "def f(a): return 1 / 3", "AC"),
        (MEAN, "def f(a): return 0.3333", "WA"),
        (MEAN, "input(); print(1 / 3)", "AC"),
        (SUBSETS, "def f(k): return [{2, 1}, ()]", "AC"),
        (SUBSETS, "def f(k): return [[1, 2]]", "WA"),
        (SUBSETS, "input(); print('2 1\\n')", "AC"),
        (SUBSETS, "input(); print('2 1')", "WA"),
        (GROUPS, "def f(k): return {1: ['c'], 2: ['a', 'b']}.values()", "AC"),
        (GROUPS, "def f(k): return [['c'], ['a b']]", "WA"),
        (TURN, "def f(a, b): b.reverse()", "AC"),
        (TURN, "def f(a, b): return b[::-1]", "WA"),
        (TREE, "def f(root): return root", "AC"),
        (TREE, "def f(root): return TreeNode(1, TreeNode(2))", "WA"),
        (STACK, CLASS.format(-1), "AC"),
        (STACK, CLASS.format(0), "WA"),
        (STACK, "input(); print(1, 2)", "AC"),
    ],
)
def test_verdict(load, sandbox, spec, code, verdict):
    result = judge(load(*spec), Source("python", {"a.py": code.encode()}), sandbox, explain=False)
    assert result.verdict == verdict, result.failure


@pytest.mark.parametrize(
    ("keys", "input", "model", "answer"),
    [
        (PREFIXES[0], "1 5", "def f(a): return [[], a]", b"\n5\n"),
        (PIECES[0], "a,", "def f(s): return s.split(',')", b'a ""\n'),
        (*STACK[:2], CLASS.format(-1), b"1\n2\n"),
    ],
)
def test_a_model_may_be_a_function(load, tmp_path, keys, input, model, answer):
    (tmp_path / "model.py").write_text(model)
    problem = load(f"{keys}\nmodel: model.py", input)
    assert problem.groups()[0].tests[0].answer() == problem.solve(input.encode()) == answer


def test_a_model_that_returns_the_wrong_type_is_the_authors_fault(load, tmp_path):
    (tmp_path / "model.py").write_text("def f(a): pass")
    with pytest.raises(SpecError, match="returned None, but it must return double"):
        load(f"{MEAN[0]}\nmodel: model.py", "0").groups()


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (f"{MEAN[0]}\nchecker: any-order", "result is an array"),
        (f"{MEAN[0]}\n{STACK[0]}", "not both"),
        ("result: a", "there is no `function`"),
        ("class: ['top() -> int']", "begins with its constructor"),
    ],
)
def test_keys_that_do_not_fit_are_refused(load, keys, words):
    with pytest.raises(SpecError, match=words):
        load(keys, "0", "0")


def test_an_exported_checker_compares_values(load):
    reference = load(*SUBSETS).reference
    exported = Custom(comparing_checker(reference.checker), "icpc")
    checks = [check(exported, b"", b"\n1 2\n", out, reference.programs) for out in (b"2 1\n\n", b"2 1\n")]
    assert [each.verdict for each in checks] == ["AC", "WA"], checks


@pytest.mark.parametrize(
    ("spec", "model"),
    [
        (MEAN, "def f(a): return sum(a) / len(a)"),
        (TREE, "def f(root): return root"),
        (STACK, CLASS.format(-1)),
    ],
)
def test_a_python_function_is_exported_as_a_whole_program(load, tmp_path, sandbox, spec, model):
    (tmp_path / "model.py").write_text(model)
    load(f"{spec[0]}\nmodel: model.py", spec[1])
    export_problem(str(tmp_path / "p.yaml"), tmp_path / "out")
    source = Source(
        "python", {"a.py": (tmp_path / "out/submissions/accepted/model.py").read_bytes()}, "program"
    )
    assert judge(load(*spec), source, sandbox, explain=False).verdict == "AC"


def test_another_function_is_not_exported_as_an_accepted_program(load, tmp_path):
    (tmp_path / "model.c").write_text("double f(int *a, int n) { return 0.5; }")
    load(f"{MEAN[0]}\nmodel: model.c", "0")
    exported = export_problem(str(tmp_path / "p.yaml"), tmp_path / "out")
    assert "The model solution is a function" in exported.remarks[0]
    assert not list((tmp_path / "out").glob("submissions/*/*"))
