"""Starts `judge host` as an organiser would. Each test talks only to its own server, on loopback."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import httpx
import psutil
import pytest

RIGHT = "print(2 * int(input()))\n"
SMALL_ONLY = "n = int(input())\nprint(2 * n if n < 100 else 0)\n"


class Client(httpx.Client):
    def __init__(self, link, **options):
        self.link = link
        page, self.token = link.split("#token=")
        headers = {"Authorization": f"Bearer {self.token}"}
        address = page.removesuffix("organiser")
        super().__init__(
            base_url=address, headers=headers, timeout=300, trust_env=False, **{"verify": False} | options
        )

    def send_code(self, code, problem="double", path="/api/submissions", **more):
        return self.post(path, json={"problem": problem, "language": "python", "code": code} | more)

    def result_of(self, id):
        while (answer := self.get(f"/api/submissions/{id}?wait").json())["status"] != "done":
            pass
        return answer["result"]

    def judged(self, code, problem="double"):
        response = self.send_code(code, problem)
        assert response.status_code == 202, response.text
        return self.result_of(response.json()["id"])

    def totals(self):
        return {person["name"]: person["total"] for person in self.get("/api/organiser/people").json()}


class Server:
    """An exam in a folder. `start` runs the same command each time."""

    def __init__(self, folder):
        self.folder, self.out, self.process, self.clients = folder, folder / "exam", None, []

    def write(self, problems, names=("Ada", "Bo"), **keys):
        content = {"title": "Exam", "problems": {str(problem): 1 for problem in problems}} | keys
        (self.folder / "exam.yaml").write_text(json.dumps(content))
        with (self.folder / "people.csv").open("w", newline="") as file:
            csv.writer(file).writerows([["name"], *([name] for name in names)])
        return self

    def start(self, *options, **environment):
        command = "host", "exam.yaml", "--roster", "people.csv", "--out", "exam", *map(str, options)
        self.process = psutil.Popen(
            [Path(sys.executable).with_name("judge"), *command],
            cwd=self.folder,
            env=os.environ | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.said = ""
        while "Ctrl-C" not in self.said:
            line = self.process.stdout.readline()
            assert line, self.said
            self.said += line
        return self

    def stop(self, kill=False):
        (self.process.kill if kill else self.process.terminate)()
        self.said += self.process.communicate(timeout=120)[0]
        assert "Traceback" not in self.said, self.said

    def close(self):
        for client in self.clients:
            client.close()
        if self.process and self.process.poll() is None:
            self.stop(kill=True)

    def links(self):
        with (self.out / "links.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row["name"]: row["link"] for row in csv.DictReader(file)}

    def client(self, link, **options):
        self.clients.append(Client(link, **options))
        return self.clients[-1]

    def person(self, name, started=True, **options):
        client = self.client(self.links()[name], **options)
        if started:
            assert client.post("/api/start").status_code == 200
        return client

    def organiser(self):
        return self.client((self.out / "organiser-link.txt").read_text().strip())

    def workers(self):
        return [child for child in self.process.children() if "_serve_tasks" in " ".join(child.cmdline())]

    def expire(self, name, seconds=86_400):
        """Moves a person's start back. The server must be stopped."""
        from msgspec.structs import replace

        from judge.hosting.state import open_state

        with open_state(self.out) as state, state.database:
            (who,) = (each for each in state.participants() if each.person.author == name)
            state.save_participant(replace(who, started_at=who.started_at - seconds))


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    server.RIGHT, server.SMALL_ONLY = RIGHT, SMALL_ONLY
    yield server
    server.close()


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("exam"))
    yield server
    server.close()
