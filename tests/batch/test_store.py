import json
import resource
import sqlite3
from contextlib import closing

import pytest

from judge.batch.seed import record_seed
from judge.batch.store import FILE, open_store
from judge.errors import HostError


def test_a_newer_format_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(HostError, match="format 99"), open_store(tmp_path):
        pass


def test_a_damaged_store_is_named(tmp_path):
    (tmp_path / FILE).write_text("not a database" * 100)
    with pytest.raises(HostError, match="damaged"), open_store(tmp_path):
        pass


def test_a_second_grading_waits_for_the_first(hand_in, spec, start, stored, tmp_path):
    record_seed(tmp_path / "results", 1)
    with open_store(tmp_path / "results"):
        command = "judge", "grade", hand_in(one="", two="pass"), "--problem", spec(), "--json"
        gradings = [start(*command), start(*command)]
        assert all("Waiting" in grading.stderr.readline() for grading in gradings)
        assert stored() == 0
    batches = [json.loads(grading.communicate()[0]) for grading in gradings]
    assert sorted(batch["judged"] for batch in batches) == [0, 2]
    assert batches[0]["submissions"] == batches[1]["submissions"]


def test_a_grading_goes_on_after_a_full_disk(hand_in, spec, judge, stored, tmp_path):
    def the_store_cannot_grow():
        size = (tmp_path / "warm-up" / FILE).stat().st_size
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    command = "grade", hand_in(first=""), "--problem", spec(), "--json"
    judge(*command, "--out", "warm-up")
    hand_in(**{f"right{number}": f"# {number}" for number in range(47)})
    full = judge(*command, preexec_fn=the_store_cannot_grow)
    assert (full.returncode, full.stdout) == (2, "") and "make room" in full.stderr
    kept = stored()
    batch = json.loads(judge(*command).stdout)
    assert 0 < kept == batch["reused"] < 48
    assert [result["score"] for result in batch["submissions"]] == [100] * 48
