"""Freezes an exam at its first start, and tells on later starts what its files would change."""

import secrets
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import asdict, replace

from judge.batch.course import sources_under
from judge.batch.intake.assignment import Assignment, read_assignment
from judge.batch.intake.people import with_unique_authors
from judge.batch.intake.roster import Roster, match
from judge.batch.seed import SEED_BITS
from judge.errors import HostError, JudgeError, UsageError
from judge.grading.built_solution import limits_for
from judge.grading.calibration import calibrate
from judge.grading.submission import Person
from judge.hosting.records import Rules
from judge.hosting.state import State
from judge.languages.catalog import languages
from judge.languages.toolchain import toolchain
from judge.problem.catalog import load_problem, private_paths
from judge.problem.frozen import freeze
from judge.sandbox.sandbox import Sandbox

_IN_FORCE = "The exam goes on with the rules that it was started with. For a new exam, give a new --out."


def set_up(state: State, path: Path, out: Path, *, judges_here: bool) -> tuple[Rules, list[str]]:
    """Returns the rules in force, and notices for the organiser."""
    frozen = state.setting("rules", Rules)
    try:
        assignment = read_assignment(path)
    except JudgeError as error:
        if frozen is None:
            raise
        return frozen, [f"{error}\n{_IN_FORCE}"]
    notices = _missing_languages(assignment) if judges_here else []
    if notices and frozen is None:
        raise HostError(notices[0], "Install it, or take it out of `languages`. See `judge doctor`.")
    if assignment.late:
        notices.append("`late` is not used, since a hosted exam closes at `due`. Give extra time instead.")
    if frozen is None:
        for language in assignment.languages if judges_here else ():
            # Its set-up can be slow or fail, and that must not happen on a participant's clock.
            toolchain(language, sandbox_hiding((), [out]))
        return _freeze_exam(state, assignment, [out, path]), notices
    rules, ignored = _with_edits(state, frozen, assignment)
    if ignored:
        notices.append(f"{path} now has other values for {', '.join(ignored)}. {_IN_FORCE}")
    return rules, notices


def _with_edits(state: State, frozen: Rules, assignment: Assignment) -> tuple[Rules, list[str]]:
    """Takes the file's edits, if nobody has started. Returns the rules, and the keys that were not taken."""
    wanted = _rules(assignment, frozen.references, frozen.seed, frozen.languages)
    changed = {key for key, value in asdict(wanted).items() if value != getattr(frozen, key)}
    if changed & {"references", "seed"} or any(each.started_at for each in state.participants()):
        return frozen, sorted({"problems" if key in ("references", "weights") else key for key in changed})
    if changed:
        state.set("rules", wanted)
    return wanted, []


def newcomers(roster: Roster, known: list[Person]) -> list[Person]:
    """Returns the roster's people who are not in the exam yet, each under a name that nobody else has."""
    matched = match(roster, known)
    rows = {member.row for member in matched.values()}
    # Namesakes whom nothing tells apart match nobody, so they are counted instead.
    namesakes = Counter(replace(person, author="") for at, person in enumerate(known) if at not in matched)
    added = []
    for member in roster.members:
        key = replace(member.person, author="")
        if member.row not in rows:
            namesakes[key] -= 1
            if namesakes[key] < 0:
                added.append(member.person)
    return with_unique_authors([*known, *added])[len(known) :]


def sandbox_hiding(references: Iterable[str], private: Iterable[Path]) -> Sandbox:
    """Returns the sandbox, which an exam never goes without."""
    hidden = list(private)
    for reference in references:
        try:
            hidden += private_paths(reference)
        except JudgeError:  # the problem is frozen, so its files may have been broken or removed since
            hidden.append(Path(reference))
    try:
        return Sandbox.detect(hidden)
    except JudgeError as error:
        raise UsageError(error.message, "An exam never runs without one. See `judge doctor`.") from None


def freeze_problem(reference: str, seed: int, private: list[Path]) -> tuple[str, bytes]:
    """Builds a problem's tests and measures its limits on this machine. Returns its id and frozen data."""
    sandbox = sandbox_hiding([reference], private)
    problem = load_problem(reference, seed=seed, sandbox=sandbox)
    problem.groups()
    calibration = calibrate(problem, sandbox)
    scale = calibration.time_scale if calibration else 1
    cpu_ms = {id: limits_for(problem.info.limits, id, scale).cpu_ms for id in languages()}
    return problem.info.id, freeze(problem, cpu_ms)


def _missing_languages(assignment: Assignment) -> list[str]:
    named = (languages()[id] for id in assignment.languages)
    return [
        f"{each.name} is not installed, so it cannot be judged." for each in named if not each.is_installed
    ]


def _freeze_exam(state: State, assignment: Assignment, private: list[Path]) -> Rules:
    seed = secrets.randbits(SEED_BITS) if assignment.seed is None else assignment.seed
    references: dict[str, str] = {}
    for reference in assignment.problems:
        id, data = freeze_problem(reference, seed, private)
        if id in references:
            raise UsageError(f"Two of the problems are called {id}.", "Rename one, or name it only once.")
        references[id] = reference
        state.freeze(id, data, time.time())
    installed = tuple(id for id, language in languages().items() if language.is_installed)
    rules = _rules(assignment, references, seed, installed)
    state.set("rules", rules)
    return rules


def _rules(assignment: Assignment, references: dict[str, str], seed: int, usual: tuple[str, ...]) -> Rules:
    """`references` are the problems that are frozen, and `usual` the languages if the file names none."""
    ids = {reference: id for id, reference in references.items()}
    named = {ids.get(reference, reference): reference for reference in assignment.problems}
    rules = Rules(
        title=assignment.title,
        references=named,
        weights={id: assignment.problems[reference] for id, reference in named.items()},
        languages=assignment.languages or usual,
        seed=seed if assignment.seed is None else assignment.seed,
        starter=sources_under(assignment.starter),
        feedback=assignment.feedback or "samples",
    )
    same_keys = "opens", "due", "minutes", "scoreboard", "freeze_minutes", "missing"
    return replace(rules, **{key: getattr(assignment, key) for key in same_keys})
