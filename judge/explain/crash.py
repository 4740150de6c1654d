"""Describes a crash: its error, the submitter's own line, and any denial that caused it."""

import re

from judge.grading.built_solution import BuiltSolution
from judge.languages.cleaning import clean_text
from judge.sandbox.facts import Facts, describe_exit

_MAX_QUOTE = 200
# How runtimes announce an error, the most informative first.
_ERRORS = (
    r"panicked at .*\n(.+)",
    r"Fatal error: (.+)",
    r"^(?:panic|fatal error): (.+)",
    r"what\(\): +(.+)",
    r"(Assertion .* failed)",
    r"^(?:Exception in thread \S+ )?(?:[a-z_.]+\.)?(\w*(?:Error|Exception)\b.*)",
)
_TOO_DEEP = re.compile(
    r"RecursionError|StackOverflowError|Maximum call stack|overflowed its stack"
    r"|goroutine stack exceeds|Stack overflow\."
)


def describe_crash(solution: BuiltSolution, input: bytes, facts: Facts) -> str:
    """Describes a crash in a sentence. The input must not be secret, as the error message can quote it."""
    stderr = facts.stderr.decode(errors="replace")
    errors = (found[-1] for pattern in _ERRORS if (found := re.findall(pattern, stderr, re.MULTILINE)))
    error = _cut(next(errors, None) or describe_exit(facts))
    site = solution.program.crash_site(stderr)
    sentence = f"Crashes{_place(solution, *site) if site else ''}: {error}"
    sentence += "" if error.endswith((".", "?", "!")) else "."
    if denied := solution.denials(input):
        sentence += f" The sandbox denied: {_cut('; '.join(denied))}."
    return sentence


def ran_out_of_depth(facts: Facts) -> bool:
    return bool(_TOO_DEEP.search(facts.stderr.decode(errors="replace")))


def _place(solution: BuiltSolution, name: str, line: int) -> str:
    files = solution.source.files
    if len(files) == 1:
        place, content = f" at line {line}", files[solution.source.main]
    else:
        place = f" at line {line} of {name}"
        content = next((text for path, text in files.items() if path.rpartition("/")[2] == name), b"")
    lines = clean_text(solution.source.language, content).splitlines()
    code = b"".join(lines[max(line - 1, 0) : line]).decode().strip()
    return f"{place} (`{_cut(code)}`)" if code else place


def _cut(text: str) -> str:
    return text if len(text) <= _MAX_QUOTE else text[: _MAX_QUOTE - 1] + "…"
