from itertools import islice

import pytest
from msgspec.structs import replace

from judge.domains.routes.generate.generate import small_mazes
from judge.domains.routes.maze import make_maze
from judge.domains.routes.rules import Rules
from judge.domains.routes.solve.search import search
from judge.practice.maze_lab.replay import MAX_STEPS, replays
from judge.practice.maze_lab.sketch import easel_for, random_sketch, sketch_of, typed_sketch
from judge.problem.catalog import load_problem
from tests.bundled import ROUTE_IDS


@pytest.mark.parametrize("id", ROUTE_IDS)
def test_replays_agree_with_the_judges_own_search(id):
    rules = load_problem(id).rules
    for maze in islice(small_mazes(rules, "replay"), 0, 240, 6):
        made, right = replays(rules, maze), search(rules, maze)
        for kind, replay in made.items():
            held = []
            for step in replay.steps:
                if step.removed:
                    taken = held.pop(0 if kind == "bfs" else -1)
                    assert step.at == (taken if kind == "bfs" else replay.nodes[taken].parent)
                held += step.added
            if replay.complete:
                assert (replay.found is None) == (right.length is None)
                assert replay.found is not None or not held
        if made["bfs"].found is not None and not rules.costs:
            assert made["bfs"].nodes[made["bfs"].found].moves == len(right.route) - 1
        if rules.answer == "visit-order":
            assert tuple(node.cell for node in made["dfs"].nodes) == right.visited


@pytest.mark.parametrize("id", ROUTE_IDS)
def test_a_random_maze_can_be_drawn_and_typed_again(id):
    rules = load_problem(id).rules
    sketch = random_sketch(rules, 6, 6)
    assert sketch.flaw is None
    assert set("".join(sketch.maze.rows)) <= {brush.tile for brush in easel_for(rules).brushes}
    assert typed_sketch(rules, "\ufeff" + sketch.input.replace("\n", "\r\n")) == sketch


def test_a_forbidden_maze_says_why():
    sketch = sketch_of(Rules(), make_maze(Rules(), ["#.", ".."]))
    assert sketch.flaw == "The start (0, 0) must not be a wall." and not sketch.replays


def test_a_long_replay_is_cut():
    rules = replace(Rules(), checkpoints=8)
    replay = replays(rules, make_maze(rules, [".*" * 8 + "." * 14, *["." * 30] * 29]))["bfs"]
    assert (len(replay.steps), replay.complete, replay.found) == (MAX_STEPS, False, None)
