"""Results to report on, and a browser to read them in."""

import random
import shutil
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from judge.grading import result as records
from judge.grading.explanation import Counterexample, Growth, GrowthPoint
from judge.grading.submission import Attention, Person, Skipped
from judge.languages.source import Source
from judge.pictures.picture import Picture
from judge.problem.interface import Info, ProblemLimits
from judge.sandbox.facts import Limits
from judge.verdict import Verdict

SOURCE = '''\
from collections import deque

def search(grid, start):
    """Breadth first,
    one ring at a time."""
    queue = deque([(start, 0)])  # a cell and its distance
    while queue:
        print("a < b")
'''
PICTURE = Picture(
    rows=("..#", "#..", "..."),
    starts=((0, 0),),
    goals=((2, 2),),
    right_route=((0, 0), (0, 1), (1, 1), (1, 2), (2, 2)),
)
GROUPS = {"samples": (0, 2), "small": (40, 8), "large": (60, 6)}
EXPLANATIONS = {
    Verdict.WA: {
        "mistake": "goal-as-wall",
        "diagnosis": "Treats the destination as a wall.",
        "counterexample": Counterexample("3 3\n2 0 1\n1 0 0\n0 0 3\n", "4\n", "-1\n", picture=PICTURE),
    },
    Verdict.TLE: {
        "mistake": "unmarks-cells",
        "diagnosis": "Unmarks cells when it backtracks, so it tries every path.",
        "growth": Growth(
            "open rooms with a sealed exit",
            [GrowthPoint(9, 0.4), GrowthPoint(16, 1.5), GrowthPoint(25, 60), GrowthPoint(36, 1000, True)],
            [GrowthPoint(9, 0.3), GrowthPoint(36, 0.4), GrowthPoint(400, 0.9), GrowthPoint(9000, 11)],
            "exponential",
        ),
    },
}


def make_result(verdict=Verdict.AC, author="bfs", problem="maze-1", fails_in="large", **fields):
    known = {"problem": problem, "author": author, "language": "python", "verdict": verdict, "max_score": 100}
    if verdict is Verdict.CE:
        return records.Result(**known | {"score": 0, "compiler_messages": "line 3: expected ':'"} | fields)
    if verdict is Verdict.JE:
        return records.Result(**known | {"score": None, "error": "rustc is not installed."} | fields)
    tests, groups = [], []
    for name, (points, total) in GROUPS.items():
        failing = verdict is not Verdict.AC and name in (fails_in, "large")
        verdicts = [Verdict.AC, verdict] if failing else [Verdict.AC] * total
        tests += [
            records.TestResult(f"{name}/{n:02}", name, v, 1.5 * n, 8192) for n, v in enumerate(verdicts, 1)
        ]
        earned = 0 if failing else points
        groups.append(records.GroupResult(name, verdicts[-1], earned, points, verdicts.count("AC"), total))
    failure = records.Failure(
        test=f"{fails_in}/02",
        about="500×500 spiral",
        public=fails_in == "samples",
        summary="Its answer is wrong.",
        message="test-message",
        input="test-input",
        expected="test-answer",
        got="test-output",
        stderr="test-stderr",
        picture=replace(PICTURE, size=(500, 499)),
    )
    known |= {
        "score": float(sum(group.score for group in groups)),
        "tests": tests,
        "groups": groups,
        "failure": None if verdict is Verdict.AC else failure,
        "limits": Limits(2000, 5000, 262144, 1 << 25),
        "model": records.Calibration("python", 7.5, 10240, 1),
        "isolation": "landlock",
    }
    return records.Result(**known | EXPLANATIONS.get(verdict, {}) | fields)


def make_entry(result, source=SOURCE, late=False):
    name = f"{result.author}.py"
    return records.Entry(Person(result.author), result, Source("python", {name: source.encode()}), name, late)


def make_batch(results, **fields):
    ids = dict.fromkeys(result.problem for result in results)
    problems = [records.GradedProblem(Info(id, f"Title of {id}", "", ProblemLimits()), 100) for id in ids]
    known = {"title": "Week 4", "layout": "Canvas", "problems": problems, "judged": len(results)}
    return records.Batch(**known | {"entries": [make_entry(result) for result in results]} | fields)


def make_class(people, problems=1, share=1.0):
    """Each person hands in about `share` of the problems. It has one of every kind of notice."""
    chance = random.Random(0)
    verdicts = [Verdict.AC] * 6 + [Verdict.WA] * 3 + [Verdict.TLE, Verdict.RE, Verdict.CE]
    results = [
        make_result(
            chance.choice(verdicts), f"author-{person}", f"maze-{problem}", chance.choice(["small", "large"])
        )
        for problem in range(1, problems + 1)
        for person in range(1, people + 1)
        if chance.random() < share or (problem == 1 and person < 3)
    ]
    return make_batch(
        [*results, make_result(Verdict.JE, "no-compiler")],
        attention=[Attention(Person("corrupt-archive"), "maze-1", "Their archive is corrupt.")],
        skipped=[Skipped("notes/screenshot.png", "not a source file")],
        moved=[records.Moved("author-1", "maze-1", 40, 100)],
        copies=[records.Copy("maze-1", ("author-1", "author-2"), 0.93, ([3, 6], [6, 7, 8]))],
    )


@pytest.fixture(scope="session")
def make():
    return SimpleNamespace(result=make_result, entry=make_entry, batch=make_batch, course=make_class)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or pytest.skip("Chromium is not installed")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Opens a file. The test fails if the page logs an error or asks for anything beyond itself."""
    faults, pages = [], []

    def open_page(path, fragment="", **options):
        page = browser.new_page(**options)
        pages.append(page)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: request.is_navigation_request() or faults.append(request.url))
        page.goto(path.as_uri() + fragment)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults
