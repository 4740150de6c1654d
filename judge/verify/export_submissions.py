"""Exports a problem, with each submission in the folder of the verdict that a contest system gives it."""

import re
from pathlib import Path

from msgspec import Struct

from judge.batch.pool import parallel_map, usable_cores
from judge.errors import UsageError
from judge.grading.calibration import calibrate
from judge.grading.cpu_lock import CpuLock
from judge.grading.result import Result
from judge.judging import judge
from judge.languages.functions.dialect import takes_functions
from judge.languages.functions.style import find_function
from judge.languages.source import Source
from judge.problem.icpc import adapters, export
from judge.problem.icpc.package import PackageProblem
from judge.problem.spec.authored import AuthoredProblem
from judge.problem.spec.functions.calls import ValueFunction
from judge.problem.spec.submissions import sample_submissions
from judge.sandbox.sandbox import Sandbox
from judge.verdict import Verdict
from judge.verify.context import Context, load_contexts

_PORTABLE = ("c", "cpp", "python")  # those that the format expects of every system
_SAFETY_MARGIN = 2  # the format requires a slow submission to miss the time limit by this factor
_DEEP_STACK = re.compile(rb"setrecursionlimit|stack_size")
_FOLDERS = {Verdict.WA: "wrong_answer", Verdict.TLE: "time_limit_exceeded", Verdict.RE: "run_time_error"}


class Filed(Struct, frozen=True):
    name: str
    folder: str | None
    reason: str = ""  # why it is left out


class Exported(Struct, frozen=True):
    tests: int
    submissions: list[Filed]
    remarks: list[str]


def export_problem(reference: str, out: Path, *, seed: int = 0, sandboxed: bool = True) -> Exported:
    export.refuse_unless_empty(out)
    [context] = load_contexts([reference], seed, sandboxed)
    problem, sandbox = context.problem, context.sandbox
    validators = export.validators_of(problem)
    sources = _candidates(problem)
    calibrate(problem, sandbox)  # once, before the workers each need it
    filed = parallel_map(
        lambda name, cpu_lock: _classify(problem, sandbox, cpu_lock, name, sources[name]),
        list(sources),
        usable_cores(),
        lambda name, reason: Filed(name, None, reason),
    )
    listed = sorted(filed, key=lambda each: each.name)
    submissions = _accepted(problem)
    for each in (each for each in listed if each.folder):
        path = f"{each.folder}/{export.plain_name(each.name.rpartition('.')[0] or each.name)}"
        while path in submissions:
            path += "_"
        submissions[path] = sources[each.name]
    lacks_accepted = not any(path.startswith("accepted/") for path in submissions)
    if lacks_accepted and not problem.model:
        raise UsageError("A package needs an accepted submission.", "Name a model solution with `model:`.")
    export.write_package(problem, validators, submissions, out)

    remarks = []
    if lacks_accepted:
        remarks.append(
            "The model solution is a function, and a package takes whole programs. "
            "Add one under submissions/accepted, which the format requires."
        )
    if not validators.inputs:
        remarks.append(
            "No input validator in C, C++ or Python could go with it, so its own asks only for text."
        )
    if not re.fullmatch("[a-z0-9]+", out.resolve().name):
        fitting = re.sub("[^a-z0-9]", "", problem.info.id.lower())
        remarks.append(
            f"Contest systems want a folder named with a-z and 0-9 alone: rename it to {fitting}, say."
        )
    return Exported(len(context.tests), listed, remarks)


def _candidates(problem: AuthoredProblem | PackageProblem) -> dict[str, Source]:
    if isinstance(problem, AuthoredProblem):
        return {
            sample.path.name: sample.source for sample in sample_submissions(problem.definition.submissions)
        }
    runnable = ((example.name, example.source) for example in problem.examples if example.demands)
    return {
        name: source for name, source in runnable if isinstance(source, Source) and source != problem.model
    }


def _accepted(problem: AuthoredProblem | PackageProblem) -> dict[str, Source]:
    if problem.model and not _is_function(problem, problem.model):
        return {"accepted/model": problem.model}
    model, function = problem.model, problem.function
    is_one_python_file = model and model.language == "python" and len(model.files) == 1
    if model and is_one_python_file and isinstance(function, ValueFunction):
        return {"accepted/model": adapters.function_solution(function.format, model.files[model.main])}
    domain = problem.domain if isinstance(problem, AuthoredProblem) else None
    return {"accepted/from_rules": adapters.domain_solution(domain)} if domain and domain.solver else {}


def _is_function(problem: AuthoredProblem | PackageProblem, source: Source) -> bool:
    if problem.function is None or not takes_functions(source.language):
        return False
    return find_function(source, problem.function.signature) is not None


def _classify(
    problem: AuthoredProblem | PackageProblem, sandbox: Sandbox, cpu_lock: CpuLock, name: str, source: Source
) -> Filed:
    if source.language not in _PORTABLE:
        return Filed(name, None, "only C, C++ and Python run on every contest system")
    if source.language == "python" and _DEEP_STACK.search(b"".join(source.files.values())):
        return Filed(name, None, "it asks for a deep stack, which PyPy may count as memory")
    result = judge(problem, source, sandbox, explain=False, cpu_lock=cpu_lock)
    if result.style == "function":
        return Filed(name, None, "it is a function, and a package takes whole programs")
    if result.score is None or result.verdict is Verdict.CE:
        return Filed(name, None, result.error or "it does not compile")
    if result.verdict is Verdict.AC:
        return Filed(name, "accepted")
    hidden = [group for group in problem.groups() if not group.public]
    if not export.is_scored(hidden):
        verdicts: set[Verdict] = {result.verdict}
    else:
        graded = {group.name: group for group in result.groups}
        if any(graded[g.name].passed >= (1 if g.scoring == "each" else len(g.tests)) for g in hidden):
            return Filed(name, "partially_accepted")
        verdicts = {graded[group.name].verdict for group in hidden}
    verdict = verdicts.pop()
    if verdicts or not _is_portable_verdict(Context(problem, sandbox, cpu_lock), source, result, verdict):
        return Filed(name, None, "its verdict depends on the contest system's limits")
    return Filed(name, _FOLDERS[verdict])


def _is_portable_verdict(context: Context, source: Source, result: Result, verdict: Verdict) -> bool:
    """Says whether a contest system gives the same verdict, though its stack, memory and time differ."""
    assert result.failure
    if verdict is not Verdict.TLE:
        return verdict in _FOLDERS and "RecursionError" not in result.failure.stderr
    cpu_ms = export.exported_time_ms(context.problem.info.limits) * _SAFETY_MARGIN
    slow = {test.name for test in result.tests if test.verdict is Verdict.TLE}
    with context.built(source) as solution:
        tests = (test for test in context.tests if test.name in slow)
        return all(solution.attempt(test.input(), test.answer(), cpu_ms).verdict is verdict for test in tests)
