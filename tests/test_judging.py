import pytest
from msgspec.structs import replace

from judge.errors import HostError, UsageError
from judge.grading.failure import excerpt
from judge.judging import judge
from judge.languages.source import Source
from judge.problem.catalog import load_problem

GRID = "maze-shortest-path"
ALWAYS_TWO = Source("python", {"two.py": b"print(2)"})


def verdicts(result):
    return " ".join(test.verdict for test in result.tests)


def test_a_right_solution_earns_every_point(problem, source, sandbox):
    seen = []
    result = judge(problem(), source(), sandbox, author="right", on_test=seen.append)
    assert (result.author, result.verdict, result.score, result.max_score) == ("right", "AC", 100, 100)
    assert seen == result.tests and len(seen) == 7
    assert all(test.cpu_ms > 0 and test.memory_kib > 1000 for test in seen)
    assert result.isolation == sandbox.isolation and result.failure is None


@pytest.mark.parametrize(
    ("statement", "verdict", "said"),
    [
        ("n += 1", "WA", "wrong"),
        ("sys.exit(3)", "RE", "exit status 3"),
        ("sum(range(10**12))", "TLE", "CPU time"),
        ("hoard = b'x' * (100 << 20)", "MLE", "64 MiB"),
        ("print('x' * (3 << 20))", "OLE", "1 MiB"),
    ],
)
def test_a_group_stops_at_its_first_failure_and_the_next_is_judged(
    problem, source, sandbox, statement, verdict, said
):
    time_ms = 200 if verdict == "TLE" else 30_000  # new memory is slow to touch on some machines
    limited = problem(limits={"time_ms": time_ms, "memory_mib": 64, "output_mib": 1})
    result = judge(limited, source(f"if n == 3: {statement}"), sandbox)
    assert verdicts(result) == f"AC AC {verdict} AC AC"
    assert (result.verdict, result.score) == (verdict, 60)
    assert said in result.failure.summary
    assert (result.failure.input, result.failure.expected, result.failure.public) == ("3\n", "6\n", False)


def test_all_tests_runs_on_for_the_same_score(problem, source, sandbox):
    result = judge(problem(), source("if n == 3: n = 0"), sandbox, all_tests=True)
    assert (verdicts(result), result.score) == ("AC AC WA AC AC AC AC", 60)


def test_scoring_each_test(problem, source, sandbox):
    assert judge(problem(scoring="each"), source("if n == 3: n = 0"), sandbox).score == 90


def test_a_failing_sample_gives_the_verdict_and_the_groups_their_points(problem, source, sandbox):
    result = judge(problem(), source("if n == 1: n = 0\nif n == 200: sys.exit(1)"), sandbox)
    assert (result.verdict, result.score, result.failure.public) == ("WA", 40, True)


def test_samples_alone_have_no_points(problem, source, sandbox):
    result = judge(problem(), source("if n > 1: n = 0"), sandbox, samples_only=True)
    assert (verdicts(result), result.max_score, result.scope) == ("AC", 0, "samples")


@pytest.mark.parametrize(("all_tests", "ran"), [(False, "AC AC WA"), (True, "AC AC WA AC AC AC AC")])
def test_a_group_earns_nothing_without_the_one_it_requires(
    problem, source, sandbox, monkeypatch, all_tests, ran
):
    chained = problem()
    samples, small, large = chained.groups()
    monkeypatch.setattr(
        type(chained), "groups", lambda _: [samples, small, replace(large, requires=("small",))]
    )
    result = judge(chained, source("if n == 3: n = 0"), sandbox, all_tests=all_tests)
    assert (verdicts(result), result.score, result.groups[-1].verdict) == (ran, 0, "WA")


def test_a_compile_error_is_a_zero(problem, source, sandbox):
    result = judge(problem(), source("def"), sandbox)
    assert (result.verdict, result.score, result.tests) == ("CE", 0, [])
    assert "solution.py" in result.compiler_messages


def test_a_fault_of_the_host_is_no_score(problem, source, sandbox, monkeypatch):
    def refuse(*_):
        raise HostError("There is no compiler.", "Install one.")

    monkeypatch.setattr("judge.problem.task.build_solution", refuse)
    result = judge(problem(), source(), sandbox)
    assert (result.verdict, result.score, result.error) == ("JE", None, "There is no compiler.\nInstall one.")


def test_a_broken_checker_is_no_score(problem, source, sandbox, tmp_path):
    (tmp_path / "check.py").write_text("import sys\nsys.exit(7 if input() == '0' else 42)")
    result = judge(
        problem(checker={"program": "../check.py", "protocol": "icpc"}), source("if n == 100: n = 0"), sandbox
    )
    assert (result.verdict, result.score) == ("JE", None)
    assert "check.py" in result.error


def test_a_crash_says_what_the_sandbox_denied(problem, source, sandbox, tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("42")
    result = judge(problem(), source(f"open({str(secret)!r})"), sandbox)
    assert result.verdict == "RE"
    assert "The sandbox denied" in result.failure.message and "secret.txt" in result.failure.message


def test_a_function_is_judged_on_what_it_returns(sandbox):
    grid = load_problem(GRID)
    text = f"def {grid.function.signature.name}(grid):\n    print('thinking')\n    return 'far'"
    result = judge(grid, Source("python", {"f.py": text.encode()}), sandbox, samples_only=True, explain=False)
    assert (result.style, result.verdict, result.printed) == ("function", "WA", "thinking\n")
    assert "int" in result.failure.message


def test_a_failure_is_explained_and_drawn(sandbox):
    result = judge(load_problem(GRID), ALWAYS_TWO, sandbox, samples_only=True)
    assert result.counterexample.got == "2\n" and result.counterexample.expected != "2\n"
    assert result.failure.picture.right_route


def test_an_explanation_that_fails_leaves_the_score(problem, source, sandbox, monkeypatch):
    monkeypatch.setattr("judge.explain.explain.explain", lambda *_, **__: 1 / 0)
    result = judge(problem(), source("if n == 3: n = 0"), sandbox)
    assert (result.verdict, result.score) == ("WA", 60) and "could not explain" in result.remark


@pytest.mark.parametrize(
    ("maze", "verdict", "right"), [(b"2 2\n0 0\n0 0\n", "AC", "2\n"), (b"1 2\n0 1", "WA", "-1\n")]
)
def test_an_input_of_ones_own(sandbox, maze, verdict, right):
    result = judge(load_problem(GRID), ALWAYS_TWO, sandbox, input=maze)
    assert (result.verdict, result.own_input.expected, result.own_input.got) == (verdict, right, "2\n")


def test_the_program_gets_a_loosely_typed_maze_in_its_exact_form(sandbox):
    echo = Source("python", {"echo.py": b"print(ascii(open(0, 'rb').read()))"})
    result = judge(load_problem(GRID), echo, sandbox, input=b"\xef\xbb\xbf1  2\r\n\r\n0\t0")
    assert result.own_input.got == "b'1 2\\n0 0\\n'\n"


def test_an_invalid_input_is_refused(sandbox):
    with pytest.raises(UsageError, match="line 3"):
        judge(load_problem(GRID), ALWAYS_TWO, sandbox, input=b"2 2\n0 0\n0 7\n")


def test_an_excerpt_keeps_both_ends_and_any_bytes():
    assert excerpt(b"start" + b"-" * 100 + b"end\xff!", 10) == "start\n… 100 bytes left out …\nend\\xff!"
