"""Gives the C# compiler the libraries that a project file would, and starts a function from its driver."""

import re
from pathlib import Path

from judge.languages.build_plan import BuildPlan
from judge.languages.catalog import Command, Language
from judge.languages.conventions import conventions_of
from judge.languages.installation import Toolchain
from judge.languages.outline import blank, outline_of
from judge.languages.reach import Definitions

_DRIVER = "GridjudgeDriver"
_PAUSE = re.compile(rb"(?<=[;{}])\s*((?:System\.)?(?:Console\.)?ReadKey\(\w*\))(?=\s*;)")


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    files = {path: _without_pauses(language, path, text) for path, text in files.items()}
    files |= _project_usings(files)
    if f"{_DRIVER}.cs" not in files:
        return BuildPlan(files, libraries=_references)

    driver = files[f"{_DRIVER}.cs"]
    sources = {
        path: _without_statements(language, text, driver)
        for path, text in files.items()
        if path.endswith(".cs")
    }
    return BuildPlan(files | sources, (f"-main:{_DRIVER}",), libraries=_references)


def _without_statements(language: Language, text: bytes, driver: bytes) -> bytes:
    """Removes the top-level statements, which would be a second entry point.

    If the driver calls a function among them, that one and those that it uses become methods.
    """
    outline = outline_of(language.id, text)
    statements = outline.spans.get("statement", [])
    functions = [found for found in outline.definitions if found.kind == "function"]
    called = [found.span for found in functions if f'Declare("{found.name}"'.encode() in driver]
    named = {
        span for start in called for _, span in Definitions([outline]).reach(outline, start).parts
    } & set(statements)
    text = blank(text, (span for span in statements if span not in named))
    if not named:
        return text
    start, end = statements[0][0], statements[-1][1]
    return text[:start] + b"class GridjudgeTopLevel { " + text[start:end] + b" }" + text[end:]


def _without_pauses(language: Language, path: str, text: bytes) -> bytes:
    """Removes each statement `Console.ReadKey();`. It keeps a window open, and throws where there is none."""
    if b"ReadKey" not in text or not path.endswith(".cs"):
        return text
    pauses = _PAUSE.finditer(outline_of(language.id, text).code)
    return blank(text, (pause.span(1) for pause in pauses))


def _project_usings(files: dict[str, bytes]) -> dict[str, bytes]:
    """Returns a file with the global usings that the project file lists, if it lists any."""
    projects = b"".join(text for path, text in files.items() if path.endswith(".csproj"))
    lines = []
    for element in re.findall(r"<Using\s[^>]*", projects.decode(errors="replace")):
        keys = dict(re.findall(r'(\w+)\s*=\s*"([\w.]+)"', element))
        static = "static " if keys.get("Static", "").lower() == "true" else ""
        alias = f"{keys['Alias']} = " if "Alias" in keys else ""
        if "Include" in keys and not conventions_of("csharp").is_tool(keys["Include"]):
            lines.append(f"global using {static}{alias}{keys['Include']};\n")
    return {"ProjectUsings.g.cs": "".join(lines).encode()} if lines else {}


def _references(toolchain: Toolchain) -> Command:
    folder = Path(toolchain.places["references"])
    return (f"-lib:{folder}", *(f"-r:{path.name}" for path in sorted(folder.glob("*.dll"))))
