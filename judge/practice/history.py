"""The user's history, in one SQLite file. Every change is on disk before its method returns."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from judge.core.database import Migration, open_database
from judge.core.paths import data_folder
from judge.errors import UsageError
from judge.practice.records import OUTSIDE, Attempt, Draft, Help, HelpEvent, Interview, Question, SavedCase

if TYPE_CHECKING:
    from judge.grading.result import Result
    from judge.languages.source import Source

MIGRATIONS: list[Migration] = [
    [
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY, at REAL, problem TEXT, interview INTEGER, language TEXT,
            verdict TEXT, score REAL, max_score REAL, mistake TEXT, diagnosis TEXT)""",
        "CREATE TABLE details (attempt INTEGER PRIMARY KEY, source BLOB, result BLOB)",
        """CREATE TABLE help (
            problem TEXT, interview INTEGER, hints INTEGER, solution INTEGER,
            PRIMARY KEY (problem, interview))""",
        """CREATE TABLE drafts (
            problem TEXT, interview INTEGER, language TEXT, style TEXT, code TEXT, at REAL,
            PRIMARY KEY (problem, interview, language, style))""",
        """CREATE TABLE interviews (
            id INTEGER PRIMARY KEY, started_at REAL, minutes INTEGER, seed INTEGER, questions BLOB,
            stopped_at REAL, reported INTEGER DEFAULT 0)""",
    ],
    ["CREATE TABLE cases (problem TEXT, id INTEGER, input TEXT, PRIMARY KEY (problem, id))"],
    [
        """CREATE TABLE help_events (
            at REAL, problem TEXT, interview INTEGER, hints INTEGER, solution INTEGER, editorial INTEGER)""",
        # Earlier formats kept no time, so their help counts as opened before any attempt.
        """INSERT INTO help_events
            SELECT 0, problem, interview, hints, solution, 0 FROM help WHERE hints OR solution""",
        "DROP TABLE help",
    ],
    [
        "CREATE INDEX attempts_by_problem ON attempts (problem)",
        "CREATE INDEX attempts_by_interview ON attempts (interview)",
        "CREATE INDEX help_events_by_problem ON help_events (problem)",
    ],
]


def private_folder() -> Path:
    data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    return data_folder()


@contextmanager
def open_history(*, create: bool = True) -> Iterator[History]:
    """Opens the history for one thread. Without `create`, a missing one is read as empty."""
    path = data_folder() / "history.sqlite"
    if create:
        private_folder()
    place = path if create or path.exists() else ":memory:"
    with open_database(place, MIGRATIONS, if_damaged="Move it away to start a new one.") as database:
        yield History(database)


class History:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def add_attempt(self, at: float, interview: int, source: Source, result: Result) -> int:
        summary = result.language, result.verdict, result.score, result.max_score
        with self._database as database:
            id = database.execute(
                "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (at, result.problem, interview, *summary, result.mistake, result.diagnosis),
            ).lastrowid
            details = id, msgspec.json.encode(source), msgspec.json.encode(result)
            database.execute("INSERT INTO details VALUES (?, ?, ?)", details)
        assert id
        return id

    def explain_attempt(self, id: int, result: Result) -> None:
        """Adds the explanation to an attempt, whose verdict was stored earlier."""
        with self._database as database:
            values = result.mistake, result.diagnosis, id
            database.execute("UPDATE attempts SET mistake = ?, diagnosis = ? WHERE id = ?", values)
            whole = msgspec.json.encode(result), id
            database.execute("UPDATE details SET result = ? WHERE attempt = ?", whole)

    def attempts(self, problem: str | None = None, interview: int | None = None) -> list[Attempt]:
        """Returns the attempts, oldest first."""
        return list(map(_attempt, self._select("attempts", "id", problem=problem, interview=interview)))

    def details(self, id: int) -> tuple[Attempt, Source, Result]:
        from judge.grading.result import Result
        from judge.languages.source import Source

        query = "SELECT attempts.*, source, result FROM attempts JOIN details ON attempt = id WHERE id = ?"
        if not (row := self._database.execute(query, (id,)).fetchone()):
            raise UsageError(f"There is no attempt {id}.")
        source, result = msgspec.json.decode(row[-2], type=Source), msgspec.json.decode(row[-1], type=Result)
        return _attempt(row[:-2]), source, result

    def help_events(self, problem: str | None = None) -> list[HelpEvent]:
        rows = self._select("help_events", "at", problem=problem)
        return [
            HelpEvent(at, id, interview, Help(hints, bool(solution), bool(editorial)))
            for at, id, interview, hints, solution, editorial in rows
        ]

    def note_help(self, problem: str, interview: int, help: Help, at: float | None = None) -> None:
        """Records that help was opened, by default now."""
        when = time.time() if at is None else at
        values = when, problem, interview, help.hints, help.solution, help.editorial
        self._write("INSERT INTO help_events VALUES (?, ?, ?, ?, ?, ?)", values)

    def save_draft(self, problem: str, interview: int, draft: Draft) -> None:
        values = problem, interview, draft.language, draft.style, draft.code, time.time()
        self._write("REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?)", values)

    def drafts(self, problem: str, interview: int | None) -> list[Draft]:
        """Returns the latest draft of each language and style, newest first: in one interview, or ever."""
        rows = self._database.execute(
            "SELECT language, style, code, max(at) FROM drafts"
            " WHERE problem = ? AND interview = coalesce(?, interview)"
            " GROUP BY language, style ORDER BY max(at) DESC",
            (problem, interview),
        )
        return [Draft(language, style, code) for language, style, code, _ in rows]

    def cases(self, problem: str) -> list[SavedCase]:
        rows = self._database.execute("SELECT id, input FROM cases WHERE problem = ? ORDER BY id", (problem,))
        return [SavedCase(*row) for row in rows]

    def save_case(self, problem: str, case: SavedCase) -> None:
        self._write("REPLACE INTO cases VALUES (?, ?, ?)", (problem, case.id, case.input))

    def delete_case(self, problem: str, id: int) -> None:
        self._write("DELETE FROM cases WHERE problem = ? AND id = ?", (problem, id))

    def last_language(self) -> str | None:
        query = "SELECT language, at FROM attempts UNION ALL SELECT language, at FROM drafts ORDER BY at DESC"
        return next((language for language, _ in self._database.execute(f"{query} LIMIT 1")), None)

    def add_interview(self, at: float, minutes: int, seed: int, questions: Sequence[Question]) -> None:
        """Starts an interview, unless one is running: two terminals may ask at once."""
        self._write(
            "INSERT INTO interviews (started_at, minutes, seed, questions)"
            " SELECT :at, :minutes, :seed, :asked WHERE NOT EXISTS"
            " (SELECT 1 FROM interviews WHERE stopped_at IS NULL AND started_at + 60 * minutes > :at)",
            {"at": at, "minutes": minutes, "seed": seed, "asked": msgspec.json.encode(questions)},
        )

    def stop_interview(self, id: int, at: float) -> None:
        self._write("UPDATE interviews SET stopped_at = coalesce(stopped_at, ?) WHERE id = ?", (at, id))

    def note_report(self, id: int) -> None:
        self._write("UPDATE interviews SET reported = 1 WHERE id = ?", (id,))

    def interviews(self) -> list[Interview]:
        """Returns the interviews, newest first."""
        rows = self._database.execute("SELECT * FROM interviews ORDER BY id DESC")
        return [
            Interview(id, at, minutes, seed, _questions.decode(asked), stopped_at, bool(reported))
            for id, at, minutes, seed, asked, stopped_at, reported in rows
        ]

    def running_interview(self, now: float) -> Interview | None:
        return next((interview for interview in self.interviews()[:1] if interview.seconds_left(now)), None)

    def interview_on(self, problem: str, now: float) -> Interview | None:
        """Returns the running interview, if this problem is one of its questions."""
        interview = self.running_interview(now)
        return interview if interview and interview.asks(problem) else None

    def interview_id(self, problem: str) -> int:
        """Returns the id of the running interview that asks this problem, or else OUTSIDE."""
        interview = self.interview_on(problem, time.time())
        return interview.id if interview else OUTSIDE

    def _select(self, table: str, order: str, **wanted: object) -> sqlite3.Cursor:
        """Returns the rows with the wanted values. None stands for any value."""
        where = "".join(f" AND {name} = :{name}" for name, value in wanted.items() if value is not None)
        return self._database.execute(f"SELECT * FROM {table} WHERE TRUE{where} ORDER BY {order}", wanted)

    def _write(self, statement: str, values: Sequence[object] | dict[str, object]) -> None:
        with self._database as database:
            database.execute(statement, values)


_questions = msgspec.json.Decoder(tuple[Question, ...])


def _attempt(row: Sequence[object]) -> Attempt:
    return msgspec.convert(dict(zip(Attempt.__struct_fields__, row, strict=True)), Attempt)
