"""A spec's sample submissions, each with the verdict that it states in a comment."""

import re
from pathlib import Path

from msgspec import Struct

from judge.languages.catalog import language_of
from judge.languages.source import Source
from judge.problem.programs import read_program
from judge.problem.spec.authored import AuthoredProblem
from judge.verdict import Verdict

_STATED = re.compile(rf"^\W*expect:\s*({'|'.join(Verdict)})\b", re.M | re.I)


class SampleSubmission(Struct, frozen=True):
    path: Path
    source: Source
    stated: Verdict | None


def sample_submissions(problem: AuthoredProblem) -> list[SampleSubmission]:
    folder = problem.definition.submissions
    samples = []
    for path in sorted(folder.glob("[!._]*")) if folder else ():
        if any(language_of(file.name) for file in (path, *path.rglob("*"))):
            source = read_program(path)
            found = _STATED.search(b"\n".join(source.files.values()).decode(errors="replace"))
            samples.append(SampleSubmission(path, source, Verdict(found[1].upper()) if found else None))
    return samples
