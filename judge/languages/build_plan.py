"""What a compiler is given. A language's own build step adds what its usual build tools would."""

import re
from collections.abc import Callable

from msgspec import Struct

from judge.languages.catalog import Command, Language, language_of
from judge.languages.conventions import conventions_of, load_step
from judge.languages.installation import Toolchain
from judge.languages.layout import laid_out
from judge.languages.source import Source


class BuildPlan(Struct, frozen=True):
    files: dict[str, bytes]  # the main one first
    options: Command = ()  # for the compiler
    commands: tuple[Command, ...] = ()  # to run before it
    libraries: Callable[[Toolchain], Command] | None = None  # makes them ready, and returns their options


BuildStep = Callable[[Language, dict[str, bytes]], BuildPlan]


def literal(word: str) -> str:
    """Returns a word for a command in which nothing is taken for a placeholder."""
    return word.replace("{", "{{").replace("}", "}}")


def plan_build(language: Language, source: Source) -> BuildPlan:
    files = laid_out(language, source)
    if len(files) > 1:
        files |= _data_where_it_is_opened(language, files)
    if resources := conventions_of(language.id).resource_folder:
        at_top = {f"/{path}".partition(f"/{resources}/")[2]: content for path, content in files.items()}
        files |= {
            path: content
            for path, content in at_top.items()
            if path and path not in files and not language_of(path)
        }
    if not (name := conventions_of(language.id).build_step):
        return BuildPlan(files)
    step: BuildStep = load_step(name)
    return step(language, files)


def _data_where_it_is_opened(language: Language, files: dict[str, bytes]) -> dict[str, bytes]:
    """Copies data to the path that the code spells, as an editor's working folder or resources have it."""
    from judge.languages.outline import outline_of

    endings = language.extensions + language.companions
    data = [path for path in files if not path.lower().endswith(endings)]
    code = [text for path, text in files.items() if data and path.endswith(endings)]
    literals = (literal for text in code for literal in outline_of(language.id, text).texts("string"))
    spelt = {re.sub(r"^\.?/", "", literal.strip("\"'`")) for literal in literals}
    folders = {path[: slash.start()] for path in files for slash in re.finditer("/", path)}
    return {
        name: files[path]
        for name in sorted(spelt - files.keys() - folders)
        for path in data
        if f"/{path.lower()}".endswith(f"/{name.lower()}")
    }
