import json

import pytest

from judge.batch.intake.collect import FileRuling
from judge.batch.intake.names import ProblemNames

TWO = ["grid-markers", "maze-route"]


def notebook(*cells, **metadata):
    cells = [{"cell_type": "code", "source": cell.splitlines(True), "outputs": []} for cell in cells]
    return json.dumps(
        {"cells": [{"cell_type": "markdown", "source": "# Notes"}, *cells], "metadata": metadata}
    )


def by_comment(trials):
    """Stands in for the samples: a source passes those of each problem that it mentions."""
    return {(id, source.digest) for id, source in trials if id.encode() in source.files[source.main]}


def chosen(intake):
    return {(s.person.author, s.problem): s.path.rpartition("/")[2] for s in intake.submissions}


def test_notebooks_and_text_files(download, graded, flagged):
    intake = download(
        {
            "a/maze.ipynb": notebook(
                "%matplotlib inline\nn = 1", "%%bash\nls", "!pip install x\n%time print(n)"
            ),
            "b/maze.py.txt": "1",
            "c/maze.py": "2",
            "c/plots.ipynb": notebook("plot()"),
            "d/maze.ipynb": "{",
            "e/maze.ipynb": notebook("x <- 1", kernelspec={"language": "R"}),
            "f/maze.ipynb": notebook("n = (7\n%M)"),
            "g/maze.py": "3",
            "g/tempCodeRunnerFile.py": "n",
        }
    )
    assert graded(intake) == {
        "a": "pass\nn = 1\n\npass\nprint(n)\n",
        "b": "1",
        "c": "2",
        "f": "n = (7\n%M)\n",
        "g": "3",
    }
    assert "code cells" in intake.submissions[0].note
    assert "not a notebook" in flagged(intake)["d"] and "in R" in flagged(intake)["e"]


def test_a_flat_notebook_or_text_file_is_named_for_its_author(take_in, graded):
    intake = take_in({"a.py.txt": "1", "b.ipynb": notebook("2"), "c.c": "3", "c.ipynb": notebook("4")})
    assert graded(intake) == {"a": "1", "b": "2\n", "c": "3"}


def test_titles_and_names_that_are_one_letter_off(take_in):
    files = {"a/From Marker To Marker.py": "1", "a/hw3_maze_ruote.py": "2"}
    intake = take_in(files, TWO, titles={"grid-markers": "From marker to marker"})
    assert [s.path for s in intake.submissions] == list(files)
    assert "one letter off" in intake.submissions[1].note


@pytest.mark.parametrize("name", ["sun", "problem3", "word-laddxx", "stairs-c"])
def test_a_short_name_a_number_or_a_tie_is_no_typo(name):
    assert ProblemNames([], ["sum", "problem1", "word-ladder", "stairs-a", "stairs-b"]).misspelt(name) is None


def test_samples_decide_only_where_they_are_clear(take_in):
    files = {
        "a/q1.py": "# maze-route\n1",
        "a/q2.py": "# grid-markers\n1",
        "b/q1.py": "# maze-route grid-markers\n1",
        "c/q1.py": "# maze-route\n1",
        "c/q1b.py": "# maze-route\n2",
        "d/q1.py": "wrong",
        "d/q2.py": "# maze-route\n3",
    }
    intake = take_in(files, TWO, check_samples=by_comment)
    assert chosen(intake) == {
        ("a", "maze-route"): "q1.py",
        ("a", "grid-markers"): "q2.py",
        ("d", "maze-route"): "q2.py",
    }
    assert all("passes that problem's samples" in s.note for s in intake.submissions)
    assert not any(flag.missing for flag in intake.attention)
    assert [(f.problem, f.files) for f in intake.attention if f.person.author == "d"] == [
        ("grid-markers", ("q1.py",))
    ]


def test_a_bad_archive_is_ignored_only_beside_good_source(take_in, graded, flagged):
    files = {"a/maze.py": "1", "a/maze.zip": "x", "b/maze.py": "# grid-markers\n2", "b/all.rar": "x"}
    intake = take_in(files | {"c/starter.py": "3", "c/all.rar": "x"}, check_samples=by_comment)
    assert graded(intake).keys() == {"a", "b"}
    assert "may hold the solution" in flagged(intake)["c"]


def test_a_later_canvas_upload_replaces_the_same_file(take_in, graded, flagged, zipped):
    intake = take_in(
        {
            "a_11_9500_maze-1.py": "new",
            "a_11_9001_maze.py": "old",
            "b_12_9002_work.zip": zipped({"x.py": "old"}),
            "b_12_9501_work-1.zip": zipped({"y.py": "new"}),
            "c_13_9003_maze.py.txt": "old",
            "c_13_9502_maze.py-1.txt": "new",
            "d_14_9004_q-1.py": "1",
            "d_14_9005_q-2.py": "2",
        }
    )
    assert graded(intake) == dict.fromkeys("abc", "new")
    assert [s.upload.name for s in intake.submissions] == [
        "a_11_9500_maze-1.py",
        "b_12_9501_work-1.zip",
        "c_13_9502_maze.py-1.txt",
    ]
    assert flagged(intake).keys() == {"d"}


def test_a_ruling_chooses_a_file(take_in, flagged):
    files = {"a/q1.py": "1", "a/maze-route.py": "2", "a/grid-markers.py": "3", "b/maze-route.py": "4"}
    rulings = [FileRuling("A", "maze-route", "q1.py"), FileRuling("b", "grid-markers", "gone.py")]
    intake = take_in(files, TWO, file_rulings=rulings)
    assert chosen(intake)["a", "maze-route"] == "q1.py"
    assert flagged(intake) == {"b": "A ruling names gone.py, but they have no such file."}


def test_each_file_that_a_flag_offers_works_in_a_ruling(take_in):
    files = {
        "a_11_9004_q-1.py": "1",
        "a_11_9005_q-2.py": "2",
        "a_11_9006_q.ipynb": notebook("3"),
        "b_12_9007_m.py": "4",
    }
    [flag] = take_in(files).attention
    paths = {
        take_in(files, file_rulings=[FileRuling("11", "grid-markers", name)]).submissions[0].path
        for name in flag.files
    }
    assert paths == files.keys() - {"b_12_9007_m.py"}


def test_only_allowed_languages_are_graded(take_in, graded, flagged):
    intake = take_in(
        {"a/m.py": "1", "a/m.c": "int main() {}", "b/m.c": "int main() {}"}, languages=["python"]
    )
    assert graded(intake) == {"a": "1"}
    assert flagged(intake) == {"b": "m.c is in C, and the assignment takes only Python."}


def test_work_is_missing_only_if_nothing_could_be_it(take_in, folder):
    intake = take_in({"a/grid-markers.py": "1", "b/grid-markers.py": "2", "b/answer.pdf": "x"}, TWO)
    assert {flag.person.author: flag.missing for flag in intake.attention} == {"a": True, "b": False}
    intake = take_in(folder({"grid-markers/ada.py": "1", "maze-route/ada_l.py": "2"}, "other"), TWO)
    assert [flag.missing for flag in intake.attention] == [False, False]


def test_a_notebook_beats_a_starter_that_fails_the_samples(take_in):
    files = {"a/grid-markers.py": "pass", "a/work.ipynb": notebook("x = 'grid-markers'"), "b/m.py": "1"}
    assert chosen(take_in(files, check_samples=by_comment))["a", "grid-markers"] == "work.ipynb"
