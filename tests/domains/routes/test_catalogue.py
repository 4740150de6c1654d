"""The bundled problems and the examples of docs/authoring/grid-rules.md, as real specs."""

import re

import pytest

from judge.core.paths import BUNDLED
from judge.domains.routes.calls import ROLES
from judge.domains.routes.generate.recipes import Recipe
from judge.domains.routes.rules import Rules
from judge.domains.routes.text import parse
from judge.errors import SpecError
from judge.judging import judge
from judge.languages.source import Source
from judge.problem.catalog import load_problem
from judge.problem.spec.building.drafts import group_drafts
from judge.sandbox.sandbox import Sandbox
from tests.bundled import ROUTE_IDS, exhaustive_unless_quick

MANUAL = (BUNDLED / "docs/authoring/grid-rules.md").read_text()
EXAMPLES = {
    re.search(r"title: (.*)", text)[1]: text for text in re.findall(r"```yaml\n(.*?)```", MANUAL, re.S)
}

SEARCH = """
def reach(grid, start, wall, k=0, diagonal=False):
    "The moves that lead to each cell, as a chain of (letter, earlier moves), with their number."
    moves = {(0, 1): "R", (1, 0): "D", (0, -1): "L", (-1, 0): "U"}
    moves |= {(r, c): "" for r in (-1, 1) for c in (-1, 1) if diagonal}
    first, left, queue = {start: (0, None)}, {start: k}, [(start, k, 0, None)]
    for (row, column), k, length, chain in queue:
        for (down, right), letter in moves.items():
            r, c = cell = row + down, column + right
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and k - (grid[r][c] == wall) > left.get(cell, -1):
                left[cell] = k - (grid[r][c] == wall)
                first.setdefault(cell, (length + 1, (letter, chain)))
                queue.append((cell, left[cell], length + 1, (letter, chain)))
    return first

def across(grid, wall, extra, **options):
    found = reach(grid, (0, 0), wall, **options).get((len(grid) - 1, len(grid[0]) - 1))
    return found[0] + extra if found else -1
"""

SOLUTIONS = {
    "Count the cells": """
n, m = map(int, input().split())
assert min(n, m) >= 2
print(max(0, across([input() for _ in range(n)], "0", 1)))
""",
    "Labyrinth": """
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
a, b = (next((r, row.index(mark)) for r, row in enumerate(grid) if mark in row) for mark in "AB")
if found := reach(grid, a, "#").get(b):
    letters, chain = [], found[1]
    while chain:
        letters.append(chain[0])
        chain = chain[1]
    print("YES", found[0], "".join(reversed(letters)), sep="\\n")
else:
    print("NO")
""",
    "Clear path in a binary matrix": """
class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        return -1 if grid[0][0] else across(grid, 1, 1, diagonal=True)
""",
    "Nearest exit": """
class Solution:
    def nearestExit(self, maze: List[List[str]], entrance: List[int]) -> int:
        reached = reach(maze, tuple(entrance), "+").items()
        exits = [d for (r, c), (d, _) in reached if d and (r in (0, len(maze) - 1) or c in (0, len(maze[0]) - 1))]
        return min(exits, default=-1)
""",
    "Removing obstacles": """
class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        assert k >= 1 and grid[0][0] == grid[-1][-1] == 0
        return across(grid, 1, 0, k=k)
""",
    "Across the game map": """
def solution(maps):
    assert len(maps) * len(maps[0]) > 1
    return across(maps, 0, 1)
""",
}


def problem_of(text, folder):
    (folder / "example.yaml").write_text(text)
    return load_problem(str(folder / "example.yaml"))


@pytest.mark.exhaustive
@pytest.mark.parametrize("title", EXAMPLES)
def test_an_example_of_the_manual_works(title, tmp_path):
    assert title not in SOLUTIONS or len(EXAMPLES[title].splitlines()) <= 15
    problem_of(EXAMPLES[title], tmp_path)
    problem = problem_of(EXAMPLES[title].replace("rows: 1000", "rows: 100"), tmp_path)  # for speed
    assert sum(group.points for group in problem.groups()) == 100
    if title in SOLUTIONS:
        source = Source("python", {"solution.py": (SEARCH + SOLUTIONS[title]).encode()})
        result = judge(problem, source, Sandbox.detect(), explain=False)
        assert (result.verdict, result.score) == ("AC", 100)


def test_the_manual_names_every_key():
    assert SOLUTIONS.keys() <= EXAMPLES.keys()
    first_names = [names.split()[0] for _, _, names in ROLES.values() if names]
    for key in *Rules.__struct_fields__, *Recipe.__struct_fields__, *first_names:
        assert f"`{key}`" in MANUAL


@pytest.mark.parametrize("id", list(map(exhaustive_unless_quick, ROUTE_IDS)))
def test_a_bundled_problem_is_complete_and_its_model_agrees_with_the_rules(id):
    problem = load_problem(id)
    info, rules = problem.info, problem.rules
    assert all([info.difficulty, info.order, info.tags, info.hints, problem.function, problem.model])
    groups = problem.groups()  # building runs the model on every test
    assert sum(group.points for group in groups) == 100
    largest = parse(rules, max((test.input() for test in groups[-1].tests), key=len).decode())
    assert max(largest.height, largest.width) == rules.row_range[1]


@pytest.mark.parametrize("parent", list(map(exhaustive_unless_quick, ROUTE_IDS)))
def test_any_one_rule_can_be_added_to_any_problem(parent, tmp_path):
    changes = ["moves: 8", "moves: knight", "costs: {'%': 3}", "breaks: 2", "checkpoints: 2", "keys: 1"]
    changes += ["count: cells", "square: true", "form: wall-list", "always_solvable: true", "goal: border"]
    changes += ["start: markers", "start: coordinates", "answer: count", "answer: letters", "answer: matrix"]
    refused = 0
    for change in changes:
        try:
            problem = problem_of(f"extends: {parent}\ngrid: {{rows: 8, {change}}}", tmp_path)
        except SpecError as error:
            assert "make no sense together" in error.message
            refused += 1
        else:
            assert len({draft.input for draft in group_drafts(problem.reference)}) >= 20
    assert refused <= 7
