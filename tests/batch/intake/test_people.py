from datetime import datetime

import pytest

import judge
from judge.core.paths import BUNDLED

TAIL = "Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)"
WHEN = '"Tuesday, 9 March 2027, 1:05 PM"'


@pytest.fixture
def roster(tmp_path):
    def write(*rows):
        (tmp_path / "roster.csv").write_text("\n".join(rows))
        return tmp_path / "roster.csv"

    return write


def moodle(*names, above=""):
    return {f"{above}{name}_assignsubmission_file/m.py": repr(name) for name in names}


def test_the_worksheet_gives_times_and_lateness(take_in, roster):
    listed = roster(
        f"Identifier,Full name,Status,{TAIL}",
        f"Participant 1,A A,Submitted for grading - 2 days 3 hours late,,10,Yes,{WHEN},-",
        f'Participant 2,B B,"Submitted for grading - Extension granted until: Friday, 12 March 2027, 9:00 AM",,10,Yes,{WHEN},-',
        f"Participant 3,C C,Submitted for grading,,10,Yes,{WHEN},-",
        "Participant 4,D D,No submission - Assignment is overdue by: 3 days,,10,Yes,-,-",
    )
    intake = take_in(moodle("A A_1", "B B_2"), roster=listed)
    late, extended = intake.submissions
    assert (late.late, late.upload.late_seconds, late.upload.time) == (
        True,
        183_600,
        datetime(2027, 3, 9, 13, 5),
    )
    assert (extended.late, extended.upload.due) == (False, datetime(2027, 3, 12, 9))
    assert late.upload.name == "A A_1_assignsubmission_file"
    assert {flag.person.id: flag.missing for flag in intake.attention} == {"3": False, "4": True}


@pytest.mark.parametrize(
    ("heading", "cell"), [("Status,Due date", "Submitted,-"), ("Full name,Status", "N{},Submitted")]
)
def test_blind_marking(take_in, roster, heading, cell):
    rows = [f"Participant {id},{cell.format(id)},,10,Yes,-,-" for id in (501, 502)]
    intake = take_in(
        moodle("Participant_501", "Participant_502"), roster=roster(f"Identifier,{heading},{TAIL}", *rows)
    )
    assert ([s.person.id for s in intake.submissions], intake.attention) == (["501", "502"], [])


@pytest.mark.parametrize(
    "heading", ["Identifier,Full name,Status,Group", "ID,Vollständiger Name,Status,Gruppe"]
)
def test_each_member_gets_the_groups_files(take_in, roster, graded, heading):
    members = [(7, "A", "Blue"), (8, "B", "Red"), (9, "C", "Red"), (10, "D", "Default group")]
    rows = [f"Participant {id},{name},Submitted,{group},,10,Yes,{WHEN},-" for id, name, group in members]
    intake = take_in(moodle("Red_7", "Blue_8", "Default group"), roster=roster(f"{heading},{TAIL}", *rows))
    assert graded(intake) == {"A": "'Blue_8'", "B": "'Red_7'", "C": "'Red_7'", "D": "'Default group'"}
    assert [s.person.id for s in intake.submissions] == ["7", "8", "9", "10"]
    assert all(s.upload.time for s in intake.submissions)


def test_moodle_downloads_side_by_side(take_in, roster):
    files = moodle("A A_1", "Twin_2", "Twin_3", above="grid-markers/") | moodle(
        "A A_51", "Twin_52", above="maze-route/"
    )
    listed = roster(f"Identifier,Full name,Status,{TAIL}", f"Participant 51,A A,Submitted,,10,Yes,{WHEN},-")
    intake = take_in(files, [], roster=listed)
    own = [
        (s.problem, s.person.id, bool(s.upload.time)) for s in intake.submissions if s.person.author == "A A"
    ]
    assert own == [("grid-markers", "51", False), ("maze-route", "51", True)]
    assert {flag.person.author: flag.missing for flag in intake.attention} == {
        f"Twin ({id})": False for id in (2, 3, 52)
    }


def test_github_classroom(take_in, roster, graded, flagged):
    listed = roster(
        "identifier,github_username,name",
        "l@example.edu,Lee,L L",
        "a@example.edu,ann-lee,A L",
        "n@example.edu,,N N",
    )
    intake = take_in({"hw-3-lee/m.py": "1", "hw-3-ann-lee/m.py": "2", "hw-3-guest/m.py": "3"}, roster=listed)
    assert intake.layout == "GitHub Classroom"
    assert graded(intake) == {"L L": "1", "A L": "2", "guest": "3"}
    assert "not on the roster" in flagged(intake)["N N"] and not intake.attention[0].missing


def test_github_classroom_without_a_roster(take_in, folder, graded):
    assert graded(take_in({"hw3-submissions/hw3-a-b/m.py": "1"})) == {"a-b": "1"}
    assert graded(take_in(folder({"team-a/m.py": "1", "team-b/m.py": "2"}, "other"))).keys() == {
        "team-a",
        "team-b",
    }


def test_autolab(download, graded):
    intake = download(
        {"a_b@example.edu_9_m.py": "old", "a_b@example.edu_10_m.py": "new", "c@example.edu_1_2_m.py": "1"}
    )
    assert (intake.layout, graded(intake)) == ("Autolab", {"a_b@example.edu": "new", "c@example.edu": "1"})


@pytest.mark.parametrize("top", ["hw1", "Week 3", "CS101_lab-2", "homework"])
def test_an_assignments_folder_with_one_file_is_no_person(take_in, graded, top):
    assert graded(take_in({f"{top}/ada.py": "1"})) == {"ada": "1"}


def test_the_roster_tells_whether_the_only_folder_is_a_person(take_in, roster, graded):
    assert graded(take_in({"mazes/ada.py": "1"}, roster=roster("login", "ada"))) == {"ada": "1"}
    assert graded(take_in({"mazes/ada.py": "1"}, roster=roster("login", "mazes"))) == {"mazes": "1"}


def test_the_members_of_a_group_are_not_copies_of_each_other(tmp_path, folder, roster):
    (tmp_path / "p.yaml").write_text("groups: [{name: all, points: 1, tests: [{input: 1, answer: 1}]}]")
    code = (BUNDLED / "reference/keys-and-doors.py").read_text()
    source = folder({f"{name}_assignsubmission_file/m.py": code for name in ("Red_1", "Blue_2")})
    rows = [
        f"Participant {id},N{id},Submitted,{group},,10,Yes,-,-"
        for id, group in enumerate(["Red", "Red", "Blue"], 5)
    ]
    listed = roster(f"Identifier,Full name,Status,Group,{TAIL}", *rows)
    batch = judge.grade(source, tmp_path / "p.yaml", out=tmp_path / "out", roster=listed, explain=False)
    assert len(batch.entries) == 3
    assert [sorted(copy.authors)[1:] for copy in batch.copies] == [["N7"]]
