"""Route mazes as a Domain. Generators and mistakes are imported on first use, so that commands start fast."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache, partial

from judge.domains.interface import TINY_SIZE, Domain, Measure, Series, evenly_spaced, written_keys
from judge.domains.known_mistakes import KnownMistakes
from judge.domains.routes import describe, shrink, subtask, text, validity
from judge.domains.routes.generate.recipes import DEFAULT_GROUPS, Recipe, about, affordable
from judge.domains.routes.maze import Maze
from judge.domains.routes.rules import CHECKPOINT, ROUTE_ANSWERS, Rules, tile_name
from judge.domains.routes.solve.answers import solve
from judge.pictures.picture import Picture
from judge.values.tokens import Tokens
from judge.verdict import Check

_ROUTE, _NO_ROUTE = "a route", "a goal that cannot be reached"

# A seed is the hash of these values, updated with the author's keys. Changing them would change every test,
# and so people's marks. A new key of Recipe must not be added here.
_SEED_BASE = {
    "shape": "random",
    "size": "max",
    "count": 1,
    "solvable": None,
    "blocked": None,
    "density": None,
    "ends": None,
}


class RouteSolver:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def solve(self, case: Maze) -> str:
        return solve(self.rules, case)

    def check(self, input: bytes, answer: bytes, output: bytes) -> Check:
        from judge.domains.routes.check.check import check, needs_maze

        if not needs_maze(self.rules, answer, output):
            return Tokens().compare(answer, output)
        return check(self.rules, text.parse(self.rules, input.decode()), answer.decode(), output)


class RouteDomain(shrink.MazeSimplifier, Domain[Maze]):
    noun = "maze"
    unit = "cells"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RouteDomain) and other.rules == self.rules

    def __hash__(self) -> int:
        return hash(self.rules)

    def __reduce__(self) -> tuple[object, ...]:
        return RouteDomain, (self.rules,)

    def parse(self, text_: str, /) -> Maze:
        return text.parse(self.rules, text_)

    def render(self, case: Maze) -> str:
        return text.render(self.rules, case)

    def sections(self) -> str:
        return describe.sections(self.rules)

    def size(self, case: Maze) -> int:
        return case.area

    def weight(self, case: Maze) -> tuple[int, ...]:
        return shrink.weight(case)

    def work(self, case: Maze) -> int:
        return case.area * self.rules.layers

    def about(self, case: Maze) -> str:
        return f"{case.height}×{case.width} grid"

    @property
    def min_size(self) -> int:
        return self.rules.row_range[0] * self.rules.column_range[0]

    @property
    def solver(self) -> RouteSolver:
        return RouteSolver(self.rules)

    @property
    def mistakes(self) -> KnownMistakes:
        from judge.domains.routes.mistakes.known import RouteMistakes

        return RouteMistakes(self.rules)

    def picture(self, case: Maze, answer: str | None = None, output: str | None = None) -> Picture:
        shows_route = self.rules.answer in (*ROUTE_ANSWERS, "visit-order")
        return _picture(self.rules, case, output if shows_route else None)

    # Cases for explanations.

    def small_cases(self, seed: str) -> Iterator[Maze]:
        from judge.domains.routes.generate.generate import small_mazes

        return small_mazes(self.rules, seed)

    @cached_property
    def pool(self) -> Sequence[Maze]:
        from judge.domains.routes.sample_mazes import has_small_mazes, small_samples

        return small_samples(self.rules) if has_small_mazes(self.rules) else []

    def probes(self, count: int) -> Sequence[Maze]:
        from judge.domains.routes.mistakes.witnesses import probes

        return probes(self.rules, count)

    def tiny_cases(self) -> Sequence[Maze]:
        from judge.domains.routes.sample_mazes import nearest_size, room

        tiny = [maze for maze in self.pool if maze.area <= TINY_SIZE]
        sealed = room(self.rules, nearest_size(self.rules, (3, 3)))
        return [*evenly_spaced(tiny, 4), sealed] if tiny and sealed else evenly_spaced(tiny, 5)

    def large_cases(self) -> Iterator[tuple[str, Maze]]:
        from judge.domains.routes.sample_mazes import large_samples

        return large_samples(self.rules)

    def series(self) -> list[Series[Maze]]:
        from judge.domains.routes.sample_mazes import corridor, growing_sizes, room

        sizes = growing_sizes(self.rules)
        return [
            Series(name, [partial(shape, self.rules, size) for size in sizes])
            for name, shape in (("open rooms", room), ("winding corridors", corridor))
        ]

    # Tests.

    def default_groups(self) -> Sequence[tuple[str, int, tuple[Recipe, ...]]]:
        return DEFAULT_GROUPS

    def sample_recipe(self) -> Recipe:
        return Recipe(size="4x5", solvable=True, ends="far")

    def inherited(self, line: object) -> object:
        return affordable(self.rules, line) if isinstance(line, Recipe) else line

    def seed_key(self, recipe: Recipe) -> object:
        return _SEED_BASE | written_keys(recipe) | {"size": str(recipe.size)}

    def generate(self, recipe: Recipe, seed: str) -> tuple[str, Maze]:
        from judge.domains.routes.generate.generate import generate

        maze = generate(self.rules, recipe, seed)
        return about(recipe, maze), maze

    def adapt(self, case: Maze) -> Maze | None:
        return validity.refit(self.rules, case)

    def subtask_of(self, tests: Sequence[Maze], lines: Sequence[object]) -> Callable[[Maze], bool]:
        return subtask.subtask_of(self.rules, tests, lines)

    def measures(self, case: Maze) -> Iterator[Measure]:
        rules = self.rules
        yield Measure("rows", case.height, *rules.row_range)
        yield Measure("columns", case.width, *rules.column_range)
        yield Measure("cells", case.area, None, rules.row_range[1] * rules.column_range[1])
        yield Measure("breaks", case.breaks, *rules.break_range)
        yield Measure("checkpoints", "".join(case.rows).count(CHECKPOINT), None, rules.checkpoints)

    def wanted_features(self) -> dict[str, bool]:
        wanted = {self._tile_feature(tile): False for tile in self.rules.tiles} | {_ROUTE: True}
        return wanted if self.rules.always_solvable else wanted | {_NO_ROUTE: False}

    def features(self, case: Maze, answer: str) -> set[str]:
        missing = answer.splitlines()[-1].split() == self.rules.missing.split()
        return {*map(self._tile_feature, set("".join(case.rows))), _NO_ROUTE if missing else _ROUTE}

    def _tile_feature(self, tile: str) -> str:
        return f"{tile_name(tile)} written {self.rules.symbols[tile]}"


@lru_cache(maxsize=16)  # a class fails on the same few tests, and a large one takes long to search
def _picture(rules: Rules, maze: Maze, output: str | None) -> Picture:
    from judge.domains.routes.picture import picture_of

    return picture_of(rules, maze, output)
