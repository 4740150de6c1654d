"""The code that a solution starts from."""

from judge.languages.functions.signature import Signature
from judge.languages.functions.templates import environment


def stub(language_id: str, signature: Signature | None) -> str:
    """The function with an empty body, or without a signature the start of a whole program. Either compiles."""
    template = environment(language_id).get_template("function.jinja" if signature else "program.jinja")
    return template.render(signature=signature)
