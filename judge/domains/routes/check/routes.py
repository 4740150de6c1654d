"""Reads the route that a program printed, and finds its first illegal step."""

from collections.abc import Sequence

from msgspec import Struct

from judge.domains.routes.maze import Cell, Maze
from judge.domains.routes.rules import CHECKPOINT, DOORS, KEYS, ROUTE_ANSWERS, WALL, Rules
from judge.values.tokens import quote

LONGEST_ROUTE = 1_000_000  # cells, where any route will do


class PrintedRoute(Struct, frozen=True):
    """What an output shows of a route. For a matrix, the cells are the marked ones, in reading order."""

    cells: tuple[Cell, ...] = ()
    illegal: int | None = None  # the index of the first cell that the route may not enter, or end on
    fault: str = ""  # what is wrong with the text or the steps, as a sentence
    length: int | None = None  # the length that the output states


def read_printed_route(rules: Rules, maze: Maze, output: bytes) -> PrintedRoute:
    """Parses any output as a route, and checks its steps.

    It does not check the route's length, or that marked cells form a path.
    """
    if rules.answer == "visit-order":
        return PrintedRoute(_read_cells(output.split(None, 2 * maze.area)))
    if rules.answer not in ROUTE_ANSWERS or says(rules.missing, output):
        return PrintedRoute()
    heading = rules.found.encode().split()
    tokens = output.split(None, len(heading) + 2 * longest_route(rules, maze) + 1)
    if tokens[: len(heading)] != heading or not tokens:
        wanted = quote(rules.found.encode()) if heading else "a route"
        return PrintedRoute(fault=f"Expected {wanted}, got {quote(output) if tokens else 'nothing'}.")
    tokens = tokens[len(heading) :]
    if rules.answer == "matrix":
        return _read_matrix(maze, tokens)
    if not tokens or (length := _number(tokens[0])) is None:
        return PrintedRoute(
            fault=f"Expected the route's length, got {quote(tokens[0]) if tokens else 'nothing'}."
        )

    cells, fault = (
        _read_letters(rules, maze, tokens[1:]) if rules.answer == "letters" else _read_route(tokens[1:])
    )
    illegal, step_fault = first_illegal_step(rules, maze, cells, complete=not fault)
    return PrintedRoute(cells, illegal, step_fault or fault, length)


def says(words: str, output: bytes) -> bool:
    expected = words.encode().split()
    return output.split(None, len(expected)) == expected


def longest_route(rules: Rules, maze: Maze) -> int:
    """Returns the most cells that an accepted route can have.

    A shortest route enters no cell twice between one key or checkpoint and the next.
    """
    shortest = maze.area * (rules.keys + rules.checkpoints + 1)
    return shortest if rules.wants_shortest else max(shortest, LONGEST_ROUTE)


def first_illegal_step(
    rules: Rules, maze: Maze, cells: Sequence[Cell], *, complete: bool = True
) -> tuple[int | None, str]:
    if not cells:
        return None, "The route has no cells." if complete else ""
    if cells[0] not in maze.starts or maze.tile(cells[0]) == WALL:
        return 0, f"The route begins at {cells[0]}, which is not an open start."
    rows, height, width, offsets = maze.rows, maze.height, maze.width, set(rules.offsets)
    breaks, keys = 0, set()
    for number in range(1, len(cells)):
        (r0, c0), (r, c) = cells[number - 1], cells[number]
        fault = ""
        if (r - r0, c - c0) not in offsets:
            fault = "is not a move"
        elif not (0 <= r < height and 0 <= c < width):
            fault = "leaves the grid"
        elif (tile := rows[r][c]) == WALL:
            breaks += 1
            if breaks > maze.breaks:
                fault = "enters a wall with no break left" if rules.breakable else "enters a wall"
        elif tile in KEYS:
            keys.add(tile)
        elif tile in DOORS and KEYS[DOORS.index(tile)] not in keys:
            fault = "enters a door without its key"
        if fault:
            return number, f"Step {number}, from {(r0, c0)} to {(r, c)}, {fault}."
    return _fault_at_end(rules, maze, cells) if complete else (None, "")


def _fault_at_end(rules: Rules, maze: Maze, cells: Sequence[Cell]) -> tuple[int | None, str]:
    if cells[-1] not in maze.goals:
        return len(cells) - 1, f"The route ends at {cells[-1]}, which is not a goal."
    if rules.checkpoints and (missed := set(maze.find(CHECKPOINT)).difference(cells)):
        return None, f"The route misses the checkpoint at {min(missed)}."
    return None, ""


def _number(token: bytes) -> int | None:
    """Parses an integer in its usual form only: not +1, 01 or 1_0."""
    if len(token) < 19 and token.removeprefix(b"-").isdigit() and b"%d" % (number := int(token)) == token:
        return number
    return None


def _read_cells(tokens: list[bytes]) -> tuple[Cell, ...]:
    """Reads pairs of numbers, up to the first token that is not a number."""
    values = {token: _number(token) for token in set(tokens)}
    numbers = []
    for token in tokens:
        if (number := values[token]) is None:
            break
        numbers.append(number)
    return tuple(zip(numbers[::2], numbers[1::2], strict=False))


def _read_route(tokens: list[bytes]) -> tuple[tuple[Cell, ...], str]:
    cells = _read_cells(tokens)
    if rest := tokens[2 * len(cells) : 2 * len(cells) + 10]:
        return cells, f"After {len(cells)} cells, expected `r c` or the end, got {quote(b' '.join(rest))}."
    return cells, ""


def _read_letters(rules: Rules, maze: Maze, tokens: list[bytes]) -> tuple[tuple[Cell, ...], str]:
    moves = {ord(letter): offset for offset, letter in rules.letters.items()}
    letters, longest = tokens[0] if tokens else b"", longest_route(rules, maze)
    cells = [maze.starts[0]]
    for place, letter in enumerate(letters[:longest]):
        if letter not in moves:
            known = "".join(rules.letters.values())
            return tuple(cells), f"Expected the letters {known}, got {quote(letters[place:])}."
        cells.append((cells[-1][0] + moves[letter][0], cells[-1][1] + moves[letter][1]))
    if len(letters) > longest:
        return tuple(cells), "The route is far too long."
    if len(tokens) > 1:
        printed = quote(b" ".join(tokens[:10]))
        return tuple(cells), f"The letters must be one word, and the last; got {printed}."
    return tuple(cells), ""


def _read_matrix(maze: Maze, tokens: list[bytes]) -> PrintedRoute:
    area, width = maze.area, maze.width
    marks = tokens[:area]
    if not {b"0", b"1"}.issuperset(marks):
        stray = next(token for token in marks if token not in (b"0", b"1"))
        return PrintedRoute(fault=f"Expected a matrix of 0 and 1 with spaces between, got {quote(stray)}.")
    cells = tuple(divmod(place, width) for place, mark in enumerate(marks) if mark == b"1")
    if len(tokens) > area:
        return PrintedRoute(
            cells, fault=f"Extra output after the matrix: {quote(b' '.join(tokens[area : area + 10]))}."
        )
    if len(tokens) < area:
        return PrintedRoute(cells, fault=f"The matrix ends after {len(tokens)} of its {area} numbers.")
    walls = [number for number, (r, c) in enumerate(cells) if maze.rows[r][c] == WALL]
    if len(walls) > maze.breaks:
        beyond = ", and no break is left for it" if maze.breaks else ""
        return PrintedRoute(
            cells, walls[maze.breaks], f"The marked cell {cells[walls[maze.breaks]]} is a wall{beyond}."
        )
    return PrintedRoute(cells)
