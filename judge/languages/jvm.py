"""What Java needs beyond commands: files named after their classes, and finding `main`."""

import re
import struct
from collections.abc import Iterator
from pathlib import Path

_NOT_CODE = re.compile(
    r'//[^\n]*|/\*.*?(?:\*/|\Z)|""".*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*"?|\'(?:\\.|[^\'\\\n])*\'?', re.S
)
_LANDMARK = re.compile(r"[{};]|\bpublic\b|(?<!\.)\b(?:class|interface|enum|record)\s+([\w$]{1,200})")
# Bytes that follow a constant's tag, by tag (JVM specification, 4.4).
_CONSTANT_BYTES = {3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2}
_PUBLIC_STATIC = 0x9


def public_class(text: str) -> str | None:
    depth, public = 0, False
    for landmark in _LANDMARK.finditer(_NOT_CODE.sub(" ", text)):
        if landmark[0] in "{};":
            depth += {"{": 1, "}": -1, ";": 0}[landmark[0]]
            public = False
        elif landmark[0] == "public":
            public = depth == 0
        elif public:
            return landmark[1]
    return None


def main_class(folder: Path, first_file: str) -> str | None:
    """Of the classes with a `main`: the first file's, and of those its namesake or `Main`."""
    stem = Path(first_file).stem

    def preference(found: tuple[str, set[bytes]]) -> tuple[bool, bool, bool, str]:
        name, texts = found
        simple = name.rpartition(".")[2]
        return f"{stem}.java".encode() not in texts, simple != stem, simple != "Main", name

    runnable = []
    for path in folder.rglob("*.class"):
        texts, methods = _read_class(path.read_bytes())
        if (b"main", b"([Ljava/lang/String;)V") in methods:
            runnable.append((".".join(path.relative_to(folder).with_suffix("").parts), texts))
    return min(runnable, key=preference)[0] if runnable else None


def _read_class(data: bytes) -> tuple[set[bytes], list[tuple[bytes, bytes]]]:
    """A class file's text constants, and the name and type of each public static method."""
    at = 8

    def take(layout: str) -> tuple[int, ...]:
        nonlocal at
        at += struct.calcsize(">" + layout)
        return struct.unpack_from(">" + layout, data, at - struct.calcsize(">" + layout))

    def members() -> Iterator[tuple[bytes, bytes]]:
        for _ in range(*take("H")):
            flags, name, kind, attributes = take("4H")
            for _ in range(attributes):
                take(f"{take('HI')[1]}x")
            if flags & _PUBLIC_STATIC == _PUBLIC_STATIC:
                yield texts[name], texts[kind]

    texts, index, (count,) = {}, 1, take("H")
    while index < count:
        (tag,) = take("B")
        size = take("H")[0] if tag == 1 else _CONSTANT_BYTES.get(tag, 4)
        if tag == 1:
            texts[index] = data[at : at + size]
        at += size
        index += 2 if tag in (5, 6) else 1
    take(f"{take('6xH')[0]}H")  # flags, this class, its parent, its interfaces
    _fields, methods = list(members()), list(members())
    return set(texts.values()), methods
