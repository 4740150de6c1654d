"""The results of an output folder, saved one by one, so that a grading can stop anywhere and go on."""

import fcntl
import sqlite3
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from judge.batch.jobs import Done
from judge.errors import HostError, UsageError
from judge.grading.result import Result
from judge.verdict import Verdict

FILE = "results.sqlite"
FORMAT = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE results (key TEXT PRIMARY KEY, conditions TEXT NOT NULL, result BLOB NOT NULL);
CREATE TABLE scores (author TEXT NOT NULL, problem TEXT NOT NULL, score REAL, PRIMARY KEY (author, problem));
PRAGMA user_version = {FORMAT};
COMMIT;
"""

Scores = Mapping[tuple[str, str], float | None]  # by author and problem


class Store:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._decoder = msgspec.msgpack.Decoder(Result)

    def find(self, key: str, conditions: Collection[str]) -> Result | None:
        row = self._database.execute("SELECT conditions, result FROM results WHERE key = ?", [key]).fetchone()
        return self._decoder.decode(row[1]) if row and row[0] in conditions else None

    def save(self, done: Done) -> None:
        """A result with a JE anywhere in it is not kept: the next grading tries again."""
        result = done.result
        if result.score is None or any(test.verdict is Verdict.JE for test in result.tests):
            return
        with self._database:
            row = done.key, done.conditions, msgspec.msgpack.encode(result)
            self._database.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?)", row)

    def last_scores(self) -> Scores:
        rows = self._database.execute("SELECT author, problem, score FROM scores")
        return {(author, problem): score for author, problem, score in rows}

    def remember_scores(self, scores: Scores) -> None:
        with self._database:
            rows = ((*whose, score) for whose, score in scores.items())
            self._database.executemany("INSERT OR REPLACE INTO scores VALUES (?, ?, ?)", rows)


@contextmanager
def open_store(folder: Path, on_wait: Callable[[], None] | None = None) -> Iterator[Store]:
    """Holds the whole folder, reports too: a second grading into it waits until this one has ended."""
    path = folder / FILE
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            if on_wait:
                on_wait()
            fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            with closing(sqlite3.connect(path)) as database:
                _prepare(database, path)
                yield Store(database)
        except sqlite3.OperationalError as error:
            hint = "If the disk is full, make room. The same command then goes on from where it stopped."
            raise HostError(f"Could not use the results in {path}: {error}.", hint) from None
        except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
            raise UsageError(f"{path} is damaged: {error}.", "Delete it to grade afresh.") from None


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        message = f"{path} has format {version}, and this Gridjudge reads up to format {FORMAT}."
        raise UsageError(message, "Upgrade Gridjudge, or choose another --out.")
    # With a write-ahead log a commit needs no wait for the disk, and a power cut loses only the latest ones.
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = NORMAL")
    if version == 0:
        database.executescript(_SCHEMA)
