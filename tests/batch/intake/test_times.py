import random
from datetime import UTC, datetime, timedelta

import pytest

from judge.batch.intake.times import parse_duration, parse_time


@pytest.mark.parametrize(
    "text",
    [
        "Tuesday, 9 March 2027, 1:05 PM",
        "Tuesday, March 9, 2027, 1:05\u202fPM",
        "Mar 9, 2027 105 PM",
        "Dienstag, 9. März 2027, 13:05",
        "mardi 9 mars 2027, 13:05",
        "martes, 9 de marzo de 2027, 1:05 p. m.",
        "2027年 03月 9日(火曜日) 13:05",
        "2027년 3월 9일 오후 1:05",
        "2027-03-09 13:05:00",
    ],
)
def test_a_local_time(text):
    assert parse_time(text) == datetime(2027, 3, 9, 13, 5)


@pytest.mark.parametrize(
    "text", ["2027-03-09 13:05:00.000000000 Z", "2027-03-09 13:05:00 UTC", "2027-03-09 05:05:00 -08:00"]
)
def test_a_time_zone_is_kept(text):
    assert parse_time(text) == datetime(2027, 3, 9, 13, 5, tzinfo=UTC)


@pytest.mark.parametrize(
    "text",
    ["-", "", "03/09/2027 13:05", "9 marraskuuta 2027, 13:05", "31 April 2027, 1:00 PM", "9 jui 2027 13:05"],
)
def test_what_is_unclear_is_not_read(text):
    assert parse_time(text) is None


def test_any_time_as_moodle_and_brightspace_write_it():
    chance = random.Random(1)
    for _ in range(300):
        time = datetime(2026, 1, 1) + timedelta(minutes=chance.randrange(1_000_000))
        assert parse_time(time.strftime("%A, %-d %B %Y, %-I:%M %p")) == time
        assert parse_time(time.strftime("%b %-d, %Y %-I%M %p")) == time


def test_a_duration():
    assert [parse_duration(text) for text in ("2 days 3 hours late", "1 min 5 secs")] == [183_600, 65]
