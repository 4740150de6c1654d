"""A teacher's week: grade, rule, grade a late student, and hand back."""

import csv
import json
import shutil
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


def totals():
    return column("grades.csv", "author", "total")


def test_the_later_work_counts_whichever_download_is_graded_again(write, solution):
    write({"class/ada.py": solution(WEAK), "class/bo.py": solution(), "late/ada.py": solution()})
    run("class")
    run("late")
    Path("class").rename("moved")
    assert any('"ada". That in late came later' in notice for notice in run("moved").notices)
    assert totals() == {"ada": "100", "bo": "100"}
    write({"moved/ada.py": solution("n = 0")})
    run("moved")
    run("late")
    assert totals() == {"ada": "0", "bo": "100"}


def test_a_download_with_the_same_name_and_other_people_drops_nobody(write, solution):
    for authors in (["ada", "bo"], ["cy", "di"], ["di", "ed"]):
        shutil.rmtree("late", ignore_errors=True)
        write({f"late/{author}.py": solution() for author in authors})
        run("late")
    assert totals().keys() == {"ada", "bo", "cy", "di", "ed"}
    Path("late/ed.py").unlink()
    assert any('"ed" is no longer in late' in notice for notice in run("late").notices)
    assert totals().keys() == {"ada", "bo", "cy", "di"}


@pytest.mark.parametrize("second", ["late", "class"])
def test_late_work_on_one_problem_keeps_the_mark_for_another(write, solution, spec, second):
    write({"week.yaml": f"problems: [specs/double.yaml, {spec('twice')}]\nmissing: zero"})
    write({"class/exampleada_101_9001_double.py": solution()})
    run("class")
    shutil.rmtree("class")
    late = {"9002_twice.py": solution(WEAK), "9003_apology.pdf": "Sorry"}
    write({f"{second}/exampleada_101_{name}": text for name, text in late.items()})
    run(second)
    assert totals() == {"exampleada": "140"}


def test_a_late_download_does_not_turn_a_doubt_into_a_zero(write, solution):
    write({"roster.csv": "Name\nada\nbo\n", "class/nickname.py": solution(), "late/bo.py": solution()})
    run("class", roster="roster.csv")
    run("late", roster="roster.csv")
    assert totals() == {"ada": "", "bo": "100", "nickname": "100"}


def test_rulings_do_not_pass_to_the_next_assignment(write, solution, spec):
    write({"class/ada.py": solution(), "results/rulings.yaml": "- {person: ada, score: 5}"})
    run("class")
    write({"week.yaml": f"problems: [{spec('twice')}]", "next/ada.py": solution()})
    with pytest.raises(UsageError, match="rulings in this folder are for double, not twice"):
        run("next")
    Path("results/rulings.yaml").unlink()
    assert any('leave out "class"' in notice for notice in run("next").notices)


def test_a_file_ruling_on_another_download_is_not_ignored_silently(write, solution):
    write({"class/ada/a.py": solution(), "class/ada/b.py": solution(WEAK), "class/cy/a.py": solution()})
    write({"late/bo.py": solution()})
    run("class")
    write({"results/rulings.yaml": "- {person: ada, problem: double, file: a.py}"})
    assert any("grade the download of ada again" in notice for notice in run("late").notices)
    run("class")
    assert not any("To apply" in notice for notice in run("late").notices)
    assert totals()["ada"] == "100"


def test_a_mark_entered_by_hand_is_in_the_feedback_and_in_grades(write, solution):
    write({"export.csv": EXPORT.format("7.00", "", ""), "class/exampleada_101_9001_double.py": solution()})
    run("class", roster="export.csv", column="5551")
    told = "The mark that counts is 7.00"
    for name in ("grades.csv", "feedback/Example-Ada.html"):
        assert Path("results", name).read_text("utf-8").count(told) == 1
    with ZipFile("results/canvas-feedback.zip") as archive:
        assert archive.read("exampleada_101_9001_double.py").decode().startswith(told)


def test_a_mark_that_was_changed_back_by_hand_is_kept(write, solution):
    def graded(mark, edit=""):
        write({"export.csv": EXPORT.format(mark, "", ""), "class/ada_101_9001_double.py": solution(edit)})
        return " ".join(run("class", roster="export.csv", column="5551").notices), canvas_marks().get("101")

    assert graded("", "n = 0") == ("", "0")
    assert graded("0") == ("", "10")
    notices, mark = graded("0")  # as if the 10 was not uploaded
    assert "If you entered 0 by hand" in notices and mark == "10"
    assert graded("10") == ("", "10")
    notices, mark = graded("0")
    assert "Kept the mark 0" in notices and mark is None


def test_an_excuse_says_that_moodle_still_has_the_old_mark(write, solution):
    write({"sheet.csv": WORKSHEET, "class/Hal Late_707_assignsubmission_file/a.py": solution()})
    run("class", roster="sheet.csv")
    shutil.copy("results/moodle.csv", "sheet.csv")
    write({"results/rulings.yaml": "- {person: 707, excused: true}"})
    assert "Hal Late is excused, but has 14.00" in " ".join(run("class", roster="sheet.csv").notices)


def test_a_folder_without_a_recorded_seed_says_which_one_is_assumed(write, solution):
    write({"class/ada.py": solution()})
    run("class", seed=7)
    Path("results/test-seed.txt").unlink()
    batch = run("class")
    assert batch.seed == 0 and "If you gave another --seed" in batch.notices[0]
    assert not run("class").notices


def test_late_work_without_a_time_is_listed_beside_work_that_has_one(write, solution):
    write({"week.yaml": "problems: [specs/double.yaml]\ndue: 2027-03-08T23:59:00+01:00"})
    write({"class/101-77 - Ada Example - Mar 1, 2027 900 AM - a.py": solution(), "late/bo.py": solution()})
    assert not run("class").notices
    assert any('The work of "bo" has no time' in notice for notice in run("late").notices)
    write({"results/rulings.yaml": "- {person: bo, days_late: 1}"})
    assert not any("no time" in notice for notice in run("late").notices)


def test_the_points_are_found_in_an_export_with_moved_columns(write, solution):
    export = "Homework 3 (5551),ID,Student\n{},,Points\xa0Possible\n,101,Ada\n"
    write({"export.csv": export.format("NaN"), "class/ada_101_9001_double.py": solution()})
    with pytest.raises(UsageError, match="how many points"):
        run("class", roster="export.csv")
    write({"export.csv": export.format(10)})
    run("class", roster="export.csv")
    assert canvas_marks() == {"101": "10"}
