"""What a problem asks of a submission before it is built: its language and its size."""

from judge.core.text import listing
from judge.languages.catalog import languages
from judge.languages.layout import CompileError
from judge.languages.source import Source
from judge.problem.interface import Info


def stated_rules(info: Info) -> list[str]:
    """Returns a sentence for each rule that the problem has."""
    rules = [_language_rule(info)] if info.languages else []
    return [*rules, _size_rule(info)] if info.code_kib else rules


def enforce_rules(info: Info, source: Source) -> None:
    """Raises CompileError if the submission breaks a rule."""
    if info.languages and source.language not in info.languages:
        raise CompileError(f"{_language_rule(info)} This one is in {languages()[source.language].name}.")
    if info.code_kib and (size := sum(map(len, source.files.values()))) > info.code_kib << 10:
        raise CompileError(f"{_size_rule(info)} This one has {size:,} bytes.")


def _language_rule(info: Info) -> str:
    return f"A solution must be in {listing([languages()[id].name for id in info.languages], 'or')}."


def _size_rule(info: Info) -> str:
    return f"A solution may have at most {info.code_kib} KiB of code."
