"""Ranks the participants by points or by ICPC rules."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from judge.hosting.records import Participant, Rules, Submitted
from judge.verdict import Verdict

PENALTY_MINUTES = 20  # for each rejected submission before the accepted one


class Cell(Struct):
    """One person on one problem."""

    score: float | None = None  # the best
    rejected: int = 0  # before the first accepted submission; compile errors do not count
    solved_minute: int | None = None
    unknown: int = 0  # submissions that are not judged yet, or that the freeze hides


class Row(Struct):
    participant: Participant
    cells: dict[str, Cell]
    total: float = 0
    solved: int = 0
    penalty: int = 0
    rank: int = 0
    rulings: list[str] = []  # what they decide, in words; only on the organiser's rows


def scoreboard(
    rules: Rules,
    participants: Iterable[Participant],
    submissions: Iterable[Submitted],
    *,
    frozen: bool = False,
) -> list[Row]:
    """Returns a row for each participant, best first. People who tie share a rank."""
    own: dict[int, list[Submitted]] = defaultdict(list)
    for sent in submissions:
        own[sent.participant].append(sent)
    return ranked(rules, [_row(rules, each, own[each.id], frozen) for each in participants])


def ranked(rules: Rules, rows: list[Row]) -> list[Row]:
    """Sorts the rows and sets their ranks."""

    def merit(row: Row) -> tuple[float, ...]:
        last = max(cell.solved_minute or 0 for cell in row.cells.values())
        return (-row.solved, row.penalty, last) if rules.scoreboard == "icpc" else (-row.total,)

    rows.sort(key=lambda row: (merit(row), not row.participant.started_at, row.participant.person.author))
    for place, row in enumerate(rows):
        ties = place > 0 and merit(rows[place - 1]) == merit(row)
        row.rank = rows[place - 1].rank if ties else place + 1
    return rows


def _row(rules: Rules, participant: Participant, submissions: list[Submitted], frozen: bool) -> Row:
    row = Row(participant, {problem: Cell() for problem in rules.weights})
    # Without a clock for each person, the contest's own start is the start for everyone.
    start = rules.opens.timestamp() if rules.opens and not rules.minutes else participant.started_at or 0
    for sent in submissions:
        # Extra time does not move the freeze, or it would show results that were hidden a moment ago.
        usual_end = participant.ends_at(rules, sent.at) - participant.extra_minutes * 60
        is_hidden = frozen and sent.at > usual_end - rules.freeze_minutes * 60
        _count(row.cells[sent.problem], sent, is_hidden, int((sent.at - start) // 60))
    for problem, cell in row.cells.items():
        row.total = round(row.total + (cell.score or 0) * rules.weights[problem], 6)
        if cell.solved_minute is not None:
            row.solved += 1
            row.penalty += cell.solved_minute + PENALTY_MINUTES * cell.rejected
    return row


def _count(cell: Cell, sent: Submitted, is_hidden: bool, minute: int) -> None:
    if is_hidden or sent.score is None:
        cell.unknown += cell.solved_minute is None
        return
    cell.score = max(cell.score or 0, sent.score)
    if cell.solved_minute is None and sent.verdict is Verdict.AC:
        cell.solved_minute = minute
    elif cell.solved_minute is None and sent.verdict is not Verdict.CE:
        cell.rejected += 1
