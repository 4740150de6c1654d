import random
from itertools import islice, permutations, product

import pytest
from msgspec.structs import replace

from judge.domains.routes.check import hamiltonian
from judge.domains.routes.check.check import check
from judge.domains.routes.check.routes import read_printed_route
from judge.domains.routes.generate.generate import generate, small_mazes
from judge.domains.routes.generate.recipes import Recipe
from judge.domains.routes.maze import make_maze
from judge.domains.routes.rules import MOVE_SETS, Rules, Wording
from judge.domains.routes.solve.answers import route_length, solve, write
from judge.domains.routes.solve.search import Solution
from judge.domains.routes.text import parse
from judge.values.tokens import Tokens

MATRIX = Rules(answer="matrix")
ROUTE = Rules(answer="route", start="marker", goal="marker", keys=1, checkpoints=1)
LETTERS = Rules(answer="letters", start="marker", goal="marker", wording=Wording("YES", "NO"))


def judged(rules, maze, output):
    return check(rules, maze, solve(rules, maze), output.encode() if isinstance(output, str) else output)


def marks(rules, maze, cells):
    return write(rules, maze, Solution(0, tuple(cells)))


def room(rules, height, width):
    return make_maze(rules, ["." * width] * height)


def subsets(cells):
    return (
        frozenset(c for c, taken in zip(cells, picks, strict=True) if taken)
        for picks in product([0, 1], repeat=len(cells))
    )


@pytest.mark.parametrize(
    ("moves", "height", "width"),
    [(4, 4, 4), (4, 3, 5), (8, 3, 4), ("knight", 3, 4), (("right", "down", "up-left"), 3, 4)],
)
def test_every_matrix_in_a_room_is_judged_as_enumeration_says(moves, height, width, simple_paths):
    rules = replace(MATRIX, moves=moves)
    maze = room(rules, height, width)
    answer, right = solve(rules, maze), set(map(frozenset, simple_paths(rules, maze)))
    first, *inner, last = product(range(height), range(width))
    for cells in (cells | {first, last} for cells in subsets(inner)):
        verdict = check(rules, maze, answer, marks(rules, maze, cells).encode()).verdict
        assert verdict == ("AC" if cells in right else "WA"), marks(rules, maze, cells)


def test_every_matrix_is_judged_as_enumeration_says_under_random_rules(random_rules, simple_paths):
    accepted = 0
    for number, rules in enumerate(random_rules(60, answer="matrix", square=False)):
        maze = generate(rules, Recipe(size=("3x3", "2x4")[number % 2], solvable=True), str(number))
        lengths = [(route_length(rules, maze, path), frozenset(path)) for path in simple_paths(rules, maze)]
        right = {cells for length, cells in lengths if not rules.wants_shortest or length == min(lengths)[0]}
        answer = solve(rules, maze)
        for cells in subsets(list(product(range(maze.height), range(maze.width)))):
            verdict = check(rules, maze, answer, marks(rules, maze, cells).encode()).verdict
            assert verdict == ("AC" if cells in right else "WA"), (rules, maze, cells)
        accepted += len(right)
    assert accepted > 200


def test_a_path_may_touch_itself_but_a_flood_fill_is_no_path():
    maze = parse(MATRIX, "4 4\n...#\n...#\n.###\n....")
    assert judged(MATRIX, maze, "1 1 1 0\n1 1 1 0\n1 0 0 0\n1 1 1 1").verdict == "AC"
    assert "(0, 2) is in a dead end" in judged(MATRIX, maze, "1 1 1 0\n1 0 0 0\n1 0 0 0\n1 1 1 1").message
    assert "chessboard" in judged(MATRIX, room(MATRIX, 30, 30), "1 " * 900).message


def depth_first_path(maze, offsets, rng=None):
    path, seen = [maze.starts[0]], set(maze.starts)
    while path[-1] not in maze.goals:
        around = [(path[-1][0] + r, path[-1][1] + c) for r, c in offsets]
        if free := [cell for cell in around if cell in maze and maze.tile(cell) != "#" and cell not in seen]:
            path.append(rng.choice(free) if rng else free[0])
            seen.add(path[-1])
        else:
            path.pop()
    return path


def test_a_path_found_in_any_fixed_order_is_accepted_without_search_in_any_maze(monkeypatch):
    monkeypatch.setattr(hamiltonian, "SEARCH_STEPS", 0)
    maze = generate(Rules(), Recipe(size=40, density=0.1, solvable=True), "wide open")
    for offsets in permutations(MOVE_SETS[4]):
        assert judged(MATRIX, maze, marks(MATRIX, maze, depth_first_path(maze, offsets))).verdict == "AC"


def test_what_cannot_be_decided_is_a_judge_error(monkeypatch):
    maze = room(MATRIX, 20, 20)
    output = marks(MATRIX, maze, depth_first_path(maze, MOVE_SETS[4], random.Random(1)))
    assert judged(MATRIX, maze, output).verdict == "AC"
    monkeypatch.setattr(hamiltonian, "SEARCH_STEPS", 0)
    assert judged(MATRIX, maze, output).verdict == "JE"


def test_generated_tests_are_decided_whatever_is_marked(random_rules, monkeypatch):
    """With no steps to spend on large blocks, any such block would show as JE."""
    monkeypatch.setattr(hamiltonian, "SEARCH_STEPS", 0)
    rng = random.Random(2)
    for number, rules in enumerate([MATRIX] * 20 + random_rules(60, answer="matrix", shortest=None)):
        shape = ("open", "random", "rooms", "braided")[number % 4]
        maze = generate(rules, Recipe(shape, "8-24", solvable=True), str(number))
        if solve(rules, maze) == rules.missing + "\n":
            continue
        for _ in range(4):
            start = read_printed_route(rules, maze, solve(rules, maze).encode()).cells
            one = replace(maze, starts=tuple(set(maze.starts) & set(start))[:1])
            path = depth_first_path(one, rules.offsets, rng)
            assert judged(rules, maze, marks(rules, maze, path)).verdict == "AC"
            near = {(r + down, c + right) for r, c in path for down, right in rules.offsets}
            extra = rng.sample(
                spare := sorted(near & set(maze.find("."))), min(len(spare), rng.randint(1, 9))
            )
            assert judged(rules, maze, marks(rules, maze, path + extra)).verdict != "JE"


def test_every_route_is_accepted_if_and_only_if_it_is_short_enough(random_rules, simple_paths):
    plain = {"keys": 0, "checkpoints": 0, "square": False}
    for number, rules in enumerate(
        random_rules(40, answer="route", **plain) + random_rules(40, answer="letters", **plain)
    ):
        maze = generate(rules, Recipe(size="3x3", solvable=True), str(number))
        routes = [(route_length(rules, maze, path), tuple(path)) for path in simple_paths(rules, maze)]
        for length, path in routes[:100]:
            right = not rules.wants_shortest or length == min(routes)[0]
            assert judged(rules, maze, write(rules, maze, Solution(length, path))).verdict == (
                "AC" if right else "WA"
            )
            assert judged(rules, maze, write(rules, maze, Solution(length + 1, path))).verdict == "WA"


@pytest.mark.parametrize(
    ("rules", "text", "output", "illegal", "said"),
    [
        (ROUTE, "1 3\nS.E", "1 0 1 0 2", 0, "begins at (0, 1)"),
        (ROUTE, "1 3\nS.E", "1 0 0 0 2", 1, "is not a move"),
        (ROUTE, "1 3\nS.E", "2 0 0 -1 0", 1, "leaves the grid"),
        (ROUTE, "1 3\nS.E", "1 0 0 0 1", 1, "ends at (0, 1)"),
        (ROUTE, "2 3\nS#E\n...", "2 0 0 0 1 0 2", 1, "enters a wall"),
        (ROUTE, "1 4\naSAE", "2 0 1 0 2 0 3", 1, "without its key"),
        (ROUTE, "1 3\n*SE", "1 0 1 0 2", None, "misses the checkpoint at (0, 0)"),
        (ROUTE, "1 2\nSE", "1\n(0, 0)\n(0, 1)", None, "(0, 0)"),
        (ROUTE, "1 2\nSE", "1\n0 0\n0 1\ndone", None, "done"),
        (ROUTE, "1 2\nSE", "1\n0 0\n0 +1", None, "+1"),
        (ROUTE, "1 2\nSE", "-1", None, "there is a route"),
        (LETTERS, "1 3\nS.E", "YES 2 RU", 2, "leaves the grid"),
        (LETTERS, "1 3\nS.E", "YES 2 rr", None, "letters RDLU"),
        (LETTERS, "1 3\nS.E", "YES 2 R R", None, "one word"),
        (LETTERS, "1 3\nS.E", "Yes 2 RR", None, "Expected 'YES'"),
        (MATRIX, "2 2\n.#\n..", "1 1 0 1", 1, "(0, 1) is a wall"),
        (MATRIX, "2 2\n.#\n..", "10\n11", None, "spaces"),
        (MATRIX, "2 2\n.#\n..", "1 0 1 1 debug", None, "debug"),
        (MATRIX, "2 2\n.#\n..", "1 0 1", None, "3 of its 4"),
    ],
)
def test_a_wrong_route_is_told_why(rules, text, output, illegal, said):
    maze = parse(rules, text)
    result = judged(rules, maze, output)
    assert result.verdict == "WA"
    assert said in result.message
    assert read_printed_route(rules, maze, output.encode()).illegal == illegal


def test_spacing_is_free_and_no_other_bytes_break_a_checker(random_rules):
    rng = random.Random(3)
    junk = [b"\xff\xfe", b"\0", b"9" * 5000, b"-", b"1e3", "²".encode(), b"\x1b[2J", b"1_0", b"-0"]
    for rules in random_rules(80):
        for maze in islice(small_mazes(rules, "junk"), 0, 40, 8):
            tokens = solve(rules, maze).encode().split()
            assert judged(rules, maze, b" " + b" \t\r\n".join(tokens)).verdict == "AC"
            place = rng.randrange(len(tokens))
            altered = [[], tokens[:place], [*tokens, b"0"], [b"Answer:", *tokens]]
            altered += [[*tokens[:place], bad, *tokens[place + 1 :]] for bad in junk]
            for output in map(b" ".join, altered):
                result = judged(rules, maze, output)
                assert result.verdict == "WA", (rules, maze, output)
                assert result.message.isprintable()
                assert len(result.message) < 400


@pytest.mark.parametrize(
    ("answer", "output", "said"),
    [
        (b"3\n", b"", "Printed nothing; expected '3'."),
        (b"3\n", b"4\n", "Expected '3', got '4'."),
        (b"3\n", b"Enter n: 3\n", "Extra output before the answer: 'Enter n:'."),
        (b"3\n", b"3\ndebug x\n", "Extra output after the answer: 'debug x'."),
        (b"0 0\n0 1\nYES\n", b"0 0\n", "The output ends too soon; expected '0 1 YES' next."),
        (b"0 0\n0 1\nYES\n", b"0 0\n1 0\nYES\n", "Line 2: expected '0 1', got '1 0'."),
        (b"1 " * 50 + b"2", b"1 " * 50 + b"3", "Line 1: expected '2' as token 51, got '3'."),
        (b"", b"x", "Extra output after the answer: 'x'."),
    ],
)
def test_token_messages(answer, output, said):
    assert Tokens().compare(answer, output).message == said
