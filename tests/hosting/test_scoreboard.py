from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from judge.grading.submission import Person
from judge.hosting import refusals
from judge.hosting.records import Participant, Rules, Submitted
from judge.hosting.scoreboard import scoreboard
from judge.verdict import Verdict

RULES = Rules(title="", references={}, weights={"a": 1, "b": 2}, languages=(), seed=0, minutes=60)
PEOPLE = [
    Participant(id, Person(name), "", started_at=600 * id) for id, name in enumerate(["Ada", "Bo", "Cy"], 1)
]


def sent(*rows):
    return [
        Submitted(
            0, who, problem, 600 * who + 60 * minute + 59, "python", False, Verdict(verdict), score, None
        )
        for who, problem, minute, verdict, score in rows
    ]


SENT = sent(
    (1, "a", 1, "CE", 0), (1, "a", 2, "WA", 40), (1, "a", 3, "JE", None), (1, "a", 10, "AC", 100), (1, "a", 11, "WA", 0),
    (2, "a", 25, "AC", 100), (2, "b", 30, "WA", 0), (3, "b", 55, "AC", 100),
)  # fmt: skip


def table(rules, *columns, people=PEOPLE, **options):
    rows = scoreboard(rules, people, SENT, **options)
    return [
        (row.rank, row.participant.person.author, *(getattr(row, name) for name in columns)) for row in rows
    ]


def test_points_count_the_best_score_with_weights_and_ties_share_a_rank():
    assert table(RULES, "total") == [(1, "Cy", 200), (2, "Ada", 100), (2, "Bo", 100)]


def test_icpc_counts_minutes_and_rejections_before_the_solve():
    assert table(replace(RULES, scoreboard="icpc"), "solved", "penalty") == [
        (1, "Bo", 1, 25),
        (2, "Ada", 1, 30),
        (3, "Cy", 1, 55),
    ]


def test_a_freeze_hides_the_end_of_each_clock_even_after_extra_time():
    rules, people = replace(RULES, freeze_minutes=10), [replace(each, extra_minutes=30) for each in PEOPLE]
    assert table(rules, "total", people=people, frozen=True) == [
        (1, "Ada", 100),
        (1, "Bo", 100),
        (3, "Cy", 0),
    ]


@pytest.mark.parametrize(
    ("started_at", "extra", "now", "phase"),
    [(None, 0, 999, "early"), (None, 0, 1000, "ready"), (None, 0, 9001, "absent"), (None, 1, 9001, "ready"),
     (2000, 0, 5600, "running"), (2000, 0, 5601, "finished"), (2000, 1, 5660, "running"), (8000, 0, 9001, "finished")],
)  # fmt: skip
def test_a_clock_ends_after_its_minutes_or_at_the_deadline(started_at, extra, now, phase):
    rules = replace(RULES, opens=datetime.fromtimestamp(1000, UTC), due=datetime.fromtimestamp(9000, UTC))
    assert Participant(1, Person("Ada"), "", started_at, extra).phase(rules, now) == phase


def test_a_rate_limit_is_per_person_and_refills(monkeypatch):
    rates, clock = refusals.RateLimits(), [0]
    monkeypatch.setattr(refusals, "time", type("Clock", (), {"monotonic": lambda: clock[0]}))
    for _ in range(30):
        rates.spend(1, "runs")
    with pytest.raises(refusals.TooMany, match=r"30 runs a minute\.\nTry again in 2 s"):
        rates.spend(1, "runs")
    rates.spend(2, "runs")
    clock[0] = 2
    rates.spend(1, "runs")
