"""The search for a fix, on real programs in the real sandbox."""

import itertools
import json
import re
import time
from pathlib import Path

import pytest

from judge.explain import fix_budget
from judge.grading.view import view
from judge.judging import judge
from judge.languages.catalog import language_of
from judge.languages.edits.rules import Effort, edit_rules
from judge.languages.source import Source
from judge.problem.catalog import load_problem
from judge.sandbox.facts import Facts
from judge.sandbox.sandbox import Sandbox

FIXABLE = Path(__file__).with_name("fixable")
SMALL_MAZES = """
extends: grid-markers
title: Small mazes
groups:
  - {name: all, points: 100, tests: [{size: 3-8, count: 8}]}
"""
SEARCH = """\
def shortestPath(grid):
    n, m = len(grid), len(grid[0])
    queue = [(r, c, 0) for r in range(n) for c in range(m) if grid[r][c] == 2]
    seen = [[False] * m for _ in range(n)]
    for r, c, steps in queue:
        if grid[r][c] == 3:
            return steps
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < n and 0 <= b < m and grid[a][b] != 1 and not seen[a][b]:
                seen[a][b] = True
                queue.append((a, b, steps + 1))
    return -1
"""
SUM = """
title: Sum
statement: Print the sum of two numbers.
samples: [{input: "2 2", answer: "4"}]
groups:
  - {name: hidden, points: 100, tests: [{input: "424242 7", answer: "424249"}, {input: "1 5", answer: "6"}]}
"""
LARGEST = """
title: Largest
statement: Return the largest number.
function: "largest(values: int[]) -> int"
input: [{n: 1..6}, {values: {array: n, of: 0..9}}]
samples: [{args: {values: [1, 2]}, returns: 2}]
model: model.py
"""


@pytest.fixture
def judged(tmp_path, monkeypatch):
    monkeypatch.setattr(fix_budget, "SEARCH_MS", 600_000)  # a slow machine is charged more for slow runs

    def run(problem, text, file="a.py", fixes=True, others=(), **options):
        if "\n" in problem:
            (tmp_path / "p.yaml").write_text(problem)
            problem = str(tmp_path / "p.yaml")
        sandbox, source = (
            Sandbox.detect(),
            Source(language_of(file).id, {file: text.encode(), **dict(others)}),
        )
        return judge(load_problem(problem, sandbox=sandbox), source, sandbox, fixes=fixes, **options)

    return run


def with_fix(text, fix):
    lines = text.split("\n")
    for line in fix:
        assert lines[line.line - 1] == line.before
        lines[line.line - 1] = line.after
    return "\n".join(lines)


def test_a_fix_outranks_the_mistake_that_behaves_alike(judged):
    shared_rows = SEARCH.replace("[[False] * m for _ in range(n)]", "[[False] * m] * n")
    result = judged(SMALL_MAZES, shared_rows)
    assert with_fix(shared_rows, result.fix) == SEARCH
    assert result.mistake in (None, "never-finds-a-route")


@pytest.mark.parametrize(
    ("old", "new", "fixes", "mistake"),
    [
        ("!= 1", "== 0", True, "goal-as-wall"),
        ("!= 1", "== 0", False, "never-finds-a-route"),
        ("== 3", "== '3'", True, "never-finds-a-route"),
    ],
)
def test_only_a_fix_tells_why_no_route_is_found(judged, old, new, fixes, mistake):
    result = judged(SMALL_MAZES, SEARCH.replace(old, new), fixes=fixes)
    assert result.mistake == mistake
    assert (with_fix(SEARCH.replace(old, new), result.fix) == SEARCH) if fixes else result.fix is None


def test_a_failure_on_every_input_has_no_counterexample(judged):
    result = judged(SMALL_MAZES, SEARCH.replace("len(grid),", "length(grid),"), fixes=False)
    assert "NameError" in result.diagnosis and result.counterexample is None


def test_an_edit_that_passes_only_the_sample_is_no_fix(judged):
    assert judged(SUM, "print(5)").fix is None


def test_who_sees_a_fix(judged):
    result = judged(SUM, "a, b = map(int, input().split())\nprint(a - b)")
    assert [line.after for line in result.fix] == ["print(a + b)"]
    seeing = {level for level in ("verdict", "samples", "explained", "full") if view(result, level).fix}
    assert seeing == {"explained", "full"}


def test_a_fix_that_a_hidden_test_chose_is_kept_from_a_submitter(judged):
    result = judged(SUM, "a, b = map(int, input().split())\nprint(a * b)")
    assert result.fix and view(result, "practiser").fix
    assert (view(result, "explained").fix, view(result, "explained").fix_title) == (None, None)


def test_the_search_ends_by_counts_and_not_by_the_clock(judged, monkeypatch):
    wrong, seconds = "a, b = map(int, input().split())\nprint(a - b)", itertools.count(step=100)
    monkeypatch.setattr(fix_budget, "SEARCH_MS", edit_rules("python").effort.shared_build_ms)
    assert judged(SUM, wrong).fix is None
    monkeypatch.setattr(fix_budget, "SEARCH_MS", 600_000)
    monkeypatch.setattr(time, "monotonic", lambda real=time.monotonic: real() + next(seconds))
    assert judged(SUM, wrong).fix


def test_waiting_for_a_core_costs_nothing_but_sleeping_does():
    def cost(**times):
        budget = fix_budget.FixBudget(Effort(edits=1, run_ms=3, build_ms=0, shared_build_ms=0), 9000)
        budget.charge_run(Facts(0, None, memory_kib=0, stdout=b"", stderr=b"", **times), 1000)
        return 9000 - budget.left_ms

    assert cost(cpu_ms=2, wall_ms=2) == cost(cpu_ms=9, wall_ms=5009, queued_ms=5000) == 3
    assert cost(cpu_ms=2, wall_ms=902) == 903
    assert cost(cpu_ms=700, wall_ms=700) == 700


def test_a_comparison_that_stands_alone_becomes_an_assignment(judged):
    result = judged(SUM, "a, b = map(int, input().split())\ntotal = 0\ntotal == a + b\nprint(total)")
    assert [line.after for line in result.fix] == ["total = a + b"]


@pytest.mark.parametrize(
    ("main", "main_text", "helper", "helper_text"),
    [
        (
            "main.py",
            "from add import add\nprint(add(*map(int, input().split())))",
            "add.py",
            "def add(a, b):\n    return a - b\n",
        ),
        pytest.param(
            "main.c",
            '#include <stdio.h>\nint add(int, int);\nint main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d", add(a, b)); }',
            "add.c",
            "int add(int a, int b) {\n    return a - b;\n}\n",
            marks=pytest.mark.exhaustive,
        ),
        pytest.param(
            "Main.java",
            "class Main { public static void main(String[] args) { var in = new java.util.Scanner(System.in); System.out.println(Add.of(in.nextInt(), in.nextInt())); } }",
            "Add.java",
            "class Add { static int of(int a, int b) {\n    return a - b;\n} }\n",
            marks=pytest.mark.exhaustive,
        ),
    ],
    ids=["python", "c", "java"],
)
def test_a_fix_is_found_in_another_file(judged, main, main_text, helper, helper_text):
    [line] = judged(SUM, main_text, main, others={helper: helper_text.encode()}).fix
    assert (line.file, line.line, line.after.strip(" ;")) == (helper, 2, "return a + b")


@pytest.mark.exhaustive
def test_a_fix_outranks_the_sentence_of_an_author(judged, tmp_path):
    (tmp_path / "model.py").write_text("def largest(values):\n    return max(values)\n")
    (tmp_path / "wrong").mkdir()
    (tmp_path / "wrong" / "minimum.py").write_text(
        "# mistake: It calls min.\ndef largest(values):\n    return min(values)\n"
    )
    spec = LARGEST + "submissions: wrong\n"
    same = "def largest(numbers):\n    return min(numbers)\n"
    alike = "def largest(values):\n    values.sort()\n    return values[0]\n"
    assert judged(spec, same).mistake == "minimum"
    assert judged(spec, alike, fixes=False).mistake == "minimum"
    result = judged(spec, alike)
    assert result.fix and result.mistake is None


def test_a_failure_that_only_stress_finds_gets_a_fix(judged, tmp_path):
    (tmp_path / "model.py").write_text("def largest(values):\n    return max(values)\n")
    spec = LARGEST + "groups: [{name: all, points: 1, tests: [{args: {values: [1, 3]}}]}]\n"
    result = judged(spec, "def largest(values):\n    sorted(values)\n    return values[-1]\n", stress=True)
    assert (result.verdict, [line.line for line in result.fix]) == ("AC", [2])


@pytest.mark.exhaustive
def test_a_failure_on_large_inputs_alone_is_given_no_cause(judged, tmp_path):
    (tmp_path / "model.py").write_text("def largest(values):\n    return max(values)\n")
    spec = LARGEST.replace("1..6", "1..3000") + "groups: [{name: all, points: 1, tests: [{size: max}]}]\n"
    result = judged(spec, "def largest(values):\n    return max(values) + (len(values) > 900)\n", fixes=False)
    assert result.diagnosis is None
    assert re.fullmatch(r"It is right on every small .* but fails on a larger one \(.*\)\.", result.remark)


def test_a_list_that_is_never_read_may_replace_another(judged):
    result = judged(SUM, "a, b = [[int(x)] for x in input().split()]\nprint(a[0] + a[0])")
    assert result.fix[0].after in ("print(b[0] + a[0])", "print(a[0] + b[0])")


def test_the_edit_is_shown_only_on_request(judge, tmp_path):
    (tmp_path / "sum.yaml").write_text(SUM)
    (tmp_path / "a.py").write_text("a, b = map(int, input().split())\nprint(a - b)\n")
    hint, shown = (judge("run", "sum.yaml", "a.py", *more).stdout for more in ([], ["--show-fix"]))
    assert "Look at line 2." in hint and "a + b" not in hint and "2 + print(a + b)" in shown
    fix = json.loads(judge("run", "sum.yaml", "a.py", "--json").stdout)["fix"]
    assert fix == [{"line": 2, "before": "print(a - b)", "after": "print(a + b)"}]


def test_a_class_is_grouped_by_fix_only_on_request(judge, tmp_path):
    (tmp_path / "sum.yaml").write_text(SUM)
    (tmp_path / "class").mkdir()
    for name, (a, b) in {"ada": "ab", "bo": "xy"}.items():
        (tmp_path / "class" / f"{name}.py").write_text(
            f"{a}, {b} = map(int, input().split())\nprint({a} - {b})"
        )
    grade = ("grade", "class", "--problem", "sum.yaml", "--jobs", "1")
    assert "Common fixes" not in judge(*grade).stdout
    assert "2×  Change `-` to `+`" in judge(*grade, "--fixes").stdout
    assert 'id="fixes"' in (tmp_path / "results" / "report.html").read_text()


@pytest.mark.exhaustive
@pytest.mark.parametrize("path", sorted(FIXABLE.iterdir()), ids=lambda path: path.stem)
def test_each_language_tries_many_edits_in_one_build(judged, path):
    """Each file marks its wrong line. No edit of it is likely enough to get a build of its own."""
    text = path.read_text()
    result = judged("maze-shortest-path", text, path.stem)
    assert [line.line for line in result.fix] == [text[: text.index("// wrong")].count("\n") + 1]
