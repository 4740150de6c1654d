"""The wrong solutions in wrong_solutions.yaml, ready to be explained. The benchmark uses them too."""

from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import msgspec
import yaml

from judge.grading.built_solution import built_solution
from judge.languages.catalog import language_of
from judge.languages.source import Source
from judge.problem.catalog import load_problem
from judge.sandbox.sandbox import Sandbox
from judge.verdict import Verdict

# It cannot be read, so an explanation that reached for a hidden test's input would fail.
HIDDEN_TEST = SimpleNamespace(name="large/03", about="500×500 spiral")


class Case(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    problem: str
    file: str
    source: str
    edits: dict[str, str]
    grid: dict = {}
    verdict: Verdict = Verdict.WA
    name: str = ""
    mistake: str | None = None
    trend: str | None = None
    cells: int = 16
    says: str = ""
    line_ms: float = 0

    @property
    def id(self):
        return "/".join([self.problem, *self.grid, self.file, self.name or self.mistake or self.trend])

    @property
    def text(self):
        text = self.source
        for old, new in self.edits.items():
            assert old in text, f"{self.id}: nothing to edit at {old!r}"
            text = text.replace(old, new)
        return text


def cases():
    programs = yaml.safe_load(Path(__file__).with_name("wrong_solutions.yaml").read_text())
    return [msgspec.convert(program | case, Case) for program in programs for case in program.pop("cases")]


@contextmanager
def opened(case, folder):
    reference = case.problem
    if case.grid:
        reference = str(folder / "variant.yaml")
        Path(reference).write_text(yaml.safe_dump({"extends": case.problem, "title": "V", "grid": case.grid}))
    sandbox = Sandbox.detect()
    problem = load_problem(reference, sandbox=sandbox)
    text = case.text.replace("FUNCTION", problem.function.signature.name) if problem.function else case.text
    source = Source(language_of(case.file).id, {case.file: text.encode()})
    with built_solution(problem, source, sandbox) as solution:
        yield solution, HIDDEN_TEST
