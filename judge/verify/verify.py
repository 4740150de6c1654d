"""Splits the verification of some problems into jobs for every core, and gathers what they find."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.pool import parallel_map, usable_cores
from judge.errors import HostError, JudgeError
from judge.grading.calibration import calibrate
from judge.grading.cpu_lock import CpuLock
from judge.problem.icpc.package import PackageProblem
from judge.problem.locate import BUNDLED_PROBLEMS, specs_in
from judge.problem.spec.submissions import sample_submissions
from judge.verify.checker import check_checker
from judge.verify.context import Context, load_contexts
from judge.verify.examples import check_accepted_exists, check_example
from judge.verify.findings import Outcome, Verification, finding_of, is_sound
from judge.verify.inputs import check_bounds, check_generation, check_inputs
from judge.verify.mutants import check_mutants, chosen_mutants
from judge.verify.solutions import check_model, check_result_types, check_sample
from judge.verify.strength import check_parent_solution, check_strength

OnProgress = Callable[[str, int, int], None]  # a label, how many jobs are done, and of how many

_CHECKS = "inputs", "generation", "bounds", "model", "checker", "submissions", "strength", "mutants"
_NOT_FOR_SPECS = {
    "bounds": "the spec does not describe its inputs",
    "submissions": "there are no sample submissions",
    "strength": "the spec does not describe its inputs, so no wrong solution is known",
}
_NOT_FOR_PACKAGES = {
    "generation": "a package's tests are files",
    "bounds": "a package does not describe its inputs",
    "model": "a package's solutions are checked under submissions",
    "strength": "a package does not describe its inputs, so only its own wrong submissions are tried",
}


class _Job(Struct, frozen=True):
    context: Context
    check: str
    run: Callable[[Context], Outcome]


def verify(
    references: Sequence[str] = (),
    *,
    mutants: bool = False,
    seed: int = 0,
    sandboxed: bool = True,
    on_progress: OnProgress = lambda label, done, total: None,
) -> list[Verification]:
    """Verifies these problems, or every bundled one. Raises for an unreadable spec or a faulty host."""
    references = references or [str(path) for path in specs_in([BUNDLED_PROBLEMS]).values()]
    contexts = load_contexts(list(dict.fromkeys(references)), seed, sandboxed)
    builds = _run([_Job(context, "build", _build) for context in contexts], partial(on_progress, "Building"))
    plans = [
        [] if built.findings else list(_plan(context, mutants))
        for context, built in zip(contexts, builds, strict=True)
    ]
    outcomes = iter(_run([job for plan in plans for job in plan], partial(on_progress, "Checking")))
    verifications = []
    for context, built, plan in zip(contexts, builds, plans, strict=True):
        checks = _merged([next(outcomes) for _ in plan]) or [built]
        skipped = _skipped(context, checks, mutants)
        checks = [outcome for outcome in checks if outcome.check not in skipped]
        verifications.append(Verification(context.problem.info.id, is_sound(checks), checks, skipped))
    return verifications


def _build(context: Context) -> Outcome:
    """Fills the caches that every other job reads."""
    context.problem.groups()
    calibrate(context.problem, context.sandbox)
    return Outcome("build", [])


def _plan(context: Context, mutants: bool) -> Iterator[_Job]:
    problem, job = context.problem, partial(_Job, context)
    yield job("inputs", check_inputs)
    if isinstance(problem, PackageProblem):
        yield job("checker", check_checker)
        yield job("submissions", check_accepted_exists)
        yield from (job("submissions", partial(check_example, example=each)) for each in problem.examples)
    else:
        yield job("generation", check_generation)
        if problem.domain:
            yield job("bounds", check_bounds)
        yield job("model", check_model)
        if problem.function:
            yield job("model", check_result_types)
        yield job("checker", check_checker)
        yield from (
            job("submissions", partial(check_sample, sample=s))
            for s in sample_submissions(problem.definition.submissions)
        )
        if problem.domain and (problem.domain.mistakes or problem.reference.wrong_solutions):
            yield job("strength", check_strength)
        elif (parent := problem.definition.parent) and problem.definition.changed and parent.model:
            yield job("strength", partial(check_parent_solution, parent_model=parent.model))
    if mutants:
        changed, shares = chosen_mutants(problem.model) if problem.model else [], usable_cores() * 2
        for share in range(shares):
            yield job("mutants", partial(check_mutants, mutants=changed[share::shares]))


def _skipped(context: Context, made: list[Outcome], mutants: bool) -> dict[str, str]:
    """Returns each check that was not made, with the reason."""
    problem = context.problem
    if made[0].check == "build":
        return dict.fromkeys(_CHECKS, "the tests could not be built")
    if isinstance(problem, PackageProblem):
        reasons = _NOT_FOR_PACKAGES
    else:
        reasons = _NOT_FOR_SPECS | (
            {"strength": "no mistakes are known for these inputs"} if problem.domain else {}
        )
    if not mutants:
        no_mutants = "not asked for: add --mutants"
    else:
        no_mutants = "they need a model solution that passes, and that can be changed"
    done = {
        each.check for each in made if each.check != "mutants" or each.findings or any(each.tried.values())
    }
    return {check: reasons.get(check, no_mutants) for check in _CHECKS if check not in done}


def _run(jobs: list[_Job], on_done: Callable[[int, int], None]) -> list[Outcome]:
    """Runs the jobs in parallel, and returns their outcomes in the same order."""

    def do(index: int, cpu_lock: CpuLock) -> tuple[int, Outcome]:
        job = jobs[index]
        try:
            return index, job.run(replace(job.context, cpu_lock=cpu_lock))
        except HostError:
            raise
        except JudgeError as error:
            return index, Outcome(job.check, [finding_of(error)])

    def raise_host_error(index: int, reason: str) -> NoReturn:
        raise HostError(reason)

    outcomes: dict[int, Outcome] = {}
    on_done(0, len(jobs))
    with closing(parallel_map(do, range(len(jobs)), usable_cores(), raise_host_error)) as finished:
        for index, outcome in finished:
            outcomes[index] = outcome
            on_done(len(outcomes), len(jobs))
    return [outcomes[index] for index in range(len(jobs))]


def _merged(outcomes: list[Outcome]) -> list[Outcome]:
    """Returns one outcome for each check, however many jobs it took."""
    merged: dict[str, Outcome] = {}
    for outcome in outcomes:
        if earlier := merged.get(outcome.check):
            tried = {what: earlier.tried.get(what, 0) + count for what, count in outcome.tried.items()}
            outcome = Outcome(outcome.check, earlier.findings + outcome.findings, earlier.tried | tried)
        merged[outcome.check] = outcome
    return list(merged.values())
