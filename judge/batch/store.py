"""The database of an output folder. Results are saved one by one, so a grading can stop and resume."""

import fcntl
import sqlite3
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec.structs import replace

from judge.batch.carry_over import Download
from judge.batch.jobs import Done
from judge.core.database import Migration, open_database
from judge.errors import HostError
from judge.grading.result import Result, TestResult
from judge.verdict import Verdict

FILE = "results.sqlite"
MIGRATIONS: list[Migration] = [
    [
        "CREATE TABLE results (key TEXT PRIMARY KEY, conditions TEXT NOT NULL, result BLOB NOT NULL)",
        """CREATE TABLE scores (
            author TEXT NOT NULL, problem TEXT NOT NULL, score REAL, PRIMARY KEY (author, problem))""",
    ],
    [
        "CREATE TABLE downloads (position INTEGER PRIMARY KEY, download BLOB NOT NULL)",
        "CREATE TABLE exported (cell TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (cell, value))",
    ],
    [],  # from here on a result may be compressed
]
_PAGE_BYTES = 16384  # SQLite's usual page would hold one result, and stay half empty
_ZLIB_START = b"x"  # an uncompressed result starts as a MessagePack map does
_Columns = tuple[list[str], list[str], list[Verdict], list[int], list[int]]  # the fields of TestResult
_DECODER = msgspec.msgpack.Decoder(tuple[Result, _Columns])

Scores = Mapping[tuple[str, str], float | None]  # by author and problem
Exported = set[tuple[str, str]]  # each cell of a course system's gradebook, with a value written for it


class Store:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def find(self, key: str, conditions: Collection[str]) -> Result | None:
        row = self._database.execute("SELECT conditions, result FROM results WHERE key = ?", [key]).fetchone()
        return _unpacked(row[1]) if row and row[0] in conditions else None

    def save(self, done: Done) -> None:
        """Saves a result, unless it has a JE anywhere: the next grading tries that again."""
        result = done.result
        if result.score is None or any(test.verdict is Verdict.JE for test in result.tests):
            return
        with self._database:
            row = done.key, done.conditions, _packed(result)
            self._database.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?)", row)

    def last_test_counts(self, problems: Collection[str]) -> dict[str, int]:
        """Returns how many tests each of these problems had when a submission to it last ran here."""
        counts: dict[str, int] = {}
        for (packed,) in self._database.execute("SELECT result FROM results ORDER BY rowid DESC"):
            result = _unpacked(packed)
            if result.groups and result.problem in problems:
                counts.setdefault(result.problem, sum(group.total for group in result.groups))
            if len(counts) == len(problems):
                break
        return counts

    def last_scores(self) -> Scores:
        rows = self._database.execute("SELECT author, problem, score FROM scores")
        return {(author, problem): score for author, problem, score in rows}

    def remember_scores(self, scores: Scores) -> None:
        with self._database:
            rows = ((*whose, score) for whose, score in scores.items())
            self._database.executemany("INSERT OR REPLACE INTO scores VALUES (?, ?, ?)", rows)

    def downloads(self) -> list[Download]:
        """Returns what was graded into this folder, oldest first."""
        rows = self._database.execute("SELECT download FROM downloads ORDER BY position")
        return [msgspec.msgpack.decode(packed, type=Download) for (packed,) in rows]

    def remember_downloads(self, downloads: Iterable[Download]) -> None:
        with self._database:
            self._database.execute("DELETE FROM downloads")
            rows = enumerate(map(msgspec.msgpack.encode, downloads))
            self._database.executemany("INSERT INTO downloads VALUES (?, ?)", rows)

    def exported(self) -> Exported:
        return set(self._database.execute("SELECT cell, value FROM exported"))

    def remember_exported(self, exported: Exported) -> None:
        with self._database:
            self._database.execute("DELETE FROM exported")
            self._database.executemany("INSERT INTO exported VALUES (?, ?)", exported)


def _packed(result: Result) -> bytes:
    """Compresses a result. Its tests go by column, with times as whole numbers, which is a third smaller."""
    rows = ((it.name, it.group, it.verdict, round(it.cpu_ms * 100), it.memory_kib) for it in result.tests)
    columns = list(zip(*rows, strict=True)) or [()] * 5
    return zlib.compress(msgspec.msgpack.encode([replace(result, tests=[]), columns]))


def _unpacked(stored: bytes) -> Result:
    if not stored.startswith(_ZLIB_START):
        return msgspec.msgpack.decode(stored, type=Result)
    result, (names, groups, verdicts, times, sizes) = _DECODER.decode(zlib.decompress(stored))
    tests = map(TestResult, names, groups, verdicts, [time / 100 for time in times], sizes)
    return replace(result, tests=list(tests))


@contextmanager
def open_store(folder: Path, on_wait: Callable[[], None] | None = None) -> Iterator[Store]:
    """Opens the store and locks the whole folder. A second grading into it waits until this one ends."""
    path = folder / FILE
    if_damaged = "Delete it, and grade the class and any late downloads again. Your rulings stay."
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            if on_wait:
                on_wait()
            fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            with open_database(path, MIGRATIONS, if_damaged=if_damaged, page_bytes=_PAGE_BYTES) as database:
                yield Store(database)
        except (msgspec.DecodeError, zlib.error) as error:
            raise HostError(f"{path} is damaged: {error}.", if_damaged) from None
