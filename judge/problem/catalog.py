"""Finds problems: bundled ones, those under ./problems/, spec files and ICPC packages.

The spec loader is imported on first use: the list of problems comes from the cache.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from judge.core.cache import remembered
from judge.errors import SpecError, UsageError
from judge.problem.interface import Info, Problem
from judge.problem.locate import (
    BUNDLED_PROBLEMS,
    OWN_PROBLEMS,
    bundled_ids,
    bundled_stamp,
    is_spec,
    own_stamp,
    specs_in,
)

if TYPE_CHECKING:
    from judge.problem.spec.definition import Definition
    from judge.sandbox.sandbox import Sandbox


def load_problem(reference: str, *, seed: int = 0, sandbox: Sandbox | None = None) -> Problem:
    """Reads and checks the problem's description. Its tests are built when they are first asked for."""
    path = _path_of(reference)
    if is_spec(path):
        from judge.problem.spec.authored import AuthoredProblem
        from judge.problem.spec.definition import read_definition

        return AuthoredProblem(read_definition(path), seed, sandbox)
    from judge.problem.icpc.package import load_package

    return load_package(path, sandbox=sandbox)


def list_problems(on_fault: Callable[[SpecError], object] | None = None) -> list[Info]:
    """Lists the problems in learning order. With `on_fault`, a faulty spec is handed to it and left out."""
    known, bundled, stamp = _known(), bundled_ids(), bundled_stamp()
    infos = _infos("problems", (stamp, sorted(bundled)), {id: known[id] for id in sorted(bundled)}, on_fault)
    if own := {id: path for id, path in known.items() if id not in bundled}:
        infos += _infos("own-problems", (stamp, own_stamp()), own, on_fault)
    return sorted(infos, key=lambda info: (info.order is None, info.order, info.id))


def _infos(
    name: str, key: object, specs: dict[str, Path], on_fault: Callable[[SpecError], object] | None
) -> list[Info]:
    """Describes the specs. One that is faulty, or that depends on more than `key` covers, is never cached."""
    kept = remembered(name, key, dict[str, Info], lambda: (_cacheable_infos(specs.values()), True))
    infos = list(kept.values())
    if rest := [path for id, path in specs.items() if id not in kept]:
        infos += [info for _, info in _read(rest, on_fault)]
    return infos


def _cacheable_infos(paths: Iterable[Path]) -> dict[str, Info]:
    """Describes the specs that name no picture or test file, and whose ancestors are all listed problems."""
    from judge.problem.markdown import may_have_pictures

    listed = {path.absolute() for path in specs_in([OWN_PROBLEMS]).values() if not path.is_symlink()}
    listed.update(specs_in([BUNDLED_PROBLEMS]).values())
    return {
        info.id: info
        for definition, info in _read(paths, lambda fault: None)
        if listed.issuperset(link.path for link in definition.lineage)
        and not (may_have_pictures(info.statement) or definition.test_files())
    }


def _read(
    paths: Iterable[Path], on_fault: Callable[[SpecError], object] | None
) -> Iterator[tuple[Definition, Info]]:
    from judge.problem.spec.definition import read_definition
    from judge.problem.spec.functions.calls import function_of
    from judge.problem.spec.lint import lint
    from judge.problem.spec.statement import info_of

    already: dict[Path, Definition] = {}
    for path in paths:
        try:
            lint(definition := read_definition(path, already))
            yield definition, info_of(definition, function_of(definition))
        except SpecError as error:
            if on_fault is None:
                raise
            on_fault(error)


def problem_ids() -> list[str]:
    return sorted(_known())


def private_paths(reference: str) -> list[Path]:
    """Returns the problem's files, which no submission may read."""
    from judge.problem.spec.definition import read_definition

    path = _path_of(reference)
    return read_definition(path).private_paths() if is_spec(path) else [path.absolute()]


def sandbox_for(references: Iterable[str], sandboxed: bool, private: Iterable[Path] = ()) -> Sandbox:
    """Returns a sandbox that hides these problems' files, and any other private paths."""
    from judge.sandbox.sandbox import Sandbox  # listing problems has no need of it

    if not sandboxed:
        return Sandbox.unguarded()
    return Sandbox.detect([*private, *(path for each in references for path in private_paths(each))])


def _known() -> dict[str, Path]:
    return specs_in([OWN_PROBLEMS, BUNDLED_PROBLEMS])


def _path_of(reference: str) -> Path:
    known = _known()
    path = known.get(reference, Path(reference))
    if is_spec(path):
        # A package's problem.yaml is not a spec of ours.
        return path.parent if path.name == "problem.yaml" and (path.parent / "data/secret").is_dir() else path
    from judge.core.text import did_you_mean
    from judge.problem.icpc.package import is_package

    for package in (path, OWN_PROBLEMS / reference, OWN_PROBLEMS / f"{reference}.zip"):
        if package.exists() and is_package(package):
            return package
    if reference and path.exists():
        hint = "A problem is an id from `judge list`, a .yaml spec, or an ICPC package's folder or zip."
        raise UsageError(f"{reference} is not a problem.", hint)
    hint = did_you_mean(path.stem, known) or "`judge list` shows the problems."
    raise UsageError(f"There is no problem {reference!r}.", hint)
