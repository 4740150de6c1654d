"""Rewrites Visual Studio's `scanf_s` and `printf_s`, which glibc does not have."""

import re

from judge.languages import syntax
from judge.languages.outline import Span, edited, outline_of

_CONVERSION = re.compile(rb"%%|%(\*?)\d*[hlLjzt]*(\[\^?.[^]]*]|\w)")


def with_standard_calls(language: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """Returns the files with the standard names, except where they define Microsoft's themselves."""
    own: set[bytes] = set()
    for outline in (outline_of(language, text) for text in files.values()):
        own.update(found.name.encode() for found in outline.definitions)
        own.update(re.findall(rb"#[ \t]*define[ \t]+(\w+)\(", outline.code))
    return {path: _rewritten(language, text, own) for path, text in files.items()}


def _rewritten(language: str, text: bytes, own: set[bytes]) -> bytes:
    """Returns the text with the standard names, and without the size that follows each buffer."""
    names = re.finditer(rb"\b([fs]?scanf|f?printf)_s\b", outline_of(language, text).code)
    changes = [(name.span(), name[1]) for name in names if name[0] not in own]
    for call in syntax.matches(language, "../c/scanf_s.scm", syntax.parse(language, text)):
        if call["name"][0].text in own:
            continue
        arguments = [node for node in call["arguments"][0].named_children if node.type != "comment"]
        if call["name"][0].text != b"scanf_s":
            arguments = arguments[1:]  # a stream or a string comes before the format
        sizes = (
            _sizes(arguments[0].text or b"", [node.end_byte for node in arguments[1:]]) if arguments else []
        )
        changes += [(span, b"\n" * text.count(b"\n", *span)) for span in sizes]
    return edited(text, changes)


def _sizes(format: bytes, ends: list[int]) -> list[Span]:
    """Returns the place of each size with its comma. `ends` has the end of each argument after the format."""
    found, index = [], 0
    for skipped, kind in _CONVERSION.findall(format):
        if kind and not skipped:
            has_size = kind[:1] in b"sc["
            if has_size and index + 1 < len(ends):
                found.append((ends[index], ends[index + 1]))
            index += 1 + has_size
    return found if index == len(ends) else []
