"""A whole statement: the author's story, then the sections that follow from the spec and cannot drift."""

from judge.grid import calls, describe
from judge.problem.model import Function
from judge.problem.spec import Spec


def statement_of(spec: Spec, function: Function | None) -> str:
    limits = spec.limits
    slower = " (more in slower languages)" if limits.language_factors else ""
    time = f"{limits.time_ms / 1000:g} s of CPU time{slower}"
    sections = describe.sections(spec.grid) if spec.grid else "## Limits"
    parts = [spec.statement, f"{sections.rstrip()}\n- Each test may take {time} and {limits.memory_mib} MiB."]
    if function:
        parts += "## As a function", f"You may write just `{function.signature}`, and no input or output."
        if spec.grid:
            parts.append(calls.describe(spec.grid, function.signature.parameters))
    return "\n\n".join(map(str.strip, parts)).strip() + "\n"
