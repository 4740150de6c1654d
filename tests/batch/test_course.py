"""A teacher's week: grade, rule, grade a late student, and hand back."""

import csv
import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from judge import grade
from judge.batch.seed import users_seed
from judge.errors import UsageError

EXPORT = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (5550),Homework 3 (5551)
    Points Possible,,,,,5.00,10.00
"Example, Ada",101,s1,ada,A,1,{}
"Sample, Bo",102,s2,bo,A,1,{}
"Tester, Cy",103,s3,cy,A,1,{}
"""
WORKSHEET = """\
Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade),Feedback comments
Participant 701,Bo Prompt,Submitted for grading - Graded,18.00,20.00,Yes,-,Appeal upheld
Participant 707,Hal Late,Submitted for grading - 2 days 3 hours late,,20.00,Yes,-,
"""
WEAK = "if n > 99: n = 0"


@pytest.fixture
def write(tmp_path, monkeypatch, spec):
    monkeypatch.chdir(tmp_path)
    spec()

    def files(contents):
        for name, text in contents.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)

    files({"week.yaml": "problems: [specs/double.yaml]\nmissing: zero\nlate: {percent_per_day: 10}\n"})
    return files


def run(source, **options):
    return grade(source, assignment="week.yaml", jobs=1, explain=False, **options)


def column(name, key, value):
    with Path("results", name).open(encoding="utf-8-sig") as file:
        return {row[key]: row[value] for row in csv.DictReader(file)}


def canvas_marks():
    return {id: mark for id, mark in column("canvas.csv", "ID", "Homework 3 (5551)").items() if id}


def test_a_canvas_week(write, solution):
    options = {"roster": "export.csv", "column": "Homework 3"}
    write(
        {
            "export.csv": EXPORT.format("", "7.00", ""),
            "class/exampleada_101_9001_double.py": solution(WEAK),
            "class/samplebo_102_9002_double.py": solution(),
        }
    )
    with pytest.raises(UsageError, match=r"(?s)--column.*'Quiz \(5550\)'"):
        run("class", roster="export.csv")
    assert "Kept the mark 7.00 that Sample, Bo has" in run("class", **options).notices[0]
    assert canvas_marks() == {"101": "4", "103": "0"}

    # The marks were uploaded, and come back in a new export. An appeal is upheld.
    rulings = Path("results/rulings.yaml").read_text() + "- {person: ada, score: 90, reason: Appeal upheld}\n"
    write({"export.csv": EXPORT.format("4.00", "7.00", "0.00"), "results/rulings.yaml": rulings})
    write({"late/testercy_103_9003_double.py": solution()})
    assert [entry.person.id for entry in run("late", **options).entries] == ["103"]
    assert canvas_marks() == {"101": "9", "103": "10"}
    assert len(list(Path("results/feedback").iterdir())) == 3

    assert run("class", **options).moved == []
    assert canvas_marks() == {"101": "9", "103": "10"}
    assert Path("results/rulings.yaml").read_text() == rulings
    for name in ("report.html", "grades.csv", "junit.xml", "results.json", "feedback/Example-Ada.html"):
        assert "Appeal upheld" in Path("results", name).read_text("utf-8")
    assert json.loads(Path("results/gradescope/Example-Ada/results.json").read_text())["score"] == 90
    with ZipFile("results/canvas-feedback.zip") as archive:
        assert len(archive.namelist()) == 3
        assert b"Appeal upheld" in archive.read("exampleada_101_9001_double.py")


def test_a_moodle_week(write, solution):
    hal = "Hal Late_707_assignsubmission_file"
    write({"sheet.csv": WORKSHEET, f"class/{hal}/a.py": solution()})
    write({"class/Bo Prompt_701_assignsubmission_file/a.py": solution(WEAK)})
    run("class", roster="sheet.csv")
    assert column("moodle.csv", "Full name", "Grade") == {"Bo Prompt": "18.00", "Hal Late": "14.00"}
    comments = column("moodle.csv", "Full name", "Feedback comments")
    assert comments["Bo Prompt"] == "Appeal upheld" and "Late by 2 days 3 hours" in comments["Hal Late"]
    assert column("grades.csv", "author", "hours_late")["Hal Late"] == "51"

    Path("sheet.csv").write_bytes(Path("results/moodle.csv").read_bytes())
    write({"results/rulings.yaml": "- {person: 707, extension_days: 3}"})
    run("class", roster="sheet.csv")
    assert column("moodle.csv", "Full name", "Grade")["Hal Late"] == "20.00"
    assert "Extension of 3 days" in column("moodle.csv", "Full name", "Feedback comments")["Hal Late"]
    with ZipFile("results/moodle-feedback.zip") as archive:
        assert archive.read(f"{hal}/feedback.html") == Path("results/feedback/Hal-Late.html").read_bytes()


def test_who_is_in_the_folder_after_each_download(write, solution):
    def graded(*authors):
        for path in Path("class").glob("*"):
            path.unlink()
        write({f"class/{author}.py": solution() for author in authors})
        run("class")
        pages = {path.stem for path in Path("results/feedback").iterdir()}
        assert pages == column("grades.csv", "author", "total").keys()
        return pages

    assert graded("ada", "bo", "cy", "stray") == {"ada", "bo", "cy", "stray"}
    assert graded("ada", "bo", "cy") == {"ada", "bo", "cy"}
    assert graded("di") == graded("di") == graded("bo") == {"ada", "bo", "cy", "di"}


def test_a_download_replaces_itself_when_the_assignment_gains_a_problem(write, solution, spec):
    write({f"class/double/{author}.py": solution() for author in ("ada", "bo", "stray")})
    run("class")
    Path("class/double/stray.py").unlink()
    write({"week.yaml": f"problems: [specs/double.yaml, {spec('twice')}]"})
    run("class")
    assert column("grades.csv", "author", "double") == {"ada": "100", "bo": "100"}


def test_the_seed_is_secret_and_stays_with_the_folder(write, solution, monkeypatch, tmp_path):
    write({"class/ada.py": solution()})
    seed = run("class").seed
    assert seed == users_seed() == run("class", out="other").seed != 0
    for_students = [*Path("results/feedback").iterdir(), *Path("results").glob("gradescope/*/*")]
    assert not any(str(seed) in path.read_text("utf-8") for path in for_students)
    assert str(seed) in Path("results/report.html").read_text("utf-8")

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "colleague"))
    assert run("class").seed == seed != users_seed()
    write({"week.yaml": "problems: [specs/double.yaml]\nseed: 4711"})
    assert (run("class").seed, run("class", seed=0).seed) == (4711, 0)


@pytest.mark.parametrize(("level", "shown"), [("verdict", False), ("explained", False), ("full", True)])
def test_an_exit_status_on_a_hidden_test_is_told_only_in_full_feedback(write, solution, level, shown):
    write({"week.yaml": f"problems: [specs/double.yaml]\nfeedback: {level}"})
    write({"class/ada.py": solution("if n > 99: sys.exit(n + 7)")})
    run("class")
    for name in ("feedback/ada.html", "gradescope/ada/results.json"):
        assert (" 107" in Path("results", name).read_text("utf-8")) == shown


def test_a_regrade_says_when_new_tests_have_moved_a_mark(write, hand_in, spec):
    folder = hand_in(ada="", bo="if n == 7: n = 0")
    assert not grade(folder, "specs/double.yaml").moved
    spec(groups=[{"name": "all", "points": 100, "tests": [{"input": "7", "answer": "14"}]}])
    batch = grade(folder, "specs/double.yaml")
    assert [(move.author, move.before, move.after) for move in batch.moved] == [("bo", 100, 0)]
    assert any("double has 2 tests, and had 7 at the last grading" in notice for notice in batch.notices)
    assert not any("last grading" in notice for notice in grade(folder, "specs/double.yaml").notices)
