"""Gives the C# compiler the libraries that a project file would, and starts a function from its driver."""

from pathlib import Path

from judge.languages.build_plan import BuildPlan
from judge.languages.catalog import Command, Language
from judge.languages.installation import Toolchain

_DRIVER = "GridjudgeDriver"


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    if f"{_DRIVER}.cs" not in files:
        return BuildPlan(files, libraries=_references)
    from judge.languages.outline import blank, outline_of

    # Top-level statements would be a second entry point.
    sources = {
        path: blank(text, outline_of(language.id, text).spans.get("statement", ()))
        for path, text in files.items()
        if path.endswith(".cs")
    }
    return BuildPlan(files | sources, (f"-main:{_DRIVER}",), libraries=_references)


def _references(toolchain: Toolchain) -> Command:
    folder = Path(toolchain.places["references"])
    return (f"-lib:{folder}", *(f"-r:{path.name}" for path in sorted(folder.glob("*.dll"))))
