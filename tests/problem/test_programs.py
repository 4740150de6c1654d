"""Problems without grid rules."""

import shutil

import pytest

from judge.errors import SpecError, UsageError
from judge.languages.catalog import language_of
from judge.problem.programs import read_program

DOUBLE = "print(2 * int(input()))"


def having(*tests):
    return f"groups: [{{name: a, points: 1, tests: [{', '.join(tests)}]}}]\n"


def test_written_tests_need_no_program(spec, contents):
    problem = spec(having("{input: 010, answer: NO}"))
    assert contents(problem) == {"a/01": (b"010\n", b"NO\n")}
    assert problem.check(b"", b"NO\n", b" NO").verdict == "AC"
    with pytest.raises(UsageError, match="no model solution"):
        problem.solve(b"1")
    with pytest.raises(SpecError, match="has no answer"):
        spec(having("{input: 1}")).groups()


@pytest.mark.parametrize(
    ("checker", "accepted"),
    [
        ("tokens", [0, 1]),
        ("exact", [0]),
        ("lines", [0]),
        ("unordered-lines", [0, 2]),
        ("{tolerance: 0.01}", [0, 1, 3]),
    ],
)
def test_built_in_checkers(spec, checker, accepted):
    problem = spec(having("{input: 1, answer: 1}") + f"checker: {checker}")
    outputs = [b"1\n2\n", b"1 2", b"2\n1\n", b"1.001 2"]
    assert [
        n for n, out in enumerate(outputs) if problem.check(b"", outputs[0], out).verdict == "AC"
    ] == accepted


def test_files_are_read_in_natural_order_however_they_were_saved(spec, write, contents):
    write("problems/data/10.in", "10")
    write("problems/data/10.out", "20")
    write("problems/data/2.in", b"\xef\xbb\xbf2\r\n")
    write("problems/data/2.ans", b"\xef\xbb\xbf4\r\n")
    text = having("files: data/*")
    assert list(contents(spec(text)).values()) == [(b"2\n", b"4\n"), (b"10\n", b"20\n")]
    write("problems/data/10.out", "21")
    assert contents(spec(text))["a/02"] == (b"10\n", b"21\n")
    write("reference/mine.py", DOUBLE)
    with pytest.raises(SpecError, match="does not agree with the model") as caught:
        spec(text).groups()
    assert caught.value.file.endswith("data/10.out")


def test_a_grid_problems_generator_is_validated_by_its_rules(spec, write):
    write("problems/make.py", "import sys\nprint(1, 2)\nprint(sys.argv[1])")
    text = "grid: {rows: 4}\ngenerator: make.py\n"
    assert spec(text + having("generate: ..")).groups()[-1].tests[0].answer() == b"1\n"
    with pytest.raises(SpecError, match="3 cells, not 2"):
        spec(text + having("generate: ...")).groups()


def test_a_generator_gets_its_arguments_and_a_seed(spec, write, contents):
    write("problems/make/main.py", "import sys, words\nprint(words.join(sys.argv[1:]))")
    write("problems/make/words.py", "join = '|'.join")
    write("reference/mine.py", "print(len(input().split('|')))")
    text = having("""{generate: "'a b' -c", count: 2}""") + "generator: make"
    (first, answer), (second, _) = contents(spec(text)).values()
    assert first.startswith(b"a b|-c|") and first != second and answer == b"3\n"
    assert contents(spec(text, seed=1))["a/01"][0] != first
    write("problems/make/words.py", "join = '+'.join")
    assert contents(spec(text))["a/01"] == (first.replace(b"|", b"+"), b"1\n")


@pytest.mark.parametrize(
    ("key", "name", "source", "words"),
    [
        ("generator", "p.py", "1 / 0", "(?s)generator fails.*ZeroDivisionError"),
        ("generator", "p.py", "def", "does not compile"),
        ("generator", "p.rb", "puts 1", "not a program in a supported language"),
        ("generator", "p.py", None, "no file"),
        ("validator", "p.py", "exit('too large')", "(?s)not valid.*too large.*printed by `make.py 5"),
        ("model", "p.py", "exit(3)", "model solution p.py fails"),
    ],
)
def test_a_failing_program_is_its_authors_error(spec, write, key, name, source, words):
    write("problems/make.py", "print(5)")
    write("problems/double.py", DOUBLE)
    if source:
        write(f"problems/{name}", source)
    keys = {"generator": "make.py", "model": "double.py", key: name}
    with pytest.raises(SpecError, match=words):
        spec(having("generate: 5") + "".join(f"{k}: {v}\n" for k, v in keys.items())).groups()


def test_an_authors_program_is_sandboxed(spec, write):
    secret = write("secret.txt", "7")
    model = write("reference/mine.py", f"print(open({str(secret)!r}).read())")
    exec(model.read_text())  # the control: outside the sandbox it works
    with pytest.raises(SpecError, match=r"PermissionError|FileNotFoundError"):
        spec(having("{input: 1}")).groups()


def test_ones_own_input_goes_through_the_validator_and_the_model(spec, write):
    write("problems/valid.py", "exit(42 if int(input()) < 10 else 'must be below 10')")
    write("reference/mine.py", DOUBLE)
    problem = spec(having("{input: 1}") + "validator: valid.py")
    assert problem.solve(b"4") == b"8\n"
    with pytest.raises(UsageError, match="must be below 10"):
        problem.solve(b"40")


ICPC = """
import sys
assert (open(sys.argv[1]).read(), open(sys.argv[2]).read()) == ("in", "ans")
open(sys.argv[3] + "judgemessage.txt", "w").write("said")
sys.exit(int(input()))
"""
GO_CHECKER = """
package main

import "os"

func main() {
    output, _ := os.ReadFile(os.Args[2])
    os.Exit(int(output[0]-'0') + 1)
}
"""
TESTLIB = """
import sys
assert (open(sys.argv[1]).read(), open(sys.argv[3]).read()) == ("in", "ans")
print("said", file=sys.stderr)
sys.exit(int(open(sys.argv[2]).read()))
"""


@pytest.mark.parametrize(
    ("protocol", "source", "verdicts"),
    [
        ("icpc", ICPC, {"42": "AC", "43": "WA", "0": "JE", "1": "JE", "crash": "JE"}),
        ("testlib", TESTLIB, {"0": "AC", "1": "WA", "2": "WA", "3": "JE", "42": "JE", "crash": "JE"}),
    ],
    ids=["icpc", "testlib"],
)
def test_checker_protocols(spec, write, protocol, source, verdicts):
    write("problems/check.py", source)
    problem = spec(having("{input: 1}") + f"checker: {{program: check.py, protocol: {protocol}}}")
    checks = {output: problem.check(b"in", b"ans", output.encode()) for output in verdicts}
    assert {output: check.verdict for output, check in checks.items()} == verdicts
    assert {check.message for check in checks.values() if check.verdict != "JE"} == {"said"}


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("check.go", GO_CHECKER),
        ("check.js", 'if (require("fs").readFileSync(process.argv[3]).length) process.exit(2); null.x'),
    ],
    ids=["go", "javascript"],
)
def test_a_checkers_crash_is_not_a_wrong_answer(spec, write, name, source):
    if not language_of(name).is_installed:
        pytest.skip(f"there is no toolchain for {name}")
    write(f"problems/{name}", source)
    problem = spec(having("{input: 1}") + f"checker: {{program: {name}, protocol: testlib}}")
    assert [problem.check(b"", b"", output).verdict for output in (b"1", b"")] == ["WA", "JE"]


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_a_compiled_checker_brings_the_headers_beside_it(spec, write):
    write("problems/codes.h", "#define ACCEPT 42\n")
    write(
        "problems/check.c",
        '#include <stdio.h>\n#include "codes.h"\nint main() { return ACCEPT + (getchar() != 49); }',
    )
    text = "checker: {program: check.c, protocol: icpc}\n"
    assert spec(text + having("{input: 1, answer: 1}")).groups()
    with pytest.raises(SpecError, match="does not agree with the checker"):
        spec(text + having("{input: 1, answer: 2}")).groups()


def test_a_returned_table_is_right_only_in_the_right_rows(spec):
    problem = spec("function: 'f(n: int) -> int[][]'\n" + having("{input: 1, answer: 1}"))
    tables = [[1], [1, 1]], [[1, 1], [1]], [[1, 1, 1]]
    checks = [
        problem.function.check(problem.function.calls(b"1"), b"1 \n1  1\n", [table]) for table in tables
    ]
    assert [check.verdict for check in checks] == ["AC", "WA", "WA"]


def test_a_function_takes_its_arguments_from_the_tokens(spec):
    signature = "function: 'f(table: int[][], words: string[], on: bool, x: double) -> bool[][]'\n"
    function = spec(signature + having("{input: 1}")).function
    calls = function.calls(b"2 1\n5\n-6\n2 a b true 0.5")
    assert calls[0].arguments == [[[5], [-6]], ["a", "b"], True, 0.5]
    assert function.output(b"", calls, [[[True, False], [False]]]) == b"true false\nfalse\n"
    for input, words in [
        ("1 1", "ends before table"),
        ("1 1 9999999999 0 true 1", "table is not of the type"),
        ("0 0 0 yes 1", "on is not of the type"),
        ("0 0 0 true 1 2", "goes on"),
    ]:
        with pytest.raises(SpecError, match=words):
            spec(signature + having(f"{{input: {input}, answer: 1}}")).groups()


@pytest.mark.parametrize(
    ("names", "main"), [(["fast.py", "slow.py"], "fast.py"), (["brute.py", "src/main.py"], "src/main.py")]
)
def test_a_folder_of_several_programs_runs_main_or_else_the_first(tmp_path, names, main):
    (tmp_path / "src").mkdir()
    for name in names:
        (tmp_path / name).write_text(f"{DOUBLE}  # {name}")
    assert read_program(tmp_path).main == main
