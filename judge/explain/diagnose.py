"""Names a known mistake, if the submission behaves like it on every case that is tried."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from judge.domains.interface import evenly_spaced
from judge.domains.known_mistakes import KnownMistake, Predictions
from judge.explain.budgeted_runs import BudgetedRuns
from judge.explain.runs import Trial

_ROUNDS = 8
_ENOUGH_FAILURES = 3


class Diagnoser:
    """Compares one submission's runs with what each known mistake predicts."""

    def __init__(self, runs: BudgetedRuns, known: Predictions) -> None:
        self._runs, self._known = runs, known

    def diagnose(self, max_size: int) -> KnownMistake | None:
        """Tries the mistakes that fit so far on more cases, chosen to refute them and to tell them apart."""
        suspects = self._first_suspects(max_size)
        for _ in range(_ROUNDS):
            suspects = [it for it in suspects if next(self._predicted_failures(it), None)]
            if not suspects:
                break
            leader = min(suspects, key=self._is_vague)
            suspects = self._after_testing(leader, suspects)
            if leader in suspects:
                return leader if self._stands_alone(leader, suspects) else None
        return None

    def fits_throughout(self, mistake: KnownMistake) -> bool:
        """Says whether some form of the mistake still fits, after further runs."""
        forms = [form for form in self._known.forms() if form.id == mistake.id]
        return any(self._fitting([form], self._runs.done.values()) for form in (mistake, *forms))

    def _first_suspects(self, max_size: int) -> list[KnownMistake]:
        runs = self._runs
        forms = [mistake for mistake in self._known.forms() if not mistake.needs_size]
        so_far = [trial for trial in runs.done.values() if trial.size <= max_size]
        suspects = self._fitting(forms, sorted(so_far, key=lambda trial: trial.right))
        if not suspects:
            return []
        untried = [case for case in runs.domain.probes(runs.budget.probes) if case not in runs.done]
        return self._fitting(suspects, map(runs.run, runs.looking_ahead(untried)))

    def _after_testing(self, leader: KnownMistake, suspects: list[KnownMistake]) -> list[KnownMistake]:
        """Returns the mistakes that still match after the likeliest one is tested."""

        def cases() -> Iterator[Any]:
            yield from self._runs.looking_ahead(self._hardest_for(leader))
            for rival in list(suspects):
                if rival.id != leader.id and rival in suspects:
                    yield from islice(self._known.telling_apart(leader, rival), 1)

        for case in cases():
            suspects = self._fitting(suspects, [self._runs.run(case)])
            if leader not in suspects:
                break
        return suspects

    def _stands_alone(self, leader: KnownMistake, suspects: list[KnownMistake]) -> bool:
        if self._runs.stuck or self._runs.out_of_time:
            return False
        vague = self._is_vague(leader)
        rivals = [it for it in suspects if it.id != leader.id and self._is_vague(it) <= vague]
        return not any(map(self._is_shown, rivals)) and self._is_shown(leader)

    def _fitting(self, suspects: list[KnownMistake], trials: Iterable[Trial | None]) -> list[KnownMistake]:
        """Keeps the suspects that fit every trial. It takes no more trials once none is left."""
        for trial in filter(None, trials):
            seen = trial.observation
            suspects = [it for it in suspects if self._known.fits(it, seen)]
            if not suspects:
                break
        return suspects

    def _predicted_failures(self, mistake: KnownMistake) -> Iterator[Trial]:
        return (trial for trial in self._runs.failures if self._known.predicts(mistake, trial.observation))

    def _is_vague(self, mistake: KnownMistake) -> bool:
        return any(self._known.is_vague(mistake, trial.case) for trial in self._runs.failures)

    def _hardest_for(self, leader: KnownMistake) -> Iterator[Any]:
        enough = self._runs.budget.evidence
        yield from evenly_spaced(self._known.witnesses(leader, 3 * enough), enough)
        yield from evenly_spaced(self._known.solved_despite(leader), enough)
        if self._is_vague(leader):  # its failures say little, so it must be right where it should be
            yield from self._known.controls([trial.case for trial in self._runs.failures], enough)

    def _is_shown(self, mistake: KnownMistake) -> bool:
        """Says whether the mistake predicted more failures than chance would."""
        predicted = len(list(islice(self._predicted_failures(mistake), _ENOUGH_FAILURES)))
        possible = len(self._known.witnesses(mistake, 3 * self._runs.budget.evidence))
        return predicted >= max(1, min(_ENOUGH_FAILURES, possible))
