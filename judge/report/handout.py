"""Writes what students may have of an assignment: statements, samples, starters and samples-only problems."""

import re
import shlex
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from judge.batch.intake.assignment import Assignment, read_assignment
from judge.batch.intake.names import words
from judge.core.archives import folder_members
from judge.core.output import output_folder
from judge.errors import UsageError
from judge.languages.catalog import Language, languages
from judge.practice.starter import starter, styles_of
from judge.problem.catalog import load_problem, private_paths, sandbox_for
from judge.problem.interface import Problem
from judge.problem.samples_only import has_own_checker, sample_tests, samples_only
from judge.report.html import environment
from judge.report.samples import drawn_samples


class _Part(Struct, frozen=True):
    """One problem of the handout."""

    problem: Problem
    weight: float
    files: dict[str, bytes]
    command: str  # judges the starter on the samples; empty if there are none


def write_handout(path: Path, out: Path, *, with_checkers: bool = False, sandboxed: bool = True) -> list[str]:
    """Writes the handout of the assignment file at `path`. Returns what the teacher should know of it."""
    assignment = read_assignment(path)
    private = [path, *(each for reference in assignment.problems for each in private_paths(reference))]
    _check_holds_nothing_private(out, private, "Choose a folder of its own for --out.")
    sandbox = sandbox_for(assignment.problems, sandboxed)
    allowed = [languages()[id] for id in assignment.languages or languages()]
    parts = [
        _part(load_problem(reference, sandbox=sandbox), weight, allowed, with_checkers)
        for reference, weight in assignment.problems.items()
    ]
    if len({part.problem.info.id for part in parts}) < len(parts):
        raise UsageError("Two of the problems have the same id.", "Rename one.")
    files = {"statements.html": _page(assignment, parts, allowed)}
    files |= {name: data for part in parts for name, data in part.files.items()}
    if assignment.starter:
        files |= _teachers_starter(assignment.starter, private, out)
    with output_folder(out) as folder:
        for name, data in files.items():
            folder.write(name, data)
        folder.remove_stale(*("/".join("*" * depth) for depth in range(1, 10)))
    return [*_remarks(parts, with_checkers), *map(str, folder.kept)]


def _check_holds_nothing_private(folder: Path, private: Sequence[Path], hint: str) -> None:
    top = folder.resolve()
    for path in private:
        if path.resolve().is_relative_to(top):
            raise UsageError(f"{folder} would be handed out, but it holds {path}, which is private.", hint)


def _part(problem: Problem, weight: float, allowed: Sequence[Language], with_checker: bool) -> _Part:
    id = problem.info.id
    runnable, starters = samples_only(problem, with_checker), dict(_starters(problem, allowed))
    files = runnable | starters
    for number, (input, answer) in enumerate(sample_tests(problem), 1):
        files |= {f"samples/{number}.in": input, f"samples/{number}.ans": answer}
    paths = [f"{id}/{next(iter(names), '')}" for names in (runnable, starters)]
    command = shlex.join(["judge", "run", *paths]) if runnable else ""
    return _Part(problem, weight, {f"{id}/{name}": data for name, data in files.items()}, command)


def _starters(problem: Problem, allowed: Sequence[Language]) -> Iterator[tuple[str, bytes]]:
    """Yields each starter under a name that compiles, and that tells `judge grade` its problem."""
    stem = re.sub(r"[^\w-]", "_", problem.info.id)
    if stem in sys.stdlib_module_names:
        stem += "_solution"  # queue.py would hide Python's own module
    class_name = re.sub(r"^(?=\d)", "Problem", "".join(map(str.capitalize, words(problem.info.id)))) + "Main"
    for style, folder in zip(styles_of(problem), ("starter", "starter-whole-program"), strict=False):
        for language in allowed:
            # Java wants a public class in a file of the same name.
            code, renamed = re.subn(
                r"(?m)^public class Main\b", f"public class {class_name}", starter(problem, language, style)
            )
            yield f"{folder}/{class_name if renamed else stem}{language.extensions[0]}", code.encode()


def _teachers_starter(path: Path, private: Sequence[Path], out: Path) -> dict[str, bytes]:
    """Returns the files that the assignment names as `starter`, without hidden files and links."""
    hint = "Keep the starter code in a folder of its own."
    _check_holds_nothing_private(path, [*private, out], hint)
    if path.is_file():
        return {f"starter/{path.name}": path.read_bytes()}
    members = folder_members(path, enter=lambda name: "/." not in f"/{name}")
    return {
        f"starter/{each.name}": each.read() for each in members if each.read and "/." not in f"/{each.name}"
    }


def _page(assignment: Assignment, parts: list[_Part], allowed: Sequence[Language]) -> bytes:
    """Renders the statements. The template is given only what is public, so never the seed."""
    problems = [(part.problem.info, drawn_samples(part.problem), part.weight, part.command) for part in parts]
    page = (
        environment()
        .get_template("handout.html")
        .render(
            title=assignment.title,
            due=assignment.due and f"{assignment.due:%A, %d %B %Y, %H:%M} ({assignment.due.tzname()})",
            late=assignment.late,
            languages=[language.name for language in allowed],
            problems=problems,
        )
    )
    return page.encode()


def _remarks(parts: list[_Part], with_checkers: bool) -> Iterator[str]:
    for part in parts:
        id = part.problem.info.id
        if not part.command:
            yield f"{id} has no samples, so students cannot try it with `judge run`."
        elif has_own_checker(part.problem) and not with_checkers:
            yield (
                f"The checker of {id} is left out, as it may hold the solution. An output that differs from "
                "the sample's gets no verdict. To hand the checker out, add --with-checkers."
            )
