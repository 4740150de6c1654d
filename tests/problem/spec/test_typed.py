"""Specs with `input:`, from their YAML to a verdict and its explanation."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

import judge
from judge.errors import SpecError, UsageError
from judge.grading.view import Audience, view
from judge.problem.call_form import own_input, shown_calls
from judge.problem.catalog import load_problem
from judge.problem.samples_only import samples_only
from judge.problem.spec.scaffold import write_spec
from judge.problem.spec.schema import schema_text
from judge.verify.export_submissions import export_problem
from judge.verify.verify import verify
from tests.bundled import IDS, exhaustive_unless_quick

EXAMPLES = Path(__file__).parents[2] / "fixtures/typed"
NUMBERS = """\
function: "total(nums: int[]) -> int"
model: model.py
input:
  - n: 1..50
  - nums: {array: n, of: -9..9}
"""
FEW = "groups: [{name: all, points: 1, tests: [{size: 2-9, count: 12}]}]\n"


@pytest.fixture
def spec(tmp_path):
    def write(text, name="spec", **files):
        for stem, code in ({"model": "def total(nums):\n    return sum(nums)\n"} | files).items():
            (tmp_path / f"{stem}.py").write_text(code)
        (tmp_path / f"{name}.yaml").write_text(text)
        return str(tmp_path / f"{name}.yaml")

    return write


def arrays(group):
    return [list(map(int, test.input().split()[1:])) for test in group.tests]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("- n: 5..1", 2, "is empty"),
        ("- n: 1..5\n- k: n+6..5", 3, "is empty"),
        ("- n: 1..10^9", 2, "**"),
        ("- n: 1..9**9**9**9", 2, "too large"),
        ("- n: 1..__import__('os').getpid()", 2, "not allowed"),
        ("- a: {array: n, of: 0..9}", 2, "unknown name 'n'"),
        ("- n: 1..20\n- a: {array: n, of: 0..9, is: distinct}", 3, "only 10 exist"),
        ("- n: 1..10**9\n- a: {array: n, of: 0..9}", 3, "at most 5,000,000 values"),
        ("- {h: 5000..9000, w: 5000..9000}\n- g: {grid: [h, w], of: 0..1}", 3, "limit of 5,000,000"),
        ("- a: {aray: 3, of: 0..9}", 2, "Did you mean 'array'"),
        ("- a: {array: 3, of: 0..9, is: sortd}", 2, "Did you mean 'sorted'"),
        ("- a: {rows: 1..3, of: {x: 0..1}}\n- b: 0..1", 2, "where this value ends"),
        ("- {n: 3..4, m: 7..9}\n- e: {graph: [n, m], is: simple}", 3, "that many edges"),
        ("- n: 1..9\nrequire:\n- n > 0\n- n > 9", 5, "`n > 9` was never true"),
        ("- a: {array: 100000, of: 1..9}\nrequire:\n- sum(a) == 0", 4, "never true"),
        ("- n: 1..9\ngroups:\n- {name: a, points: 1, where: {n: 20..30}}", 4, "No value is both"),
        ("- n: 1..9\nfunction: 'f(m: int) -> int'", 3, "not a value of the input"),
        ("- n: 1..10**10\nfunction: 'f(n: int) -> int'", 3, "do not fit the type int"),
        ("- n: 1..10**5\n- a: {array: 3, of: 0..n*n}\nfunction: 'f(a: int[]) -> int'", 4, "do not fit"),
        (
            "- {n: 1..10**5, k: 0..n*n}\nrequire: [n > 3]\nfunction: 'f(k: int) -> int'",
            1,
            "not fit the type int",
        ),
        (
            "- n: 1..10**5\n- a: {array: 3, of: 0..abs(n*n)}\nfunction: 'f(a: int[]) -> int'",
            1,
            "in a does not fit",
        ),
        ("- s: {string: 1..9, of: a..z}\n- k: 1..s", 3, "len(s)"),
        ("- n: 1..9\nfunction: 'f(n: int) -> int'\nsamples:\n- {args: {n: 10}}", 5, "from 1 to 9, not 10"),
    ],
)
def test_a_description_that_cannot_be_met_gets_file_line_and_cause(spec, text, line, cause):
    path = spec(f"input:\n{text}\nmodel: model.py\n", model="print(1)")
    with pytest.raises(SpecError) as error:
        load_problem(path).groups()
    assert (error.value.file, error.value.line) == (path, line)
    assert cause in str(error.value)


def test_the_total_size_has_a_limit(spec):
    text = "input: [s: {string: 1000000, of: ab}]\nmodel: model.py\n"
    path = spec(text + "groups: [{name: a, points: 1, tests: [{count: 1000}]}]", model="print(1)")
    with pytest.raises(SpecError, match="256 MiB"):
        load_problem(path).groups()


def test_a_bound_that_a_condition_keeps_small_fits_an_int(spec):
    text = "input: [{n: 1..10**5, k: 0..n*n}]\nrequire: [n*n < 2**31]\nfunction: 'f(k: int) -> int'\nmodel: model.py\n"
    problem = load_problem(spec(text + FEW.replace("2-9", "max"), model="def f(k):\n    return k"))
    assert max(int(test.answer()) for test in problem.groups()[-1].tests) > 2**30


@pytest.mark.parametrize(("type", "is_sound"), [("int", False), ("long", True)])
def test_verify_finds_an_answer_that_the_result_type_cannot_hold(spec, type, is_sound):
    text = f"input: [n: 99999..10**5]\nfunction: 'f(n: int) -> {type}'\nmodel: model.py\n"
    [verified] = verify([spec(text + FEW, model="def f(n):\n    return n * n")])
    assert verified.sound == is_sound and ("does not fit int" in str(verified)) != is_sound


def test_an_answer_that_the_result_type_cannot_hold_costs_no_mark(spec, tmp_path):
    text = "input: [n: 99999..10**5]\nfunction: 'f(n: int) -> int'\nmodel: model.py\n"
    (tmp_path / "a.c").write_text("int f(int n) { return (long) n * n; }")
    result = judge.run(spec(text + FEW, model="def f(n):\n    return n * n"), tmp_path / "a.c")
    assert (result.verdict, result.score) == ("JE", None)
    assert "does not fit int" in result.error


def test_where_makes_a_subtask(spec):
    problem = load_problem(spec(NUMBERS + "groups: [{name: easy, points: 1, where: {n: 1..5, nums: 0..9}}]"))
    tests = arrays(problem.groups()[1])
    assert {len(nums) for nums in tests} == {1, 2, 3, 4, 5}
    assert min(map(min, tests)) == 0
    assert "easy (1 points): `n` in `1..5`" in problem.info.statement


def test_a_written_test_must_keep_to_its_subtask(spec):
    groups = "groups: [{name: a, points: 1, where: {n: 1..2}, tests: [{args: {nums: [1, 2, 3]}}]}]"
    with pytest.raises(SpecError, match="outside the `where`"):
        load_problem(spec(NUMBERS + groups)).groups()


def test_a_stated_result_is_checked(spec):
    with pytest.raises(SpecError, match="does not agree"):
        load_problem(spec(NUMBERS + "samples: [{args: {nums: [1, 2]}, returns: 4}]")).samples()


def test_a_validator_filters_generated_tests_and_a_generator_adds_its_own(spec):
    keys = "validator: even.py\ngenerator: make.py\nextra: [{generate: '8'}]\n"
    even = "input(); raise SystemExit(sum(map(int, input().split())) % 2)"
    make = "import sys; print(3); print(sys.argv[1], ' 8', 8)"
    group = load_problem(spec(NUMBERS + FEW + keys, even=even, make=make)).groups()[1]
    assert len(group.tests) == 13 and all(sum(nums) % 2 == 0 for nums in arrays(group))
    assert group.tests[-1].input() == b"3\n8 8 8\n"


def test_a_variant_narrows_its_parent_and_keeps_the_samples_that_fit(spec):
    spec(NUMBERS + FEW + "samples: [{args: {nums: [-1]}}, {args: {nums: [1, 2]}, returns: 3}]", "parent")
    child = load_problem(spec("extends: parent\nwhere: {nums: 1..9}\n"))
    assert [sample.answer for sample in child.samples()] == ["3\n"]
    assert min(map(min, arrays(child.groups()[1]))) >= 1


def test_a_function_gets_its_smallest_failure_as_arguments(spec):
    path = spec(
        NUMBERS + FEW + "samples: [{args: {nums: [1]}}]",
        wrong="def total(nums):\n    return sum(set(nums))\n",
    )
    result = judge.run(path, Path(path).with_name("wrong.py"))
    call = result.counterexample.call
    assert (call.input, call.expected, call.got) == ("nums = [1, 1]", "2", "1")
    assert result.counterexample.input == "2\n1 1\n"
    assert view(result, Audience.PRACTISER).failure.call is None  # that test is hidden


@pytest.mark.parametrize(
    ("name", "typed", "text"),
    [
        ("best-run", "nums = [-2, 1]", "2\n-2 1\n"),
        ("best-run", "[5]", "1\n5\n"),
        ("best-run", "1\n5\n", "1\n5\n"),
        ("depth", "root = [1, null, 2]", "2\n1 null 2\n"),
        ("turn", "matrix = [[1, 2], [3, 4]]", "2\n1 2\n3 4\n"),
        ("cache", "LRUCache(2)\nput(1, 5)\nget(1)", "2 2\nput 1 5\nget 1\n"),
    ],
)
def test_an_input_may_be_typed_as_arguments(name, typed, text):
    assert own_input(load_problem(str(EXAMPLES / f"{name}.yaml")), typed.encode()) == text.encode()


@pytest.mark.parametrize(
    ("typed", "cause"), [("matrix = [[1, 2], [3]]", "2 cells"), ("matrix = []", "from 1 to 20")]
)
def test_wrong_arguments_get_their_cause(typed, cause):
    with pytest.raises(UsageError, match=cause):
        own_input(load_problem(str(EXAMPLES / "turn.yaml")), typed.encode())


@pytest.mark.parametrize("name", list(map(exhaustive_unless_quick, IDS)))
def test_the_arguments_of_a_bundled_sample_lead_back_to_it(name):
    problem = load_problem(name)
    for sample in problem.samples():
        input, answer = sample.input.encode(), sample.answer.encode()
        assert own_input(problem, shown_calls(problem.function, input, answer)[0].encode()) == input
        calls = problem.function.calls(input)
        output = problem.function.output(input, calls, problem.function.expected(input, calls, answer))
        assert problem.check(input, answer, output).verdict == "AC"


def test_a_handout_keeps_the_description(spec, tmp_path):
    problem = load_problem(
        spec(
            'model: model.py\ninput:\n- g: {grid: [2, 2], of: "01"}\n- ""\n- k: 1..min(3, 4)\n',
            model="print(1)",
        )
    )
    (tmp_path / "copy.yaml").write_bytes(samples_only(problem, False)["spec.yaml"])
    assert load_problem(str(tmp_path / "copy.yaml")).domain.sections() == problem.domain.sections()


def test_a_new_typed_problem_works_as_it_is(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_problem(str(write_spec("mine"))).samples()[0].answer == "7\n"


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_an_example_fits_the_schema_and_has_a_sample(path):
    jsonschema.Draft7Validator(json.loads(schema_text())).validate(yaml.safe_load(path.read_text()))
    assert load_problem(str(path)).samples()


@pytest.mark.exhaustive
@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_model_of_an_example_is_accepted(path):
    result = judge.run(str(path), path.with_suffix(".py"))
    assert (result.verdict, result.score) == ("AC", 100) and len(result.tests) > 200


def test_one_answer_does_not_take_up_the_tests(spec):
    groups = "groups: [{name: all, points: 1, tests: [{size: 3-5, shape: random, values: any, count: 40}]}]"
    path = spec(NUMBERS + groups, model="def total(nums):\n    return int(0 in nums)\n")
    answers = [test.answer() for test in load_problem(path).groups()[1].tests]
    assert len(answers) == 40 and answers.count(b"1\n") >= 15  # by chance alone, it would be about 8


@pytest.mark.parametrize(
    ("function", "value", "model"),
    [
        ("f(a: ListNode) -> ListNode", "{array: 0..9, of: 0..9}", "def f(a):\n    return a and a.next\n"),
        ("f(a: TreeNode) -> TreeNode", "{binary_tree: 0..9, of: 0..9}", "class Solution:\n    def f(self, a: Optional[TreeNode]):\n        return a and a.left\n"),
        ("f(a: char[][]) -> void", "{grid: [2, 3], of: XO}", "def f(a):\n    a.reverse()\n"),
    ],
)  # fmt: skip
def test_an_exported_package_gets_a_function_model_as_a_program(spec, tmp_path, function, value, model):
    path = spec(
        f"function: '{function}'\nmodel: model.py\ninput: [a: {value}]\n{FEW.replace('12', '4')}", model=model
    )
    export_problem(path, tmp_path / "package")
    result = judge.run(str(tmp_path / "package"), tmp_path / "package/submissions/accepted/model.py")
    assert result.verdict == "AC"


def test_a_failure_that_only_the_generator_finds_is_shrunk(spec):
    keys = "generator: make.py\nextra: [{generate: ''}]\n"
    make = "import sys; print(7); print(*(int(digit) for digit in sys.argv[1].zfill(4)[-4:]), 7, -8, 6)"
    wrong = "def total(nums):\n    return sum(nums) + (nums[-3:] == [7, -8, 6])\n"
    path = spec(NUMBERS + FEW + keys, make=make, wrong=wrong)
    assert judge.run(path, Path(path).with_name("wrong.py")).counterexample.call.input == "nums = [7, -8, 6]"


def test_without_a_validator_only_the_generator_makes_inputs(spec):
    """The generator promises an even sum, and a solution may rely on that."""
    make = "import sys; seed = int(sys.argv[1]); print(4); print(*[seed % 9, seed % 7 - 3] * 2)"
    path = spec(
        NUMBERS + "generator: make.py\n",
        make=make,
        right="def total(nums):\n    return sum(nums) // 2 * 2\n",
        wrong="def total(nums):\n    return sum(map(abs, nums))\n",
    )
    assert judge.run(path, Path(path).with_name("right.py")).score == 100
    nums = judge.run(path, Path(path).with_name("wrong.py")).counterexample.input.split()[1:]
    assert nums[:2] == nums[2:] and int(nums[1]) < 0


@pytest.mark.parametrize(
    ("type", "answer", "output", "drawn"),
    [
        ("TreeNode", "1 null 2\n", "1 2\n", [("Expected", ((None, 1), ())), ("Yours", ((1, None), ()))]),
        ("TreeNode", "1\n", "1 null null 5\n", [("Expected", ((),))]),
        ("ListNode", "1 2 3\n", "1 3\n", [("Expected", (1, 2)), ("Yours", (1,))]),
        ("ListNode", "1\n", "oops\n", [("Expected", ())]),
    ],
)
def test_a_returned_tree_or_list_is_drawn(spec, type, answer, output, drawn):
    domain = load_problem(spec(f"function: 'f(n: int) -> {type}'\nmodel: model.py\ninput: [n: 1..9]")).domain
    figures = domain.picture(domain.parse("1\n"), answer, output).figures
    assert [(it.title, it.children if type == "TreeNode" else it.marked) for it in figures] == drawn
