"""The names and the text under which a source's files are given to its compiler."""

import re
from pathlib import PurePosixPath

from judge.languages.catalog import Language
from judge.languages.cleaning import clean_text
from judge.languages.installation import Toolchain
from judge.languages.outline import outline_of
from judge.languages.source import Source


class CompileError(Exception):
    """The submitter's fault."""

    def __init__(self, messages: str) -> None:
        super().__init__(messages)
        self.messages = messages


def laid_out(language: Language, source: Source) -> dict[str, bytes]:
    """The files to write, the main one first: clean UTF-8, under names that the tools accept."""
    files: dict[str, bytes] = {}
    for name, content in source.files.items():
        path = PurePosixPath(name)
        if len(source.files) == 1:  # its own name is often a person's, or a module's that it would shadow
            path = PurePosixPath("solution" + language.extensions[0])
        if path.is_absolute() or ".." in path.parts or not path.name or "\0" in name:
            raise CompileError(f"{name!r} is not a name that a source file can have.")
        if path.suffix.lower() in language.extensions + language.companions:
            content = clean_text(language.id, content)
            if path.suffix.lower() in language.extensions:
                path = path.with_suffix(path.suffix.lower())
            if language.kind == "jvm":
                path = path.with_stem(_class_file_stem(language, name, content) or path.stem)
        if language.main_file and not files:
            path = path.with_name(language.main_file)
        if str(path) in files:
            raise CompileError(f"Two of the files would both have to be {path}.")
        files[str(path)] = content
    return files


def _class_file_stem(language: Language, name: str, text: bytes) -> str | None:
    """Returns the name of the file's public class, or else of the class that the file was named for."""
    outline = outline_of(language.id, text)
    namesakes = [found.name for found in outline.definitions if found.name == PurePosixPath(name).stem]
    return next((stem for stem in outline.texts("file_name") + namesakes if 0 < len(stem) <= 200), None)


def compiled_files(language: Language, files: dict[str, bytes]) -> list[str]:
    """Those to name to the compiler, spelt so that none can be taken for an option."""
    main, *others = files
    sources = [name for name in others if name.endswith(language.extensions)]
    # In a language with headers, an import pastes the file in, so that file is not compiled again.
    includers = files if sources and language.companions else {}
    included = {
        PurePosixPath(path.strip('"<>')).name
        for name, text in includers.items()
        if name.endswith(language.extensions + language.companions)
        for path in outline_of(language.id, text).texts("import")
    }
    names = [main, *(name for name in sources if PurePosixPath(name).name not in included)]
    return [name if name[0].isalnum() else f"./{name}" for name in names]


def options_for(toolchain: Toolchain, files: dict[str, bytes]) -> list[str]:
    language, usual = toolchain.language, toolchain.options
    text = _text(language, files).decode()
    if language.no_options_when and re.search(language.no_options_when, text):
        usual = ()
    needed = [words for when, words in language.options_when.items() if re.search(when, text, re.MULTILINE)]
    return [*usual, *toolchain.fill(word for words in needed for word in words)]


def _text(language: Language, files: dict[str, bytes]) -> bytes:
    endings = language.extensions + language.companions
    return b"\n".join(content for name, content in files.items() if name.endswith(endings))
