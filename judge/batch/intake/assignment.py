"""An assignment file: several problems, with weights."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from judge.core.yaml.decode import did_you_mean
from judge.core.yaml.document import read_document
from judge.problem.catalog import problem_ids

_Weight = Annotated[float, Meta(ge=0, le=1_000_000)]


class Assignment(Struct, frozen=True):
    title: str
    problems: dict[str, float]  # each id or path, with what its score is multiplied by


class _Listed(Struct, frozen=True):
    problem: str
    weight: _Weight = 1


class _File(Struct, frozen=True):
    problems: dict[str, _Weight] | list[str | _Listed]
    title: str = ""


def read_assignment(path: Path) -> Assignment:
    document = read_document(path)
    written = document.decode(_File)
    items: dict[str | int, _Listed]
    if isinstance(written.problems, dict):
        items = {name: _Listed(name, weight) for name, weight in written.problems.items()}
    else:
        items = {
            at: _Listed(item) if isinstance(item, str) else item for at, item in enumerate(written.problems)
        }
    known = problem_ids()
    weights: dict[str, float] = {}
    for key, item in items.items():
        reference = item.problem
        if reference not in known:
            if not (path.parent / reference).exists():
                hint = (
                    did_you_mean(reference, known)
                    or "Give an id, or a path that starts at this file's folder."
                )
                raise document.error(("problems", key), f"There is no problem {reference!r}.", hint)
            reference = str((path.parent / reference).resolve())
        if reference in weights:
            raise document.error(("problems", key), f"{item.problem!r} is listed twice.")
        weights[reference] = item.weight
    if not any(weights.values()):
        raise document.error(("problems",), "An assignment needs a problem with a weight above 0.")
    return Assignment(written.title or path.stem, weights)
