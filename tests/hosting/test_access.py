"""Who may use which route, and what reaches a participant. One exam serves the whole file."""

import io
import json
import zipfile
from types import SimpleNamespace

import pytest

from judge.hosting import refusals
from judge.web.guard import PRIVATE
from judge.web.hosted.app import PRIVATE_ROUTES

HIDDEN_INPUT, HIDDEN_ANSWER = "918273645", "1836547290"
SECRETS = (
    HIDDEN_INPUT,
    HIDDEN_ANSWER,
    "secret hint",
    "secret-tag",
    "secret_model",
    "5550123987",
    "secret test",
)
MARKUP = "<img src=x onerror=alert(1)>"
CODE = {"problem": "double", "language": "python", "code": "print(2)"}
ROLES = "nobody", "not started", "running", "finished", "another", "organiser"

# The status for each of ROLES. "running" owns submission 1, and "another" is a second running participant.
PARTICIPANT = 401, 200, 200, 200, 200, 403
STARTED = 401, 403, 200, 200, 200, 403
RUNNING = 401, 403, 200, 403, 200, 403
OWNER = 401, 404, 200, 404, 404, 403
ORGANISER = 401, 403, 403, 403, 403, 200
TABLE = [
    ("GET /api/status", None, PARTICIPANT),
    ("GET /api/problems", None, STARTED),
    ("GET /api/problems/{problem}/drafts", None, STARTED),
    ("PUT /api/problems/{problem}/drafts", {"language": "python", "style": "program", "code": "x"}, RUNNING),
    ("POST /api/runs", CODE, RUNNING),
    ("POST /api/submissions", CODE, (401, 403, 202, 403, 202, 403)),
    ("GET /api/submissions", None, PARTICIPANT),
    ("GET /api/submissions/{id:int}", None, OWNER),
    ("GET /api/submissions/{id:int}/code", None, OWNER),
    ("POST /api/questions", {"text": MARKUP}, PARTICIPANT),
    ("GET /views/", None, PARTICIPANT),
    ("GET /views/problems/{problem}", None, STARTED),
    ("GET /views/problems/{problem}/submissions", None, STARTED),
    ("GET /views/messages", None, PARTICIPANT),
    ("GET /views/scoreboard", None, STARTED),
    ("GET /api/organiser/people", None, ORGANISER),
    ("POST /api/organiser/people", {"name": "Zoe"}, ORGANISER),
    ("POST /api/organiser/people/{id:int}/link", None, ORGANISER),
    ("POST /api/organiser/people/{id:int}/page", None, ORGANISER),
    ("POST /api/organiser/time", {"minutes": 1}, ORGANISER),
    ("POST /api/organiser/announcements", {"text": MARKUP}, ORGANISER),
    ("POST /api/organiser/questions/{id:int}/answer", {"text": MARKUP, "to_everyone": True}, ORGANISER),
    ("POST /api/organiser/problems/{problem}/rejudge", None, ORGANISER),
    ("GET /api/organiser/rejudges", None, ORGANISER),
    ("POST /api/organiser/retry", None, ORGANISER),
    ("POST /api/organiser/unfreeze", None, ORGANISER),
    ("POST /api/organiser/results", None, ORGANISER),
    ("GET /api/organiser/backup", None, ORGANISER),
    ("GET /views/organiser", None, ORGANISER),
    ("GET /views/organiser/people/{id:int}", None, ORGANISER),
    ("GET /views/organiser/submissions/{id:int}", None, ORGANISER),
    ("POST /api/start", None, PARTICIPANT),  # last, since it changes a role
]


@pytest.fixture(scope="module")
def exam(shared_server):
    server, folder = shared_server, shared_server.folder
    (folder / "model.py").write_text("secret_model = int(input()); print(2 * secret_model)\n")
    spec = {
        "statement": "Print twice the number.",
        "hints": ["secret hint"],
        "tags": ["secret-tag"],
        "model": "model.py",
        "limits": {"time_ms": 200, "language_factors": False},
        "samples": [{"input": "1\n"}],
        "groups": [
            {"name": "all", "points": 100, "tests": [{"input": HIDDEN_INPUT, "about": "secret test"}]}
        ],
    }
    (folder / "double.yaml").write_text(json.dumps(spec))
    names = MARKUP, "=cmd()", *ROLES[1:-1], "curious", "greedy"
    server.write(["double.yaml"], names, minutes=60, scoreboard="points", seed=5550123987).start()
    server.person("finished")
    server.stop(kill=True)
    server.expire("finished")
    server.start()
    clients = {name: server.person(name, started=name in ("running", "another")) for name in ROLES[1:-1]}
    clients |= {"organiser": server.organiser(), "nobody": server.client(clients["running"].link[:-1])}
    assert clients["running"].judged(f"print(2)  # {MARKUP}")["verdict"] == "WA"
    clients["running"].post("/api/questions", json={"text": MARKUP})
    server.person(MARKUP)
    return SimpleNamespace(server=server, clients=clients)


def request(client, route, body, id=1):
    method, path = route.split()
    return client.request(method, path.replace("{problem}", "double").replace("{id:int}", str(id)), json=body)


def test_the_table_has_every_route():
    declared = {f"{method} {route.path}" for route in PRIVATE_ROUTES for method in route.methods - {"HEAD"}}
    assert declared == {route for route, _, _ in TABLE}
    assert all(route.path.startswith(PRIVATE) for route in PRIVATE_ROUTES)


def test_every_route_for_every_role(exam):
    for route, body, statuses in TABLE:
        responses = [request(exam.clients[role], route, body) for role in ROLES]
        assert tuple(response.status_code for response in responses) == statuses, route
        for response in responses:
            if response.headers["content-type"].startswith("text/html"):
                assert MARKUP not in response.text, route
        if route != "POST /api/start":
            assert "twice" not in responses[1].text and "Double" not in responses[1].text, route


def test_nothing_hidden_reaches_a_participant(exam):
    curious, organiser = exam.server.person("curious"), exam.clients["organiser"]
    on_hidden = "import sys\nn = int(input())\nif n == 1: print(2); sys.exit()\n"
    leaks = [
        "print(n)",
        "print(n, 2 * n, file=sys.stderr); 1 / 0",
        "raise ValueError(n)",
        "sys.exit(n % 251)",
    ]
    ids = [curious.send_code(on_hidden + leak).json()["id"] for leak in leaks]
    results = [curious.result_of(id) for id in ids]
    assert [result["verdict"] for result in results] == ["WA", "RE", "RE", "RE"]
    assert results[1]["failure"] == results[3]["failure"]
    assert {(test["cpu_ms"], test["memory_kib"]) for result in results for test in result["tests"]} == {
        (0, 0)
    }

    seen = [
        request(curious, f"{route}?html", body, id).text
        for route, body, _ in TABLE
        if route.startswith("GET")
        for id in ids
    ]
    for own in {"input": "not a number"}, {"cases": ["7", "x"]}, {"cases": ["7"]}:
        seen.append(curious.send_code("print(0)", path="/api/runs?html", **own).text)
    assert "fails on this input" in seen[-2] and '"expected":"14' in seen[-1]
    seen += [curious.get(path).text for path in ("/", "/organiser", "/problems/double")]
    assert [secret for secret in SECRETS if secret in "".join(seen)] == []
    control = organiser.get(f"/views/organiser/submissions/{ids[0]}").text
    assert HIDDEN_INPUT in control and HIDDEN_ANSWER in control


def test_no_submission_reads_the_exams_folder(exam):
    out = exam.server.out
    beside = (out.parent / name for name in ("exam.yaml", "double.yaml", "model.py"))
    paths = [str(path) for path in (*out.glob("*.*"), *beside)]
    code = (
        f"for path in {paths}:\n try: print(open(path, 'rb').read(9))\n except OSError: print('no', end=' ')"
    )
    result = exam.clients["another"].send_code(code, path="/api/runs", input="1").json()["result"]
    assert len(paths) > 5 and result["own_input"]["got"].split() == ["no"] * len(paths)


def test_tokens_are_only_in_private_link_files(exam):
    server = exam.server
    tokens = [client.token for role, client in exam.clients.items() if role != "nobody"]
    files = {path.name: path for path in server.out.rglob("*") if path.is_file()}
    holders = {
        name for name, path in files.items() if any(token.encode() in path.read_bytes() for token in tokens)
    }
    assert holders == {"links.csv", "organiser-link.txt"}
    assert {path.stat().st_mode & 0o077 for path in (server.out, *files.values())} == {0}
    assert not any(token in server.said for token in tokens)
    assert files["links.csv"].read_text().startswith("name,link") and "'=cmd()" in server.links()


@pytest.mark.exhaustive
def test_the_results_hold_the_report_the_gradebooks_and_the_candidates(exam):
    archive = zipfile.ZipFile(io.BytesIO(exam.clients["organiser"].post("/api/organiser/results").content))
    assert {"results/report.html", "results/grades.csv", "results/feedback/running.html"} <= set(
        archive.namelist()
    )
    page = archive.read("results/candidates/running.html").decode()
    assert "Timeline" in page and MARKUP not in page and not any(secret in page for secret in SECRETS)


def test_limits_are_per_person_and_say_what_they_are(exam):
    greedy = exam.server.person("greedy")
    assert "256 KiB" in greedy.send_code("#" * (refusals.MAX_CODE_BYTES + 1)).json()["error"]
    assert greedy.send_code("", problem="other").status_code == 404
    assert greedy.send_code("", language="cobol").status_code == 400
    assert (
        greedy.post(
            "/api/submissions", content=b'{"problem": "double", "language": "python", "code": "\\ud800"}'
        ).status_code
        == 400
    )
    assert greedy.get(f"/api/submissions/{10**30}").status_code == 404
    questions = [greedy.post("/api/questions", json={"text": "?"}) for _ in range(refusals.MAX_QUESTIONS + 1)]
    assert [response.status_code for response in questions[-2:]] == [200, 429]
    assert exam.clients["another"].post("/api/questions", json={"text": "?"}).status_code == 200
