import csv
import json
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from judge.batch.intake.roster import read_roster
from judge.grading.result import Batch, Entry, Failure, GradedProblem, GroupResult, Result
from judge.grading.submission import Attention, Person
from judge.languages.source import Source
from judge.problem.interface import Info, ProblemLimits
from judge.report.feedback import file_names
from judge.report.files import write_reports
from judge.report.gradebooks import junit
from judge.report.gradebooks.marks import Marks
from judge.verdict import Verdict

ACCENTS, FORMULA = Person("Déjà Vu", "Déjà Vu", "1"), Person("=1+1", "=1+1", "2")
UNLUCKY, ABSENT = Person("Judge Error", "Judge Error", "3"), Person("No File", "No File", "4")


def entry(person, problem, verdict, score, **more):
    groups = [GroupResult("small", verdict, score or 0, 100, 1, 2)]
    result = Result(
        problem=problem,
        author=person.author,
        language="python",
        verdict=verdict,
        score=score,
        max_score=100,
        groups=groups,
        **more,
    )
    return Entry(
        person, result, Source("python", {"a.py": b""}), f"name_{person.id}_900_a.py", late=person == FORMULA
    )


def batch(layout="Canvas", entries=None):
    hidden = dict.fromkeys(["message", "input", "expected", "got", "stderr"], "HIDDEN")
    failure = Failure(test="small/01", about="", public=False, summary="Wrong.", **hidden)
    return Batch(
        title="Week 3",
        layout=layout,
        problems=[GradedProblem(Info(id, id, "", ProblemLimits()), 100, w) for id, w in (("p", 1), ("q", 3))],
        entries=entries
        or [
            entry(ACCENTS, "p", Verdict.AC, 100),
            entry(ACCENTS, "q", Verdict.WA, 12.5, failure=failure),
            entry(FORMULA, "p", Verdict.WA, 0),
            entry(UNLUCKY, "p", Verdict.AC, 100),
            entry(UNLUCKY, "q", Verdict.JE, None, error="HIDDEN"),
        ],
        attention=[Attention(ABSENT, None, "Nothing.")],
    )


def write_gradebooks(batch, out, roster=None, left=()):
    write_reports(Marks(batch, roster and read_roster(roster)), out, left)


def rows(path):
    return list(csv.reader(path.read_text("utf-8-sig").splitlines()))


def test_grades_are_weighted_and_blank_is_not_zero(tmp_path):
    write_gradebooks(batch(), tmp_path)
    assert (tmp_path / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbfauthor,")
    assert [[row[0], *row[5:11]] for row in rows(tmp_path / "grades.csv")] == [
        ["author", "p", "q", "total", "max_total", "late", "notes"],
        ["'=1+1", "0", "", "0", "400", "late", ""],
        ["Déjà Vu", "100", "12.5", "137.5", "400", "", ""],
        ["Judge Error", "100", "", "", "400", "", "Judge error on q."],
        ["No File", "", "", "", "400", "", "Nothing."],
    ]


def test_canvas_and_that_it_goes_when_it_no_longer_applies(tmp_path):
    write_gradebooks(batch(), tmp_path)
    assert rows(tmp_path / "canvas.csv") == [
        ["Student", "ID", "Section", "Week 3"],
        ["Points Possible", "", "", "400"],
        ["'=1+1", "2", "", "0"],
        ["Déjà Vu", "1", "", "137.5"],
    ]
    write_gradebooks(batch("Moodle"), tmp_path)
    assert not (tmp_path / "canvas.csv").exists()


@pytest.mark.parametrize(
    ("prefix", "point"), [("Participant ", "."), ("Teilnehmer/in", ","), ("참여자 ", ".")]
)
def test_the_moodle_worksheet_is_filled_whatever_its_language(tmp_path, prefix, point):
    people = [(1, "Déjà Vu", ""), (2, "Someone Else", ""), (3, "Judge Error", f"5{point}00")]
    worksheet = [
        ["ID", "Vollständiger Name", "Nr", "Status", "Bewertung", "Bestwertung", "Änderbar", "Am", "Text"]
    ]
    for id, name, grade in people:
        worksheet.append([f"{prefix}{id}", name, "77", "Offen", grade, f"20{point}00", "Ja", "-", "- gut"])
    with (tmp_path / "sheet.csv").open("w", encoding="utf-8-sig") as file:
        csv.writer(file).writerows(worksheet)
    write_gradebooks(batch("Moodle"), tmp_path, tmp_path / "sheet.csv")
    worksheet[1][4] = f"6{point}88"
    assert rows(tmp_path / "moodle.csv") == worksheet


def test_gradescope_is_plain_text_and_holds_nothing_hidden(tmp_path):
    write_gradebooks(batch(), tmp_path)
    texts = {path.parent.name: path.read_text() for path in tmp_path.glob("gradescope/*/results.json")}
    assert len(texts) == 4
    assert not any("HIDDEN" in text for text in texts.values())
    results = json.loads(texts["Déjà-Vu"])
    assert results["score"] == sum(test["score"] for test in results["tests"]) == 137.5
    assert results["output_format"] == results["test_output_format"] == "text"
    partial = json.loads(texts["Judge-Error"])
    assert partial["score"] == 100 and "only what could be graded" in partial["output"]
    assert "Nothing." in json.loads(texts["No-File"])["output"]


@settings(max_examples=50)
@given(st.text(st.characters() | st.sampled_from("\x00\x1b\ufffe\uffff<&]>")))
def test_junit_is_valid_whatever_the_text(text):
    graded = batch(entries=[entry(Person(f"x{text}"), "p", Verdict.CE, 0, compiler_messages=text)])
    [(_, content)] = junit.files(Marks(graded))
    root = ElementTree.fromstring(content)
    assert [root.get(count) for count in ("tests", "failures", "errors")] == ["2", "1", "1"]


def test_file_names_are_safe_and_apart():
    names = file_names(["a b", "a/b", "A-B", "..", "", "가" * 200]).values()
    assert len({name.casefold() for name in names}) == 6
    assert not any("/" in name or name.startswith(".") or len(name.encode()) > 230 for name in names)


def test_a_student_number_from_a_roster_is_not_passed_off_as_a_canvas_id(tmp_path):
    (tmp_path / "roster.csv").write_text("name,id\nDéjà Vu,9\nNo File,4\n")
    uploaded = replace(entry(ACCENTS, "p", Verdict.AC, 100), path="vu_1_900_a.py")
    mailed = replace(entry(ABSENT, "p", Verdict.AC, 100), path="a.py")
    write_gradebooks(batch(entries=[uploaded, mailed]), tmp_path, tmp_path / "roster.csv")
    assert [row[1] for row in rows(tmp_path / "canvas.csv")[2:]] == ["1"]


def test_nothing_stays_of_someone_who_has_left(tmp_path):
    write_gradebooks(batch(), tmp_path)
    write_gradebooks(
        batch(entries=[entry(ACCENTS, "p", Verdict.AC, 100)]), tmp_path, left=["=1+1", "Judge Error"]
    )
    assert {path.name for path in (tmp_path / "gradescope").iterdir()} == {"Déjà-Vu", "No-File"}
