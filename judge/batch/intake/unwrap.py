"""Gets source code out of a Jupyter notebook, or out of a file with a name such as `maze.py.txt`."""

import os
import re

import msgspec
from msgspec import Struct

from judge.languages.catalog import language_of, languages
from judge.languages.conventions import conventions_of, load_step
from judge.languages.source import HOST_LANGUAGE

MAX_WRAPPED_BYTES = 32 << 20  # a notebook's outputs can be far larger than its code

# Canvas and browsers number a repeated name just before its last extension.
_AS_TEXT = re.compile(r"(.+\.[\w+]+?)(?:-\d+| ?\(\d+\))?\.txt", re.IGNORECASE)


class _Cell(Struct):
    cell_type: str
    source: str | list[str] = ""


class _Kernel(Struct):
    language: str = HOST_LANGUAGE


class _Metadata(Struct):
    kernelspec: _Kernel = msgspec.field(default_factory=_Kernel)


class _Notebook(Struct):
    cells: list[_Cell]
    metadata: _Metadata = msgspec.field(default_factory=_Metadata)


def is_wrapped(filename: str) -> bool:
    as_text = _AS_TEXT.fullmatch(filename)
    return filename.lower().endswith(".ipynb") or bool(as_text and language_of(as_text[1]))


def unwrap(filename: str, data: bytes) -> tuple[str, bytes]:
    """Returns the name and content of the source file. Raises ValueError with the reason."""
    if as_text := _AS_TEXT.fullmatch(filename):
        return as_text[1], data
    try:
        notebook = msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"), type=_Notebook)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise ValueError("is not a notebook that can be read") from None
    kernel = notebook.metadata.kernelspec.language
    spelling = kernel.lower().rstrip("0123456789")  # python3, C++17
    language = next((each for each in languages().values() if spelling in (each.id, *each.aliases)), None)
    if language is None:
        raise ValueError(f"is a notebook in {kernel[:30]}, which is not a supported language")
    cells = ["".join(cell.source) for cell in notebook.cells if cell.cell_type == "code"]
    if step := conventions_of(language.id).notebook_step:
        cells = list(map(load_step(step), cells))
    code = "\n\n".join(cell.rstrip() for cell in cells if cell.strip())
    return os.path.splitext(filename)[0] + language.extensions[0], f"{code}\n".encode()
