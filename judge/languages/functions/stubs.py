"""The code that a solution starts from."""

from judge.languages.functions.templates import environment
from judge.values.signature import Signature


def stub(language_id: str, signature: Signature | None) -> str:
    """An empty function, or without a signature the start of a whole program. Either runs as it is."""
    template = environment(language_id).get_template("function.jinja" if signature else "program.jinja")
    return template.render(signature=signature)
