"""Adds a test for each known mistake, and for the parent's solution, that a grid problem's tests let pass."""

from collections.abc import Iterable, Iterator

from judge.domains.routes.maze import Maze
from judge.domains.routes.mistakes.strength import survey
from judge.problem.spec.authored import AuthoredProblem
from judge.problem.spec.drafts import Draft, maze_draft

# The survey sees this much of the tests. One that it does not see costs at worst a needless addition.
_SURVEYED_CELLS = 4_000_000


def strengthened(problem: AuthoredProblem, drafts: Iterable[Draft]) -> Iterator[Draft]:
    """The drafts, then the additions. They join the last scored group, so no easy group gets harder."""
    scored = [group.name for group in problem.definition.groups if group.points]
    seen: list[tuple[str, Maze]] = []
    cells = 0
    for draft in drafts:
        if draft.maze and draft.group in scored and cells + draft.maze.area <= _SURVEYED_CELLS:
            seen.append((draft.group, draft.maze))
            cells += draft.maze.area
        yield draft
    if problem.rules:
        parent = problem.definition.parent
        others = {"parent": parent.spec.grid} if parent and parent.spec.grid else {}
        witnesses = (finding.witness for finding in survey(problem.rules, seen, others))
        for maze in dict.fromkeys(witness for witness in witnesses if witness):
            yield maze_draft(problem, Draft(problem.definition, ["groups"], scored[-1]), maze)
