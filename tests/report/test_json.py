import json

from judge.report.json import batch_chunks, result_json
from judge.verdict import Verdict


def test_a_result_has_the_contracts_fields(make):
    text = result_json(make.result(Verdict.WA), "grader")
    result = json.loads(text)
    assert b'"problem":"maze-1","author":"bfs","language":"python","verdict":"WA","score":40,' in text
    assert result["max_score"] == 100
    first = {"name": "samples/01", "group": "samples", "verdict": "AC", "cpu_ms": 1.5, "memory_kib": 8192}
    assert result["tests"][0] == first
    assert (result["counterexample"]["expected"], result["counterexample"]["got"]) == ("4\n", "-1\n")
    assert result["diagnosis"] == "Treats the destination as a wall."


def test_what_is_absent_is_null(make):
    result = json.loads(result_json(make.result(Verdict.JE), "grader"))
    assert [result["score"], result["counterexample"], result["diagnosis"]] == [None] * 3


def test_a_batch_holds_everyone(make):
    batch = json.loads(b"".join(batch_chunks(make.course(2))))
    assert [result["author"] for result in batch["submissions"]] == ["author-1", "author-2", "no-compiler"]
    assert [item["author"] for item in batch["attention"]] == ["corrupt-archive"]
    assert batch["skipped"] == [{"path": "notes/screenshot.png", "reason": "not a source file"}]


def test_an_empty_batch_is_valid(make):
    assert json.loads(b"".join(batch_chunks(make.batch([]))))["submissions"] == []
