"""Each secret is looked for twice: it is hidden during the interview, and shown after it."""

import json
import time
from pathlib import Path

import pytest

from judge.practice.records import Help, Question

SECRETS = ("secret-tag", "Secret topic", "Secret editorial", "counts-cells", "popleft")


@pytest.fixture
def interview(own, history):
    spec = Path("problems/small-easy.yaml")
    keys = "tags: [secret-tag]\ntopic: Secret topic\neditorial: Secret editorial"
    spec.write_text(spec.read_text().replace("tags: [small]", keys))
    history.note_help("small-easy", 0, Help(solution=True, editorial=True))
    history.add_interview(time.time(), 45, 1, [Question("small-easy", "Small easy maze", "easy")])


def secrets_in(texts):
    return {secret for secret in SECRETS for text in texts if secret in text}


@pytest.mark.exhaustive
def test_commands(judge, interview):
    def everything():
        commands = ["list --json", "list small", "next --json small easy", "show small-easy"]
        commands += ["show problems/small-easy.yaml --editorial", "show small-easy --solution"]
        commands += ["run small-easy wrong.py --json --no-fixes --seed 1"]
        return [judge(*command.split()).stdout for command in commands]

    assert secrets_in(everything()) == set()
    result = json.loads(judge("run", "small-easy", "wrong.py", "--json", "--show-fix").stdout)
    assert result["counterexample"] and (result["diagnosis"], result["fix"]) == (None, None)
    for command in "verify small-easy", "export small-easy --out package", "grade . --problem small-easy":
        assert "hidden until it ends" in judge(*command.split()).stderr
    Path("exam.yaml").write_text("title: Exam\nminutes: 5\nlanguages: [python]\nproblems: [small-easy]")
    for command in "tests small-easy --out tests", "host exam.yaml":
        assert "hidden until it ends" in judge(*command.split()).stderr
    assert judge("handout", "exam.yaml", "--out", "handout").returncode == 0
    assert secrets_in([path.read_text() for path in Path("handout").rglob("*.*")]) == set()
    assert "Mistakes" in judge("interview", "--end").stdout
    assert secrets_in(everything()) == set(SECRETS)


def test_routes(interview, client, own, history, record):
    earlier = record(history, "small-easy", mistake="counts-cells")
    code = own.wrong.replace("popleft()", "pop(0)").replace("deque([(0, 0, 1)])", "[(0, 0, 1)]")
    run = {"problem": "small-easy", "language": "python", "code": code, "html": True}
    streamed = client.post("/api/runs", json=run).text
    diagnosis = history.attempts()[-1].diagnosis

    def everything():
        problem = "/problems/small-easy"
        shared = [problem, "/attempts", f"/attempts/{earlier}", f"/attempts/{earlier + 1}", "/interview"]
        paths = [f"{side}{path}" for side in ("/api", "/views") for path in shared]
        paths += ["/api/problems", "/api/next", "/views/", "/views/interview/1/report"]
        paths += [f"/views{problem}/{panel}" for panel in ("help", "attempts", "solved")]
        posted = [client.post(f"/api{problem}/{what}").text for what in ("editorial", "solution")]
        return posted + [client.get(path).text for path in paths]

    during = [streamed, *everything()]
    assert secrets_in(during) == set() and not any(diagnosis[:30] in text for text in during)
    assert client.get("/api/problems/small-easy").json()["order"] is None
    assert client.post("/api/problems/small-easy/hint").json()["hints"] == ["Use a `queue`."]
    client.post("/api/interview/end")
    after = everything()
    assert secrets_in(after) == set(SECRETS)
    assert any(diagnosis[:30] in text for text in after)
