"""Writes the parts of a statement that follow from the rules, so that the two always agree."""

from collections.abc import Iterable, Iterator

from judge.core.text import listing
from judge.domains.routes.check.routes import LONGEST_ROUTE
from judge.domains.routes.maze import corner
from judge.domains.routes.rules import (
    CHECKPOINT,
    CORNERS,
    DIRECTIONS,
    DOORS,
    GOAL,
    KEYS,
    MOVE_SETS,
    OPEN,
    START,
    WALL,
    Offset,
    Rules,
)
from judge.domains.routes.text import coordinate_names, header_names, listed_tiles


def sections(rules: Rules) -> str:
    """Returns the sections in Markdown. The last is a list under "Limits", which a caller may extend."""
    return "\n\n".join(
        [
            "## Rules",
            _bullets(_rules(rules)),
            "## Input",
            *_input(rules),
            "## Output",
            _output(rules),
            "The output is compared word by word, so extra spaces and line breaks do no harm.",
            "## Limits",
            _bullets(_limits(rules)),
        ]
    )


def code(text: str) -> str:
    fence = "`" * (text.count("`") + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _move_name(offset: Offset) -> str:
    names = {offset: name for name, offset in DIRECTIONS.items()}
    return names.get(offset) or f"({offset[0]:+}, {offset[1]:+})".replace("+0", "0")


def _moves(rules: Rules) -> str:
    offsets = set(rules.offsets)
    if offsets == set(MOVE_SETS[4]):
        return "A move goes one cell up, down, left or right."
    if offsets == set(MOVE_SETS[8]):
        return (
            "A move goes one cell in any of eight directions: up, down, left, right or diagonally. "
            "A diagonal move may squeeze between two walls."
        )
    if offsets == set(MOVE_SETS["knight"]):
        said = "A move is a knight's: two cells up, down, left or right, then one cell to either side."
    elif offsets <= set(MOVE_SETS[8]):
        said = f"A move goes one cell {listing(map(_move_name, rules.offsets), 'or')}."
    else:
        pairs = listing((f"({down}, {right})" for down, right in rules.offsets), "or")
        said = f"A move adds {pairs} to the row and the column."
    if offsets <= set(MOVE_SETS[4]):
        return said
    return f"{said} Only the cell where it lands matters, not those that it passes."


def _place(rules: Rules, end: str) -> str:
    place, tile, number = (rules.start, START, 1) if end == "start" else (rules.goal, GOAL, 2)
    if place in CORNERS:
        return f"the {end} (the {place} cell)"
    if place == "coordinates":
        return f"the {end} (row r{number}, column c{number})"
    if place == "border":
        return "a goal (any cell on the border of the grid that is neither a wall nor a start)"
    marked = f"cell marked {code(rules.symbols[tile])}"
    return f"a {end} (any {marked})" if place == "markers" else f"the {end} (the {marked})"


def _rules(rules: Rules) -> Iterator[str]:
    symbols = {tile: code(symbol) for tile, symbol in rules.symbols.items()}
    revisits = bool(rules.keys or rules.checkpoints)
    yield f"A route leads from {_place(rules, 'start')} to {_place(rules, 'goal')}."
    yield _moves(rules)
    if rules.breakable:
        yield "A route stays inside the grid. At most k of its moves may enter a wall."
        if revisits:
            yield "A wall stays where it is: entering it again counts again."
    else:
        yield "A route stays inside the grid and never enters a wall."
    if rules.allows_wall_at("start"):
        yield "The start may be a wall. Then there is no route."
    if rules.allows_wall_at("goal"):
        then = "Entering it is then one of those k moves." if rules.breakable else "Then there is no route."
        yield f"The goal may be a wall. {then}"
    if rules.keys:
        pairs = listing(f"{symbols[key]} opens {symbols[door]}" for key, door in _key_pairs(rules))
        yield (
            f"A route picks up a key by entering its cell, and needs it to enter a door: {pairs}. "
            "A key is never used up. A grid may hold any number of each key and door, even none."
        )
    if rules.checkpoints:
        yield (
            f"A route must enter every checkpoint ({symbols[CHECKPOINT]}), in any order. "
            "It may cross the start and the goal on its way."
        )
    if revisits:
        yield "A route may enter a cell more than once."
    yield from _length_rules(rules, symbols, revisits)
    if rules.answer == "visit-order":
        yield _search_order(rules)


def _length_rules(rules: Rules, symbols: dict[str, str], revisits: bool) -> Iterator[str]:
    if rules.terrain:
        costs = listing(f"{cost} for {symbols[tile]}" for tile, cost in rules.terrain.items())
        yield f"Entering a cell costs {costs}. Entering any other cell costs 1."
        first = "plus that of its first cell" if rules.count == "cells" else "and its first cell is free"
        yield f"A route's length is the total cost of its moves, {first}."
    elif rules.wants_shortest or rules.answer in ("route", "letters"):
        counted = "cells, the start and the goal included" if rules.count == "cells" else "moves"
        again = " A cell counts each time." if rules.count == "cells" and revisits else ""
        yield f"A route's length is the number of its {counted}.{again}"


def _search_order(rules: Rules) -> str:
    return (
        "A depth-first search first enters the start. From each cell it tries "
        f"{listing(map(_move_name, rules.offsets))}, in that order. If a move leads to a cell that is "
        "not a wall and that it has never entered, it enters that cell and searches on from there before "
        "it tries the next move. It stops as soon as it enters the goal."
    )


def _key_pairs(rules: Rules) -> Iterator[tuple[str, str]]:
    return zip(KEYS[: rules.keys], DOORS, strict=False)


def legend(rules: Rules, tiles: Iterable[str]) -> str:
    """Explains the symbols, as in "`.` is an open cell and `#` is a wall"."""
    meanings = {OPEN: "an open cell", WALL: "a wall", START: "a start", GOAL: "a goal"}
    meanings |= {CHECKPOINT: "a checkpoint"}
    meanings |= {START: "the start"} if rules.start == "marker" else {}
    meanings |= {GOAL: "the goal"} if rules.goal == "marker" else {}
    tiles = list(tiles)
    phrases = [f"{code(rules.symbols[tile])} is {meanings[tile]}" for tile in tiles if tile in meanings]
    families = ("".join(rules.terrain), "open terrain", "open terrain"), (KEYS, "a key", "keys")
    for family, one, many in *families, (DOORS, "a door", "doors"):
        if members := [code(rules.symbols[tile]) for tile in tiles if tile in family]:
            phrases.append(f"{' '.join(members)} {f'are {many}' if members[1:] else f'is {one}'}")
    return listing(phrases)


def _input(rules: Rules) -> Iterator[str]:
    width = "n" if rules.square else "m"
    breaks = ", and a route may enter up to k walls" if rules.breakable else ""
    header = " ".join(header_names(rules))
    first = f"The first line holds `{header}`: the grid has n rows and {width} columns{breaks}."
    if names := coordinate_names(rules):
        ends = listing(end for end, name in (("the start", "r1"), ("the goal", "r2")) if name in names)
        first += f" The second line holds `{' '.join(names)}`: the row and column of {ends}."
    yield first
    if rules.form == "wall-list":
        yield (
            "The next line holds `w`, the number of walls. Each of the w lines after it holds `r c`: "
            "the row and column of a wall."
        )
        if tiles := listed_tiles(rules):
            yield f"Then come a line with `t` and t lines `r c symbol`, where {legend(rules, tiles)}."
        yield "No cell is listed twice, and every other cell is open."
    else:
        spacing = "separated by spaces" if rules.form == "spaced" else "with no spaces between them"
        meanings = legend(rules, rules.symbols)
        yield f"Each of the next n lines is a row of {width} symbols, {spacing}: {meanings}."
    if names or rules.form == "wall-list" or rules.answer in ("route", "visit-order"):
        yield "Rows and columns count from 0, from the top left."


def _output(rules: Rules) -> str:
    found, missing = code(rules.found), code(rules.missing)
    if rules.answer == "yes-no":
        return f"Print {found} if there is a route, and {missing} if there is none."
    if rules.answer == "visit-order":
        return (
            "Print the cells in the order in which the search enters them, one `r c` a line. "
            f"Then print {found} if it reached the goal, and {missing} if it did not."
        )
    which = "a shortest route" if rules.wants_shortest else "a route"
    letters = ", ".join(f"{code(letter)} for {_move_name(move)}" for move, letter in rules.letters.items())
    body = {
        "distance": "the length of a shortest route.",
        "count": f"the number of different shortest routes, modulo {rules.modulus}.",
        "route": f"the length of {which}, and then its cells from the start to the goal, one `r c` a line.",
        "letters": f"the length of {which}, and on the next line its moves as one word: {letters}.",
        "matrix": f"{which} that enters no cell twice, as n rows of {'n' if rules.square else 'm'} numbers "
        "separated by spaces: `1` for a cell on the route and `0` for any other.",
    }[rules.answer]
    said = f"Print the line {found}, and then {body}" if rules.found else f"Print {body}"
    if rules.answer not in ("distance", "count"):
        said += " Any such route is accepted."
    if rules.answer in ("route", "letters") and not rules.wants_shortest:
        said += f" It may have up to {LONGEST_ROUTE:,} cells."
    return said if rules.always_solvable else f"{said} If there is no route, print only {missing}."


def _limits(rules: Rules) -> Iterator[str]:
    if rules.row_range == rules.column_range:
        ranges = {"n" if rules.square else "n, m": rules.row_range}
    else:
        ranges = {"n": rules.row_range, "m": rules.column_range}
    ranges |= {"k": rules.break_range} if rules.breakable else {}
    for names, (least, most) in ranges.items():
        yield f"{least} ≤ {names} ≤ {most}"
    items = ["a key", "a door"] if rules.keys else []
    if rules.checkpoints:
        items.append("a checkpoint")
    for end, place, tile in ("start", rules.start, START), ("goal", rules.goal, GOAL):
        if tile in rules.symbols:
            how_many = "exactly" if place == "marker" else "at least"
            yield f"There is {how_many} one {code(rules.symbols[tile])}."
        elif place != "border" and (never := items if end in rules.may_be_wall else ["a wall", *items]):
            yield f"The {end} is not {listing(never, 'or')}."
    if rules.checkpoints:
        yield f"There are from 0 to {rules.checkpoints} checkpoints."
    if rules.distinct_ends:
        yield "The start and the goal are different cells."
    elif _ends_may_meet(rules):
        yield "The start and the goal may be the same cell."
    if rules.always_solvable:
        yield "There is always a route."


def _ends_may_meet(rules: Rules) -> bool:
    places = {rules.start, rules.goal}
    if places <= set(CORNERS):
        smallest = rules.row_range[0], rules.column_range[0]
        return corner(rules.start, *smallest) == corner(rules.goal, *smallest)
    return places <= {"coordinates", *CORNERS}
