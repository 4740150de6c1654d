import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from judge.core.database import open_database
from judge.core.paths import data_folder
from judge.errors import HostError
from judge.practice.history import MIGRATIONS, History, open_history
from judge.practice.progress import matching, next_up, progress_on
from judge.practice.records import Draft, Help, Question, SavedCase, total_help
from judge.problem.catalog import list_problems
from judge.verdict import Verdict

WRITER = """
import time
from judge.grading.result import Result
from judge.languages.source import Source
from judge.practice.history import open_history
from judge.verdict import Verdict
result = Result(problem="p", author="", language="c", verdict=Verdict.AC, score=1, max_score=1)
with open_history() as history:
    for _ in range(2000):
        print(history.add_attempt(0, 0, Source("c", {"a.c": b"x" * 9000}), result), flush=True)
        time.sleep(0.005)  # SQLite's lock is not fair to a writer that waits
"""


def test_no_confirmed_attempt_is_lost_when_writers_are_killed():
    writers = [subprocess.Popen([sys.executable, "-c", WRITER], stdout=subprocess.PIPE) for _ in range(2)]
    confirmed = [int(writers[0].stdout.readline()) for _ in range(20)]
    for writer in writers:
        writer.send_signal(signal.SIGKILL)
        confirmed += map(int, writer.stdout.read().split())
        writer.communicate()
    with open_history() as history:
        kept = [attempt.id for attempt in history.attempts()]
        assert len(confirmed) == len(set(confirmed)) and set(confirmed) <= set(kept)
        assert all(history.details(id)[1].files == {"a.c": b"x" * 9000} for id in kept)


def test_a_history_of_the_first_format_keeps_its_drafts_and_gains_cases():
    data_folder().mkdir()
    with open_database(data_folder() / "history.sqlite", MIGRATIONS[:1], if_damaged="") as database:
        History(database).save_draft("p", 0, Draft("c", "program", "kept"))
    with open_history() as history:
        for problem, case in [("p", (7, "a")), ("p", (2, "b")), ("p", (7, "c")), ("q", (7, "d"))]:
            history.save_case(problem, SavedCase(*case))
        history.delete_case("q", 7)
        assert history.drafts("p", None) == [Draft("c", "program", "kept")]
        assert (history.cases("p"), history.cases("q")) == ([SavedCase(2, "b"), SavedCase(7, "c")], [])


def test_a_newer_format_is_refused_and_left_alone(history):
    path = data_folder() / "history.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    before = path.read_bytes()
    with pytest.raises(HostError, match="Upgrade"), open_history():
        pass
    assert path.read_bytes() == before


def test_a_damaged_history_is_named_and_never_replaced():
    data_folder().mkdir()
    (path := data_folder() / "history.sqlite").write_text("not a database" * 100)
    with pytest.raises(HostError, match="Move it away"), open_history():
        pass
    assert path.read_text().startswith("not a database")


def test_reading_creates_nothing_and_writing_is_private():
    with open_history(create=False) as history:
        assert history.attempts() == []
    assert not data_folder().exists()
    with open_history():
        assert data_folder().stat().st_mode & 0o077 == 0


def test_an_interview_starts_blank_and_its_drafts_outlive_it(history):
    history.save_draft("p", 0, Draft("c", "program", "before"))
    history.note_help("p", 0, Help(hints=2))
    assert history.drafts("p", 1) == []
    history.save_draft("p", 1, Draft("c", "program", "during"))
    history.note_help("p", 1, Help(solution=True))
    assert history.drafts("p", None) == [Draft("c", "program", "during")]
    assert total_help(history.help_events("p")) == Help(2, True)


def test_only_one_interview_runs_at_a_time(history):
    for at in 1000, 1059, 1060:
        history.add_interview(at, 1, 7, [Question("p", "P", "easy")])
    assert [interview.started_at for interview in history.interviews()] == [1060, 1000]


def test_progress_keeps_the_best_and_ignores_the_judges_faults(history, record):
    record(history, "maze-escape")
    record(history, "maze-escape", Verdict.WA, score=0)
    record(history, "maze-route", Verdict.WA, score=40)
    record(history, "maze-route", Verdict.TLE, score=10)
    record(history, "grid-markers", Verdict.JE, score=None)
    progress = progress_on(list_problems(), history)
    told = {it.id: (it.status, it.attempts, it.best_score) for it in progress}
    assert told["maze-escape"] == ("solved", 2, 100)
    assert told["maze-route"] == ("tried", 2, 40)
    assert told["grid-markers"] == ("new", 0, None)
    assert next_up(progress).id == "maze-route"
    assert [it.id for it in matching(progress, ["Solved"])] == ["maze-escape"]
    assert [it.id for it in matching(progress, ["unsolved", "maze-ro"])] == ["maze-route"]
