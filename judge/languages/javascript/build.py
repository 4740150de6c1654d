"""Does what package.json and tsconfig.json would: tells the kind of each module, and resolves aliases."""

import posixpath
import re

from judge.languages.build_plan import BuildPlan
from judge.languages.catalog import Language
from judge.languages.conventions import is_standard
from judge.languages.javascript.commonjs import as_commonjs
from judge.languages.outline import edited, outline_of

_DRIVER = "gridjudge_driver.js"


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    main, files = next(iter(files)), _with_relative_imports(language, files)
    if main == _DRIVER:
        return BuildPlan(_for_driver(language, files))
    if not main.endswith((".js", ".mjs")) or "package.json" in files:
        return BuildPlan(files)
    # A CommonJS main file must stay one.
    deciding = [files[main]] if main.endswith(".js") else [files[p] for p in files if p.endswith(".js")]
    if any(_is_es_module(language, text) for text in deciding):
        return BuildPlan(files | {"package.json": b'{"type": "module"}\n'})
    return BuildPlan(files)


def _for_driver(language: Language, files: dict[str, bytes]) -> dict[str, bytes]:
    """Makes CommonJS of each module. Node never loads an .mjs file as such, so that gets a twin."""
    modules = {
        path: as_commonjs(language.id, text)
        for path, text in list(files.items())[1:]
        if path.endswith(language.extensions) and _is_es_module(language, text)
    }
    twins = {f"{path}.cjs": text for path, text in modules.items() if path.endswith(".mjs")}
    return {path: text for path, text in (files | modules | twins).items() if path != "package.json"}


def _is_es_module(language: Language, text: bytes) -> bool:
    if b"import" not in text and b"export" not in text:
        return False  # the usual file is not parsed
    return outline_of(language.id, text).has("module")


def _with_relative_imports(language: Language, files: dict[str, bytes]) -> dict[str, bytes]:
    """Spells out the path of each import that reaches one of the files by an alias, such as `@/maths`."""
    if len(files) == 1:
        return files
    from judge.languages.imports import Imports

    project, changed = Imports(language.id, files), {}
    for user in filter(project.is_code, files):
        outline, changes = project.outline(user), []
        for span, written in zip(outline.spans.get("import", ()), outline.texts("import"), strict=True):
            is_alias = not written.startswith(".") and not is_standard(language.id, written)
            if is_alias and (found := project.resolve(user, written)):
                path = posixpath.relpath(f"/{found[0]}", f"/{posixpath.dirname(user)}")
                changes.append((span, f"./{path}".encode()))
        changed[user] = edited(outline.text, changes)
    return files | changed


def plan_typescript(language: Language, files: dict[str, bytes]) -> BuildPlan:
    """Compiles the JavaScript helpers as TypeScript too, which makes CommonJS of them."""
    renamed: dict[str, bytes] = {}
    for index, (path, text) in enumerate((files := _with_relative_imports(language, files)).items()):
        name = re.sub(r"\.js$", ".ts", path) if index else path
        if name == path or name not in files:  # else an earlier build made it, and it may be out of date
            renamed[name] = text
    return BuildPlan(renamed)
