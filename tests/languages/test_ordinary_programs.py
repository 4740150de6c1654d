"""The programs that break judges, in cases/<language>/programs.yaml, each with the verdict that it must get."""

import re
from pathlib import Path

import pytest
import yaml

from judge.judging import judge
from judge.languages.catalog import language_of, languages
from judge.languages.program import build
from judge.languages.source import Source
from judge.problem.catalog import load_problem

SPEC = """
title: Sum
statement: Add two numbers.
limits: {{time_ms: {time_ms}, memory_mib: 256, output_mib: 8}}
samples:
  - {{input: 40 2, answer: 42}}
groups:
  - {{name: all, points: 100, tests: [{{input: 39 3, answer: 42}}]}}
"""
SLOW_TO_BUILD = ("csharp", "java", "swift")
CASES = [
    pytest.param(
        path.parent.name,
        case,
        id=f"{path.parent.name}: {name}",
        marks=[pytest.mark.exhaustive] if case.get("exhaustive") or path.parent.name in SLOW_TO_BUILD else [],
    )
    for path in sorted(Path(__file__).with_name("cases").glob("*/programs.yaml"))
    for name, case in yaml.safe_load(path.read_bytes()).items()
]


@pytest.mark.parametrize(("language", "case"), CASES)
def test_verdict(language, case, needs, sandbox, tmp_path):
    needs(language)
    texts = case.get("files") or {case.get("name", "a" + languages()[language].extensions[0]): case["source"]}
    source = Source(
        language, {name: text.encode(case.get("encoding", "utf-8")) for name, text in texts.items()}
    )
    assert language_of(source.main).id == language
    (tmp_path / "sum.yaml").write_text(SPEC.format(time_ms=case.get("time_ms", 30_000)))

    result = judge(load_problem(str(tmp_path / "sum.yaml")), source, sandbox, explain=False)

    assert result.verdict == case.get("verdict", "AC"), result
    failure = result.failure
    shown = f"{failure.summary} {failure.message} {failure.stderr}" if failure else ""
    assert case.get("says", "") in result.compiler_messages + shown
    assert not re.search(
        "gridjudge(?!-ci)", result.compiler_messages + shown
    )  # no path of the cache, no frame of the judge's
    if "never_says" in case:
        assert case["never_says"] not in shown
    if "line" in case:
        assert build(source, sandbox).crash_site(failure.stderr)[1] == case["line"]
