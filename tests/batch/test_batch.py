import json
import subprocess
import sys

import pytest

from judge import grade
from judge.errors import SpecError, UsageError
from judge.grading.result import Moved

WRONG_ON_LARGE = "if n > 99: n = 0"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def scores(batch):
    return {entry.result.author: entry.result.score for entry in batch.entries}


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_class_is_graded_and_reported(hand_in, spec, tmp_path, jobs):
    folder = hand_in(right="", weak=WRONG_ON_LARGE, broken="def")
    (folder / "notes.pdf").write_text("not code")
    progress = []
    batch = grade(folder, spec(), jobs=jobs, on_progress=lambda *counts: progress.append(counts))
    assert scores(batch) == {"right": 100, "weak": 40, "broken": 0}
    assert progress == [(0, 3), (1, 3), (2, 3), (3, 3)]
    assert "notes" in str([batch.skipped, batch.attention])
    assert {"report.html", "results.json", "grades.csv"} <= {
        path.name for path in (tmp_path / "results").iterdir()
    }


def test_identical_sources_are_judged_once_and_no_result_names_another_author(hand_in, spec):
    statements = {"crash_a": "1 / 0", "crash_b": "1 / 0", "typo_a": "def", "typo_b": "def"}
    batch = grade(hand_in(**statements), spec(), jobs=1)
    assert batch.judged == 2
    for entry in batch.entries:
        assert [author for author in statements if author in repr(entry.result)] == [entry.person.author]


def test_only_a_changed_source_runs_again_and_its_move_is_shown(hand_in, spec):
    first = grade(hand_in(right="", weak=WRONG_ON_LARGE), spec(), jobs=1)
    unchanged = grade(hand_in(), spec(), jobs=1)
    assert (unchanged.judged, unchanged.reused, unchanged.moved, unchanged.entries) == (
        0,
        2,
        [],
        first.entries,
    )
    fixed = grade(hand_in(weak="# fixed"), spec(), jobs=1)
    assert (fixed.judged, fixed.reused, fixed.moved) == (1, 1, [Moved("weak", "double", 40, 100)])


@pytest.mark.parametrize(
    ("keys", "options", "judged"),
    [
        ({"limits": {"time_ms": 900}}, {}, 1),
        ({"checker": "exact"}, {}, 1),
        ({"scoring": "each"}, {}, 1),
        ({"samples": [{"input": "7\n", "answer": "14\n"}]}, {}, 1),
        ({}, {"all_tests": True}, 1),
        ({}, {"sandboxed": False}, 1),
        ({"title": "Twice"}, {}, 0),
    ],
)
def test_what_makes_a_result_stale(hand_in, spec, keys, options, judged):
    grade(hand_in(right=""), spec())
    assert grade(hand_in(), spec(**keys), **options).judged == judged


def test_another_toolchain_makes_a_result_stale(hand_in, spec, monkeypatch):
    grade(hand_in(right=""), spec())
    monkeypatch.setattr("judge.batch.jobs.toolchain", lambda *_: type("Upgraded", (), {"fingerprint": "new"}))
    assert grade(hand_in(), spec()).judged == 1


def test_a_judge_error_is_no_score_and_is_never_reused(hand_in, spec, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr("judge.batch.jobs.judge", lambda *_, **__: 1 / 0)
        (entry,) = grade(hand_in(right=""), spec()).entries
    assert (entry.result.verdict, entry.result.score, entry.result.max_score) == ("JE", None, 100)
    assert grade(hand_in(), spec()).moved == [Moved("right", "double", None, 100)]


def test_an_assignment_weighs_its_problems(spec, solution, tmp_path):
    for id in ("double", "twice"):
        spec(id)
        (tmp_path / "class" / id).mkdir(parents=True)
        (tmp_path / "class" / id / "right.py").write_text(solution())
    listing = "title: Week 1\nproblems:\n  specs/double.yaml: 1\n  specs/twice.yaml: 3\n"
    (tmp_path / "week.yaml").write_text(listing)
    (tmp_path / "roster.csv").write_text("name\nright\nabsent\n")
    batch = grade("class", assignment="week.yaml", roster="roster.csv", jobs=2)
    assert (batch.title, [problem.weight for problem in batch.problems]) == ("Week 1", [1, 3])
    assert sorted(entry.result.problem for entry in batch.entries) == ["double", "twice"]
    assert {flagged.person.author for flagged in batch.attention} == {"absent"}
    assert "400" in (tmp_path / "results" / "grades.csv").read_text()


def test_results_inside_the_submissions_folder_are_not_a_submission(hand_in, spec):
    for _ in range(2):
        batch = grade(hand_in(right=""), spec(), out="class/results")
    assert (scores(batch), batch.attention, batch.skipped) == ({"right": 100}, [], [])


@pytest.mark.parametrize(
    "options",
    [
        {"jobs": 0},
        {"out": "class"},
        {"out": "class/right.py"},
        {"assignment": "week.yaml"},
        {"cluster": "tcp://127.0.0.1:1", "sandboxed": False},
    ],
)
def test_a_request_that_makes_no_sense_is_refused(hand_in, spec, options):
    with pytest.raises(UsageError, match="--"):
        grade(hand_in(right=""), spec(), **options)


def test_a_faulty_spec_stops_the_grading(hand_in, spec):
    with pytest.raises(SpecError, match="limits"):
        grade(hand_in(right=""), spec(limit={}))


def test_the_api_works_from_a_plain_script(hand_in, spec, tmp_path):
    hand_in(right="", weak=WRONG_ON_LARGE)
    script = f"""
import json, judge
print("once")
batch = judge.grade("class", {str(spec())!r}, jobs=2)
result = judge.run({str(spec())!r}, "class/weak.py")
print(json.dumps([batch.judged, result.author, result.verdict, result.score]))
"""
    (tmp_path / "script.py").write_text(script)
    once, answer = subprocess.check_output([sys.executable, "script.py"], text=True).splitlines()
    assert (once, json.loads(answer)) == ("once", [2, "weak", "WA", 40])
