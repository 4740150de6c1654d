"""Clocks, the organiser's actions, and what survives a kill, an edit or a full disk."""

import csv
import io
import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import time
import zipfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

import judge as package
from judge.hosting import refusals

SLOW = "import time; time.sleep(0.05)\n"


def hours(count):
    return (datetime.now(UTC) + timedelta(hours=count)).isoformat()


def grades(organiser):
    archive = zipfile.ZipFile(io.BytesIO(organiser.post("/api/organiser/results").content))
    rows = csv.DictReader(io.StringIO(archive.read("results/grades.csv").decode("utf-8-sig")))
    return {row["author"]: row["total"] for row in rows}


def test_killing_the_server_and_a_worker_loses_nothing(server, spec, eventually):
    server.write([spec()], minutes=60).start()
    links, ada, bo = server.links(), server.person("Ada"), server.person("Bo")
    draft = {"language": "python", "style": "program", "code": "half"}
    ada.put("/api/problems/double/drafts", json=draft)
    left = ada.get("/api/status").json()["seconds_left"]
    sent = [(ada, SLOW + server.RIGHT, 100), (bo, SLOW + server.SMALL_ONLY, 40), (ada, "print(0)", 0)]
    ids = [client.send_code(code).json()["id"] for client, code, _ in sent]
    workers = eventually(server.workers)
    server.stop(kill=True)
    eventually(lambda: not any(worker.is_running() and worker.status() != "zombie" for worker in workers))

    server.start()
    eventually(
        lambda: (
            "running" in [each["status"] for each in bo.get("/api/submissions").json()]
            or bo.result_of(ids[1])
        )
    )
    eventually(server.workers)[0].kill()
    assert [client.result_of(id)["score"] for id, (client, _, _) in zip(ids, sent, strict=True)] == [
        100,
        40,
        0,
    ]
    assert server.links() == links and server.organiser().totals() == {"Ada": 100, "Bo": 40}
    assert ada.post("/api/start").json()["seconds_left"] < left
    assert ada.get("/api/problems/double/drafts").json() == [draft]


@pytest.mark.exhaustive
def test_only_a_rejudge_changes_a_running_exam(server, spec, tmp_path, eventually):
    (tmp_path / "specs").mkdir()
    checker = tmp_path / "specs/check.py"
    checker.write_text(
        "import sys\nsys.exit(42 if input().split() == open(sys.argv[2]).read().split() else 43)\n"
    )
    keys = {"checker": {"program": "check.py", "protocol": "icpc"}, "limits": {"time_ms": 500}}
    cache = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    server.write([spec(**keys)], minutes=60).start(**cache)
    ada, bo, organiser = server.person("Ada"), server.person("Bo"), server.organiser()
    before = bo.judged(server.SMALL_ONLY)
    assert (before["score"], ada.judged(server.RIGHT)["score"]) == (40, 100)
    c = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n); }'
    assert ada.result_of(ada.send_code(c, language="c").json()["id"])["score"] == 100
    (tmp_path / "cache").rename(tmp_path / "cleared")  # so that no worker writes into it while it is deleted
    shutil.rmtree(tmp_path / "cleared")
    assert ada.result_of(ada.send_code(c, language="c").json()["id"])["score"] == 100
    assert bo.judged(server.SMALL_ONLY + "# while it runs") == before
    server.stop(kill=True)

    # An upgrade: other code makes tests, and Python gets another time factor.
    upgraded = tmp_path / "upgraded/judge"
    shutil.copytree(Path(package.__file__).parent, upgraded)
    with (upgraded / "problem/pack.py").open("a") as file:
        file.write("# changed\n")
    language = upgraded / "languages/python/language.yaml"
    lines = [line for line in language.read_text().splitlines() if not line.startswith("time_factor")]
    language.write_text("\n".join([*lines, "time_factor: 9", ""]))
    (tmp_path / "cache").rename(tmp_path / "cleared")
    shutil.rmtree(tmp_path / "specs")
    server.start(**cache, PYTHONPATH=str(upgraded.parent))
    assert "goes on with the rules" in server.said
    assert bo.judged(server.SMALL_ONLY) == before
    assert organiser.post("/api/organiser/problems/double/rejudge").status_code == 400

    spec(
        groups=[{"name": "few", "points": 100, "tests": [{"input": "7\n", "answer": "14\n"}]}],
        limits={"time_ms": 500},
    )
    assert bo.judged(server.SMALL_ONLY) == before
    assert organiser.post("/api/organiser/problems/double/rejudge").status_code == 200
    eventually(lambda: not organiser.get("/api/organiser/rejudges").json()[0]["pending"])
    assert organiser.get("/api/organiser/rejudges").json()[0]["moved"] == [[2, 40, 100]]
    assert organiser.totals() == {"Ada": 100, "Bo": 100}
    assert bo.result_of(1)["limits"]["cpu_ms"] == 9 * 500  # the upgrade was real


@pytest.mark.exhaustive
def test_the_window_and_extra_time(server, spec):
    server.write([spec()], opens=hours(1)).start()
    ada = server.person("Ada", started=False)
    assert "not opened" in ada.post("/api/start").json()["error"]
    server.stop()
    server.write([spec()], due=hours(-1)).start()  # nobody has started, so the file may still change
    assert "closed" in ada.post("/api/start").json()["error"]
    organiser = server.organiser()
    organiser.post("/api/organiser/time", json={"person": 1, "minutes": 90})
    assert 0 < ada.post("/api/start").json()["seconds_left"] <= 30 * 60
    assert server.person("Bo", started=False).post("/api/start").status_code == 403
    ids = [ada.send_code(SLOW + code).json()["id"] for code in (server.SMALL_ONLY, server.RIGHT, "print(0)")]
    organiser.post("/api/organiser/time", json={"person": 1, "minutes": -90})
    assert "time is up" in ada.send_code(server.RIGHT).json()["error"]
    assert [ada.result_of(id)["score"] for id in ids] == [40, 100, 0]  # they arrived in time
    assert grades(organiser) == {"Ada": "100", "Bo": ""}
    (server.out / "rulings.yaml").write_text("- {person: Bo, score: 55}\n")
    assert grades(organiser) == {"Ada": "100", "Bo": "55"}
    assert organiser.totals() == {"Ada": 100, "Bo": 55}
    assert "set to 55 by the grader" in organiser.get("/views/organiser/people/2").text
    (server.out / "rulings.yaml").write_text("- {person: Bo, extension_days: 2}\n")
    assert "Give them extra time" in organiser.get("/views/organiser").text
    assert organiser.post("/api/organiser/results").status_code == 400
    (server.out / "rulings.yaml").unlink()
    server.stop()
    assert "results/report.html" in server.said
    server.write([spec()], due=hours(5)).start()
    assert "other values for due" in server.said and ada.send_code(server.RIGHT).status_code == 403


@pytest.mark.exhaustive
def test_links_are_added_replaced_and_kept(server, spec, judge):
    server.write([spec()], names=["Ada", "Sam Lee", "Sam Lee", "Zoë"]).start()
    first, ada, organiser = server.links(), server.person("Ada"), server.organiser()
    assert list(first) == ["Ada", "Sam Lee (#1)", "Sam Lee (#2)", "Zoë"]
    id = ada.send_code(server.RIGHT).json()["id"]
    new_link = organiser.post("/api/organiser/people/1/link").json()["link"]
    added = organiser.post("/api/organiser/people", json={"name": "Cy"}).json()["link"]
    assert organiser.post("/api/organiser/people", json={"name": "cy"}).status_code == 400
    assert ada.get("/api/status").status_code == 401 and server.client(new_link).result_of(id)["score"] == 100
    assert "Another judge" in judge("host", "exam.yaml", "--out", "exam").stderr
    server.stop(kill=True)
    server.write([spec()], names=["Di", "Ada", "Sam Lee", "Sam Lee", "Zoë"]).start()
    links = server.links()
    assert links == first | {"Ada": new_link, "Cy": added, "Di": links["Di"]}
    server.stop(kill=True)
    for name in "links.csv", "organiser-link.txt":
        (server.out / name).unlink()
    server.start()
    assert server.client(added).get("/api/status").json()["name"] == "Cy"
    assert organiser.get("/api/organiser/people").status_code == 401 and len(server.organiser().totals()) == 6


@pytest.mark.exhaustive
def test_a_full_disk_refuses_clearly_and_loses_nothing(server, spec):
    server.write([spec()]).start()
    ada, organiser = server.person("Ada"), server.organiser()
    assert ada.judged(server.SMALL_ONLY)["score"] == 40
    unlimited = server.process.rlimit(resource.RLIMIT_FSIZE)
    server.process.rlimit(resource.RLIMIT_FSIZE, ((server.out / "exam.sqlite").stat().st_size, unlimited[1]))
    large = f"{server.RIGHT}# {os.urandom(50_000).hex()}"
    refused = ada.send_code(large)
    assert refused.status_code == 507 and "not saved" in refused.json()["error"]
    assert len(ada.get("/api/submissions").json()) == 1
    assert "The disk takes no changes" in organiser.get("/views/organiser").text
    server.process.rlimit(resource.RLIMIT_FSIZE, unlimited)
    assert ada.judged(large)["score"] == 100


@pytest.mark.exhaustive
def test_a_flood_of_endless_loops_holds_up_nobody(server, spec):
    server.write([spec(limits={"time_ms": 300, "language_factors": False})]).start("--jobs", 2)
    ada, bo = server.person("Ada"), server.person("Bo")
    flood = [ada.send_code("while True: pass") for _ in range(refusals.PER_MINUTE["submissions"])]
    assert flood[-1].status_code == 429 and "waiting" in flood[-1].json()["error"]
    assert bo.judged(server.RIGHT)["score"] == 100
    assert sum(each["status"] == "queued" for each in ada.get("/api/submissions").json()) > 10


@pytest.mark.exhaustive
def test_a_judge_error_is_shown_and_is_never_a_zero(server, spec, tmp_path):
    (tmp_path / "specs").mkdir()
    (tmp_path / "specs/check.py").write_text("import sys\nsys.exit(1 if input() == 'odd' else 42)\n")
    server.write([spec(checker={"program": "check.py", "protocol": "icpc"})], names=["Ada"]).start()
    ada, organiser = server.person("Ada"), server.organiser()
    assert ada.judged("raise SystemExit(1)")["score"] == 0
    result = ada.judged("print('odd')")
    assert result["score"] is None and "checker" not in result["error"]
    assert "The checker failed" in organiser.get("/views/organiser").text
    assert grades(organiser) == {"Ada": ""}


@pytest.mark.exhaustive
def test_the_organiser_alone_gets_the_explanation(server, tmp_path, eventually):
    groups = "groups: [{name: few, points: 100, tests: [{shape: random, size: 2-6, count: 9}]}]"
    (tmp_path / "small.yaml").write_text(f"extends: maze-shortest-path\n{groups}\n")
    server.write(["small.yaml"]).start("--jobs", 1)
    ada, organiser = server.person("Ada"), server.organiser()
    result = ada.judged("def shortestPath(grid):\n    return len(grid) + len(grid[0])\n", "small")
    eventually(lambda: "Smallest failing input" in organiser.get("/views/organiser/submissions/1").text)
    assert ada.result_of(1) == result and result["counterexample"] is None
    assert len(server.workers()) == 2  # explaining took no worker from the participants


@pytest.mark.exhaustive
def test_a_language_that_is_not_installed_is_refused_at_once(server, spec, judge):
    server.write([spec()], languages=["java"])
    refused = judge("host", "exam.yaml", env=os.environ | {"PATH": ""})
    assert refused.returncode == 2 and "Java is not installed" in refused.stderr


@pytest.mark.exhaustive
def test_a_backup_restores_the_exam_and_a_newer_format_is_refused(server, spec, judge):
    server.write([spec()]).start()
    ada = server.person("Ada")
    ada.judged(server.RIGHT)
    backup = server.organiser().get("/api/organiser/backup").content
    server.stop(kill=True)
    shutil.rmtree(server.out)
    server.out.mkdir()
    (server.out / "exam.sqlite").write_bytes(backup)
    server.start()
    assert ada.result_of(1)["score"] == 100
    server.stop()
    with closing(sqlite3.connect(server.out / "exam.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    assert "Upgrade Gridjudge" in judge("host", "exam.yaml", "--out", "exam").stderr


@pytest.mark.exhaustive
def test_a_cluster_judges_an_exam(server, spec, tmp_path):
    pytest.importorskip("distributed")
    local = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    processes = []

    def dask(*arguments, ready):
        command = [Path(sys.executable).with_name("dask"), *arguments, *local]
        env = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
        processes.append(subprocess.Popen(command, cwd=tmp_path, env=env, stderr=subprocess.PIPE, text=True))
        return next(line for line in processes[-1].stderr if ready in line).split()[-1]

    def worker():
        dask(
            "worker",
            address,
            "--nthreads",
            "1",
            "--no-nanny",
            "--local-directory",
            tmp_path,
            ready="Registered to",
        )

    try:
        address = dask("scheduler", "--port", "0", ready="Scheduler at")
        worker()
        server.write([spec()]).start("--cluster", address)
        ada = server.person("Ada")
        assert ada.judged(server.SMALL_ONLY)["score"] == 40 and server.workers() == []
        id = ada.send_code(SLOW + server.RIGHT).json()["id"]
        processes[-1].kill()
        worker()
        assert ada.result_of(id)["score"] == 100
        (tmp_path / "cache").rename(tmp_path / "cleared")
        shutil.rmtree(tmp_path / "cleared")
        assert ada.send_code(server.RIGHT, path="/api/runs").json()["result"]["verdict"] == "AC"
        assert list(tmp_path.glob("cache/**/*.pack"))  # the worker noticed, and was sent the tests again
        server.stop()
    finally:
        for process in processes:
            process.kill()
            process.communicate()


@pytest.mark.exhaustive
def test_the_scoreboard_is_hidden_by_default_and_frozen_until_the_organiser_says(server, spec, eventually):
    server.write([spec()]).start()
    assert server.person("Ada").get("/views/scoreboard").status_code == 403
    server.stop(kill=True)
    shutil.rmtree(server.out)
    server.write([spec()], minutes=60, scoreboard="icpc", freeze_minutes=60).start()
    ada, bo = server.person("Ada"), server.person("Bo")
    assert [ada.judged(code)["verdict"] for code in (server.SMALL_ONLY, server.RIGHT)] == ["WA", "AC"]
    frozen = bo.get("/views/scoreboard").text
    assert "+2?" in frozen and "rejected" not in frozen and "AC" not in frozen
    server.organiser().post("/api/organiser/unfreeze")
    eventually(lambda: time.sleep(0.5) or "1 rejected" in bo.get("/views/scoreboard").text)
