"""Finds the class to start among the compiled class files."""

import struct
from collections.abc import Iterator
from pathlib import Path

# Bytes that follow a constant's tag, by tag (JVM specification, 4.4).
_CONSTANT_BYTES = {3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2}
_PUBLIC_STATIC, _PRIVATE = 0x9, 0x2
_JAVA_25 = 69  # the version of class file from which `main` need not be public or static, or take arguments


def main_class(folder: Path, first_file: str) -> str | None:
    """Returns a class with a `main`. It prefers the first file's namesake, `Main`, or one that reads."""
    stem = Path(first_file).stem

    def preference(found: tuple[str, set[bytes]]) -> tuple[bool, bool, bool, bool, str]:
        name, texts = found
        simple = name.rpartition(".")[2]
        reads = {b"java/lang/System", b"in"} <= texts
        return f"{stem}.java".encode() not in texts, simple != stem, simple != "Main", not reads, name

    runnable = []
    for path in folder.rglob("*.class"):
        version, texts, methods = _read_class(path.read_bytes())
        if any(_is_main(version, *method) for method in methods):
            runnable.append((".".join(path.relative_to(folder).with_suffix("").parts), texts))
    return min(runnable, key=preference)[0] if runnable else None


def _is_main(version: int, flags: int, name: bytes, kind: bytes) -> bool:
    if name != b"main" or flags & _PRIVATE:
        return False
    if kind == b"([Ljava/lang/String;)V":
        return version >= _JAVA_25 or flags & _PUBLIC_STATIC == _PUBLIC_STATIC
    return version >= _JAVA_25 and kind == b"()V"


def _read_class(data: bytes) -> tuple[int, set[bytes], list[tuple[int, bytes, bytes]]]:
    """A class file's version, its text constants, and the flags, name and type of each method."""
    at = 6

    def take(layout: str) -> tuple[int, ...]:
        nonlocal at
        at += struct.calcsize(">" + layout)
        return struct.unpack_from(">" + layout, data, at - struct.calcsize(">" + layout))

    def members() -> Iterator[tuple[int, bytes, bytes]]:
        for _ in range(*take("H")):
            flags, name, kind, attributes = take("4H")
            for _ in range(attributes):
                take(f"{take('HI')[1]}x")
            yield flags, texts[name], texts[kind]

    texts, index, (version, count) = {}, 1, take("2H")
    while index < count:
        (tag,) = take("B")
        size = take("H")[0] if tag == 1 else _CONSTANT_BYTES.get(tag, 4)
        if tag == 1:
            texts[index] = data[at : at + size]
        at += size
        index += 2 if tag in (5, 6) else 1
    take(f"{take('6xH')[0]}H")  # flags, this class, its parent, its interfaces
    _fields, methods = list(members()), list(members())
    return version, set(texts.values()), methods
