import json
import os
import signal
from contextlib import suppress

import psutil
import pytest

from judge import grade
from judge.batch.jobs import Worker

NAPS = {f"right{number}": f"time.sleep(0.03)  # {number}" for number in range(8)}


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def ctrl_c(grading):
    os.killpg(grading.pid, signal.SIGINT)


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("stop", [ctrl_c, psutil.Popen.kill])
def test_nothing_outlives_a_stopped_grading_and_it_goes_on(
    hand_in, spec, start, stored, eventually, stop, jobs
):
    folder = hand_in(a="", b="pass", waits1="time.sleep(200)", waits2="time.sleep(201)")
    command = (
        "judge",
        "grade",
        folder,
        "--problem",
        spec(limits={"time_ms": 50_000}),
        "--jobs",
        jobs,
        "--json",
    )
    grading = start(*command)
    processes = 2 if jobs == 1 else 6  # a launcher and a submission each, and with two jobs a worker each
    eventually(lambda: stored() == 2 and len(grading.children(recursive=True)) >= processes)
    family = grading.children(recursive=True)
    stop(grading)
    output, errors = grading.communicate()
    assert grading.returncode in (130, -signal.SIGKILL) and not output and "Traceback" not in errors
    eventually(lambda: not any(map(alive, family)))
    hand_in(waits1="# awake", waits2="n = 0")
    batch = json.loads(start(*command).communicate()[0])
    assert (batch["reused"], [result["score"] for result in batch["submissions"]]) == (2, [100, 100, 100, 0])


def test_a_killed_worker_loses_nothing(hand_in, spec, start, stored, eventually):
    grading = start("judge", "grade", hand_in(**NAPS), "--problem", spec(), "--jobs", 2, "--json")
    eventually(stored)
    grading.children()[0].kill()
    results = json.loads(grading.communicate()[0])["submissions"]
    assert {result["author"]: result["score"] for result in results} == dict.fromkeys(NAPS, 100)


def test_a_job_that_kills_every_worker_is_a_judge_error(hand_in, spec, tmp_path, monkeypatch):
    do = Worker.do
    monkeypatch.setattr(
        Worker, "do", lambda *call: os._exit(1) if b"fatal" in repr(call[1]).encode() else do(*call)
    )
    batch = grade(hand_in(fatal="# fatal", right=""), spec(), out=tmp_path / "results", jobs=2)
    assert [(entry.result.verdict, entry.result.score) for entry in batch.entries] == [
        ("JE", None),
        ("AC", 100),
    ]
