"""Times each feature on an input of the usual size, and on one that is ten times as large.

    python benchmarks/sizes.py [--times 10] [FEATURE...]

A line is a real command, Python call or web request. Its name has the usual size. CPU time is that of the
judge and its workers: a program in the sandbox is sure to count only in the wall time. Memory is the peak of
the largest process, or for a request that of the server. A ratio above 10 means that the cost grows faster
than the input.
"""

import argparse
import csv
import os
import random
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import chdir, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

import httpx
import psutil
from msgspec.structs import replace
from scale import SPEC, solution

import judge
from judge.core.database import open_database
from judge.core.paths import BUNDLED
from judge.hosting.state import open_state
from judge.languages.source import Source
from judge.practice.history import MIGRATIONS, History, private_folder
from judge.practice.records import Help, Question
from judge.problem.catalog import problem_ids

JUDGE = str(Path(sys.executable).with_name("judge"))
# A command's peak memory is at least its parent's, so a small parent starts it. That parent also adopts
# orphans (PR_SET_CHILD_SUBREAPER), so that their time is counted.
MEASURE = """
import contextlib, ctypes, os, resource, subprocess, sys, time
ctypes.CDLL(None).prctl(36, 1, 0, 0, 0)
started = time.monotonic()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
wall_s = time.monotonic() - started
with contextlib.suppress(ChildProcessError):
    while os.wait():
        pass
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(status, usage.ru_utime + usage.ru_stime, wall_s, usage.ru_maxrss / 1024)
"""
SUM = """
statement: Print the sum of the numbers.
model: right.py
input:
  - n: 1..{size}
  - nums: {{array: n, of: -10000..10000}}
groups:
  - {{name: all, points: 100, tests: [{{size: {size}, count: {tests}}}]}}
"""
FUNCTION = 'function: "total(nums: int[]) -> int"\n'
RIGHT = "input()\nprint(sum(map(int, input().split())))\n"
WRONG = "input()\nprint(sum(x for x in map(int, input().split()) if x > 0))\n"
PARAGRAPH = "For each $1 \\le i \\le {0}$, **add** `nums[i]` to $s_{{{0}}} = \\sum_j \\frac{{a_j}}{{2}}$.\n\n"


class Cost(NamedTuple):
    cpu_s: float
    wall_s: float
    peak_mib: float


def measured(*command, status=0):
    output = subprocess.run([sys.executable, "-S", "-c", MEASURE, *command], capture_output=True, text=True)
    got, *cost = map(float, output.stdout.split())
    assert got == status, f"{command} ended with status {got:.0f}: {output.stderr}"
    return Cost(*cost)


def command(arguments, status=0):
    return measured(JUDGE, *arguments.split(), status=status)


def call(expression):
    return measured(sys.executable, "-c", f"import judge; assert {expression}")


class Server:
    def __init__(self, process):
        self.process = process

    def cpu_s(self):
        """Reads the clocks that clock_getcpuclockid names, since the ticks in /proc are too coarse."""
        family = [self.process, *self.process.children(recursive=True)]
        return sum(time.clock_gettime(~it.pid << 3 | 2) + sum(it.cpu_times()[2:4]) for it in family)

    def request(self, link, route, body=None, warm=True):
        """Measures a request. With `warm`, the same request is sent once before."""
        (address, token), (method, path) = re.split(r"/\w*#token=", link), route.split()
        with httpx.Client(headers={"Authorization": f"Bearer {token}"}, timeout=300, verify=False) as client:
            for _ in range(1 + warm):
                Path(f"/proc/{self.process.pid}/clear_refs").write_text("5")  # forgets the peak so far
                cpu_s, started = self.cpu_s(), time.monotonic()
                client.request(method, address + path, json=body).raise_for_status()
                wall_s = time.monotonic() - started
        peak_kib = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]
        return Cost(self.cpu_s() - cpu_s, wall_s, int(peak_kib) / 1024)


@contextmanager
def serving(arguments, ready):
    """Yields a server and its first line that contains `ready`."""
    with psutil.Popen([JUDGE, *arguments.split()], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process), next(line.strip() for line in process.stdout if ready in line)
        finally:
            process.kill()


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def write_sum(id="sum", tests=10, size=20, statement=None, more=""):
    spec = SUM.format(tests=tests, size=size) + more
    if statement:
        spec = spec.replace("Print the sum of the numbers.", "|\n  " + statement.replace("\n", "\n  "))
    write(f"problems/{id}.yaml", spec)
    write("problems/right.py", RIGHT)
    write("right.py", RIGHT)
    write("wrong.py", WRONG)


def function(number):
    return f"def f{number}(x):\n    y = x + {number}\n    if y < 0:\n        y = -y\n    return y\n"


def result_of(problem, file):
    return Source("python", {"main.py": Path(file).read_bytes()}), judge.run(problem, file)


def sources(times):
    write_sum()
    command("run sum right.py")
    modules = range(15 * times)
    for number in modules:
        write(f"project/part{number}.py", function(number) * 10)
    write("project/main.py", "".join(f"import part{number}\n" for number in modules) + RIGHT)
    yield "run, a project of 15 files", command("run sum project")
    functions = "".join(map(function, range(60 * times)))
    write("long.py", functions + RIGHT)
    yield "run, a source of 300 lines", command("run sum long.py")
    write("long.py", functions + WRONG)
    yield "  wrong; no fix is sought past 24,000 bytes", command("run sum long.py", 1)


def inputs(times):
    write_sum(tests=2, size=100_000 * times, more=FUNCTION)
    yield "run, builds tests of 100,000 numbers", command("run sum right.py")
    yield "  wrong, with explanation and fix", command("run sum wrong.py", 1)
    numbers = random.Random(0).choices(range(10_000), k=100_000 * times)
    write("own.txt", f"{len(numbers)}\n{' '.join(map(str, numbers))}\n")
    yield "  --input", command("run sum right.py --input own.txt")
    write("own.txt", f"nums = {numbers}")
    write("function.py", "def total(nums):\n    return sum(nums)\n")
    yield "  --input, as a function's argument", command("run sum function.py --input own.txt")


def tests(times):
    write_sum(tests=100 * times)
    yield "run, builds 100 tests", command("run sum right.py")
    yield "  again", command("run sum right.py")
    yield "  wrong, --all-tests", command("run sum wrong.py --all-tests", 1)
    yield "  judge.run()", call("judge.run('sum', 'right.py').score == 100")
    with serving("serve --no-browser", "http") as (server, link):
        run = {"problem": "sum", "language": "python", "code": RIGHT, "html": True}
        yield "  POST /api/runs", server.request(link, "POST /api/runs", run)
    yield "tests, 100 tests", command("tests sum --out tests")
    yield "verify, 100 tests", command("verify sum")
    yield "export, 100 tests", command("export sum --out package")
    subprocess.run([sys.executable, "-m", "zipfile", "-c", "package.zip", "package"], check=True)
    yield "show, an ICPC zip of 100 tests", command("show package.zip")
    yield "run, an ICPC zip of 100 tests", command("run package.zip right.py")
    write_sum("validated", tests=5 * times, more=FUNCTION)
    command("export validated --out validated")
    yield "run, a package of 5 tests with our validator", command("run validated/ right.py")


def statement(times):
    write_sum(statement="".join(map(PARAGRAPH.format, range(15 * times))))
    command("run sum right.py")
    yield "show, 30 formulas", command("show sum")
    with serving("serve --no-browser", "http") as (server, link):
        yield "  the problem's page", server.request(link, "GET /views/problems/sum")


def problems(times):
    specs = sorted((BUNDLED / "problems").glob("*.yaml"))[::6][:10]
    for number in range(20 * times):
        write(f"problems/own-{number}.yaml", f"extends: {specs[number % len(specs)].stem}\n")
    yield "list, 20 own problems", command("list")
    yield "  again", command("list")
    yield "  next", command("next")
    with serving("serve --no-browser", "http") as (server, link):
        yield "  the list's page", server.request(link, "GET /views/")
        yield "  a problem's page", server.request(link, "GET /views/problems/own-0")


def history(times):
    write_sum()
    runs, ids = [result_of("sum", file) for file in ("right.py", "wrong.py")], problem_ids()
    with open_database(private_folder() / "history.sqlite", MIGRATIONS, if_damaged="") as database:
        database.execute("PRAGMA synchronous = OFF")
        kept = History(database)
        for number in range(1000 * times):
            at, id, (source, result) = 1e9 + 3600 * number, ids[number % len(ids)], runs[number % 2]
            if number % 100 == 0:
                kept.add_interview(at, 45, number, [Question(id, id, "easy")])
                kept.note_report(1 + number // 100)
            if number % 5 == 0:
                kept.note_help(id, 0, Help(hints=1), at)
            kept.add_attempt(
                at, 0 if number % 100 else 1 + number // 100, source, replace(result, problem=id)
            )
    yield "list, after 1,000 attempts", command("list")
    yield "  next", command("next")
    yield "  run", command("run sum right.py")
    yield "  interview --report", command("interview --report")
    with serving("serve --no-browser", "http") as (server, link):
        for path in "/views/", "/views/problems/sum", "/views/attempts", "/views/interview", "/api/attempts":
            yield f"  GET {path}", server.request(link, f"GET {path}")


def write_canvas(path, people, problems):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as download:
        for number in people:
            for at, id in enumerate(problems):
                name = f"person{number}_{1000 + number}_{900_000 + 100 * number + at}_{id}.py"
                download.writestr(name, solution(number))


def write_assignment(problems, more=""):
    for id in problems:
        write(f"problems/{id}.yaml", SPEC)
    write("week.yaml", f"problems: [{', '.join(problems)}]\nseed: 0\n{more}")


def course(times):
    people = range(30 * times)
    write_assignment(["maze"])
    command("tests maze --out tests")
    write_canvas("canvas.zip", people[: 27 * times], ["maze"])
    write_canvas("late.zip", people[27 * times :], ["maze"])
    rows = "".join(f'"Person, No{n}",{1000 + n},{n},login{n},A,\n' for n in people)
    heading = "Student,ID,SIS User ID,SIS Login ID,Section,week (7)\n    Points Possible,,,,,100\n"
    write("roster.csv", heading + rows)
    options = "--assignment week.yaml --roster roster.csv"
    yield "grade, Canvas zip and roster of 30", command(f"grade canvas.zip {options}")
    rulings = "".join(f"- {{person: login{n}, score: 90, reason: Appeal}}\n" for n in people[::3])
    write("results/rulings.yaml", rulings)
    yield "  again, with 10 rulings", command(f"grade canvas.zip {options}")
    yield "  a late download of 3", command(f"grade late.zip {options}")
    yield (
        "  judge.grade() again",
        call("judge.grade('canvas.zip', assignment='week.yaml', roster='roster.csv').reused"),
    )


def copies(times):
    write_sum()
    command("run sum right.py")
    chance = random.Random(0)

    def line():
        terms = (chance.choice(["x", "(x, 1)[0]", "abs(x)", "-x", "2", "len([x])"]) for _ in range(4))
        return "    x = " + "".join(term + chance.choice("+-*%&|^") for term in terms) + "1\n"

    programs = ["def f(x):\n" + "".join(line() for _ in range(100 * times)) + RIGHT for _ in range(8)]
    for number in range(12):
        name = f"Person {number}_{100 + number}_assignsubmission_file"
        write(f"moodle/{name}/sum.py", f"# {name}\n{programs[number % 8]}")
    yield "grade, Moodle, 12 sources of 100 lines, 4 copies", command("grade moodle --problem sum")


def assignment(times):
    ids = [f"maze-{letter * 3}" for letter in "abcdefghijklmnopqrst"[: 2 * times]]
    write_assignment(ids)
    command(f"tests {ids[0]} --out tests")  # the others have the same tests
    write_canvas("canvas.zip", range(1, 5), ids)
    yield "grade, 2 problems for 4 people", command("grade canvas.zip --assignment week.yaml")
    yield "  again", command("grade canvas.zip --assignment week.yaml")
    yield "handout, 2 problems", command("handout week.yaml --out handout")


def exam(times):
    ids, people = ["first", "second", "third"], 50 * times
    write_assignment(ids, "scoreboard: icpc\n")
    write("people.csv", "name\n" + "".join(f"Person {number}\n" for number in range(people)))
    arguments = "host week.yaml --roster people.csv"
    with serving(arguments, "Ctrl-C"):
        pass
    for number in range(3):
        write(f"{number}.py", solution(5 * number + number // 2))
    runs = [result_of("first", f"{number}.py") for number in range(3)]
    numbers = count(10_000 * times)  # so that no cache has seen these sources
    with open_state(Path("exam")) as state, state.database:
        for who in state.participants():
            state.save_participant(replace(who, started_at=time.time()))
            for id in ids:
                for source, result in runs:
                    source = replace(source, files={"main.py": solution(next(numbers)).encode()})
                    sent = state.add_submission(who.id, id, time.time(), source)
                    state.save_result(sent, 1, replace(result, problem=id), explained=True)
    write("exam/rulings.yaml", "".join(f"- {{person: Person {n}, score: 9}}\n" for n in range(0, people, 10)))
    with serving(arguments, "Ctrl-C") as (server, _), open("exam/links.csv") as links:
        link, organiser = next(csv.DictReader(links))["link"], Path("exam/organiser-link.txt").read_text()
        yield "host, 50 people: the scoreboard", server.request(link, "GET /views/scoreboard")
        for name, route, body in [
            ("the organiser's page", "GET /views/organiser", None),
            ("a person's timeline", "GET /views/organiser/people/1", None),
            ("extra time for all", "POST /api/organiser/time", {"minutes": 5}),
            ("adding a person", "POST /api/organiser/people", {"name": "One more"}),
            ("a page for a hiring panel", "POST /api/organiser/people/1/page", None),
            ("report and gradebooks", "POST /api/organiser/results", None),
        ]:
            yield f"  {name}", server.request(organiser.strip(), route, body, warm=route.startswith("GET"))


def warm_up(times):
    """Does what is done once on a machine, such as trying the sandbox and compiling the templates."""
    write_sum()
    write("class/wrong.py", WRONG)
    for arguments in "list", "show sum", "run sum right.py", "grade class --problem sum":
        yield arguments, command(arguments)


FEATURES = [sources, inputs, tests, statement, problems, history, course, copies, assignment, exam]


def costs(feature, times):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["XDG_DATA_HOME"] = f"{folder}/data"
        return list(feature(times))


def main():
    features = {feature.__name__: feature for feature in FEATURES}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("features", nargs="*", metavar="FEATURE", help=", ".join(features))
    parser.add_argument("--times", type=int, default=10)
    options = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"{'':<50}{'CPU seconds':>24}{'wall seconds':>24}{'peak MiB':>24}")
    print(f"{'':<50}" + f"{'usual':>10}{f'{options.times}×':>8}{'ratio':>6}" * 3)
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        costs(warm_up, 1)
        for feature in map(features.get, options.features or features):
            for (name, usual), (_, large) in zip(
                costs(feature, 1), costs(feature, options.times), strict=True
            ):
                columns = zip(usual, large, (3, 3, 0), strict=True)
                figures = (f"{a:10.{digits}f}{b:8.{digits}f}{b / a:6.1f}" for a, b, digits in columns)
                print(f"{name:<50}{''.join(figures)}", flush=True)


if __name__ == "__main__":
    main()
