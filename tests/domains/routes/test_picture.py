"""A picture, and both of its drawings."""

from xml.etree import ElementTree

import msgspec
import pytest

from judge.domains.routes.generate.generate import generate
from judge.domains.routes.generate.recipes import Recipe
from judge.domains.routes.maze import Maze, make_maze
from judge.domains.routes.picture import picture_of
from judge.domains.routes.rules import Legend, Rules
from judge.domains.routes.solve.answers import solve
from judge.pictures import draw
from judge.pictures.picture import WINDOW, Picture

MARKED = {"start": "marker", "goal": "marker"}
ROUTE = Rules(answer="route")
MAZE = make_maze(ROUTE, ["..#", ".#.", "..."])


def test_a_route_is_drawn_as_far_as_its_first_illegal_step():
    picture = picture_of(ROUTE, MAZE, "4\n0 0\n0 1\n1 1\n2 1\n2 2\n")
    assert draw.text(picture).splitlines() == [
        "A right route   Your route",
        "┌─────────┐     ┌─────────┐",
        "│ S↓ · ███│     │ S→ ↓ ███│",
        "│ ↓ ███ · │     │ · █✕█ · │",
        "│ →  →  G │     │ ·  ·  G │",
        "└─────────┘     └─────────┘",
        "S start, G goal, ✕ first wrong step",
    ]


@pytest.mark.parametrize(
    ("cell", "drawn_at"), [("-1 0", (-1, 0)), ("0 -1", (0, -1)), ("999999 2", (3, 2)), ("-5 77", (-1, 3))]
)
def test_a_step_out_of_the_maze_is_marked_on_the_frame(cell, drawn_at):
    picture = picture_of(ROUTE, MAZE, f"4\n0 0\n{cell}\n")
    assert picture.illegal_step == drawn_at
    assert "✕" in draw.text(picture).splitlines()[drawn_at[0] + 2]
    assert "--maze-illegal" in draw.svg(picture)


def test_the_first_visit_out_of_order_is_the_wrong_step():
    rules = Rules(**MARKED, answer="visit-order")
    picture = picture_of(rules, Maze(("..", ".."), ((0, 0),), ((1, 1),)), "0 0\n1 0\n1 1\nYES\n")
    assert picture.right_route == ((0, 0), (0, 1), (1, 1))
    assert picture.illegal_step == (1, 0)


def test_keys_and_costs_are_shown_as_the_problem_writes_them_and_stay_text():
    rules = Rules(**MARKED, keys=1, costs={"~": 25}, legend=Legend(keys="<", doors="&"))
    picture = picture_of(rules, Maze((".a0A.",), ((0, 0),), ((0, 4),)))
    assert draw.text(picture).splitlines()[2].split() == ["│", "S→", "<→", "25→", "&→", "E", "│"]
    assert {"<", "&", "25"} <= {element.text for element in ElementTree.fromstring(draw.svg(picture)).iter()}


def test_the_window_on_a_large_maze_holds_the_illegal_step():
    maze = make_maze(ROUTE, ["." * 500] * 500)
    picture = picture_of(ROUTE, maze, "998\n" + "".join(f"0 {c}\n" for c in range(300)) + "2 299\n")
    assert (picture.origin[0] + picture.illegal_step[0], picture.origin[1] + picture.illegal_step[1]) == (
        2,
        299,
    )
    assert "of 500×500" in draw.legend(picture)


@pytest.mark.parametrize("size", ["1x2", "6", "17x24", "36", "150", "1x200", "200x1"])
@pytest.mark.parametrize(
    "rules",
    [
        ROUTE,
        Rules(answer="matrix"),
        Rules(**MARKED, answer="visit-order"),
        Rules(**MARKED, answer="route", moves="knight"),
        Rules(**MARKED, answer="route", keys=1, checkpoints=1),
        Rules(start="markers", goal="markers", answer="route", costs={"~": 7, "^": 1000}),
        Rules(start="coordinates", goal="border"),
    ],
)
def test_any_picture_is_small_and_fits_a_terminal(rules, size):
    maze = generate(rules, Recipe("braided", size, solvable=True), "picture")
    for output in solve(rules, maze), "junk \udc80":
        picture = picture_of(rules, maze, output)
        stored = msgspec.json.encode(picture)
        assert msgspec.json.decode(stored, type=Picture) == picture
        assert len(stored) < 30_000
        assert max(len(picture.rows), len(picture.rows[0])) <= WINDOW
        assert max(map(len, draw.text(picture).splitlines())) <= 76
        svg = draw.svg(picture)
        assert len(svg) < 50_000
        assert not any("id" in element.attrib for element in ElementTree.fromstring(svg).iter())
