"""Names a known mistake, if the submission behaves like it on every maze that is tried."""

import re
from collections.abc import Iterable
from itertools import islice

from judge.grading.explain.trials import Trial, Trials
from judge.grid.maze import Maze
from judge.grid.mistakes.behaviour import MayFail, Mistake, agrees
from judge.grid.mistakes.catalog import mistakes_for
from judge.grid.mistakes.specimens import small_specimens, squared
from judge.grid.mistakes.witnesses import solved_despite, spread, telling_apart, witnesses
from judge.grid.search import search
from judge.languages.catalog import languages
from judge.languages.source import Source

_ROUNDS = 4
_ENOUGH_FAILURES = 3


def diagnose(trials: Trials, most_cells: int) -> Mistake | None:
    """The suspects that fit the runs so far face more mazes, chosen to refute them and to tell them apart."""
    known = [mistake for mistake in mistakes_for(trials.rules) if not mistake.needs_size]
    so_far = [trial for trial in trials.done.values() if trial.maze.area <= most_cells]
    suspects = _fitting(known, sorted(so_far, key=lambda trial: trial.right), trials)
    for _ in range(_ROUNDS):
        if not suspects:
            break
        leader = min(suspects, key=lambda suspect: _is_vague(suspect, trials))
        for maze in _hardest_for(leader, suspects, trials):
            if not (trial := trials.run(maze)):
                return None
            suspects = _fitting(suspects, [trial], trials)
            if leader not in suspects:
                break
        else:
            vague = _is_vague(leader, trials)
            rivals = [it for it in suspects if it.id != leader.id and _is_vague(it, trials) <= vague]
            shown = [it for it in (leader, *rivals) if _is_shown(it, trials)]
            return leader if shown == [leader] and _is_likeliest(leader, trials) else None
    return None


def _fitting(suspects: list[Mistake], runs: Iterable[Trial], trials: Trials) -> list[Mistake]:
    for trial in runs:
        output = trial.output
        suspects = [it for it in suspects if agrees(it.behaviour(trial.maze), output, trial.right)]
    return [it for it in suspects if any(it.behaviour(trial.maze) for trial in trials.failures)]


def _is_vague(mistake: Mistake, trials: Trials) -> bool:
    return any(isinstance(mistake.behaviour(trial.maze), MayFail) for trial in trials.failures)


def _hardest_for(leader: Mistake, suspects: list[Mistake], trials: Trials) -> Iterable[Maze]:
    rules, enough = trials.rules, trials.budget.evidence
    for rival in {it.id: it for it in reversed(suspects) if it.id != leader.id}.values():
        yield from islice(telling_apart(rules, leader, rival), 2)
    yield from spread(witnesses(rules, leader, 3 * enough), enough)
    yield from spread(solved_despite(rules, leader), enough)
    if _is_vague(
        leader, trials
    ):  # its failures say little, so it must be seen to be right where it should be
        yield from filter(None, (squared(rules, trial.maze) for trial in trials.failures[:enough]))
        squares = [maze for maze in small_specimens(rules) if maze.height == maze.width]
        yield from spread(squares, 3 * enough)


def _is_shown(mistake: Mistake, trials: Trials) -> bool:
    """Whether it foretold more failures than chance would."""
    foretold = sum(1 for trial in trials.failures if mistake.behaviour(trial.maze))
    possible = len(witnesses(trials.rules, mistake, 3 * trials.budget.evidence))
    return foretold >= max(1, min(_ENOUGH_FAILURES, possible))


def never_arrives(trials: Trials) -> bool:
    missing = trials.rules.missing.split()
    routed = (trial for trial in trials.done.values() if len(search(trials.rules, trial.maze).route) > 1)
    return all((trial.output or "").split() == missing for trial in routed)


def _is_likeliest(mistake: Mistake, trials: Trials) -> bool:
    """Many faults keep a search from ever arriving, and only one of them is common enough to name."""
    if not never_arrives(trials):
        return True
    return mistake.id == "goal-as-wall" and _makes_decisions(trials.contestant.source)


def _makes_decisions(source: Source) -> bool:
    """Whether it could be a search at all. Behaviour cannot tell one that never arrives from `print(-1)`."""
    comment = re.escape(languages()[source.language].comment)
    text = b"\n".join(source.files.values()).decode(errors="replace")
    code = re.sub(rf'{comment}.*|(?s:/\*.*?\*/|""".*?""")|.*__name__.*', "", text)
    return len(re.findall(r"\b(?:if|guard)\b", code)) >= 2
