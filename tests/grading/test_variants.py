import json

import pytest

import judge as api
from judge.errors import UsageError
from judge.grading.variants import best_variant
from judge.languages.source import Source
from judge.problem.catalog import load_problem

SPEC = """
title: Double
statement: Double a number.
function: "twice(n: int) -> int"
samples: [{input: "1", answer: "2"}]
groups: [{name: all, points: 100, tests: [{input: "21", answer: "42"}, {input: "-4", answer: "-8"}]}]
"""
RIGHT = "def twice(n): return 2 * n\n"
HELPER = "def twice(text, base): return 2 * int(text, base)\n"


@pytest.fixture
def run(tmp_path):
    (tmp_path / "double.yaml").write_text(SPEC)

    def run(code, name="answer.py", **options):
        (tmp_path / name).write_text(code)
        result = api.run(tmp_path / "double.yaml", tmp_path / name, explain=False, **options)
        return result.style, result.verdict

    return run


@pytest.mark.parametrize(
    "try_out",
    [
        "if __name__ == '__main__':\n    print(twice(1))\n    input('')",  # as a program, it passes the sample
        "print(twice(5))\ninput('Press Enter')",
        "while True:\n    print('It is', twice(int(input('Number? '))))",
        "import unittest\nclass T(unittest.TestCase):\n    def test(self): twice(1)\nunittest.main()",
        "import sys\nprint(twice(int(sys.argv[1])))",
        "assert twice(1) == 3",
    ],
)
def test_try_out_code_does_not_spoil_a_function(run, try_out):
    assert run(RIGHT + try_out) == ("function", "AC")


@pytest.mark.parametrize(
    "try_out",
    ["result = twice(4)\nprint(result)", "assert twice(4) == 8", "def main(): print(twice(4))\nmain()"],
)
def test_try_out_code_leaves_nothing_in_a_functions_globals(run, try_out):
    code = "seen = []\ndef twice(n):\n    seen.append(n)\n    return 2 * sum(seen)\n"
    assert run(code + try_out) == ("function", "AC")


@pytest.mark.parametrize(
    "above",
    [
        "n = int(input('Number? '))\nn = int(input('Again? '))\nsize = n\nprint(size)",
        "rows = []\nfor _ in range(3): rows.append(input())\nwidth = len(rows[2])",
        "def load():\n    global rows\n    rows = open('rows.txt').read()\nload()\nwidth = len(rows)",
        "import sys\nif len(sys.argv) < 2: sys.exit('Give a number')\nn = int(sys.argv[1])",
    ],
)
def test_try_out_code_above_a_function_goes_and_what_the_function_needs_stays(run, above):
    needed = "\nTWO = 2\nTABLE = {n: TWO * n for n in range(-9, 99)}\ndef twice(n): return TABLE[n]\n"
    assert run(above + needed + "print('It is', twice(n))") == ("function", "AC")


@pytest.mark.parametrize(
    ("body", "verdict"), [("2 * n", "AC"), ("3 * n", "WA"), ("numpy.multiply(n, 2)", "RE")]
)
def test_a_package_that_is_not_offered_matters_only_where_the_answer_needs_it(run, body, verdict):
    tests = "\n@pytest.mark.slow\ndef test(): assert twice(1) == 2\nnumpy.seterr()"
    assert run(f"import sys, pytest\nimport numpy\ndef twice(n): return {body}{tests}") == (
        "function",
        verdict,
    )


@pytest.mark.parametrize("parameters", ["n=n, by=TWO", "n: int = size, by: int = TWO", "n=rows[\n0], by=TWO"])
def test_a_default_argument_may_come_from_try_out_input(run, parameters):
    above = "TWO = 2\nn = int(input('Number? '))\nsize = n\nrows = []\nrows.append(input())\n"
    assert run(f"{above}def twice({parameters}): return by * n\nprint(twice())") == ("function", "AC")


@pytest.mark.parametrize(
    "code",
    [
        "def twice(n, f=lambda x: 2 * x): return f(n)",
        "def twice(n, twos=[2 for x in range(3)]): return twos[0] * n",
        "x = 2\ndef twice(n, by=x): return by * n",
        "def twice(x):\n    def inner(y=x): return 2 * y\n    return inner()",
        "def twice(n): return sum(f() for f in [lambda x=x: x for x in (n, n)])",
        "twice = lambda n=x: 2 * n",
        "class Solution:\n    def twice(self, n=x): return 2 * n",
        "@cache\ndef twice(n=x): return 2 * n",
    ],
)
def test_only_a_default_that_comes_from_input_is_replaced(run, code):
    assert run(f"x = int(input('Number? '))\n{code}", style="function") == ("function", "AC")


def test_a_crash_is_not_blamed_on_an_unused_import(run, tmp_path):
    (tmp_path / "a.py").write_text("import absent\n\ndef twice(n): return n // 0")
    result = api.run(tmp_path / "double.yaml", tmp_path / "a.py", explain=False)
    assert "ZeroDivisionError" in repr(result.failure)


def test_a_wrong_function_is_judged_in_place_of_an_editors_main(run, tmp_path):
    (project := tmp_path / "project").mkdir()
    (project / "main.c").write_text('#include <stdio.h>\nint main() { puts("Hello, World!"); }')
    (project / "twice.c").write_text("int twice(int n) { return 3 * n; }")
    result = api.run(tmp_path / "double.yaml", project, explain=False)
    assert (result.style, result.verdict) == ("function", "WA")


def test_a_helper_below_may_call_the_function_back(run):
    code = (
        "def twice(n): return n and step(n)\nstep = cache(lambda n: twice(n - n // abs(n)) + 2 * n // abs(n))"
    )
    assert run(code) == ("function", "AC")


def test_a_function_keeps_the_statements_below_that_it_needs(run):
    code = (
        "def twice(n): return TABLE[n]\nTABLE = {}\nfor n in range(-9, 99): TABLE[n] = 2 * n\nprint(twice(1))"
    )
    assert run(code) == ("function", "AC")


@pytest.mark.parametrize(
    "main",
    [
        "def main(read=input): print(twice(read(), 10))\nmain()",
        "import builtins\nprint(twice(getattr(builtins, 'in' + 'put')(), 10))",
    ],
)
def test_a_program_may_have_a_helper_named_like_the_function(run, main):
    assert run(HELPER + main) == ("program", "AC")


def test_a_right_function_counts_beside_wrong_input_code_unless_a_program_is_asked_for(run):
    code = RIGHT + "print(twice(input()))"
    assert run(code) == ("function", "AC")
    assert run(code, style="program") == ("program", "WA")


def test_a_wrong_program_stays_a_program(run):
    assert run(HELPER + "print(twice(input(), 10) + 1)") == ("program", "WA")


def test_a_c_function_with_a_main_that_pauses(run):
    code = '#include <stdio.h>\nint twice(int n) { return 2 * n; }\nint main() { printf("%d", twice(1)); getchar(); }'
    assert run(code, "answer.c") == ("function", "AC")


def test_the_samples_alone_run_no_hidden_test_to_choose_files(tmp_path, sandbox):
    (tmp_path / "double.yaml").write_text(SPEC)
    problem = load_problem(str(tmp_path / "double.yaml"))
    first, second = (
        {"a.py": f"print(2 * {value})".encode()} for value in ("abs(int(input()))", "int(input())")
    )
    source = Source("python", first, alternatives=(second,))
    assert best_variant(problem, source, sandbox).files == second
    assert best_variant(problem, source, sandbox, samples_only=True).files == first


def test_a_stated_style_is_obeyed(run):
    both = RIGHT + "if __name__ == '__main__': print(twice(int(input())))"
    assert run(both) == ("program", "AC")
    assert run(both, style="function") == ("function", "AC")
    assert run(RIGHT, style="program") == ("program", "WA")
    assert run("print(2 * int(input()))", style="function") == ("function", "CE")
    with pytest.raises(UsageError, match="no style called"):
        run(both, style="class")


def test_an_old_copy_does_not_get_the_marks_of_a_wrong_file(tmp_path):
    (tmp_path / "double.yaml").write_text(SPEC)
    for author, other in ("ada", "main_old.py"), ("bo", "main - Copy.py"), ("cy", "main_v2.py"):
        (folder := tmp_path / "class" / author).mkdir(parents=True)
        (folder / "main.py").write_text("print(3 * int(input()))")
        (folder / other).write_text("print(2 * int(input()))")
    batch = api.grade(tmp_path / "class", str(tmp_path / "double.yaml"), out=tmp_path / "results", jobs=1)
    assert {entry.person.author: entry.result.verdict for entry in batch.entries} == {"cy": "AC"}


def test_an_old_copy_that_equals_the_right_file_costs_no_marks(tmp_path):
    (tmp_path / "double.yaml").write_text(SPEC)
    for author, factors in {"ada": {"q.py": 2, "q_old.py": 2, "z.py": 3}, "bo": {"q.py": 2}}.items():
        (folder := tmp_path / "class" / author).mkdir(parents=True)
        for name, factor in factors.items():
            (folder / name).write_text(f"print({factor} * int(input()))")
    batch = api.grade(tmp_path / "class", str(tmp_path / "double.yaml"), out=tmp_path / "results", jobs=1)
    assert [entry.result.verdict for entry in batch.entries] == ["AC", "AC"]
    assert [entry.path for entry in batch.entries] == ["ada/q.py", "bo/q.py"]


def test_grading_again_in_another_style_does_not_reuse_results(judge, tmp_path):
    (tmp_path / "double.yaml").write_text(SPEC)
    (tmp_path / "class").mkdir()
    (tmp_path / "class/ada.py").write_text(RIGHT)
    for style, verdict in ("auto", "AC"), ("program", "WA"):
        done = judge("grade", "class", "--problem", "double.yaml", "--style", style, "--no-explain", "--json")
        assert f'"verdict": "{verdict}"' in json.dumps(json.loads(done.stdout))


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("problem", "code", "heading"),
    [
        ("min-stack", "class MinStack: pass", "Python class"),
        ("two-sum", "def twoSum(a, b): 0", "Python function"),
    ],
)
def test_a_result_says_whether_a_function_or_a_class_was_judged(judge, tmp_path, problem, code, heading):
    (tmp_path / "a.py").write_text(code)
    assert heading in judge("run", problem, "a.py", "--samples", "--no-explain").stdout
