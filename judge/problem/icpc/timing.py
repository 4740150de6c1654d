"""Finds a package's time limit: the stated one, or else one derived from its own submissions."""

import math
import re
from contextlib import suppress

from judge.core.cache import measured_once
from judge.errors import HostError, SpecError
from judge.languages.source import Source
from judge.problem.icpc.files import Files
from judge.problem.icpc.settings import MAX_SECONDS, Metadata
from judge.problem.icpc.submissions import Example
from judge.problem.pack import Pack
from judge.problem.programs import LIMITS, Programs

_HINT = "Write the limit, in seconds, in a file named .timelimit at the top of the package."


def stated_seconds(files: Files, metadata: Metadata) -> float | None:
    if metadata.limits.time_limit:
        return metadata.limits.time_limit
    if ".timelimit" in files:
        return _seconds(files, ".timelimit", files.text(".timelimit"))
    ini = "domjudge-problem.ini"
    if ini in files and (found := re.search(r"^\s*timelimit\s*=\s*['\"]?([^'\"\s]+)", files.text(ini), re.M)):
        return _seconds(files, ini, found[1])
    return None


def _seconds(files: Files, name: str, text: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(text)) <= MAX_SECONDS:
            return seconds
    wanted = f"a number of seconds up to {MAX_SECONDS}, such as 2 or 1.5"
    raise files.error(name, f"The time limit must be {wanted}, not {text.strip()[:40]!r}.")


def derived_seconds(
    files: Files, metadata: Metadata, examples: list[Example], pack: Pack, programs: Programs
) -> float:
    """Derives a limit from the slowest submission. It is cached, so every grading has the same limit."""
    limits = metadata.limits

    def slowest() -> float:
        times = [ms for example in examples for ms in _times_ms(example, pack, programs)]
        if not times:
            message = "The package states no time limit, and no accepted submission of it runs here."
            raise files.error("", message, _HINT)
        return max(times)

    slowest_ms = measured_once("time-limits", (pack.digest, examples), float, slowest)
    factor = limits.time_multiplier if metadata.legacy else limits.time_multipliers.ac_to_time_limit
    return max(1, math.ceil(slowest_ms / 1000 * factor / limits.time_resolution)) * limits.time_resolution


def _times_ms(example: Example, pack: Pack, programs: Programs) -> list[float]:
    """Times a submission on each test. If it cannot build or finish, `judge verify` reports that."""
    tests = [test for test in pack.tests() if example.bounds_time_on(test.name)]
    if not tests or not isinstance(example.source, Source):
        return []
    try:
        program = programs.build(example.source)
    except (SpecError, HostError):
        return []
    times = []
    with program.start() as runner:
        for test in tests:
            facts = runner.run(test.input(), LIMITS)
            if facts.exceeded in ("cpu", "wall"):
                return []
            if facts.succeeded:
                times.append(facts.cpu_ms)
    return times
