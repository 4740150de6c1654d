"""Builds a Cargo package's library before the program that uses it."""

import re

from judge.languages.build_plan import BuildPlan, literal
from judge.languages.catalog import Command, Language

_LIBRARY = "libgridjudge.rlib"


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    library = next((path for path in list(files)[1:] if path.rpartition("/")[2] == "lib.rs"), None)
    if not library:
        return BuildPlan(files)
    from judge.languages.outline import outline_of

    manifest = next((text for path, text in files.items() if path.endswith("Cargo.toml")), b"")
    name = _crate_name(manifest)
    code = (text for path, text in files.items() if path.endswith(".rs"))
    if not any(name in outline_of(language.id, text).words() for text in code):
        return BuildPlan(files)
    command: Command = (
        "{home}/bin/rustc",
        "--edition=2021",
        "-O",
        "--color=never",
        "-Awarnings",
        "--crate-type=rlib",
    )
    command += (f"--crate-name={name}", "./" + literal(library), "-o", _LIBRARY)
    return BuildPlan(files, ("--extern", f"{name}={_LIBRARY}"), (command,))


def _crate_name(manifest: bytes) -> str:
    import tomllib

    from judge.core.text import decode

    try:
        tables = tomllib.loads(decode(manifest))
        name = tables.get("lib", {}).get("name") or tables["package"]["name"]
    except (tomllib.TOMLDecodeError, KeyError, AttributeError, TypeError):
        return ""
    return re.sub(r"\W", "_", str(name))
