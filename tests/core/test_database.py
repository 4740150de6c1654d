import sqlite3
from contextlib import closing

import pytest

from judge.core.database import open_database
from judge.errors import HostError

FIRST = ["CREATE TABLE notes (text TEXT)", "INSERT INTO notes VALUES ('kept')"]
SECOND = ["ALTER TABLE notes ADD COLUMN stars INTEGER DEFAULT 3"]


def notes(path, *migrations):
    with open_database(path, migrations, if_damaged="") as database:
        return database.execute("SELECT * FROM notes").fetchall()


def test_each_migration_runs_once(tmp_path):
    assert notes(tmp_path / "db", FIRST) == [("kept",)]
    assert notes(tmp_path / "db", FIRST, SECOND) == notes(tmp_path / "db", FIRST, SECOND) == [("kept", 3)]


def test_a_failed_migration_changes_nothing(tmp_path):
    notes(tmp_path / "db", FIRST)
    with pytest.raises(HostError):
        notes(tmp_path / "db", FIRST, SECOND, ["DELETE FROM notes", "DROP TABLE nothing"])
    assert notes(tmp_path / "db", FIRST) == [("kept",)]


def test_a_write_ahead_log_is_turned_off(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        database.execute("PRAGMA journal_mode = WAL")
    notes(tmp_path / "db", FIRST)
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("delete",)
    assert [path.name for path in tmp_path.glob("db*")] == ["db"]
