"""Results as JSON."""

from collections.abc import Iterator

from msgspec.json import encode
from msgspec.structs import asdict

from judge.batch.standings import Standing, standings
from judge.grading.result import Batch, Entry, Result
from judge.grading.view import Audience, view

FORMAT_VERSION = 1


def result_json(result: Result, audience: Audience) -> bytes:
    return encode(_fields(view(result, audience)))


def batch_chunks(batch: Batch) -> Iterator[bytes]:
    """Yields a batch's JSON, one submission to a line, so that a large one is never in memory whole."""
    overview = {
        "version": FORMAT_VERSION,
        "title": batch.title,
        "layout": batch.layout,
        "problems": [
            {
                "id": p.info.id,
                "title": p.info.title,
                "max_score": _tidy(p.max_score),
                "weight": _tidy(p.weight),
            }
            for p in batch.problems
        ],
        "attention": [{"author": item.person.author, **asdict(item)} for item in batch.attention],
        "skipped": batch.skipped,
        "moved": batch.moved,
        "copies": batch.copies,
        "model_copies": batch.model_copies,
        "people": [_person_fields(standing) for standing in standings(batch)],
        "seed": batch.seed,
        "notices": batch.notices,
        "judged": batch.judged,
        "reused": batch.reused,
    }
    yield encode(overview).removesuffix(b"}") + b',"submissions":['
    for index, entry in enumerate(batch.entries):
        yield (b",\n" if index else b"\n") + encode(_entry_fields(entry))
    yield b"\n]}\n"


def _person_fields(standing: Standing) -> dict[str, object]:
    return {
        "author": standing.person.author,
        "scores": {problem: _tidy(score) for problem, score in standing.scores.items()},
        "total": _tidy(standing.total),
        "excused": standing.excused,
        "notes": standing.notes,
    }


def _entry_fields(entry: Entry) -> dict[str, object]:
    return _fields(view(entry.result, Audience.GRADER)) | {
        "person": entry.person,
        "path": entry.path,
        "late": entry.late,
        "submitted": entry.upload.time,
        "note": entry.note,
        "judged_score": _tidy(entry.judged_score),
    }


def _fields(result: Result) -> dict[str, object]:
    return asdict(result) | {"score": _tidy(result.score), "max_score": _tidy(result.max_score)}


def _tidy(number: float | None) -> float | None:
    """Turns 40.0 into 40."""
    return int(number) if number is not None and number == int(number) else number
