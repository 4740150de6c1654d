"""The code that a solution starts from."""

from judge.languages.catalog import languages
from judge.languages.functions.dialect import DIALECTS, takes_functions
from judge.languages.functions.templates import environment
from judge.values.signature import Signature


def stub(language_id: str, signature: Signature | None) -> str:
    """An empty function or class, or the start of a whole program. Either runs as it is."""
    if signature and takes_functions(language_id):
        return environment(language_id).get_template("function.jinja").render(signature=signature)
    program = DIALECTS / language_id / "program.jinja"
    if program.exists():
        return program.read_text(encoding="utf-8")
    return f"{languages()[language_id].comment} Read the input, and print the answer.\n"
