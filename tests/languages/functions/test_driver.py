"""Each case in cases/<language>/functions.yaml is code as people write it, and what must come of it."""

from pathlib import Path

import pytest
import yaml

from judge.languages.catalog import languages
from judge.languages.functions.dialect import takes_functions
from judge.languages.functions.stubs import stub
from judge.languages.functions.wire import decode_results
from judge.languages.program import CompileError
from judge.values.display import parse_calls
from judge.values.signature import Call, parse_class, parse_signature

FOLDER = Path(__file__).parents[1] / "cases"
SHARED = yaml.safe_load((FOLDER / "shared.yaml").read_bytes())
DEFAULT = {"signature": "countOpen(grid: int[][], k: int) -> int", "arguments": [[[0, 1, 0], [0, 0, 1]], 7]}
SHELF = parse_class(SHARED["class"]["class"])
LANGUAGES = list(filter(takes_functions, languages()))
CASES = {name: yaml.safe_load((FOLDER / name / "functions.yaml").read_bytes()) for name in LANGUAGES}


def marks_of(language, case):
    """Compilers take seconds, so the quick suite leaves out some of their cases."""
    is_slow = language not in ("c", "javascript", "python") and case.get("shared") != "class"
    return [pytest.mark.exhaustive] if is_slow or case.get("exhaustive") else []


def cases(wanted):
    return [
        pytest.param(language, case, id=f"{language}: {name}", marks=marks_of(language, case))
        for language in LANGUAGES
        for name, case in CASES[language].items()
        if wanted(case)
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_solves_every_shared_problem(language):
    assert {case.get("shared") for case in CASES[language].values()} >= set(SHARED)
    assert (FOLDER / language / "programs.yaml").exists()


@pytest.mark.parametrize(("language", "case"), cases(lambda case: case.get("shared") != "class"))
def test_function(built, call, language, case):
    case = SHARED.get(case.get("shared"), DEFAULT) | case
    signature = parse_signature(case["signature"], case.get("result"))
    if "compile_error" in case:
        with pytest.raises(CompileError) as raised:
            built(language, case["code"], signature)
        assert case["compile_error"] in raised.value.messages
        assert "gridjudge" not in raised.value.messages.lower()
        return

    program, is_function = built(language, case["code"], signature)
    calls = [Call(signature.name, case["arguments"])]
    facts = call(program, signature, calls)
    stderr = facts.stderr.decode()
    assert is_function
    assert "gridjudge" not in (program.messages + stderr).lower()
    assert case.get("prints", "") in stderr
    if "crashes_at" in case:
        assert not facts.succeeded
        assert (program.crash_site(stderr) or (None, None))[1] == case["crashes_at"]
    elif "exceeds" in case:
        assert facts.exceeded == case["exceeds"]
    elif "refused" in case:
        assert facts.succeeded, stderr
        with pytest.raises(ValueError, match=case["refused"]):
            decode_results(signature, calls, facts.stdout)
    else:
        assert facts.succeeded, stderr
        assert decode_results(signature, calls, facts.stdout) == [case["returns"]]


@pytest.fixture
def results_of(built, call):
    def run(language, code, signature, calls):
        program, is_function = built(language, code, signature)
        facts = call(program, signature, calls)
        assert is_function and facts.succeeded, facts.stderr.decode()
        assert "gridjudge" not in program.messages.lower()
        return decode_results(signature, calls, facts.stdout)

    return run


@pytest.mark.parametrize(("language", "case"), cases(lambda case: case.get("shared") == "class"))
def test_class(results_of, language, case):
    def run(text):
        return results_of(language, case["code"], SHELF, parse_calls(SHELF, text))

    assert run(SHARED["class"]["calls"]) == SHARED["class"]["results"]
    with pytest.raises(ValueError, match=r"Call 2, knot\(.*\), returned a tree with a cycle"):
        run("Shelf(0, []), knot([1, 2, 3, 4, 5, null, 6]), getTotal()")
    if not case.get("lists_have_no_cycles"):
        with pytest.raises(ValueError, match="returned a list with a cycle"):
            run("Shelf(0, []), tie([1, 2, 3, 4])")


@pytest.mark.exhaustive
@pytest.mark.parametrize(("language", "case"), cases(lambda case: case.get("shared") == "class"))
def test_long_lists_deep_trees_and_many_calls(results_of, language, case):
    items = list(range(100_000))
    leftward = [0, *(each for depth in range(1, 100_000) for each in (depth, None))][:-1]
    rightward = [0, *(each for depth in range(1, 100_000) for each in (None, depth))]
    calls = [Call("Shelf", [0, []]), Call("reverse", [items]), Call("mirror", [leftward])]
    calls += [*(Call("add", [item]) for item in items), Call("getTotal", [])]
    results = results_of(language, case["code"], SHELF, calls)
    assert results[1:3] == [items[::-1], rightward]
    assert results[-1] == sum(items)


def exhaustive(*values):
    return pytest.param(*values, marks=pytest.mark.exhaustive)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("text", "arguments", "results"),
    [
        ("findRoute(maze: char[][], entrance: int[], maxSteps: long) -> int[][]", '[["."]], [0, 0], 3', [[]]),
        exhaustive("solution(maps: string[]) -> bool", '["SE"]', [False]),
        exhaustive("solve(board: char[][]) -> void", '[["X", "O"]]', [[["X", "O"]]]),
        exhaustive("reorder(head: ListNode) -> void", "[1, 2]", [[1, 2]]),
        exhaustive("forest(roots: TreeNode[]) -> TreeNode[]", "[[1], []]", [[]]),
        exhaustive("Shelf", 'Shelf(1, ["a"]), add(1), nameAt(0), tails([[1]])', [None, None, "", []]),
    ],
)
def test_stub_runs_as_it_is(results_of, language, text, arguments, results):
    signature = SHELF if text == "Shelf" else parse_signature(text)
    calls = parse_calls(signature, arguments)
    assert results_of(language, stub(language, signature), signature, calls) == results


@pytest.mark.exhaustive
@pytest.mark.parametrize("language", ["csharp", "go", "typescript"])
def test_a_signature_may_use_words_that_only_these_languages_reserve(results_of, language):
    names = "range, map, select, chan, go, base, out, params, object, len, number, call, a0, readonly"
    listed = ", ".join(f"{name}: int" for name in names.split(", "))
    function = parse_signature(f"select({listed}) -> int")
    assert results_of(language, stub(language, function), function, [Call("select", [1] * 14)]) == [0]
    lock = parse_class(["lock(event: int)", "range(map: int) -> int"])
    assert results_of(language, stub(language, lock), lock, parse_calls(lock, "lock(1), range(2)")) == [
        None,
        0,
    ]


@pytest.mark.parametrize("language", languages())
def test_starter_is_a_whole_program(built, language):
    _, is_function = built(language, stub(language, None), parse_signature(DEFAULT["signature"]))
    assert not is_function
