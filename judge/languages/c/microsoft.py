"""Rewrites what Visual Studio has and glibc does not, such as `scanf_s`, `__int64` and `%I64d`."""

import re

from judge.languages import syntax
from judge.languages.outline import Span, edited, outline_of

_STANDARD_NAMES = {b"__int64": b"long long", b"_TCHAR": b"char", b"_tmain": b"main"}
_CONVERSION = re.compile(rb"%%|%(\*?)\d*[hlLjzt]*(\[\^?.[^]]*]|\w)")


def with_standard_calls(language: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """Returns the files with the standard names, except where they define Microsoft's themselves."""
    own: set[bytes] = set()
    for outline in (outline_of(language, text) for text in files.values()):
        own.update(found.name.encode() for found in outline.definitions if found.name != "_tmain")
        own.update(re.findall(rb"#[ \t]*define[ \t]+(\w+)\(", outline.code))
        own.update(re.findall(rb"(?:#[ \t]*define|using)\s+(_\w+)", outline.code))
        own.update(re.findall(rb"typedef[\w\s:,]+\b(_\w+)\s*[,;]", outline.code))
    if b"main" in own:  # `_tmain` is then a function like any other
        own.add(b"_tmain")
    return {path: _rewritten(language, text, own) for path, text in files.items()}


def _rewritten(language: str, text: bytes, own: set[bytes]) -> bytes:
    """Returns the text with the standard names, and without the size that follows each buffer."""
    text = re.sub(rb"(%[-+*\d]*)I64(?=[diouxX])", rb"\1ll", text)
    pattern = rb"\b(?:([fs]?scanf|f?printf)_s|%s)\b" % b"|".join(_STANDARD_NAMES)
    names = re.finditer(pattern, outline_of(language, text).code)
    changes = [(name.span(), name[1] or _STANDARD_NAMES[name[0]]) for name in names if name[0] not in own]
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
