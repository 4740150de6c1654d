"""Builds all the targets of a Swift package as one module."""

from judge.languages.build_plan import BuildPlan
from judge.languages.catalog import Language


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    """Blanks the imports of the package's own targets, which are named for their folders."""
    targets = {folder.replace("-", "_") for path in files for folder in path.split("/")[:-1]}
    if not targets:
        return BuildPlan(files)
    from judge.languages.outline import blank, outline_of

    def without_own_imports(text: bytes) -> bytes:
        outline = outline_of(language.id, text)
        imports = zip(outline.texts("import"), outline.spans.get("import.statement", ()), strict=False)
        return blank(text, (span for module, span in imports if module in targets))

    sources = {path: without_own_imports(text) for path, text in files.items() if path.endswith(".swift")}
    return BuildPlan(files | sources)
