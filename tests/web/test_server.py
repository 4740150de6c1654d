"""Each test asks a server of its own, on loopback."""

import json
import re
import signal
import socket
import sys
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue

import httpx

from judge.web import api
from judge.web.assets import MONACO_URL
from judge.web.browser import in_browser
from judge.web.guard import MAX_BODY_BYTES
from judge.web.run_queue import MAX_WAITING


def run_of(code, **more):
    return {"problem": "small-easy", "language": "python", "code": code, **more}


def events(client, code, **more):
    return list(map(json.loads, client.post("/api/runs", json=run_of(code, **more)).iter_lines()))


def test_only_the_token_holder_on_its_own_origin_gets_in(site, client, own):
    intruders = [
        ({"Authorization": ""}, 401),
        ({"Authorization": f"Bearer {site.token[:-1]}"}, 401),
        ({"Authorization": "", "Cookie": f"token={site.token}"}, 401),
        ({"Host": "rebound.example"}, 403),
        ({"Host": "localhost.example"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ]
    for headers, status in intruders:
        assert client.post("/api/runs", json=run_of(own.right), headers=headers).status_code == status
        assert client.get("/views/attempts", headers=headers).status_code == status
    assert client.get("/api/attempts", headers={"Origin": site.address}).json() == []

    page = client.get("/", headers={"Authorization": ""})
    assert site.token not in page.text and "small-easy" not in page.text and "set-cookie" not in page.headers
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]
    port = int(site.address.rsplit(":", 1)[1])
    listening = re.findall(rf"(\w+):{port:04X} 0+:0000 0A", Path("/proc/net/tcp").read_text())
    assert listening == ["0100007F"]


def test_the_browser_gets_the_token_once_and_needs_no_file(launch):
    browser = Path("browser").absolute()
    browser.write_text(f"#!{sys.executable}\nimport sys\nprint('opened', *sys.argv[1:])\n")
    browser.chmod(0o700)
    server = launch("serve", BROWSER=str(browser))
    link = next(line for line in server.stdout if "#token=" in line).strip()
    address = next(line for line in server.stdout if line.startswith("opened")).split()[1]
    assert address.startswith("http://127.0.0.1:") and link.split("=")[1] not in address
    answers = [httpx.get(url, trust_env=False) for url in (address + "x", address, address)]
    assert [answer.headers.get("location") for answer in answers] == [None, link, None]
    server.send_signal(signal.SIGINT)
    assert server.wait() == 0


def test_another_user_is_not_led_to_the_link(monkeypatch):
    opened = SimpleQueue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    with in_browser("/secret"):
        address = opened.get()
        with monkeypatch.context() as other:
            other.setattr("os.geteuid", lambda: 54321)  # so this process's socket is someone else's
            assert httpx.get(address, trust_env=False).status_code == 403
        assert httpx.get(address, trust_env=False).headers["location"] == "/secret"


def test_a_run_is_told_test_by_test_and_kept(client, own):
    told = events(client, own.wrong)
    assert re.fullmatch("queued start (test )+verdict done", " ".join(event["event"] for event in told))
    verdict, done = told[-2:]
    assert verdict["result"]["diagnosis"] is None and done["result"]["mistake"] == "counts-cells"
    kept = client.get(f"/api/attempts/{done['attempt']}").json()
    assert kept["result"] == done["result"] and kept["source"]["files"] == {"solution.py": own.wrong}

    own_input = events(client, own.right, scope="input", input="1 3\n0 0 0")[-1]
    assert own_input["result"]["own_input"]["expected"] == "2\n" and own_input["attempt"] is None
    assert "line 2" in events(client, own.right, scope="input", input="1 3\n0 0")[-1]["error"]


def test_own_cases_run_after_the_samples(client, own):
    fails_on_one_cell = "def shortestPath(grid):\n    print('rows', len(grid))\n    return 5\n"
    result = events(client, fails_on_one_cell, scope="samples", cases=["1 6\n0 0 0 0 0 0", "1 1\n0"])[-1][
        "result"
    ]
    first, second = result["cases"]["Case 1"], result["cases"]["Case 2"]
    assert list(result["cases"]) == [test["name"] for test in result["tests"]]
    assert (first["verdict"], first["stderr"], second["verdict"]) == ("AC", "rows 1\n", "WA")
    assert second["call"] == {"input": "grid = [[0]]", "expected": "0", "got": "5"}
    assert events(client, own.right, scope="samples", cases=["1 1\n0", "1 2\n0"])[-1]["error"].startswith(
        "Case 2: "
    )
    assert client.post("/api/runs", json=run_of(own.right, cases=["1 1\n0"])).status_code == 400


def test_only_the_editors_files_may_be_cached(client):
    worker = client.get(f"{MONACO_URL}/workers/editor.js", headers={"Authorization": ""})
    assert "immutable" in worker.headers["cache-control"] and "javascript" in worker.headers["content-type"]
    assert client.get(f"{MONACO_URL}/vs/%2E%2E/version.py").status_code == 404
    page = client.get("/")
    assert page.headers["cache-control"] == "no-store"
    assert "script-src 'self';" in page.headers["content-security-policy"]


def test_bad_requests_are_refused_with_a_reason(client):
    maze = "/api/problems/small-easy/maze"
    drawn = {"starts": [], "goals": []}
    for response, status, reason in [
        (client.post("/api/runs", content=b" " * (MAX_BODY_BYTES + 1)), 413, "4 MiB"),
        (client.post("/api/runs", json=run_of("#" * (1 << 20) + "#")), 413, "1 MiB"),
        (client.post("/api/runs", content=b"{"), 400, "truncated"),
        (client.post("/api/runs", json=run_of("", scpoe="all")), 400, "scpoe"),
        (client.post("/api/runs", json=run_of("", language="cobol")), 400, "cobol"),
        (client.post("/api/runs", json=run_of("", problem="problems/small-easy.yaml")), 404, "no problem"),
        (client.post(maze, json={"maze": {"rows": [], **drawn}}), 400, "at least one cell"),
        (client.post(maze, json={"maze": {"rows": ["." * 31], **drawn}}), 400, "30×30"),
        (client.post(maze, json={"random": [500, 500]}), 400, "30"),
        (client.post("/api/interview", json={"minutes": -1}), 400, "minutes"),
        (client.get(f"/api/attempts/{10**30}"), 400, "no attempt"),
    ]:
        assert (response.status_code, reason in response.json()["error"]) == (status, True), response.text


def test_a_full_queue_refuses_and_ctrl_c_stops_at_once(site, client):
    Path("problems/patient.yaml").write_text(
        "extends: small-easy\ntitle: Patient\nlimits: {time_ms: 60000}\n"
    )
    sleeper = run_of("import time; time.sleep(300)", problem="patient")
    with ExitStack() as streams:
        statuses = [
            streams.enter_context(client.stream("POST", "/api/runs", json=sleeper)).status_code
            for _ in range(MAX_WAITING + 2)
        ]
        assert statuses[:MAX_WAITING] == [200] * MAX_WAITING and 429 in statuses
        site.process.send_signal(signal.SIGINT)
        assert site.process.wait() == 0
    assert "Traceback" not in site.process.stdout.read()


def test_a_submission_is_kept_though_its_page_has_gone(client, own):
    with client.stream("POST", "/api/runs", json=run_of("import time; time.sleep(.05)\n" + own.right)):
        pass
    events(client, own.right, scope="samples")  # it waits its turn behind the other
    assert [attempt["verdict"] for attempt in client.get("/api/attempts").json()] == ["AC"]


def test_a_busy_port_is_explained(judge):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = judge("serve", "--port", taken.getsockname()[1])
    assert done.returncode == 2 and "already in use" in done.stderr


def test_every_route_is_documented():
    manual = (Path(__file__).parents[2] / "docs/reference/web-api.md").read_text()
    routes = {(max(route.methods - {"HEAD"}), f"/api{route.path_format}") for route in api.ROUTES}
    assert set(re.findall(r"^\| `(GET|POST|PUT|DELETE) (\S+)`", manual, re.MULTILINE)) == routes


def test_idle_connections_lock_nobody_out(site, client):
    address = "127.0.0.1", int(site.address.rsplit(":", 1)[1])
    with ExitStack() as stack:
        for _ in range(300):
            stack.enter_context(socket.create_connection(address))
        assert client.get("/api/attempts").status_code == 200
