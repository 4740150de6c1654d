"""Each case in cases/<language>.yaml is a function as people write it, and what must come of it."""

from pathlib import Path

import pytest
import yaml

from judge.languages.catalog import languages
from judge.languages.functions.stubs import stub
from judge.languages.functions.wire import decode_results
from judge.languages.program import CompileError
from judge.values.signature import Call, parse_signature

CASES = [
    pytest.param(language, case, id=f"{language}: {name}")
    for language in languages()
    for name, case in yaml.safe_load(
        (Path(__file__).with_name("cases") / f"{language}.yaml").read_bytes()
    ).items()
]
DEFAULT = {"signature": "countOpen(grid: int[][], k: int) -> int", "arguments": [[[0, 1, 0], [0, 0, 1]], 7]}

# Every scalar at every depth goes in, and each language's "every type" case describes what arrived.
EVERY_TYPE = {
    "signature": "describe(a: int, b: long, c: double, d: bool, e: char, f: string, g: long[], h: bool[],"
    " i: string[], j: char[][], k: int[][], l: double[], m: string[][], n: char[]) -> string[][]",
    "arguments": [
        *(-(2**31), 2**52 + 1, 0.5, True, '"', "é \\\n"),
        *([1, -(2**40)], [True, False], ["", "two words"], [["+", "."], [" ", "x"]], [[], [1, -2]]),
        *([1.5, 2.25], [["p"], ["q", "r"]], ["y", "z"]),
    ],
    "returns": [
        [f"{-(2**31)} {2**52 + 1} 5 1", '"', "é \\\n"],
        [],
        [f"{-(2**40)} 0 0 -2 9", "", "two words", "xz", "r"],
    ],
}


def decode_result(signature, stdout):
    return decode_results(signature, [Call(signature.name, [])], stdout)[0]


@pytest.mark.parametrize(("language", "case"), CASES)
def test_case(built, call, language, case):
    case = (EVERY_TYPE if case.get("every_type") else DEFAULT) | case
    signature = parse_signature(case["signature"])
    if "compile_error" in case:
        with pytest.raises(CompileError) as raised:
            built(language, case["code"], signature)
        assert case["compile_error"] in raised.value.messages
        assert "gridjudge" not in raised.value.messages.lower()
        return

    program, is_function = built(language, case["code"], signature)
    facts = call(program, signature, case["arguments"])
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
            decode_result(signature, facts.stdout)
    else:
        assert facts.succeeded, stderr
        assert decode_result(signature, facts.stdout) == case["returns"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("text", "arguments", "returned"),
    [
        ("findRoute(maze: char[][], entrance: int[], maxSteps: long) -> int[][]", [[["."]], [0, 0], 3], []),
        ("solution(maps: string[]) -> bool", [["SE"]], False),
    ],
)
def test_stub_runs_as_it_is(built, call, language, text, arguments, returned):
    signature = parse_signature(text)
    program, is_function = built(language, stub(language, signature), signature)
    assert is_function
    assert decode_result(signature, call(program, signature, arguments).stdout) == returned


@pytest.mark.parametrize("language", languages())
def test_starter_is_a_whole_program(built, language):
    _, is_function = built(language, stub(language, None), parse_signature(DEFAULT["signature"]))
    assert not is_function
