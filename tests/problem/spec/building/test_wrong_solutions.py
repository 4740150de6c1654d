"""An author's wrong solutions: the tests that building adds for them, and the mistakes that they name."""

import pytest

from judge.judging import judge
from judge.languages.source import Source
from judge.practice.submit import open_problem
from judge.problem.catalog import load_problem
from judge.problem.spec.submissions import sample_submissions

SPEC = """\
function: "total(nums: int[]) -> int"
model: model.py
submissions: wrong
input:
  - n: 1..50
  - nums: {array: n, of: -9..9}
"""
ONE_TEST = "groups: [{name: all, points: 1, tests: [{args: {nums: [1, 2]}}]}]\n"
NO_NEGATIVES = "def total(nums):\n    return sum(x for x in nums if x > 0)\n"
NO_REPEATS = "def total(nums):\n    return sum(set(nums))\n"


@pytest.fixture
def spec(tmp_path):
    def write(groups, wrong):
        (tmp_path / "wrong").mkdir(exist_ok=True)
        (tmp_path / "model.py").write_text("def total(nums):\n    return sum(nums)\n")
        for name, code in wrong.items():
            (tmp_path / "wrong" / name).write_text(code)
        (tmp_path / "total.yaml").write_text(SPEC + groups)
        return str(tmp_path / "total.yaml")

    return write


def added(path):
    tests = (test for group in load_problem(path).groups() for test in group.tests)
    return {test.name: list(map(int, test.input().split()[1:])) for test in tests if test.entry.added_for}


@pytest.mark.parametrize(
    ("name", "code", "mistake"),
    [
        ("a.py", "# mistake: It is wrong.\n# Another comment.\n", "It is wrong."),
        ("a.py", "\ufeff#mistake: It is\r\n#   wrong.\r\n# expect: WA\r\n", "It is wrong."),
        ("a.cpp", "// Mistake: It is wrong.\n", "It is wrong."),
        ("a.c", "/* mistake: It is wrong. */\n", "It is wrong."),
        ("a.java", "/**\n * mistake: It is\n *   wrong.\n */\n", "It is wrong."),
        ("a.py", "mistake: int = 1\n", ""),
        ("a.py", "# mistake: unmarks-cells\n", ""),
    ],
)
def test_a_mistake_is_read_from_a_comment(tmp_path, name, code, mistake):
    (tmp_path / name).write_bytes(code.encode())
    (sample,) = sample_submissions(tmp_path)
    assert (sample.mistake, sample.stated) == (mistake, "WA" if mistake else None)


def test_building_adds_a_test_only_for_a_wrong_solution_that_passes(spec):
    caught = "# mistake: It is off by one.\ndef total(nums):\n    return sum(nums) + 1\n"
    path = spec(ONE_TEST, {"sign.py": "# mistake: It skips negatives.\n" + NO_NEGATIVES, "one.py": caught})
    ((name, nums),) = added(path).items()
    assert name == "all/02" and min(nums) < 0


def test_tests_do_not_depend_on_a_language_that_a_host_may_lack(spec):
    code = "// mistake: It skips negatives.\nconst total = a => a.reduce((s, x) => s + Math.max(x, 0), 0);\n"
    assert added(spec(ONE_TEST, {"sign.js": code})) == {}


def test_an_added_test_keeps_the_promises_of_its_subtask(spec):
    groups = """\
groups:
  - {name: single, points: 1, where: {n: 1..1}, tests: [{size: 1}]}
  - {name: pairs, points: 1, where: {n: 2..2, nums: 5..9}, tests: [{size: 2}]}
  - {name: sorted, points: 1, tests: [{size: 9, shape: sorted, values: least}]}
"""
    rare = "# mistake: It mishandles 9 7.\ndef total(nums):\n    return sum(nums) + (nums == [9, 7])\n"
    assert added(spec(groups, {"rare.py": rare})) == {"pairs/02": [9, 7]}


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("lines", "wrong_if", "group"),
    [
        ("size: 4", "len(nums) == 1", "all"),
        ("size: 3-4, count: 9", "len(nums) == 4 and nums[0] == nums[3] == 2", "part"),
    ],
)
def test_an_added_test_is_no_smaller_than_the_tests_of_its_subtask(spec, lines, wrong_if, group):
    groups = f"groups: [{{name: all, points: 1, tests: [size: max]}}, {{name: part, points: 1, tests: [{{{lines}}}]}}]"
    wrong = f"# mistake: It is wrong.\ndef total(nums):\n    return sum(nums) + ({wrong_if})\n"
    assert [name.partition("/")[0] for name in added(spec(groups, {"wrong.py": wrong}))] == [group]


FEW = "groups: [{name: all, points: 1, tests: [{size: 2-9, count: 8}]}]\n"
STATED = {
    "sign.py": "# mistake: It skips negatives.\n" + NO_NEGATIVES,
    "repeats.py": "# mistake: It counts a repeated number once.\n" + NO_REPEATS,
    "broken.py": "# mistake: It does not compile.\ndef total(nums:\n",
}


def judged(path, code, **options):
    problem, sandbox = open_problem(path)
    return judge(problem, Source("python", {"mine.py": code.encode()}), sandbox, **options)


@pytest.mark.parametrize(
    ("returned", "mistake"),
    [
        ("sum(max(x, 0) for x in nums)", "sign"),
        pytest.param("sum(dict.fromkeys(nums))", "repeats", marks=pytest.mark.exhaustive),
        ("sum(map(abs, nums))", None),  # it fails on the same inputs, with other answers
        ("max(sum(nums), 0)", None),  # it has the same smallest counterexample
        ("sum({x for x in nums if x > 0})", None),
    ],
)
def test_a_stated_mistake_is_named_only_for_the_same_behaviour(spec, returned, mistake):
    result = judged(spec(FEW, STATED), f"def total(nums):\n    return {returned}\n")
    assert result.counterexample and result.mistake == mistake
    assert result.diagnosis == (
        mistake and STATED[f"{mistake}.py"].splitlines()[0].removeprefix("# mistake: ")
    )


@pytest.mark.exhaustive
def test_a_mistake_that_two_sentences_describe_is_not_named(spec):
    twins = {name: f"# mistake: It is like {name}.\n" + NO_NEGATIVES for name in ("a.py", "b.py")}
    assert judged(spec(FEW, twins), NO_NEGATIVES).mistake is None


def test_stress_finds_what_the_tests_miss_and_keeps_the_score(spec):
    path = spec(ONE_TEST + "samples: [{args: {nums: [3]}}]\n", {})
    assert judged(path, NO_REPEATS).counterexample is None
    result = judged(path, NO_REPEATS, stress=True)
    assert (result.verdict, result.score) == ("AC", 1)
    assert result.counterexample.call.input == "nums = [1, 1]"


@pytest.mark.exhaustive
def test_a_rare_mistake_is_shown_without_its_hidden_test(spec):
    rare = "def total(nums):\n    return sum(nums) + (nums.count(7) > 2 and nums[-1] == -8)\n"
    path = spec(FEW, {"rare.py": "# mistake: It is rare.\n" + rare})
    (hidden,) = added(path).values()
    result = judged(path, rare)
    assert result.mistake == "rare"
    assert result.counterexample.call.input == "nums = [7, 7, 7, -8]" and hidden != [7, 7, 7, -8]


@pytest.mark.exhaustive
def test_a_sample_in_another_language_names_its_mistake(spec):
    code = "// mistake: It skips negatives.\nint total(int* a, int n) { int s = 0; while (n--) s += a[n] > 0 ? a[n] : 0; return s; }\n"
    assert judged(spec(FEW, {"sign.c": code}), NO_NEGATIVES).mistake == "sign"


def test_a_test_is_added_for_a_result_that_differs_only_as_a_value(spec, tmp_path):
    empty_row = (
        "# mistake: It adds an empty row.\ndef total(nums):\n    return [nums] + [[]] * (min(nums) < 0)\n"
    )
    path = spec(ONE_TEST, {"empty-row.py": empty_row})
    (tmp_path / "total.yaml").write_text(SPEC.replace("-> int", "-> int[][]") + ONE_TEST)
    (tmp_path / "model.py").write_text("def total(nums):\n    return [nums]\n")

    [nums] = added(path).values()

    assert min(nums) < 0
