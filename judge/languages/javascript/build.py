"""Tells Node which kind of module the .js files are, so that every version of Node treats them alike."""

from judge.languages.build_plan import BuildPlan
from judge.languages.catalog import Language


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    main = next(iter(files))
    if not main.endswith((".js", ".mjs")) or "package.json" in files:
        return BuildPlan(files)
    # A CommonJS main file, such as a driver, must stay one.
    deciding = [files[main]] if main.endswith(".js") else [files[p] for p in files if p.endswith(".js")]
    if any(_is_es_module(language, text) for text in deciding):
        return BuildPlan(files | {"package.json": b'{"type": "module"}\n'})
    return BuildPlan(files)


def _is_es_module(language: Language, text: bytes) -> bool:
    if b"import" not in text and b"export" not in text:
        return False  # the usual file is not parsed
    from judge.languages.outline import outline_of

    return outline_of(language.id, text).has("module")
