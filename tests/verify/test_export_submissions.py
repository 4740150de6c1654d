"""An exported package, read back, judges as the problem does."""

import pytest

from judge.errors import UsageError
from judge.judging import judge as judge_source
from judge.languages.source import Source
from judge.problem.catalog import load_problem
from judge.sandbox.sandbox import Sandbox
from judge.verify.export_submissions import export_problem

SUBMISSIONS = {
    "right.py": ("print(int(input()) * 2)", "accepted"),
    "never negative.py": ("print(abs(int(input()) * 2))", "partially_accepted"),
    "constant.py": ("print(1)", "wrong_answer"),
    "crashes.py": ("print(1 // 0)", "run_time_error"),
    "broken.py": ("print(", None),
    "deep.py": ("import sys\nsys.setrecursionlimit(10**6)", None),
    "right.js": ("", None),
}


def marks(reference, codes):
    sandbox = Sandbox.detect()
    problem = load_problem(str(reference), sandbox=sandbox)
    sources = (Source("python", {"s.py": code.encode()}) for code in codes)
    results = (judge_source(problem, source, sandbox, explain=False) for source in sources)
    return [(result.verdict, result.score, [test.verdict for test in result.tests]) for result in results]


def test_scores_and_folders(doubling, found, tmp_path):
    spec = doubling({f"submissions/doubling/{name}": code for name, (code, _) in SUBMISSIONS.items()})
    exported = export_problem(spec, tmp_path / "out")
    assert {filed.name: filed.folder for filed in exported.submissions} == {
        name: folder for name, (_, folder) in SUBMISSIONS.items()
    }
    assert (tmp_path / "out/submissions/partially_accepted/never_negative.py").is_file()
    assert (tmp_path / "out/.timelimit").read_text() == "0.2\n"
    assert found(tmp_path / "out") == {}

    export_problem(str(tmp_path / "out"), tmp_path / "again")
    codes = [code for code, _ in SUBMISSIONS.values()]
    assert marks(tmp_path / "again", codes) == marks(tmp_path / "out", codes) == marks(spec, codes)


def test_a_grid_problem_without_a_model_gets_a_solution_from_its_rules(write, tmp_path, judge):
    groups = 'groups: [{name: a, points: 100, tests: [{input: "2 2\\n..\\n.."}]}]'
    write({"any.yaml": "title: Any\ngrid: {rows: 2, answer: letters}\n" + groups})
    done = judge("export", "any.yaml", "--out", "any-route")
    assert "rename it to any," in done.stdout, done.stderr
    solution = (tmp_path / "any-route/submissions/accepted/from_rules.py").read_text()
    assert marks(tmp_path / "any-route", [solution])[0][:2] == ("AC", 100)
    package = load_problem(str(tmp_path / "any-route"))
    checks = [package.check(b"2 2\n..\n..\n", b"2\nRD\n", output) for output in (b"2\nDR", b"2\nDD")]
    assert [check.verdict for check in checks] == ["AC", "WA"]


def test_no_file_is_overwritten(doubling, write, tmp_path):
    write({"out/notes.txt": "mine"})
    for out in "out", "out/notes.txt":
        with pytest.raises(UsageError, match="not an empty folder"):
            export_problem(doubling(), tmp_path / out)
    assert [(path.name, path.read_text()) for path in (tmp_path / "out").iterdir()] == [("notes.txt", "mine")]
