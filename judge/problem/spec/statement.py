"""Writes a problem's description. The statement is the author's text, then what follows from the spec."""

from judge.core.yaml.nodes import flow_text
from judge.domains.routes import calls
from judge.problem.interface import Function, Info
from judge.problem.markdown import pictures_under
from judge.problem.spec.definition import Definition
from judge.problem.spec.domains import domain_of
from judge.problem.spec.keys import Spec
from judge.problem.spec.typed_keys import TypedSpec
from judge.values.signature import Signature
from judge.values.text import has_rows
from judge.values.types import is_list

_ORDERS: dict[object, str] = {
    "any-order": "The items of the result may be in any order.",
    "any-order-deep": "The items of the result, and those of each list in it, may be in any order.",
}


def info_of(definition: Definition, function: Function | None) -> Info:
    spec, id = definition.spec, definition.id
    title = " ".join(spec.title.split()) or title_of(id)
    statement = statement_of(spec, function)
    pictures = pictures_under(definition.owner("statement").path.parent, statement)
    return Info(
        id,
        title,
        statement,
        spec.limits,
        spec.difficulty,
        spec.order,
        spec.tags,
        spec.hints,
        pictures,
        spec.topic,
    )


def title_of(id: str) -> str:
    return id.replace("-", " ").replace("_", " ").capitalize()


def statement_of(spec: Spec, function: Function | None, offer: bool = True) -> str:
    """Writes the statement in Markdown. Without `offer`, it speaks only of whole programs."""
    limits = spec.limits
    slower = " (more in slower languages)" if limits.language_factors else ""
    time = f"{limits.time_ms / 1000:g} s of CPU time{slower}"
    domain = domain_of(spec)
    sections = domain.sections() if domain else "## Limits"
    if function and isinstance(spec, TypedSpec) and "## Output" not in spec.statement:
        sections = sections.replace("## Limits", _output_section(function.signature) + "## Limits", 1)
    if function and offer and isinstance(spec, TypedSpec):
        sections = sections.replace("## Input\n\n", "## Input\n\nA whole program reads:\n\n", 1)
    allowance = f"Each test may take {time} and {limits.memory_mib} MiB of memory."
    parts = [spec.statement, f"{sections}\n- {allowance}", *_subtasks(spec)]
    if function and offer:
        parts += _function_section(function.signature, spec.checker)
        if spec.grid:
            parts.append(calls.describe(spec.grid, function.signature.parameters))
    return "\n\n".join(map(str.strip, parts)).strip() + "\n"


def _subtasks(spec: Spec) -> list[str]:
    if not isinstance(spec, TypedSpec) or not any(group.where for group in spec.groups):
        return []
    lines = []
    for group in spec.groups:
        bounds = ", ".join(f"`{name}` in `{flow_text(node)}`" for name, node in group.where.items())
        lines.append(f"- {group.name} ({group.points:g} points): {bounds or 'no further limits'}.")
    return ["## Subtasks", "\n".join(lines)]


def _output_section(signature: Signature) -> str:
    """Says how a whole program prints what the function returns."""
    type = signature.result_type
    if signature.methods:
        form = "the result of each call that has one, on a line of its own"
    elif has_rows(type):
        form = "each row of the result on a line of its own, with spaces between its items"
    elif is_list(type):
        form = "the result on one line, " + (
            "in level order" if type == "TreeNode" else "with spaces between its items"
        )
    else:
        form = "`true` or `false`" if type == "bool" else "the result"
    quotes = " A string that is empty or holds a blank stands in double quotes." if "string[" in type else ""
    return f"## Output\n\nA whole program prints {form}.{quotes}\n\n"


def _function_section(signature: Signature, checker: object) -> list[str]:
    if signature.methods:
        lines = "\n".join(f"- `{line}`" for line in str(signature).split("; "))
        offer = "You may write just a class, which reads and prints nothing. Its constructor and methods:"
        return ["## As a class", offer, lines]
    sentences = [f"You may write just the function `{signature}`, which reads and prints nothing."]
    if signature.result:
        sentences.append(f"It changes `{signature.result}` in place.")
    if checker in _ORDERS:
        sentences.append(_ORDERS[checker])
    return ["## As a function", " ".join(sentences)]
