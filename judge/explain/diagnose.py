"""Names a known mistake, if the submission behaves like it on every maze that is tried."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from judge.domains.routes.maze import Maze
from judge.domains.routes.mistakes.behaviour import Behaviour, MayFail, Mistake, Prints, agrees
from judge.domains.routes.mistakes.catalog import mistakes_for
from judge.domains.routes.mistakes.sample_mazes import small_samples, squared
from judge.domains.routes.mistakes.witnesses import probes, solved_despite, spread, telling_apart, witnesses
from judge.domains.routes.solve.search import search
from judge.explain.budgeted_runs import BudgetedRuns, Trial
from judge.languages.catalog import languages
from judge.languages.source import Source
from judge.verdict import Verdict

_ROUNDS = 8
_ENOUGH_FAILURES = 3


def diagnose(budgeted: BudgetedRuns, most_cells: int) -> Mistake | None:
    """The suspects that fit the runs so far face more mazes, chosen to refute them and to tell them apart."""
    known = [mistake for mistake in mistakes_for(budgeted.rules) if not mistake.needs_size]
    so_far = [trial for trial in budgeted.done.values() if trial.maze.area <= most_cells]
    suspects = _fitting(known, sorted(so_far, key=lambda trial: trial.right))
    if suspects:
        untried = [
            maze for maze in probes(budgeted.rules, budgeted.budget.probes) if maze not in budgeted.done
        ]
        suspects = _fitting(suspects, map(budgeted.run, untried))
    for _ in range(_ROUNDS):
        suspects = [it for it in suspects if next(_foretold_failures(it, budgeted), None)]
        if not suspects:
            break
        leader = min(suspects, key=lambda suspect: _is_vague(suspect, budgeted))
        suspects = _cross_examined(leader, suspects, budgeted)
        if leader in suspects:
            return leader if _stands_alone(leader, suspects, budgeted) else None
    return None


def _cross_examined(leader: Mistake, suspects: list[Mistake], budgeted: BudgetedRuns) -> list[Mistake]:
    """Who is left when the leader has been refuted, or has faced everything."""

    def mazes() -> Iterator[Maze]:
        yield from _hardest_for(leader, budgeted)
        for rival in list(suspects):
            if rival.id != leader.id and rival in suspects:
                yield from islice(telling_apart(budgeted.rules, leader, rival), 1)

    for maze in mazes():
        suspects = _fitting(suspects, [budgeted.run(maze)])
        if leader not in suspects:
            break
    return suspects


def fits_throughout(mistake: Mistake, budgeted: BudgetedRuns) -> bool:
    """Whether some form of it still does, after further runs."""
    forms = [form for form in mistakes_for(budgeted.rules) if form.id == mistake.id]
    return any(_fitting([form], budgeted.done.values()) for form in (mistake, *forms))


def _stands_alone(leader: Mistake, suspects: list[Mistake], budgeted: BudgetedRuns) -> bool:
    if budgeted.stuck or budgeted.out_of_time:
        return False
    vague = _is_vague(leader, budgeted)
    rivals = [it for it in suspects if it.id != leader.id and _is_vague(it, budgeted) <= vague]
    alone = not any(_is_shown(rival, budgeted) for rival in rivals)
    plausible = _is_likeliest(leader, budgeted) and could_be(leader, budgeted.solution.source)
    return alone and plausible and _is_shown(leader, budgeted)


def _fitting(suspects: list[Mistake], runs: Iterable[Trial | None]) -> list[Mistake]:
    """Takes no more runs once nobody is left. A run is None where a slow program was spared the maze."""
    for trial in filter(None, runs):
        suspects = [it for it in suspects if _fits(it.behaviour(trial.maze), trial)]
        if not suspects:
            break
    return suspects


def _fits(behaviour: Behaviour, trial: Trial) -> bool:
    return _is_excused(behaviour, trial) or agrees(behaviour, trial.output, trial.right)


def _is_excused(behaviour: Behaviour, trial: Trial) -> bool:
    overran = trial.verdict is Verdict.RE and b"IndexError" in trial.attempt.facts.stderr
    return overran and isinstance(behaviour, Prints) and behaviour.or_overruns


def _foretold_failures(mistake: Mistake, budgeted: BudgetedRuns) -> Iterator[Trial]:
    for trial in budgeted.failures:
        if (behaviour := mistake.behaviour(trial.maze)) and not _is_excused(behaviour, trial):
            yield trial


def _is_vague(mistake: Mistake, budgeted: BudgetedRuns) -> bool:
    return any(isinstance(mistake.behaviour(trial.maze), MayFail) for trial in budgeted.failures)


def _hardest_for(leader: Mistake, budgeted: BudgetedRuns) -> Iterator[Maze]:
    rules, enough = budgeted.rules, budgeted.budget.evidence
    yield from spread(witnesses(rules, leader, 3 * enough), enough)
    yield from spread(solved_despite(rules, leader), enough)
    if _is_vague(
        leader, budgeted
    ):  # its failures say little, so it must be seen to be right where it should be
        yield from filter(None, (squared(rules, trial.maze) for trial in budgeted.failures[:enough]))
        squares = [maze for maze in small_samples(rules) if maze.height == maze.width]
        yield from spread(squares, 3 * enough)


def _is_shown(mistake: Mistake, budgeted: BudgetedRuns) -> bool:
    """Whether it foretold more failures than chance would."""
    foretold = len(list(islice(_foretold_failures(mistake, budgeted), _ENOUGH_FAILURES)))
    possible = len(witnesses(budgeted.rules, mistake, 3 * budgeted.budget.evidence))
    return foretold >= max(1, min(_ENOUGH_FAILURES, possible))


def never_arrives(budgeted: BudgetedRuns) -> bool:
    missing = budgeted.rules.missing.split()
    routed = (trial for trial in budgeted.done.values() if len(search(budgeted.rules, trial.maze).route) > 1)
    return all((trial.output or "").split() == missing for trial in routed)


def _is_likeliest(mistake: Mistake, budgeted: BudgetedRuns) -> bool:
    """Many faults keep a search from ever arriving, and only one of them is common enough to name."""
    return mistake.id == "goal-as-wall" or not never_arrives(budgeted)


def could_be(mistake: Mistake, source: Source) -> bool:
    """Whether the source shows the sign that this mistake needs, if it needs one. It can only rule out."""
    if not mistake.sign:
        return True
    comment = re.escape(languages()[source.language].comment)
    text = b"\n".join(source.files.values()).decode(errors="replace")
    code = re.sub(rf'{comment}.*|(?s:/\*.*?\*/|""".*?""")|.*__name__.*', "", text)
    return bool(re.search(mistake.sign, code, re.DOTALL | re.IGNORECASE))
