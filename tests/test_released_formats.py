"""A history and a results folder that version 0.1 wrote open whole."""

import json
import os
import shutil
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from judge import grade
from judge.batch.store import open_store
from judge.core.paths import data_folder
from judge.practice.help import help_on
from judge.practice.history import open_history
from judge.practice.records import Draft, Help
from judge.report.html import environment


@pytest.fixture(autouse=True)
def old_files(tmp_path, monkeypatch):
    with tarfile.open(Path(__file__).parent / "fixtures/version-0.1.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)


def test_a_history_opens_whole():
    data_folder().mkdir(parents=True, exist_ok=True)
    shutil.copy("history.sqlite", data_folder())
    with open_history() as history:
        assert [(each.problem, each.score) for each in history.attempts()] == [
            ("maze-shortest-path", 0),
            ("sum", 100),
        ]
        _, source, result = history.details(1)
        assert source.files == {"wrong.py": b"print(-1)\n"}
        assert result.counterexample.got == "-1\n" and result.counterexample.picture.rows
        assert 'class="maze"' in environment().get_template("result.html").module.result(result, "practiser")
        assert history.drafts("maze-shortest-path", None) == [Draft("python", "program", "print(1)")]
        assert help_on("maze-shortest-path", history) == Help(1, False)
        assert [(each.minutes, len(each.questions)) for each in history.interviews()] == [(15, 1)]


def test_a_store_opens_whole():
    with closing(sqlite3.connect("results/results.sqlite")) as database:
        keys = database.execute("SELECT key, conditions FROM results").fetchall()
    with open_store(Path("results")) as store:
        assert sorted(store.find(key, [conditions]).score for key, conditions in keys) == [0, 100]
        assert store.last_scores() == {
            ("exampleada", "sum"): 100,
            ("testercy", "sum"): 0,
            ("samplebo", "sum"): None,
        }


def test_an_untouched_folder_is_regraded_in_place_with_its_old_seed():
    Path("class/testercy_LATE_103_9003_sum.py").write_text("print(sum(map(int, input().split())))")
    batch = grade("class", "sum.yaml", jobs=1)
    assert (batch.seed, [(move.author, move.after) for move in batch.moved]) == (0, [("testercy", 100)])
    assert not list(Path("results").rglob("*.new.*"))
    assert (
        json.loads(Path("results/results.json").read_text())["seed"] == grade("class", "sum.yaml").seed == 0
    )


@pytest.mark.parametrize("name", ["grades.csv", "canvas.csv", "feedback/testercy.html"])
@pytest.mark.parametrize("keeps_time", [False, True])
def test_a_hand_edit_is_not_lost(name, keeps_time):
    path = Path("results", name)
    written_at, edited = path.stat().st_mtime, path.read_bytes().replace(b"100", b"77")
    path.write_bytes(edited)
    os.utime(path, (written_at, written_at if keeps_time else written_at + 60))
    grade("class", "sum.yaml", jobs=1)
    is_seen = name == "grades.csv" or not keeps_time
    assert (path if is_seen else Path("results/before-upgrade", name)).read_bytes() == edited
