import pytest

from judge.batch.intake.files import read_source
from judge.errors import UsageError

C_MAIN = "int main(void) { return 0; }"
JAVA_MAIN = "class App { public static void main(String[] a) { new Cell(); } }"


@pytest.mark.parametrize(
    ("files", "program"),
    [
        ({"aid.py": "def main(): 1", "run.py": "from aid import main"}, ["run.py", "aid.py"]),
        (
            {"z.py": "import lib.aid", "lib/aid.py": "1", "lib/__init__.py": ""},
            ["z.py", "lib/__init__.py", "lib/aid.py"],
        ),
        ({"maze.py": "1", "test_maze.py": "import maze"}, ["maze.py"]),
        ({"main.py": "1", "scratch.py": "2"}, ["main.py"]),
        ({"GridMarkers.py": "1", "main.py": "2"}, ["GridMarkers.py"]),
        ({"maze.py": "1", "maze (copy).py": "1"}, ["maze (copy).py"]),
        ({"aid.js": "1", "z.js": "const aid = require('./aid.js')"}, ["z.js", "aid.js"]),
        (
            {"q.c": "/* int main() */ int q;", "q.h": "int q;", "z.c": f'#include "q.h"\n{C_MAIN}'},
            ["z.c", "q.c", "q.h"],
        ),
        ({"src/z.c": f'#include "../inc/q.h"\n{C_MAIN}', "inc/q.h": "int q;"}, ["src/z.c", "inc/q.h"]),
        (
            {"p/Cell.java": "class Cell {}", "p/App.java": JAVA_MAIN, "p/App.class": "x"},
            ["App.java", "Cell.java"],
        ),
        ({"Cell.java": "class Cell {}", "Walk.java": "class Walk { Cell c; }"}, ["Walk.java", "Cell.java"]),
        ({"src/aid.rs": "fn f() {}", "src/main.rs": "mod aid;\nfn main() {}"}, ["main.rs", "aid.rs"]),
        (
            {"aid.swift": "func f() {}", "main.swift": "f()", "Package.swift": "x"},
            ["main.swift", "aid.swift"],
        ),
    ],
)
def test_the_main_file_comes_first_and_helpers_follow(take_in, files, program):
    intake = take_in({f"a/{name}": text for name, text in files.items()} | {"b/x.py": "1"})
    assert list(intake.submissions[0].source.files) == program
    assert len(intake.skipped) == len(files) - len(program)


@pytest.mark.parametrize(
    "files",
    [
        {"maze.py": "1", "maze_v2.py": "2"},
        {"main.py": "1", "main_final.py": "2"},
        {"main.py": "1", "maze.c": C_MAIN},
        {"grid-markers.py": "1", "grid-markers.c": C_MAIN},
        {"a.c": C_MAIN, "b.c": C_MAIN + " "},
        {"v1/main.py": "1", "v2/main.py": "2"},
        {"bfs.py": "print(input())", "draw.py": "import bfs"},
    ],
)
def test_an_unclear_choice_is_flagged(take_in, flagged, files):
    intake = take_in({f"a/{name}": text for name, text in files.items()} | {"b/x.py": "1"})
    assert "not clear which file" in flagged(intake)["a"]
    assert len(intake.submissions) == 1


def test_problems_share_a_helper(take_in):
    files = {
        "a/grid-markers.py": "import aid",
        "a/maze-route.py": "import aid #",
        "a/aid.py": "1",
        "b/x.txt": "x",
    }
    intake = take_in(files, ["grid-markers", "maze-route"])
    assert [list(s.source.files)[1:] for s in intake.submissions] == [["aid.py"], ["aid.py"]]
    assert [(flag.person.author, flag.problem) for flag in intake.attention] == [
        ("b", "grid-markers"),
        ("b", "maze-route"),
    ]


def test_read_source(folder):
    source = folder({"run.py": "import aid", "aid.py": "1", "notes.txt": "x"})
    assert list(read_source(source).files) == ["run.py", "aid.py"]
    assert read_source(source / "aid.py").files == {"aid.py": b"1"}
    with pytest.raises(UsageError, match="Cannot tell the language"):
        read_source(source / "notes.txt")
    with pytest.raises(UsageError, match="does not exist"):
        read_source(source / "gone.py")
