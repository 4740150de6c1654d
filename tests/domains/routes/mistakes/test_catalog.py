import math
from pathlib import Path

import pytest

from judge.domains.routes.maze import Maze, make_maze
from judge.domains.routes.mistakes import effort
from judge.domains.routes.mistakes.behaviour import predicted_output
from judge.domains.routes.mistakes.catalog import KNOWN, mistakes_for
from judge.domains.routes.mistakes.searches import sweep
from judge.domains.routes.mistakes.space import Space
from judge.domains.routes.mistakes.witnesses import catches, smallest_witness
from judge.domains.routes.rules import Rules
from judge.domains.routes.sample_mazes import corridor, room, small_samples
from judge.domains.routes.solve.search import search
from judge.domains.routes.validity import flaw

PLAIN = Rules()


def commonest(rules):
    return {mistake.id: mistake for mistake in reversed(mistakes_for(rules))}


def test_every_mistake_is_made_under_some_rules(variants):
    assert {id for rules in variants.values() for id in commonest(rules)} == set(KNOWN)


def test_moving_one_step_at_a_time_agrees_with_the_real_search(rules):
    for maze in small_samples(rules)[::3]:
        route, right = sweep(Space(rules, maze)).route, search(rules, maze).route
        assert bool(route) == bool(right)
        assert rules.terrain or len(route) == len(right)


def test_samples_are_valid(rules):
    shapes = filter(None, (shape(rules, (7, 7)) for shape in (room, corridor)))
    assert not any(flaw(rules, maze) for maze in [*small_samples(rules), *shapes])


def test_a_mistake_shows_within_16_cells_where_it_can(rules):
    # A square maze needs 25 cells before a route can double back; a knight cannot move along one line.
    needs_more = {"forgets-modulus"}
    needs_more |= {"right-and-down", "missing-direction"} if rules.square else set()
    needs_more |= {"single-line"} if rules.moves == "knight" else set()
    needs_more |= {"single-line", "single-cell"} if rules.row_range[0] > 1 else set()
    needs_more |= {"wraps-around", "memo-dfs"} if rules.goal == "border" else set()
    for id, mistake in commonest(rules).items():
        if not (mistake.needs_size or mistake.rare) and id not in needs_more:
            maze = smallest_witness(rules, mistake)
            assert maze.area <= 16, id
            assert catches(rules, mistake, maze)
            assert not flaw(rules, maze)


def test_the_tutorial_that_steps_only_onto_zero_gives_minus_one():
    rules = Rules(start="marker", goal="marker")
    maze = Maze(("..#.", ".#..", "..#.", "...."), ((2, 0),), ((3, 2),))
    assert search(rules, maze).length == 3
    assert predicted_output(commonest(rules)["goal-as-wall"].behaviour(maze)) == "-1\n"


def all_calls(space, path=()):
    choices = space.after(path[-1]) if path else space.starts
    return bool(path) + sum(all_calls(space, (*path, state)) for state in choices if state not in path)


def test_the_estimate_of_backtracking_is_near_the_count():
    space = Space(PLAIN, room(PLAIN, (4, 5)))
    assert 0.1 < effort.backtracking_calls(space) / all_calls(space) < 10


@pytest.mark.parametrize(("side", "hopeless"), [(5, False), (6, False), (9, True)])
def test_backtracking_is_hopeless_only_in_a_room_large_enough(side, hopeless):
    assert catches(PLAIN, commonest(PLAIN)["unmarks-cells"], room(PLAIN, (side, side))) == hopeless


def test_a_late_marking_queue_holds_a_cell_once_for_each_shortest_way():
    maze = make_maze(PLAIN, ["." * 6] * 6)
    ways = sum(math.comb(r + c, r) for r in range(6) for c in range(6) if (r, c) != (5, 5))
    assert effort.late_marking_pops(Space(PLAIN, maze)) == ways


@pytest.mark.parametrize(("side", "too_deep"), [(41, False), (45, True)])
def test_recursion_is_too_deep_past_a_thousand_cells(side, too_deep):
    assert effort.recurses_too_deep(Space(PLAIN, corridor(PLAIN, (side, side)))) == too_deep


def test_the_manual_lists_every_mistake():
    manual = (Path(__file__).parents[4] / "docs/reference/mistakes.md").read_text()
    assert [id for id in KNOWN if f"`{id}`" not in manual] == []
