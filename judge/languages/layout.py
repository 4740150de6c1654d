"""How a source is laid out for its compiler."""

import codecs
import re
from pathlib import PurePosixPath

from judge.languages.catalog import Language
from judge.languages.installation import Toolchain
from judge.languages.java import jvm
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
            if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                raise CompileError(f"{path} is saved as UTF-16. Save it as UTF-8.")
            text = content.decode("utf-8-sig", "replace")
            content = text.encode()
            if path.suffix.lower() in language.extensions:
                path = path.with_suffix(path.suffix.lower())
            if language.kind == "jvm":
                path = path.with_stem(jvm.public_class(text) or path.stem)
        if language.main_file and not files:
            path = path.with_name(language.main_file)
        if str(path) in files:
            raise CompileError(f"Two of the files would both have to be {path}.")
        files[str(path)] = content
    return files


def compiled_files(language: Language, files: dict[str, bytes]) -> list[str]:
    """Those to name to the compiler, spelt so that none can be taken for an option."""
    pattern = re.compile(language.included.encode() or b"(?!)", re.MULTILINE)
    included = {PurePosixPath(name.decode()).name for name in pattern.findall(_text(language, files))}
    main, *others = files
    sources = [name for name in others if name.endswith(language.extensions)]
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
