"""A hosted exam under load, on loopback: a crowd that submits in its last minute.

    python benchmarks/hosting.py [--people 500] [--submissions 1000] [--seconds 60] [--kill] [--report]

Each person has one minute on their clock. They keep connections, ask for their status every 5 s as the page
does, save drafts, submit, and wait for each verdict, which mostly comes after their time is up. Every score
must be the one that the same code got on the quiet server. The clients share the machine with the server.

--kill kills a worker and then the server in mid-run. --report asks for the report in mid-run.
The exit status is 1 if a target is missed. With --kill, only the scores have a target.
"""

import argparse
import asyncio
import csv
import json
import math
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from judge.core.paths import BUNDLED
from judge.web.listener import Listener

JUDGE = str(Path(sys.executable).with_name("judge"))
PROBLEM = "maze-shortest-path"
SOLUTIONS = {
    "right program": (BUNDLED / "submissions" / PROBLEM / "bfs.py").read_text(),
    "right function": (BUNDLED / "submissions" / PROBLEM / "function.py").read_text(),
    "wrong function": "def shortestPath(grid):\n    return len(grid) + len(grid[0])\n",
    "crash": "print(1 // 0)\n",
}
POLL_S = 5
DRAFT_S = 5
MAX_WAIT_S = 3600  # for the queue to empty
MARGIN_S = 2  # nothing is sent this close to the end, where a refusal would be right
TARGET_VERDICT_S = 1.5  # the median on a quiet server, for each solution
TARGET_P95_S = 0.2


class Connection:
    """The least that speaks HTTP/1.1. A full client library would use more CPU than the server does."""

    def __init__(self, link):
        self.port, self.token = urlsplit(link).port, link.split("#token=")[1]
        self.streams = None

    async def request(self, method, path, body=None):
        content = b"" if body is None else json.dumps(body).encode()
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {self.token}\r\n"
        try:
            reader, writer = self.streams = self.streams or await asyncio.open_connection(
                "127.0.0.1", self.port
            )
            writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
            headers = await reader.readuntil(b"\r\n\r\n")
            answer = await reader.readexactly(int(headers.split(b"content-length:")[1].split()[0]))
        except (OSError, asyncio.IncompleteReadError):
            self.streams = None
            return 0, b""
        return int(headers.split()[1]), answer

    async def result(self, id):
        while True:
            status, answer = await self.request("GET", f"/api/submissions/{id}?wait&html")
            if status == 404:
                return None
            if status == 200 and (result := json.loads(answer)["result"]):
                return result
            if status != 200:
                await asyncio.sleep(1)


class Server:
    def __init__(self, folder, people, minutes):
        self.folder = folder
        (folder / "exam.yaml").write_text(f"problems: [{PROBLEM}]\nminutes: {minutes}\nseed: 1\n")
        (folder / "people.csv").write_text("name\n" + "".join(f"Person {n}\n" for n in range(people + 1)))
        self.start()

    def start(self):
        command = [JUDGE, "host", "exam.yaml", "--roster", "people.csv", "--out", "exam"]
        self.process = psutil.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        assert any("Ctrl-C" in line for line in self.process.stdout), "the server did not start"

    def kill(self):
        self.process.kill()
        self.process.wait()

    def links(self):
        with (self.folder / "exam/links.csv").open() as file:
            return [row["link"] for row in csv.DictReader(file)]


def submission(kind):
    """Never seen before, so that no cache has compiled it."""
    return {"problem": PROBLEM, "language": "python", "code": f"{SOLUTIONS[kind]}# {time.time_ns()}\n"}


async def quiet_verdicts(link, repeats):
    """Returns each solution's score, and the longest of their median times from Submit to the verdict."""
    connection, scores, medians = Connection(link), {}, []
    await connection.request("POST", "/api/start")
    for kind in SOLUTIONS:
        times = []
        for _ in range(repeats + 1):
            started = time.perf_counter()
            status, answer = await connection.request("POST", "/api/submissions", submission(kind))
            assert status == 202, answer
            scores[kind] = (await connection.result(json.loads(answer)["id"]))["score"]
            times.append(time.perf_counter() - started)
        medians.append(statistics.median(times[1:]))
        print(f"quiet server, {kind}: median {medians[-1]:.2f} s, first {times[0]:.2f} s")
    assert scores["right program"] == scores["right function"] == 100, scores
    return scores, max(medians)


def summary(what, latencies):
    """Prints the times of the answers, and returns the one that 95% stay within."""
    cuts = statistics.quantiles(latencies, n=100, method="inclusive")
    p50, p95, p99, most = (round(1000 * s) for s in (cuts[49], cuts[94], cuts[98], max(latencies)))
    print(f"{len(latencies)} {what}: median {p50} ms, 95% {p95} ms, 99% {p99} ms, longest {most} ms")
    return cuts[94]


class Crowd:
    def __init__(self, end, scores):
        self.end, self.scores = end, scores
        self.latencies, self.submit_latencies = [], []
        self.statuses, self.outcomes = Counter(), Counter()

    async def timed(self, connection, due, *request):
        """Counts from when the request was due, so that a slow answer cannot hide the next one's delay."""
        await asyncio.sleep(due - time.monotonic())
        status, answer = await connection.request(*request)
        self.statuses[status] += 1
        if status:
            self.latencies.append(time.monotonic() - due)
        return status, answer

    async def repeat(self, connection, first, pause_s, *request):
        for due in range(0, math.ceil(self.end - first), pause_s):
            await self.timed(connection, first + due, *request)

    async def submit(self, link, due, kind):
        connection = Connection(link)
        while True:
            status, answer = await self.timed(connection, due, "POST", "/api/submissions", submission(kind))
            if status:
                break
            due = time.monotonic() + 1  # the server is down, so the person presses Submit again
        self.submit_latencies.append(time.monotonic() - due)
        if status != 202:
            self.outcomes["refused"] += 1
            return
        result = await connection.result(json.loads(answer)["id"])
        same = result and result["score"] == self.scores[kind]
        self.outcomes["same score" if same else "other score" if result else "lost"] += 1


async def kill_midway(server, seconds):
    await asyncio.sleep(seconds / 3)
    next(child for child in server.process.children() if "_serve_tasks" in str(child.cmdline())).kill()
    await asyncio.sleep(seconds / 3)
    server.kill()
    await asyncio.to_thread(server.start)


async def report_midway(link, seconds):
    await asyncio.sleep(seconds / 3)
    started = time.monotonic()
    status, answer = await Connection(link).request("POST", "/api/organiser/results")
    print(f"report: status {status}, {len(answer) >> 10} KiB, in {time.monotonic() - started:.0f} s")


async def measure(server, options):
    (quiet_link, *links), choose = server.links(), random.Random(0)
    organiser_link = (server.folder / "exam/organiser-link.txt").read_text().strip()
    organiser = Connection(organiser_link)
    await organiser.request("POST", "/api/organiser/time", {"person": 1, "minutes": 600})
    scores, verdict_s = await quiet_verdicts(quiet_link, options.repeats)
    connections = [Connection(link) for link in links]
    crowd = Crowd(time.monotonic() + options.seconds - MARGIN_S, scores)
    await asyncio.gather(*(connection.request("POST", "/api/start") for connection in connections))
    start, cpu_before = time.monotonic(), sum(server.process.cpu_times()[:2])
    draft = (
        "PUT",
        f"/api/problems/{PROBLEM}/drafts",
        {"language": "python", "style": "program", "code": "#" * 1500},
    )
    browsing = [crowd.repeat(organiser, start, 2, "GET", "/views/organiser")]
    for link, connection in zip(links, connections, strict=True):
        browsing.append(
            crowd.repeat(connection, start + choose.uniform(0, POLL_S), POLL_S, "GET", "/api/status")
        )
        browsing.append(crowd.repeat(Connection(link), start + choose.uniform(0, DRAFT_S), DRAFT_S, *draft))
    submitting = asyncio.gather(
        *(
            crowd.submit(links[n % len(links)], choose.uniform(start, crowd.end), choose.choice([*SOLUTIONS]))
            for n in range(options.submissions)
        )
    )
    if options.kill:
        browsing.append(kill_midway(server, options.seconds))
    if options.report:
        browsing.append(report_midway(organiser_link, options.seconds))
    await asyncio.gather(*browsing)
    print(f"statuses (0 is no answer): {dict(crowd.statuses)}")
    if not options.kill:
        cpu_s, memory = sum(server.process.cpu_times()[:2]) - cpu_before, server.process.memory_info().rss
        print(f"server: {cpu_s:.1f} s of CPU, {memory >> 20} MiB")
    await asyncio.wait_for(submitting, MAX_WAIT_S)
    print(f"submissions: {dict(crowd.outcomes)}; all judged {time.monotonic() - start:.0f} s after the start")
    p95_s = max(summary("requests", crowd.latencies), summary("submissions", crowd.submit_latencies))
    targets = {"none lost, refused or changed": crowd.outcomes["same score"] == options.submissions}
    if not options.kill:
        targets["every request answered"] = crowd.statuses.keys() <= {200, 202}
        targets[f"95% within {TARGET_P95_S} s"] = p95_s <= TARGET_P95_S
        targets[f"a verdict within {TARGET_VERDICT_S} s"] = verdict_s <= TARGET_VERDICT_S
    for target, is_met in targets.items():
        print(f"{'met' if is_met else 'MISSED'}: {target}")
    return all(targets.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name, default in {"people": 500, "submissions": 1000, "seconds": 60, "repeats": 5}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--kill", action="store_true")
    parser.add_argument("--report", action="store_true")
    options = parser.parse_args()
    Listener("127.0.0.1", 0).close()  # which raises this process's limit on open files
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), options.people, math.ceil(options.seconds / 60))
        try:
            is_met = asyncio.run(measure(server, options))
        finally:
            server.kill()
    sys.exit(0 if is_met else 1)


if __name__ == "__main__":
    main()
