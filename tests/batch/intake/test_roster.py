import openpyxl
import pytest

from judge.batch.intake.roster import read_roster
from judge.errors import UsageError


@pytest.fixture
def roster(tmp_path):
    def write(text):
        (tmp_path / "roster.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / "roster.csv"

    return write


@pytest.mark.parametrize(
    "text",
    [
        "name,id\nDéjà Vu,007\n",
        "name\tid\r\nDéjà Vu\t007\r\n".encode("utf-16"),
        "\ufeffNAME;Student ID\r\nDéjà Vu;007\r\n;\r\n",
        'sep=;\nName;ID\n" Déjà\u00a0Vu ";="007"',
        "Class list, spring\n\nID\tLast name\tFirst name\n007\tVu\tDéjà\n",
        ",Name,Surname,ID,\r,Déjà,Vu,007,\r,Déjà,Vu,007,\r",
    ],
)
def test_as_spreadsheets_save_it(roster, text):
    assert [(m.person.name, m.person.id) for m in read_roster(roster(text)).members] == [("Déjà Vu", "007")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name\nDéjà".encode("cp1252"), "CSV UTF-8"),
        (b"PK\3\4 cut off", "not an .xlsx workbook"),
        ("name\tid\nVu\t7".encode("utf-16-le"), "not UTF-8"),
        ("a,1\nb,2\n", "no headings"),
        ("", "no headings"),
        ("name,id\n", "lists nobody"),
        (
            "Identifier,Full name,Grade,Scale,Grade can be changed,When\nParticipant 1,A,,Pass,Yes,-",
            "on a scale",
        ),
        ("name,id\nVu, Déjà,7\n", "more cells than headings"),
        ('name,id\n"Vu,7\nOther,8\n', "quotation mark"),
    ],
)
def test_what_cannot_be_read_is_named(roster, text, message):
    with pytest.raises(UsageError, match=message):
        read_roster(roster(text))


def test_it_names_those_who_submitted_and_adds_the_rest(take_in, roster, graded, flagged):
    listed = roster(
        'Student,ID,SIS Login ID,Section\n Points Possible,,,\n"Vu, Déjà",11,v,A\n"Vu, Déjà",12,w,B\n'
    )
    intake = take_in({"vudéjà_12_900_maze.py": "1"}, roster=listed)
    assert graded(intake) == {"Vu, Déjà (12)": "1"}
    assert intake.submissions[0].person.section == "B"
    assert flagged(intake) == {"Vu, Déjà (11)": "On the roster, but submitted nothing."}


def test_plain_files_are_matched_by_name_login_id_or_mail(take_in, roster, flagged):
    rows = ["By Name,1,,", "By Login,2,lg,", "By Id,3,,", "By Mail,4,,ml@example.org", "Twin,5,,", "Twin,6,,"]
    files = dict.fromkeys(["name_by.py", "lg.py", "3.py", "ml.py", "twin.py"], "1")
    intake = take_in(files, roster=roster("\n".join(["name,id,username,email", *rows])))
    assert {s.person.author: s.person.id for s in intake.submissions} == {
        "name_by": "1",
        "lg": "2",
        "3": "3",
        "ml": "4",
        "twin": "",
    }
    assert flagged(intake).keys() == {"Twin (5)", "Twin (6)"}
    assert "unless the work of twin is theirs" in flagged(intake)["Twin (5)"]


def test_an_id_of_another_kind_does_not_mix_people_up(take_in, roster):
    files = {
        "Breadth First_1_assignsubmission_file/m.py": "1",
        "Depth First_2_assignsubmission_file/m.py": "2",
    }
    intake = take_in(files, roster=roster("name,id,section\nDepth First,1,D\nBreadth First,2,B\n"))
    assert [(s.person.author, s.person.id, s.person.section) for s in intake.submissions] == [
        ("Breadth First", "1", "B"),
        ("Depth First", "2", "D"),
    ]


def test_someone_with_work_only_for_another_problem_is_not_dropped(take_in, roster, flagged):
    intake = take_in({"grid-markers/a.py": "1", "maze-route/b.py": "2"}, roster=roster("name\na\nb\n"))
    assert flagged(intake).keys() == {"b"}


def test_a_code_page_applies_only_to_text_that_is_not_unicode(roster):
    for encoding in ("cp1252", "utf-8"):
        assert read_roster(roster("name\nZoë".encode(encoding)), "cp1252").members[0].person.name == "Zoë"


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes on this class"])
    sheet = book.create_sheet()
    for row in (
        ["Spring"],
        [],
        ["Name", "ID", "Email"],
        ["Déjà Vu", 7],
        ["Long Id", 20270001.0, "l@example.org"],
    ):
        sheet.append(row)
    sheet["B4"].number_format = "000"
    book.save(tmp_path / "roster.xlsx")
    people = [member.person for member in read_roster(tmp_path / "roster.xlsx").members]
    assert [(person.name, person.id) for person in people] == [("Déjà Vu", "007"), ("Long Id", "20270001")]


def test_a_canvas_export_with_split_names(roster):
    read = read_roster(
        roster("LastName,FirstName,ID,SIS Login ID,Section\n Points Possible,,,,\nVu,Déjà,11,v,A")
    )
    assert (read.system, [(m.person.name, m.person.login) for m in read.members]) == (
        "Canvas",
        [("Déjà Vu", "v")],
    )
