"""The answers of the typed grid problems agree with slow solutions that follow each statement word for word."""

from itertools import combinations, count, pairwise

import pytest

from judge.problem.catalog import load_problem

pytestmark = pytest.mark.exhaustive

MAX_CELLS = 30
MOVES = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}


def cells(grid, *holding):
    """Returns the cells that hold one of the values, or all cells."""
    return {(r, c) for r, row in enumerate(grid) for c, it in enumerate(row) if not holding or it in holding}


def at(grid, cell):
    return grid[cell[0]][cell[1]]


def last_cell(grid):
    return max(cells(grid))


def steps_between(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def beside(some, among):
    return {b for b in among if any(steps_between(a, b) == 1 for a in some)}


def reachable(start, among, allowed=lambda a, b: True):
    reached = {start}
    while more := {b for a in reached for b in beside([a], among - reached) if allowed(a, b)}:
        reached |= more
    return reached


def paths_from(path, among, allowed=lambda path, cell: True):
    """Yields every path that starts with this one and repeats no cell."""
    yield path
    r, c = path[-1]
    for dr, dc in MOVES.values():
        if (cell := (r + dr, c + dc)) in among and cell not in path and allowed(path, cell):
            yield from paths_from([*path, cell], among, allowed)


def down_and_right_paths(m, n):
    for downs in combinations(range(m + n - 2), m - 1):
        rows = [sum(down < step for down in downs) for step in range(m + n - 1)]
        yield [(row, step - row) for step, row in enumerate(rows)]


def mapped(grid, value_of):
    return [[value_of((r, c)) for c in range(len(row))] for r, row in enumerate(grid)]


def number_of_islands(grid):
    return len({frozenset(reachable(cell, cells(grid, "1"))) for cell in cells(grid, "1")})


def largest_island(grid):
    return max((len(reachable(cell, cells(grid, 1))) for cell in cells(grid, 1)), default=0)


def flood_fill(image, sr, sc, color):
    region = reachable((sr, sc), cells(image, image[sr][sc]))
    return mapped(image, lambda cell: color if cell in region else at(image, cell))


def rotting_oranges(grid):
    fresh, rotten = cells(grid, 1), cells(grid, 2)
    for minute in range(MAX_CELLS):
        if fresh <= rotten:
            return minute
        rotten |= beside(rotten, fresh)
    return -1


def nearest_zero(mat):
    return mapped(mat, lambda cell: min(steps_between(cell, zero) for zero in cells(mat, 0)))


def surrounded_regions(board):
    bottom, right = last_cell(board)

    def is_enclosed(cell):
        return all(0 < r < bottom and 0 < c < right for r, c in reachable(cell, cells(board, "O")))

    return mapped(board, lambda cell: "X" if is_enclosed(cell) else at(board, cell))


def two_oceans(heights):
    bottom, right = last_cell(heights)

    def reaches_both(cell):
        wet = reachable(cell, cells(heights), lambda a, b: at(heights, b) <= at(heights, a))
        return any(r == 0 or c == 0 for r, c in wet) and any(r == bottom or c == right for r, c in wet)

    return [list(cell) for cell in cells(heights) if reaches_both(cell)]


def word_search(board, word):
    def is_next(path, cell):
        return word.startswith(at(board, cell), len(path))

    paths = (path for start in cells(board, word[0]) for path in paths_from([start], cells(board), is_next))
    return any(len(path) == len(word) for path in paths)


def unique_paths(m, n):
    return sum(1 for _ in down_and_right_paths(m, n))


def paths_round_obstacles(grid):
    return sum(cells(grid, 1).isdisjoint(path) for path in down_and_right_paths(len(grid), len(grid[0])))


def minimum_path_sum(grid):
    return min(sum(at(grid, cell) for cell in path) for path in down_and_right_paths(len(grid), len(grid[0])))


def longest_increasing_path(matrix):
    def is_higher(path, cell):
        return at(matrix, cell) > at(matrix, path[-1])

    return max(len(path) for start in cells(matrix) for path in paths_from([start], cells(matrix), is_higher))


def minimum_effort(heights):
    def effort(a, b):
        return abs(at(heights, a) - at(heights, b))

    def is_enough(most):
        return last_cell(heights) in reachable((0, 0), cells(heights), lambda a, b: effort(a, b) <= most)

    efforts = {effort(a, b) for a in cells(heights) for b in beside([a], cells(heights))}
    return next(filter(is_enough, sorted({0, *efforts})))


def rolling_ball(maze, start, destination):
    empty, best = cells(maze, 0), {tuple(start): 0}
    for _ in empty:
        for (r, c), distance in list(best.items()):
            for dr, dc in MOVES.values():
                rolled = next(k for k in count() if (r + dr * (k + 1), c + dc * (k + 1)) not in empty)
                stop = r + dr * rolled, c + dc * rolled
                best[stop] = min(distance + rolled, best.get(stop, distance + rolled))
    return best.get(tuple(destination), -1)


def all_rat_paths(maze):
    letters, goal = {move: letter for letter, move in MOVES.items()}, last_cell(maze)
    paths = paths_from([(0, 0)], cells(maze, 1), lambda path, _: path[-1] != goal) if maze[0][0] else []
    return [
        "".join(letters[y - r, x - c] for (r, c), (y, x) in pairwise(path))
        for path in paths
        if path[-1] == goal
    ]


def escape_the_fire(grid):
    floor, you, fire = cells(grid) - cells(grid, "#"), cells(grid, "S"), cells(grid, "F")
    for minute in range(1, MAX_CELLS):
        fire |= beside(fire, floor)
        you = beside(you, floor) - fire
        if you & cells(grid, "E"):
            return minute
    return -1


def spiral_order(matrix):
    unread, order = cells(matrix), []
    r, c, dr, dc = 0, 0, 0, 1
    while unread:
        unread.remove((r, c))
        order.append(matrix[r][c])
        if (r + dr, c + dc) not in unread:
            dr, dc = dc, -dr
        r, c = r + dr, c + dc
    return order


def rotate_image(matrix):
    return mapped(matrix, lambda cell: matrix[-1 - cell[1]][cell[0]])


BRUTE_FORCES = [
    number_of_islands, largest_island, flood_fill, rotting_oranges, nearest_zero, surrounded_regions,
    two_oceans, word_search, unique_paths, paths_round_obstacles, minimum_path_sum, longest_increasing_path,
    minimum_effort, rolling_ball, all_rat_paths, escape_the_fire, spiral_order, rotate_image,
]  # fmt: skip


def size_of(arguments):
    return len(cells(arguments[0])) if isinstance(arguments[0], list) else arguments[0] * arguments[1]


@pytest.mark.parametrize("brute_force", BRUTE_FORCES)
def test_the_model_agrees_with_a_brute_force(brute_force, sandbox):
    problem = load_problem(brute_force.__name__.replace("_", "-"), sandbox=sandbox)
    checked = 0
    for test in (test for group in problem.groups()[:3] for test in group.tests):
        calls = problem.function.calls(test.input())
        if size_of(calls[0].arguments) <= MAX_CELLS:
            output = problem.function.output(test.input(), calls, [brute_force(*calls[0].arguments)])
            assert problem.check(test.input(), test.answer(), output).verdict == "AC", test.input().decode()
            checked += 1
    assert checked >= 15
