import json
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.practice.help import help_on
from judge.practice.progress import all_progress, by_topic, next_up
from judge.practice.records import Attempt, Draft, Help, HelpEvent
from judge.practice.schedule import DAY_S, schedule_of
from judge.practice.starter import drafts_to_open
from judge.verdict import Verdict


def repeat_after(*events):
    """Takes pairs of a day and a verdict or "help". Returns the repeat's day and reason."""
    attempts = [
        Attempt(0, day * DAY_S, "p", 0, "c", Verdict(what), 0, 100, None, None)
        for day, what in events
        if what != "help"
    ]
    help = [HelpEvent(day * DAY_S, "p", 0, Help(hints=1)) for day, what in events if what == "help"]
    repeat = schedule_of(attempts, help, 0).repeat
    return repeat and (repeat.at / DAY_S, repeat.reason)


@pytest.mark.parametrize(
    ("events", "repeat"),
    [
        ([(1, "AC")], None),
        ([(1, "help")], None),
        ([(1, "CE"), (2, "AC")], None),
        ([(1, "AC"), (2, "help"), (3, "WA")], None),
        ([(1, "WA"), (2, "TLE")], (4, "unsolved")),
        ([(1, "WA"), (2, "AC")], (9, "failed")),
        ([(1, "help"), (2, "WA"), (3, "AC")], (6, "helped")),
        ([(1, "help"), (2, "AC"), (3, "AC")], (5, "helped")),  # too early to count
        ([(1, "help"), (2, "AC"), (3, "help"), (6, "AC")], None),
        ([(1, "help"), (2, "AC"), (6, "help"), (7, "AC")], (10, "helped")),
        ([(1, "help"), (2, "AC"), (6, "WA")], (8, "unsolved")),
        ([(1, "help"), (2, "AC"), (6, "WA"), (7, "AC")], (14, "failed")),
    ],
)
def test_when_a_problem_comes_back(events, repeat):
    assert repeat_after(*events) == repeat


@given(st.lists(st.sampled_from(["AC", "WA", "CE", "help"]), max_size=8))
def test_two_clean_solutions_far_apart_end_the_repeats(kinds):
    assert repeat_after(*enumerate(kinds), (100, "AC"), (200, "AC")) is None


def test_next_moves_on_from_a_failure_and_returns_to_it(history, record):
    first, second, third = (problem.id for problem in all_progress(history)[:3])
    assert next_up(all_progress(history)).id == first
    record(history, first, Verdict.WA, at=time.time(), score=0)
    assert next_up(all_progress(history)).id == second
    record(history, third, Verdict.WA, at=time.time() - 3 * DAY_S, score=0)
    assert next_up(all_progress(history)).id == third


def test_a_repeat_starts_without_the_old_code_or_help(judge, own, history, record):
    long_ago = time.time() - 4 * DAY_S
    history.note_help("small-easy", 0, Help(hints=2, solution=True), at=long_ago - 1)
    record(history, "small-easy", at=long_ago)
    history.save_draft("small-easy", 0, Draft("python", "program", "pass\n"))
    history.save_draft("small-easy", 0, unsent := Draft("c", "program", "never submitted"))
    assert drafts_to_open("small-easy", history) == [unsent]
    assert help_on("small-easy", history) == Help()
    assert "You solved it with help" in judge("next").stdout
    assert json.loads(judge("next", "--json").stdout)["id"] == "small-easy"
    assert json.loads(judge("next", "--json", "small", "hard").stdout)["id"] == "small-hard"
    (own.folder / "small-easy.py").write_text("old")
    assert "Wrote small-easy-2.py" in judge("start", "small-easy", "--lang", "python").stdout


def test_topics_follow_the_learning_order_and_fit_80_columns(judge, history, record, monkeypatch):
    record(history, "maze-escape")
    progress = all_progress(history)
    topics = by_topic(progress)
    assert [problem for topic in topics for problem in topic.problems] == progress
    flood_fill = next(topic for topic in topics if topic.name == "Flood fill")
    monkeypatch.setenv("COLUMNS", "80")
    lines = judge("list").stdout.splitlines()
    assert f"Flood fill  1/{len(flood_fill.problems)}" in lines
    assert len(lines) == len(progress) + 2 * len(topics) + 1 and max(map(len, lines)) <= 80
