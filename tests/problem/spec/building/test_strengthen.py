import random
import subprocess
import sys
from pathlib import Path

import pytest

from judge.domains.routes.domain import RouteDomain
from judge.domains.routes.generate.recipes import Recipe
from judge.domains.routes.rules import Rules
from judge.judging import judge
from judge.languages.source import Source
from judge.problem.catalog import load_problem
from judge.verify.verify import verify

SUBTASKS = """
grid: {rows: 8}
groups:
  - {name: general, points: 70, tests: [{size: max, solvable: true, count: 2}]}
  - name: one-row
    points: 30
    tests: [{shape: open, size: 1x1}, {size: 1xmax, solvable: true}, {size: 1xmax, solvable: false}]
"""


def test_added_tests_keep_a_subtask_and_verify_lists_them(spec, sandbox):
    problem = spec(SUBTASKS)
    one_row = b'n, m = map(int, input().split())\nprint(-1 if "#" in input() else m - 1)'
    result = judge(problem, Source("python", {"a.py": one_row}), sandbox, explain=False)
    assert [group.score for group in result.groups] == [0, 0, 30]

    [verified] = verify(["mine"])
    [strength] = [outcome for outcome in verified.checks if outcome.check == "strength"]
    listed = [finding.what.split()[1] for finding in strength.findings if finding.what.startswith("Added")]
    assert listed == [test.name for test in problem.groups()[1].tests[2:]] != []
    left_out = [finding for finding in strength.findings if "single-line" in finding.what]
    assert [(finding.severity, finding.input) for finding in left_out] == [("warning", "2 1\n.\n.\n")]


def walls(rows):
    return "".join(rows).count("#")


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("lines", "promise"),
    [
        ("{size: 2xmax, count: 9}, {size: maxx2, count: 9}", lambda rows: min(len(rows), len(rows[0])) <= 2),
        ("{size: 3, count: 3}, {size: 5, count: 3}, {size: max}", lambda rows: len(rows) % 2),
        (
            "{size: 1, shape: open}, {size: max, density: 0.03}",
            lambda rows: walls(rows) <= 0.1 * len("".join(rows)),
        ),
        (
            r'{input: "1 3\n.#."}, {input: "2 1\n.\n."}, {input: "4 4\n....\n.#..\n....\n...."}',
            lambda rows: walls(rows) <= 1,
        ),
    ],
    ids=["a side of at most 2", "odd sides", "few walls", "one wall"],
)
def test_no_added_test_breaks_a_promise_that_only_the_statement_makes(lines, promise, spec):
    groups = f"[{{name: all, points: 1, tests: [size: max]}}, {{name: part, points: 1, tests: [{lines}]}}]"
    problem = spec(f"grid: {{rows: 9}}\ngroups: {groups}")
    assert problem.added_tests()
    assert all(promise(test.input().decode().split()[2:]) for test in problem.groups()[-1].tests)


def test_a_group_that_is_no_subtask_takes_every_added_test(spec):
    problem = spec(SUBTASKS.replace("rows: 8", "rows: 3").replace("points: 70", "points: 70, subtask: false"))
    added = problem.added_tests()
    assert {test.group for test in added} == {"general"}
    assert any("single-line" in test.added_for for test in added)


@pytest.mark.parametrize(
    ("promise", "size", "tests", "keeps", "breaks"),
    [
        ("at most 2 rows", "1-2xmax", ["..", "... ..."], ".. ..", "... ... ..."),
        ("exactly 2 rows", "2xmax", [".. ..", ".... ...."], "... ...", "..."),
        ("no walls", "max", [".. ..", "... ... ..."], ".. ..", ".# .."),
        ("square", "max", [".. ..", "... ... ..."], ".. ..", "... ..."),
        ("solvable", "max", [".. #.", "... ##. ..."], ".# ..", ".# #."),
        ("a tree", "max", [".. #.", "... ##. ..."], ".# ..", ".. .."),
        ("right and down", "max", [".. ..", "... ##. ... ... ..."], ".. #.", "... ##. ... .## ..."),
    ],
)
def test_a_maze_that_breaks_a_promise_does_not_fit(promise, size, tests, keeps, breaks):
    domain = RouteDomain(Rules(rows=9))

    def maze(text):
        rows = text.split()
        return domain.parse("\n".join([f"{len(rows)} {len(rows[0])}", *rows]))

    fits = domain.subtask_of([maze(test) for test in tests], [Recipe(size=size)])
    assert fits(maze(keeps)) and not fits(maze(breaks))


def test_a_groups_own_tests_always_fit_it():
    domain, rng = RouteDomain(Rules(start="markers", goal="marker", breaks=2)), random.Random(1)
    for _ in range(30):
        tests = rng.sample(domain.pool, 4)
        assert all(map(domain.subtask_of(tests, [Recipe()]), tests))


SELDOM_WRONG = [
    "grid-markers/a-star-marks-on-push.py",
    "grid-markers/straight-line-shortcut.py",
    "diagonal-moves/two-way-by-cell.py",
    "maze-shortest-path/weighted-a-star.py",
]


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("names", "seeds"),
    [(SELDOM_WRONG, 20), (["count-shortest-paths/sum-overflows.c", "checkpoints/two-opt.py"], 2)],
)
def test_a_solution_that_is_seldom_wrong_fails_under_every_seed(names, seeds):
    tests = Path(__file__).parents[2]
    files = [tests / "wrong_solutions" / name for name in names]
    command = [sys.executable, tests.parents[1] / "benchmarks/strength.py", f"--seeds={seeds}", *files]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert ended.stdout.count(f"{seeds} of {seeds}  WA") == len(names), ended.stdout + ended.stderr


@pytest.mark.parametrize(("scoring", "is_added"), [("all", True), ("each", False)])
def test_a_rare_mistake_does_not_change_what_each_test_is_worth(scoring, is_added, tmp_path, sandbox):
    group = f"{{name: all, points: 100, scoring: {scoring}, tests: [{{size: 3, count: 4}}]}}"
    (path := tmp_path / "a.yaml").write_text(f"grid: {{rows: 12}}\ngroups: [{group}]")
    added = {id for test in load_problem(str(path), sandbox=sandbox).added_tests() for id in test.added_for}
    assert added and ("weighted-a-star" in added) == is_added


@pytest.mark.parametrize("grid", ["{rows: [1000, 1000]}", "{checkpoints: 10}", "{rows: 1, columns: 2}"])
def test_inherited_tests_by_the_hundred_shrink_to_what_the_rules_make_worthwhile(grid, tmp_path):
    (path := tmp_path / "a.yaml").write_text(f"extends: maze-shortest-path\nfunction: null\ngrid: {grid}")
    lines = [line for group in load_problem(str(path)).definition.groups for line in group.tests]
    assert 4 <= sum(line.count for line in lines if getattr(line, "shape", "") == "tricky") < 50


@pytest.mark.exhaustive
def test_some_test_fills_the_queue(sandbox):
    tests = load_problem("many-starts", sandbox=sandbox).groups()[-1].tests
    assert max(test.input().count(b"S") for test in tests) > 0.99 * 500 * 500
