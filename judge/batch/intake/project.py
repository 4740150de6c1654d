"""Which of one person's files make up their program. Where that is not clear, nothing is guessed."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from functools import cache

from msgspec import Struct

from judge.batch.intake.download import MIB, File
from judge.batch.intake.names import shared_start, squashed, stem
from judge.grading.submission import MAX_SOURCE_BYTES, Skipped
from judge.languages.catalog import language_of, languages
from judge.languages.source import Source

MAX_PROGRAM_FILES = 200
MAX_PROGRAM_BYTES = 8 * MIB

USUAL_NAMES = ("main", "solution")
_BUILD_FOLDER = re.compile(r"build|target|out|bin|obj|dist|env|debug|release|cmake-build-.*|cmakefiles", re.I)
_TEST = re.compile(
    r"(?i:tests?|test[_-].*|.*[_.-](?:tests?|spec)|conftest|setup|.*\.config)|.*Tests?|Package"
)
_MAIN = re.compile(
    rb"\b(?:int|void|fn|signed|auto|int32_t)\s+main\s*\(|^main\s*\([^()]*\)\s*\{|^@main\b", re.MULTILINE
)
_COMMENT = re.compile(rb"^[ \t]*(?://|#[ \t](?![ \t]*include)).*|/\*(?s:.*?)(?:\*/|\Z)", re.MULTILINE)
_IMPORT = re.compile(rb"(?:^[ \t]*(?:import|from|(?:pub )?mod|#[ \t]*include)|\brequire|\} from)\b(.*)", re.M)


class Piece(Struct, frozen=True, eq=False):
    """A file under the name that its owner gave it."""

    file: File
    inside: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.inside[-1]

    @property
    def language(self) -> str | None:
        language = language_of(self.name) if self.file.data is not None else None
        return language.id if language else None


class Program(Struct, frozen=True):
    source: Source
    pieces: list[Piece]  # the main one first


class Unclear(Exception):
    """Why no program could be made of the files."""


def source_bytes_wanted(filename: str) -> int:
    return MAX_SOURCE_BYTES if language_of(filename) or filename.lower().endswith(_companions()) else 0


@cache
def _companions() -> tuple[str, ...]:
    return tuple(extension for language in languages().values() for extension in language.companions)


def find_program(pieces: Sequence[Piece], problem: str = "", shared: Sequence[Piece] = ()) -> Program:
    """The main file is one of `pieces`. Its helpers may also be among `shared`."""
    if any(piece.language and not _is_built(piece) for piece in pieces):
        pieces = [piece for piece in pieces if not _is_built(piece)]
    if refused := [piece for piece in pieces if piece.file.refusal]:
        raise Unclear(_listed([f"{piece.file.path} {piece.file.refusal}" for piece in refused], "; ") + ".")
    # The same file often comes twice: loose, and in an archive.
    code = _distinct((p for p in (*pieces, *shared) if p.file.data), lambda p: (p.name, p.file.data))
    own = set(pieces)
    if not any(piece.language and piece in own and (piece.file.data or b"").strip() for piece in code):
        found = [f"{piece.file.path} {why_unused(piece)}" for piece in pieces if not piece.file.junk]
        raise Unclear(f"Nothing to grade: {_listed(found, '; ') or 'no source file was found'}.")
    if (
        len(code) > MAX_PROGRAM_FILES
        or sum(len(piece.file.data or b"") for piece in code) > MAX_PROGRAM_BYTES
    ):
        limit = f"{MAX_PROGRAM_FILES} source files or {MAX_PROGRAM_BYTES // MIB} MiB"
        raise Unclear(f"The submission is past the limit of {limit}.")
    chosen = code if len(code) == 1 else _main_and_helpers(code, own, problem)
    root = len(shared_start([piece.inside[:-1] for piece in chosen]))
    files = {"/".join(piece.inside[root:]): piece.file.data or b"" for piece in chosen}
    if len(files) < len(chosen):
        raise Unclear("Two different files of the program have the same name.")
    return Program(Source(chosen[0].language or "", files), chosen)


def _main_and_helpers(code: list[Piece], own: Collection[Piece], problem: str) -> list[Piece]:
    text = {piece: _without_comments(piece) for piece in code}
    if any(piece.language and piece in own and not _is_test(piece) for piece in code):
        mains = [piece for piece in code if _MAIN.search(text[piece])]
        if len(mains) == 1 and mains[0] in own and stem(mains[0].name).lower() == "test":
            raise Unclear(f"It is not clear whether {mains[0].name} is the program or a test of it.")
        code = [piece for piece in code if not _is_test(piece)]
    mentions = {piece: _mentions(text[piece]) for piece in code}
    sources = [piece for piece in code if piece.language and text[piece].strip()] or code
    with_main = {piece for piece in sources if _MAIN.search(text[piece]) or piece.name == "main.swift"}
    has_main = {piece.language for piece in with_main}

    def is_used(piece: Piece, users: Sequence[Piece]) -> bool:
        names = {stem(piece.name)}
        if stem(piece.name) in ("__init__", "mod", "index"):
            names = set(piece.inside[-2:-1])
        kin = (user for user in users if user is not piece and piece.language in (None, user.language))
        return any(names & mentions[user] for user in kin)

    # Where a language's files declare a `main`, only those can start. Else any can that no other imports.
    able = [
        piece
        for piece in sources
        if piece.language and (piece in with_main or piece.language not in has_main)
    ]
    starts = [piece for piece in able if piece in with_main or not is_used(piece, sources)]
    candidates = [piece for piece in able if piece in own] or [p for p in code if p.language and p in own]
    main = _pick([piece for piece in starts if piece in own] or candidates, candidates, problem)

    companions = languages()[main.language or ""].companions
    rest = [
        piece
        for piece in code
        if piece is not main and (piece.language == main.language or piece.name.lower().endswith(companions))
    ]
    folder = main.inside[:-1]
    # Whatever lies beside a `main` is compiled with it; a script takes only what is imported.
    apart = with_main if main in with_main else set(starts)
    chosen = [main, *(p for p in rest if p.inside[: len(folder)] == folder and p not in apart)]
    rest = [p for p in rest if p not in with_main or p.name[0].isupper()]  # Java classes may each have a main
    while more := [piece for piece in rest if piece not in chosen and is_used(piece, chosen)]:
        taken = {piece.name for piece in chosen}
        rest = [piece for piece in rest if piece not in more]
        chosen += [piece for piece in more if piece.name not in taken]
    return chosen


def _pick(starts: list[Piece], able: list[Piece], problem: str) -> Piece:
    starts = _distinct(starts, lambda piece: piece.file.data)
    for telling in [squashed(problem)] * bool(problem) + ["|".join(USUAL_NAMES)]:
        named = [piece for piece in starts if re.search(telling, squashed(stem(piece.name)))]
        if len(named) > 1:
            break  # main.py beside main_v2.py
        convincing = telling == squashed(problem) or len({piece.language for piece in starts}) == 1
        exact = named and convincing and re.fullmatch(telling, squashed(stem(named[0].name)))
        if exact and _is_uppermost(named[0], starts):
            return named[0]
    # A lone start that imports main.py may be a drawing or timing script around the real program.
    rivals = [p for p in able if p not in starts and squashed(stem(p.name)) in ("main", squashed(problem))]
    if len(starts) == 1 and not rivals:
        return starts[0]
    names = _listed(["/".join(piece.inside) for piece in starts + rivals], ", ")
    raise Unclear(f"It is not clear which file to grade: {names}.")


def _is_uppermost(main: Piece, starts: list[Piece]) -> bool:
    """A name in old/, or in one of several people's folders, says nothing of the files outside it."""
    folder = main.inside[: main.inside.index("src") if "src" in main.inside else -1]
    return all(piece.inside[: len(folder)] == folder for piece in starts)


def _distinct(pieces: Iterable[Piece], key: Callable[[Piece], Hashable]) -> list[Piece]:
    first: dict[Hashable, Piece] = {}
    for piece in pieces:
        first.setdefault(key(piece), piece)
    return list(first.values())


def linked(pieces: Sequence[Piece]) -> set[Piece]:
    """Those that use another of these files, or are used by one."""
    stems = {stem(piece.name) for piece in pieces}
    uses = {p: _mentions(_without_comments(p)) & stems - {stem(p.name)} for p in pieces}
    used = set().union(*uses.values())
    return {piece for piece in pieces if uses[piece] or stem(piece.name) in used}


def used_by(users: Sequence[Piece], others: Sequence[Piece]) -> list[Piece]:
    """Those of `others` that `users` import or name, and have no file of their own for."""
    wanted = set().union(*(_mentions(_without_comments(user)) for user in users)) if others else set()
    return [piece for piece in others if stem(piece.name) in wanted - {stem(user.name) for user in users}]


def _without_comments(piece: Piece) -> bytes:
    return _COMMENT.sub(b"", piece.file.data or b"")


def _mentions(text: bytes) -> set[str]:
    """What a file imports, and the capitalised words that may name another file's class."""
    imported = re.findall(rb"[\w\x80-\xff-]+", b" ".join(_IMPORT.findall(text)))
    return {word.decode(errors="replace") for word in {*imported, *re.findall(rb"\b[A-Z]\w+", text)}}


def is_aside(piece: Piece) -> bool:
    return _is_built(piece) or _is_test(piece)


def _is_built(piece: Piece) -> bool:
    return any(_BUILD_FOLDER.fullmatch(part) for part in piece.inside[:-1])


def _is_test(piece: Piece) -> bool:
    folders = piece.inside[:-1]
    return bool(_TEST.fullmatch(stem(piece.name))) or "test" in folders or "tests" in folders


def why_unused(piece: Piece) -> str:
    """Completes a sentence that starts with the file's name."""
    if reason := piece.file.refusal or piece.file.skip:
        return reason
    if not source_bytes_wanted(piece.name):
        return "is not source code in a supported language"
    if not (piece.file.data or b"").strip():
        return "is empty"
    return "is build output" if _is_built(piece) else "is not part of a graded program"


def skipped(file: File, reason: str) -> Skipped:
    return Skipped(file.path, f"It {reason}.")


def _listed(items: list[str], separator: str, most: int = 5) -> str:
    return separator.join(items[:most] + [f"and {len(items) - most} more"] * (len(items) > most))
