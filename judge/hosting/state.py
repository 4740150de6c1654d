"""Everything that an exam remembers, in one SQLite file. The caller commits."""

import fcntl
import sqlite3
import sys
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import msgpack

from judge.core.database import Migration, open_database
from judge.errors import UsageError
from judge.grading.result import Result
from judge.grading.submission import Person
from judge.hosting.records import Draft, Event, Message, Participant, Rejudge, Submitted
from judge.languages.source import Source
from judge.verdict import Verdict

T = TypeVar("T")
FILE = "exam.sqlite"
# Large values have tables of their own, so that listing submissions never reads them.
MIGRATIONS: list[Migration] = [
    [
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value BLOB NOT NULL)",
        "CREATE TABLE problems (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, at REAL NOT NULL)",
        "CREATE TABLE frozen (problem TEXT PRIMARY KEY, data BLOB NOT NULL)",
        """CREATE TABLE participants (
            id INTEGER PRIMARY KEY, person BLOB NOT NULL, token_hash TEXT NOT NULL UNIQUE,
            started_at REAL, extra_minutes INTEGER NOT NULL)""",
        # `revision` is the problem's that gave the score. The last two columns are for a rejudge.
        """CREATE TABLE submissions (
            id INTEGER PRIMARY KEY, participant INTEGER NOT NULL, problem TEXT NOT NULL, at REAL NOT NULL,
            language TEXT NOT NULL, revision INTEGER NOT NULL DEFAULT 0, verdict TEXT, score REAL, error TEXT,
            explained INTEGER NOT NULL DEFAULT 0, rejudged INTEGER NOT NULL DEFAULT 0,
            previous_score REAL)""",
        "CREATE INDEX submissions_by_participant ON submissions (participant)",
        "CREATE TABLE sources (submission INTEGER PRIMARY KEY, source BLOB NOT NULL)",
        "CREATE TABLE results (submission INTEGER PRIMARY KEY, result BLOB NOT NULL)",
        """CREATE TABLE drafts (
            participant INTEGER, problem TEXT, language TEXT, style TEXT, at REAL NOT NULL,
            code TEXT NOT NULL, PRIMARY KEY (participant, problem, language, style))""",
        """CREATE TABLE messages (
            id INTEGER PRIMARY KEY, participant INTEGER, at REAL NOT NULL, question TEXT NOT NULL,
            answer TEXT)""",
        "CREATE INDEX messages_by_participant ON messages (participant)",
        "CREATE TABLE events (participant INTEGER NOT NULL, at REAL NOT NULL, text TEXT NOT NULL)",
    ],
    ["CREATE INDEX events_by_participant ON events (participant)"],
]


class State:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        self._run = database.execute

    def setting(self, name: str, kind: type[T]) -> T | None:
        row = self._run("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return msgspec.json.decode(row[0], type=kind) if row else None

    def set(self, name: str, value: object) -> None:
        self._run("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, msgspec.json.encode(value)])

    def snapshot(self) -> bytes:
        """Returns a copy of the whole file as it is at this moment."""
        return self.database.serialize()

    def frozen(self, problem: str) -> tuple[int, bytes]:
        """Returns a problem's revision and its data."""
        query = "SELECT revision, data FROM problems JOIN frozen ON problem = id WHERE id = ?"
        revision, data = self._run(query, [problem]).fetchone()
        return revision, data

    def freeze(self, problem: str, data: bytes, at: float) -> int:
        """Stores a new revision of a problem and returns its number. Its submissions become pending."""
        query = "SELECT coalesce(max(revision), 0) + 1 FROM problems WHERE id = ?"
        revision = int(self._run(query, [problem]).fetchone()[0])
        self._run("INSERT OR REPLACE INTO problems VALUES (?, ?, ?)", [problem, revision, at])
        self._run("INSERT OR REPLACE INTO frozen VALUES (?, ?)", [problem, data])
        query = "UPDATE submissions SET rejudged = revision > 0, previous_score = score WHERE problem = ?"
        self._run(query, [problem])
        return revision

    def rejudges(self) -> list[Rejudge]:
        query = """SELECT participant, max(previous_score), max(score), sum(revision < ?)
            FROM submissions WHERE problem = ? AND rejudged GROUP BY participant"""
        found = []
        for id, revision, at in self._run("SELECT * FROM problems WHERE revision > 1 ORDER BY at DESC"):
            rows = self._run(query, [revision, id]).fetchall()
            moved = [row[:3] for row in rows if row[1] != row[2] and not row[3]]
            found.append(Rejudge(id, at, sum(row[3] for row in rows), moved))
        return found

    def participants(self) -> list[Participant]:
        return [
            Participant(id, msgpack.decode(person, type=Person), *rest)
            for id, person, *rest in self._run("SELECT * FROM participants ORDER BY id")
        ]

    def save_participant(self, who: Participant) -> None:
        row = who.id, msgpack.encode(who.person), who.token_hash, who.started_at, who.extra_minutes
        self._run("INSERT OR REPLACE INTO participants VALUES (?, ?, ?, ?, ?)", row)

    def add_submission(self, participant: int, problem: str, at: float, source: Source) -> int:
        query = "INSERT INTO submissions (participant, problem, at, language) VALUES (?, ?, ?, ?)"
        id = self._run(query, [participant, problem, at, source.language]).lastrowid
        assert id
        self._run("INSERT INTO sources VALUES (?, ?)", [id, msgpack.encode(source)])
        return id

    def submissions(self, participant: int | None = None) -> list[Submitted]:
        """Returns one person's submissions or everyone's, oldest first."""
        if participant is None:
            return self._submissions("TRUE")
        return self._submissions("participant = ?", participant)

    def submission(self, id: int) -> Submitted | None:
        return next(iter(self._submissions("submissions.id = ?", id)), None)

    def source(self, submission: int) -> Source:
        row = self._run("SELECT source FROM sources WHERE submission = ?", [submission]).fetchone()
        return msgpack.decode(row[0], type=Source)

    def result(self, submission: int) -> Result | None:
        row = self._run("SELECT result FROM results WHERE submission = ?", [submission]).fetchone()
        return msgpack.decode(zlib.decompress(row[0]), type=Result) if row else None

    def save_result(self, submission: int, revision: int, result: Result, *, explained: bool) -> None:
        """Saves a result, unless a later revision of the problem has given one already."""
        query = """UPDATE submissions SET revision = :revision, verdict = :verdict, score = :score,
            error = :error, explained = :explained WHERE id = :id AND revision <= :revision"""
        values = {"verdict": result.verdict.value, "score": result.score, "error": result.error}
        if self._run(
            query, values | {"id": submission, "revision": revision, "explained": explained}
        ).rowcount:
            packed = zlib.compress(msgpack.encode(result), 1)
            self._run("INSERT OR REPLACE INTO results VALUES (?, ?)", [submission, packed])

    def next_unexplained(self, participant: int | None) -> Submitted | None:
        """Returns a submission that counts and failed a test, but has no explanation yet."""
        query = """SELECT id FROM (
            SELECT *, row_number() OVER (PARTITION BY participant, problem ORDER BY score DESC, id) AS place
            FROM submissions WHERE score IS NOT NULL AND participant BETWEEN ? AND ?)
            WHERE place = 1 AND NOT explained AND verdict NOT IN ('AC', 'CE')"""
        ids = self._run(query, [participant or 0, participant or sys.maxsize]).fetchall()
        return next((sent for (id,) in ids if (sent := self.submission(id)) and not sent.pending), None)

    def reopen_judge_errors(self) -> None:
        """Makes pending each submission that a fault of the judge has left without a score."""
        self._run("UPDATE submissions SET revision = 0 WHERE score IS NULL AND revision > 0")

    def drafts(self, participant: int, problem: str) -> list[Draft]:
        """Returns the drafts, newest first."""
        query = (
            "SELECT language, style, code FROM drafts WHERE participant = ? AND problem = ? ORDER BY at DESC"
        )
        return [Draft(*row) for row in self._run(query, [participant, problem])]

    def save_draft(self, participant: int, problem: str, at: float, draft: Draft) -> None:
        row = participant, problem, draft.language, draft.style, at, draft.code
        self._run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?)", row)

    def messages(self, participant: int | None = None) -> list[Message]:
        """Returns the announcements with one person's questions, or with everyone's. Newest first."""
        where = "participant = :who OR participant IS NULL" if participant else "TRUE"
        rows = self._run(f"SELECT * FROM messages WHERE {where} ORDER BY id DESC", {"who": participant})
        return [Message(*row) for row in rows]

    def add_message(self, participant: int | None, at: float, question: str, answer: str | None) -> None:
        self._run("INSERT INTO messages VALUES (NULL, ?, ?, ?, ?)", [participant, at, question, answer])

    def answer(self, message: int, answer: str) -> str | None:
        """Saves an answer. Returns its question, or None if there is no such question."""
        which = "id = ? AND participant IS NOT NULL"
        self._run(f"UPDATE messages SET answer = ? WHERE {which}", [answer, message])
        row = self._run(f"SELECT question FROM messages WHERE {which}", [message]).fetchone()
        return row[0] if row else None

    def events(self, participant: int) -> list[Event]:
        rows = self._run("SELECT at, text FROM events WHERE participant = ? ORDER BY at", [participant])
        return [Event(*row) for row in rows]

    def add_event(self, participant: int, at: float, text: str) -> None:
        self._run("INSERT INTO events VALUES (?, ?, ?)", [participant, at, text])

    def _submissions(self, where: str, *values: Any) -> list[Submitted]:
        query = f"""SELECT submissions.id, participant, problem, submissions.at, language,
            submissions.revision < problems.revision, verdict, score, error
            FROM submissions JOIN problems ON problems.id = problem WHERE {where} ORDER BY submissions.id"""
        return [
            Submitted(
                id, who, problem, at, language, bool(pending), verdict and Verdict(verdict), score, error
            )
            for id, who, problem, at, language, pending, verdict, score, error in self._run(query, values)
        ]


@contextmanager
def open_state(folder: Path) -> Iterator[State]:
    hint = "Put a backup in its place."
    with open_database(folder / FILE, MIGRATIONS, if_damaged=hint) as database:
        yield State(database)


@contextmanager
def open_snapshot(snapshot: bytes) -> Iterator[State]:
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(snapshot)
        yield State(database)


def lock_folder(folder: Path) -> AbstractContextManager[object]:
    """Makes the folder and its private state file, and keeps a second server out of it."""
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file, and the exam needs a folder.", "Choose another --out.")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = (folder / ".lock").open("ab")
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        lock.close()
        raise UsageError(f"Another judge is using {folder}.", "Stop it, or choose another --out.") from None
    (folder / FILE).touch(mode=0o600)
    (folder / FILE).chmod(0o600)  # a restored backup may be open to others
    return lock
