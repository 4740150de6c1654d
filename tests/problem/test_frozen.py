"""A frozen problem judges as the original did, after every file of the original is gone."""

import shutil

import pytest

from judge.errors import UsageError
from judge.judging import judge
from judge.languages.source import Source
from judge.problem.catalog import load_problem
from judge.problem.frozen import FrozenProblem, freeze
from judge.problem.transfer import pack_up, unpack

STACK = """class Counter:
    def __init__(self, start): self.total = start
    def add(self, x): self.total += x; return self.total
"""
DEPTH = "def depth(root):\n    return 1 + max(depth(root.left), depth(root.right)) if root else 0\n"
DOUBLE = "print(2 * int(input()))\n"
CHECKER = "import sys\nsys.exit(42 if abs(int(input()) - int(open(sys.argv[2]).read())) <= int(sys.argv[4]) else 43)\n"
# Each has its files, the one to load, a right solution, a wrong one, and an input of one's own.
KINDS = {
    "inherited, with a validator": (
        {
            "base.yaml": "model: m.py\nvalidator: v.py\nsamples: [{input: '1'}]\ngroups: [{name: a, points: 9, tests: [{files: '*.in'}]}]",
            "p.yaml": "extends: base\nhints: [Multiply.]",
            "m.py": DOUBLE,
            "v.py": "assert int(input()) > 0, 'quoted source'",
            "1.in": "5\n",
        },
        "p.yaml", DOUBLE, "print(2)", "3",
    ),
    "tree": (
        {"p.yaml": "function: 'depth(root: TreeNode) -> int'\ninput: [{root: {binary_tree: 1..9, of: 0..9}}]\nmodel: m.py\nsamples: [{args: {root: [1, 2]}}]", "m.py": DEPTH},
        "p.yaml", DEPTH, "def depth(root): return 2", "root = [1, null, 2]",
    ),
    "class": (
        {
            "p.yaml": "class: ['Counter(start: int)', 'add(x: int) -> int']\ninput:\n  - start: 0..9\n  - calls: {calls: 1..9, of: {add: {x: 0..9}}}\nmodel: m.py\nsamples: [{args: 'Counter(1), add(2)'}]",
            "m.py": STACK,
        },
        "p.yaml", STACK, STACK.replace("+= x", "+= 2"), "Counter(4), add(1)",
    ),
    "package": (
        {
            "p/problem.yaml": "name: P\nvalidation: custom\nvalidator_flags: '1'",
            "p/output_validators/c.py": CHECKER,
            "p/submissions/accepted/a.py": DOUBLE,
            "p/data/sample/1.in": "1\n", "p/data/sample/1.ans": "2\n", "p/data/secret/1.in": "4\n", "p/data/secret/1.ans": "8\n",
        },
        "p", "print(2 * int(input()) + 1)", "print(2)", "3",
    ),
}  # fmt: skip


def outcomes(problem, sandbox, right, wrong, own):
    sources = [Source("python", {"solution.py": code.encode()}) for code in (right, wrong)]
    results = [judge(problem, source, sandbox, explain=False) for source in sources]
    results.append(judge(problem, sources[0], sandbox, input=own.encode()))
    return [(result.verdict, result.score, result.groups, result.failure) for result in results]


@pytest.mark.exhaustive
@pytest.mark.parametrize("kind", KINDS)
def test_it_needs_none_of_its_files(kind, tmp_path, sandbox):
    files, name, *trials = KINDS[kind]
    for path, text in files.items():
        (tmp_path / "own" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "own" / path).write_text(text)
    original = load_problem(str(tmp_path / "own" / name), sandbox=sandbox)
    expected, data = outcomes(original, sandbox, *trials), freeze(original, {"python": 1234})
    assert [verdict for verdict, *_ in expected] == ["AC", "WA", "AC"]
    shutil.rmtree(tmp_path / "own")

    frozen = unpack(pack_up(FrozenProblem(data, sandbox)), sandbox)
    assert outcomes(frozen, sandbox, *trials) == expected
    assert judge(frozen, frozen.model, sandbox, samples_only=True).limits.cpu_ms == 1234
    assert (frozen.info.statement, frozen.info.hints) == (original.info.statement, ())
    with pytest.raises(UsageError) as refusal:
        frozen.solve(b"x\n")
    assert "\n" not in str(refusal.value)
