"""What a mistaken solution does on one maze."""

from collections.abc import Callable

from msgspec import Struct

from judge.domains.routes.check.check import check
from judge.domains.routes.maze import Maze
from judge.domains.routes.rules import ROUTE_ANSWERS, Rules
from judge.domains.routes.solve.answers import solve
from judge.domains.routes.solve.search import search
from judge.verdict import Verdict

HOPELESS_STEPS = 1e9  # more than any language takes within a usual time limit
_WORDING_OF_A_ROUTE = "answer", "found", "count"


class Prints(Struct, frozen=True):
    output: str
    or_overruns: bool = False  # unless an index out of range stops it first


class Solves(Struct, frozen=True):
    """The solution is right for this maze and these rules, which may differ from the real ones.

    It may print any route that is right for them.
    """

    rules: Rules
    maze: Maze


class Fails(Struct, frozen=True):
    """It crashes or answers wrongly, depending on how it is written."""


class MayFail(Struct, frozen=True):
    """Only some programs with this mistake fail here. `luckiest` is the one that does best."""

    luckiest: Solves


class Slow(Struct, frozen=True):
    """It is right in the end, after about this many steps."""

    steps: float


Behaviour = Prints | Solves | Fails | MayFail | Slow | None  # None: it cannot be predicted


class Mistake(Struct, frozen=True):
    """One form of a mistake. Its other forms, such as other orders of directions, share its id."""

    id: str
    diagnosis: str
    behaviour: Callable[[Maze], Behaviour]
    needs_size: bool = False  # it shows in time or depth, never in a small maze's answer
    rare: bool = False  # few mazes show it, so it is used to strengthen tests and never to diagnose


def is_caught(rules: Rules, maze: Maze, behaviour: Behaviour) -> bool:
    """Says whether a solution with this behaviour fails on the maze, however it breaks ties."""
    match behaviour:
        case Prints(output):
            return not _is_right(rules, maze, output)
        case Solves(other_rules, other_maze):
            if other_rules is rules and other_maze == maze:
                return False
            if rules.answer in ROUTE_ANSWERS:
                right, theirs = search(rules, maze).length, search(other_rules, other_maze).length
                same = right == theirs if rules.wants_shortest else (right is None) == (theirs is None)
                alike = all(getattr(other_rules, key) == getattr(rules, key) for key in _WORDING_OF_A_ROUTE)
                if same and alike and right is not None:
                    return False
            return not _is_right(rules, maze, solve(other_rules, other_maze))
        case MayFail(luckiest):
            return is_caught(rules, maze, luckiest)
        case Slow(steps):
            return steps > HOPELESS_STEPS
    return isinstance(behaviour, Fails)


def predicted_output(behaviour: Behaviour) -> str | None:
    if isinstance(behaviour, Solves):
        return solve(behaviour.rules, behaviour.maze)
    return behaviour.output if isinstance(behaviour, Prints) else None


def agrees(behaviour: Behaviour, output: str | None, right: bool) -> bool:
    """Says whether a run matches the behaviour. `output` is None for a run that did not end well."""
    match behaviour:
        case Prints(predicted):
            return output is not None and output.split() == predicted.split()
        case Solves(rules, maze):
            return output is not None and _is_right(rules, maze, output)
        case Fails():
            return not right
        case Slow():
            return right
    return True


def _is_right(rules: Rules, maze: Maze, output: str) -> bool:
    answer = solve(rules, maze)
    if output.split() == answer.split():
        return True
    return rules.answer in ROUTE_ANSWERS and check(rules, maze, answer, output.encode()).verdict is Verdict.AC
