"""Every sample in submissions/ gets the verdict, and the diagnosis, that its first comments state."""

import re
from functools import cache

import pytest

from judge.batch.intake.files import read_source
from judge.core.paths import BUNDLED
from judge.errors import HostError
from judge.judging import judge
from judge.languages.catalog import language_of, languages
from judge.languages.toolchain import toolchain
from judge.problem.catalog import load_problem
from judge.sandbox.sandbox import Sandbox
from judge.verdict import Verdict
from tests.bundled import exhaustive_unless_quick

SAMPLES = sorted(path for path in BUNDLED.glob("submissions/*/*") if path.is_file())
problem_of = cache(load_problem)


def stated(path, key):
    found = re.search(rf"^\W+{key}: (\S+)$", path.read_text(encoding="utf-8"), re.MULTILINE)
    return found and found[1]


@pytest.mark.parametrize(
    "path",
    [exhaustive_unless_quick(path.parent.name, path) for path in SAMPLES],
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_sample_gets_what_it_states(path, monkeypatch):
    monkeypatch.setattr("judge.explain.fix_budget.SEARCH_MS", 600_000)
    sandbox, source = Sandbox.detect(), read_source(path)
    try:
        toolchain(source.language, sandbox)
    except HostError as missing:
        pytest.skip(missing.message)
    verdict, mistake = stated(path, "expect"), stated(path, "mistake")

    if any(wrong.id == path.stem for wrong in problem_of(path.parent.name).wrong_solutions()):
        mistake = path.stem  # it states a sentence of its own

    # A wrong answer that states no mistake must not be given one.
    explain = mistake is not None or verdict in ("WA", "RE")
    result = judge(
        problem_of(path.parent.name), source, sandbox, explain=explain, fixes=mistake == "goal-as-wall"
    )

    assert (result.verdict, result.mistake) == (verdict, mistake), result.failure or result.error
    assert (result.score == result.max_score) == (verdict == "AC")
    if path.stem == "function":
        assert result.style == "function"
    if path.stem in ("backtracking", "relaxation"):  # weak but right
        passed = {group.name for group in result.groups if group.verdict == "AC"}
        assert {"edges", "small"} <= passed and "large" not in passed


def test_samples_cover_every_problem_language_and_verdict():
    right = [path for path in SAMPLES if stated(path, "expect") == "AC"]
    problems = {path.stem for path in BUNDLED.glob("problems/*.yaml")}
    assert {path.parent.name for path in right} == problems
    assert {path.parent.name for path in SAMPLES if path not in right} == problems
    assert {language_of(path.name).id for path in right} == set(languages())
    assert {stated(path, "expect") for path in SAMPLES} == set(Verdict) - {Verdict.JE}
    tutorial_mistakes = {"goal-as-wall", "accepts-blocked-goal", "unmarks-cells"}
    assert tutorial_mistakes <= {stated(path, "mistake") for path in SAMPLES}
