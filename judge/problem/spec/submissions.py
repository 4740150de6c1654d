"""A spec's sample submissions, with the verdict and the mistake that each states in a comment."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from judge.core.text import decode
from judge.languages.source import Source
from judge.problem.interface import WrongSolution
from judge.problem.programs import MAX_PROGRAM_BYTES, read_program
from judge.verdict import Verdict

_VERDICT = re.compile(rf"^\W*expect:\s*({'|'.join(Verdict)})\b", re.M | re.I)
_MARKER = r"[ \t]*(?:#+|//+|/?\*+|--|;+|%+)"
# The sentence goes on in the next comment lines, as long as they are indented further.
_MISTAKE = re.compile(rf"^{_MARKER}[ \t]*mistake:(.*(?:\n{_MARKER}[ \t]{{2,}}\S.*)*)", re.M | re.I)
_ID = re.compile(r"[a-z0-9-]+")  # of a built-in mistake, which has its own sentence


class SampleSubmission(Struct, frozen=True):
    path: Path
    source: Source
    stated: Verdict | None
    mistake: str = ""


def sample_submissions(folder: Path | None) -> list[SampleSubmission]:
    return [sample for path in _entries(folder) for sample in _sample_at(path)]


def wrong_solutions(folder: Path | None) -> list[WrongSolution]:
    """Returns the samples that state a mistake. A slow one is left out, as its answers show nothing."""
    candidates = (path for path in _entries(folder) if path.is_dir() or _mentions_a_mistake(path))
    samples = [sample for path in candidates for sample in _sample_at(path)]
    return [
        WrongSolution(sample.path.stem, sample.mistake, sample.source)
        for sample in samples
        if sample.mistake and sample.stated in (Verdict.WA, Verdict.RE)
    ]


def _entries(folder: Path | None) -> list[Path]:
    return sorted(folder.glob("[!._]*")) if folder else []


def _mentions_a_mistake(path: Path) -> bool:
    """Checks without loading the languages, because every run of a problem does this."""
    is_program = path.is_file() and path.stat().st_size <= MAX_PROGRAM_BYTES
    return is_program and "mistake:" in decode(path.read_bytes()).lower()


def _sample_at(path: Path) -> Iterator[SampleSubmission]:
    from judge.languages.catalog import language_of

    if any(language_of(file.name) for file in (path, *path.rglob("*"))):
        source = read_program(path)
        text = "\n".join(line for file in source.files.values() for line in decode(file).splitlines())
        mistake, verdict = _mistake_in(text), _VERDICT.search(text)
        default = Verdict.WA if mistake else None
        yield SampleSubmission(path, source, Verdict(verdict[1].upper()) if verdict else default, mistake)


def _mistake_in(text: str) -> str:
    found = _MISTAKE.search(text)
    sentence = re.sub(rf"\n{_MARKER}", " ", found[1].partition("*/")[0]) if found else ""
    return "" if _ID.fullmatch(sentence.strip()) else " ".join(sentence.split())
