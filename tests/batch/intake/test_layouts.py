import pytest

from judge.errors import UsageError


def pairs(intake):
    return [(s.problem, s.person.author) for s in intake.submissions]


def test_flat_files(download, graded, flagged):
    intake = download(
        {
            "bfs.py": "1",
            "bfs.c": "2",
            "-큐 [v1.2].PY": "3",
            "maze-route.py": "4",
            "dfs.java": "5",
            "dfs.png": "x",
            "essay.pdf": "x",
            "blank.py": "\n",
            "README.md": "x",
            ".DS_Store": "x",
        }
    )
    assert graded(intake) == {"bfs.py": "1", "bfs.c": "2", "-큐 [v1.2]": "3", "maze-route": "4", "dfs": "5"}
    assert flagged(intake).keys() == {"essay", "blank"}
    listed = {file.path.rpartition("/")[2] for file in intake.skipped} - {"__MACOSX"}
    assert listed == {"dfs.png", "essay.pdf", "blank.py", "README.md", ".DS_Store"}


def test_a_folder_a_problem(download, flagged):
    files = {
        "grid-markers/a.py": "1",
        "Maze_Route/a.c": "2",
        "maze-route/b/main.py": "3",
        "week-one/c.py": "4",
    }
    intake = download(files, [])
    assert pairs(intake) == [("grid-markers", "a"), ("maze-route", "a"), ("maze-route", "b")]
    assert "week-one is not named for a problem" in flagged(intake)["c"]


def test_asking_for_one_problem_leaves_the_other_folders(download):
    intake = download({"grid-markers/a.py": "1", "maze-route/b.py": "2"})
    assert (pairs(intake), intake.attention) == ([("grid-markers", "a")], [])
    assert "is for maze-route" in intake.skipped[0].reason


def test_a_file_a_problem_in_each_persons_folder(download, flagged):
    files = {"a/grid-markers.py": "1", "a/MazeRoute.java": "2", "b/grid_markers.c": "3", "b/maze-rt.c": "4"}
    intake = download(files, [])
    assert pairs(intake) == [("grid-markers", "a"), ("grid-markers", "b"), ("maze-route", "a")]
    assert "maze-rt.c is not named for a problem" in flagged(intake)["b"]
    intake = download(files | {"c/grid-markers.py": "5"}, ["maze-route"])
    assert pairs(intake) == [("maze-route", "a"), ("maze-route", "b")]
    assert flagged(intake) == {"c": "Nothing was found for maze-route. There is work named for grid-markers."}


@pytest.mark.parametrize(
    "files", [["a/grid-markers.py"], ["a/maze.py"], ["a/src/Main.java"], ["submissions/a.py"]]
)
def test_a_lone_person_is_not_taken_for_a_top_folder(take_in, files):
    assert pairs(take_in(dict.fromkeys(files, "1"))) == [("grid-markers", "a")]


def test_the_source_may_be_named_for_the_problem(folder, take_in):
    assert pairs(take_in(folder({"a.py": "1"}, "maze-route"), [])) == [("maze-route", "a")]


def test_without_a_problem_it_asks_for_one(take_in):
    with pytest.raises(UsageError, match="Give --problem"):
        take_in({"a.py": "1", "b.py": "2"}, [])


def test_git_checkouts(download, graded, flagged):
    intake = download(
        {
            "a/.git/hooks/x.py": "x",
            "a/node_modules/p/index.js": "x",
            "a/maze.js": "1",
            "bin/src/main.rs": "fn main() {}",
            "bin/target/debug/x.rs": "fn main() { x }",
            "empty/.git/HEAD": "x",
        }
    )
    assert graded(intake) == {"a": "1", "bin": "fn main() {}"}
    assert flagged(intake).keys() == {"empty"}


def test_an_empty_folder_is_a_person_and_the_output_folder_is_not(folder, take_in, flagged):
    source = folder({"a/maze.py": "1", "out/feedback/a.html": "x"})
    (source / "idle").mkdir()
    intake = take_in(source, ignore=[source / "out"])
    assert flagged(intake).keys() == {"idle"}
    assert [file.path for file in intake.skipped] == ["idle"]


def test_canvas(download, graded, flagged, zipped):
    intake = download(
        {
            "queue_1234_98765_Maze-1.java": "1",
            "queue_LATE_1235_98766_maze-0c9e3f5a-1b2c-4d5e-8f90-a1b2c3d4e5f6.py": "2",
            "team_2024_1236_98767_maze.py": "3",
            "stack_1237_98768_20260301_maze.py": "4",
            "packed_1238_98769_work.zip": zipped({"work/maze.py": "5", "__MACOSX/work/._maze.py": "x"}),
            "typed_1239_text.html": "x",
            "LATE_anon_a1B2c_98770_maze.py": "6",
            "mailed.py": "7",
        }
    )
    assert intake.layout == "Canvas"
    assert graded(intake) == {
        "queue (1234)": "1",
        "queue (1235)": "2",
        "team_2024": "3",
        "stack": "4",
        "packed": "5",
        "anon_a1B2c": "6",
        "mailed": "7",
    }
    found = {s.person.id: s for s in intake.submissions}
    assert {id for id, submission in found.items() if submission.late} == {"1235", "anon_a1B2c"}
    assert (found["1234"].source.main, found["1235"].source.main) == ("Maze.java", "maze.py")
    assert flagged(intake).keys() == {"typed"}


@pytest.mark.parametrize(
    "paths",
    [
        ["a_2026_10_x.py", "b_2026_11_x.py"],
        ["lab_3_1_a.py", "lab_3_1_b.py"],
        ["a/lab_3_1_maze.py", "b/lab_3_1_maze.py"],
        ["a/lab_3_1_maze.py", "b/maze.py"],
        ["a/lab_3_1_maze.py", "b/lab_4_2_maze.py"],
        ["hw_3_2026001_a.py", "hw_3_2026002_b.py"],
        [f"cs_101_{2026000 + number}_maze.py" for number in range(11)],
    ],
)
def test_numbered_file_names_are_not_canvas(take_in, graded, paths):
    authors = {path.partition("/")[0].removesuffix(".py") for path in paths}
    assert graded(take_in(dict.fromkeys(paths, "1"))).keys() == authors


def test_a_download_for_each_problem(take_in, zipped):
    first = zipped({"queue_12_900_m.py": "1", "stack_13_901_m.py": "2"})
    intake = take_in({"grid-markers.zip": first, "maze-route/queue_LATE_12_950_m.py": "3"}, [])
    assert [(s.problem, s.person.author, s.late) for s in intake.submissions] == [
        ("grid-markers", "queue", False),
        ("grid-markers", "stack", False),
        ("maze-route", "queue", True),
    ]
    assert [(flag.person.author, flag.problem) for flag in intake.attention] == [("stack", "maze-route")]


def test_moodle(download, graded, flagged):
    intake = download(
        {
            "Déjà Vu_12_assignsubmission_file/maze.py": "1",
            "Déjà Vu_13_assignsubmission_file_/src/maze.py": "2",
            "Flat File_14_assignsubmission_file_my_maze.py": "3",
            "Group One_14_assignsubmission_file/main.py": "4",
            "Only Text_15_assignsubmission_onlinetext/onlinetext.html": "x",
        }
    )
    assert intake.layout == "Moodle"
    assert graded(intake) == {"Déjà Vu (12)": "1", "Déjà Vu (13)": "2", "Flat File": "3", "Group One": "4"}
    assert flagged(intake).keys() == {"Only Text"}


def test_blackboard(download, graded, flagged):
    intake = download(
        {
            "Lab_2_two_tries_attempt_2026-03-01-10-22-05_maze.py": "old",
            "Lab_2_two_tries_attempt_2026-03-02-09-00-00_maze.c": "new",
            "Lab_2_named_attempt_2026-03-01-10-22-05_maze.py": "2",
            "Lab_2_named_attempt_2026-03-01-10-22-05.txt": "Name: By Receipt (named)\r\n",
            "Lab_2_lost_attempt_2026-03-01-10-00-00_maze.py": "old",
            "Lab_2_lost_attempt_2026-03-01-11-00-00.txt": "x",
        }
    )
    assert intake.layout == "Blackboard"
    assert graded(intake) == {"two_tries": "new", "By Receipt": "2"}
    assert str(intake.submissions[0].upload.time) == "2026-03-01 10:22:05"
    assert "earlier attempt" in flagged(intake)["lost"]


def test_brightspace(download, graded, flagged):
    intake = download(
        {
            "12-34 - Noon Hour - Dec 5, 2026 1249 PM - maze.py": "old",
            "12-34 - Noon Hour - Dec 5, 2026 105 PM - my - maze.py": "new",
            "13-34 - New Year - Dec 30, 2026 1149 AM/maze.py": "old",
            "13-34 - New Year - 2 January 2027 1205 AM/maze.py": "new",
            "14-34 - Other Months - 5 joulukuuta 2026 1149/maze.py": "1",
            "14-34 - Other Months - 6 joulukuuta 2026 1149/maze.py": "2",
            "15-34 - No Space- Dec 1, 2026 900 AM - maze.py": "old",
            "15-34 - No Space- Dec 2, 2026 900 AM - maze.py": "new",
            "index.html": "x",
        }
    )
    assert intake.layout == "Brightspace"
    assert graded(intake) == {"Noon Hour": "new", "New Year": "new", "No Space": "new"}
    assert str(intake.submissions[0].upload.time) == "2027-01-02 00:05:00"
    assert "dates cannot be read" in flagged(intake)["Other Months"]


def test_gradescope(download, graded, flagged):
    metadata = """
submission_1:
  :submitters:
  - {":name": Pair One, ":sid": 007, ":email": one@example.org}
  - {":name": Pair Two, ":sid": , ":email": two@example.org}
  :created_at: 2026-03-01 10:22:05.000000000 Z
  :results: !ruby/hash:Results {score: 1}
submission_2:
  :submitters:
  - :name: No Folder
"""
    top = "assignment_9_export"
    intake = download(
        {
            f"{top}/submission_metadata.yml": metadata,
            f"{top}/submission_1/a.py": "1",
            f"{top}/submission_3/a.py": "3",
        }
    )
    assert intake.layout == "Gradescope"
    assert graded(intake) == {"Pair One": "1", "Pair Two": "1", "submission_3": "3"}
    assert intake.submissions[0].person.id == "007"
    assert str(intake.submissions[0].upload.time) == "2026-03-01 10:22:05+00:00"
    assert "missing from the export" in flagged(intake)["No Folder"]


@pytest.mark.parametrize(
    ("files", "authors"),
    [
        ({"w/a.cpp": "int main() {}", "w/b.cpp": "class Solution {};"}, {"a", "b"}),
        ({"w/a/main.py": "1", "w/b/maze.py": "2", "handout.pdf": "x"}, {"a", "b", "handout"}),
        ({"w/solution.py": "1", "w/a.py": "2", "w/b.py": "3"}, {"solution", "a", "b"}),
        ({"a/maze.py": "import heap", "a/heap.py": "2"}, {"a"}),
        ({"a/maze.py": "1", "a/maze_v2.py": "2"}, {"a"}),
        ({"a/src/Main.java": "1", "a/test/MainTest.java": "2"}, {"a"}),
        ({"a/grid-markers/main.py": "1", "a/maze-route/main.py": "2"}, {"a"}),
    ],
)
def test_the_only_folder_is_a_class_or_a_person(take_in, graded, flagged, files, authors):
    intake = take_in(files)
    assert graded(intake).keys() | flagged(intake).keys() == authors
    assert intake.layout.endswith("inside w/") == (len(authors) > 1)


def test_an_only_folder_that_could_be_either_is_refused(take_in):
    with pytest.raises(UsageError, match="Cannot tell whether w holds one person's files"):
        take_in({"w/main.py": "1", "w/scratch.py": "2"})


@pytest.mark.parametrize(
    "files",
    [
        {"a/v1/main.py": "1", "a/final.py": "2"},
        {"a/first/grid-markers.py": "1", "a/second/maze.py": "2"},
        {
            "a/Test.java": "class Test { void main() { Heap } }",
            "a/Maze.java": "class Maze { void main() {} }",
        },
    ],
)
def test_a_name_alone_does_not_choose_between_programs(take_in, graded, flagged, files):
    intake = take_in(files | {"b/maze.py": "3"})
    assert graded(intake) == {"b": "3"}
    assert "It is not clear" in flagged(intake)["a"]


@pytest.mark.parametrize("problems", [["grid-markers"], []])
def test_a_solution_may_import_another_problems(take_in, problems):
    files = {"grid_markers.py": "import maze_route", "maze_route.py": "1", "maze_escape.py": "2"}
    first = take_in({f"a/{name}": text for name, text in files.items()}, problems).submissions[0]
    assert list(first.source.files) == ["grid_markers.py", "maze_route.py"]
