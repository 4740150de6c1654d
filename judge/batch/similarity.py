"""Likely copies: pairs that share long runs of code which the rest of the batch does not have.

A name is read as the distance back to its last use. Renaming leaves that unchanged, while two programs that
merely have the same outline differ in it. Each step is linear in the size of the batch.
"""

import math
import re
import zlib
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain

from judge.grading.result import Copy
from judge.languages.catalog import languages
from judge.languages.source import Source

RUN_TOKENS = 8  # a run this long is one mark
NAME_REACH_TOKENS = (
    24  # a name last used longer ago counts as new, so that an edit disturbs only its surroundings
)
MIN_SIMILARITY = 0.6
MIN_SHARED_MARKS = 50  # less than this is a few lines, which two people may well write alike
MAX_BYTES = 100_000  # of one submission
MAX_BATCH_MARKS = 500_000  # past this, an even sample of the marks is compared
CLUES = 24  # a submission's rarest shared marks, which name the few that it is compared with

_KEYWORDS = frozenset(
    b"and as break case catch class continue def do elif else enum except false False finally fn for func "
    b"function guard if impl in lambda loop match new None not null or return struct switch throw true True "
    b"try while with yield".split()
)
# Words that come and go without changing the program.
_IGNORED = frozenset(b"const final let mut private public static std var".split())
_STRINGS = rb'''"""(?s:.*?)(?:"""|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){0,200}'|`[^`]*`?'''
_IMPORTS = (
    rb"(?:\#[ \t]*include|\bimport[ \t]|\bfrom[ \t]+[\w.]+[ \t]+import\b|\busing[ \t]|\buse[ \t])[^\n;]*"
)


def find_copies(problem_id: str, sources: Mapping[str, Source], common: Iterable[Source]) -> list[Copy]:
    """`common` is what anyone may have: stubs and the model solution. A ring of n gives n - 1 pairs."""
    if len(sources) < 2:
        return []
    # Those that are equal but for names and layout count once, or a ring would pass for what is common.
    rings: dict[bytes, list[str]] = {}
    for author in sorted(sources):
        rings.setdefault(_codes(sources[author]).tobytes(), []).append(author)
    authors = list(rings.values())
    programs = [memoryview(codes).cast("I") for codes in rings]
    stride = 1 + sum(map(len, programs)) // MAX_BATCH_MARKS
    telling = _telling_marks(programs, common, stride)
    enough = MIN_SHARED_MARKS / stride

    def copy(first: str, second: str, similarity: float, shared: set[int]) -> Copy:
        first, second = sorted((first, second))
        lines = _lines(sources[first], shared), _lines(sources[second], shared)
        return Copy(problem_id, (first, second), round(similarity, 2), lines)

    copies = []
    for ring, program, marks in zip(authors, programs, telling, strict=True):
        if len(ring) > 1 and len(marks) >= enough:
            everything = set(_marks(program))
            copies += [copy(ring[0], other, 1, everything) for other in ring[1:]]
    for similarity, a, b in _closest_pairs(telling, enough):
        shared = set(_marks(programs[a])).intersection(_marks(programs[b]))
        copies.append(copy(authors[a][0], authors[b][0], similarity, shared))
    return sorted(copies, key=lambda copy: (-copy.similarity, copy.authors))


def _telling_marks(
    programs: Sequence[Sequence[int]], common: Iterable[Source], stride: int
) -> list[set[int]]:
    """Each program's marks, without those that are given to all or that many have."""
    marks = [
        set(_marks(program)) if stride == 1 else {m for m in _marks(program) if not m % stride}
        for program in programs
    ]
    counts = Counter(chain.from_iterable(marks))
    many = min(4 + math.isqrt(len(programs)), max(3, len(programs) // 2))
    usual = {mark for mark, count in counts.items() if count > many}
    usual.update(*(_marks(_codes(source)) for source in common))
    return [own - usual for own in marks]


def _closest_pairs(marks: list[set[int]], enough: float) -> Iterator[tuple[float, int, int]]:
    """The fewest pairs that link each family of similar programs, closest first."""
    counts = Counter(chain.from_iterable(marks))
    shared = {mark for mark, count in counts.items() if count > 1}
    holders: dict[int, list[int]] = {mark: [] for mark in shared}
    overlaps = [own & shared for own in marks]
    for index, overlap in enumerate(overlaps):
        for mark in overlap:
            holders[mark].append(index)
    pairs = set()
    for index, overlap in enumerate(overlaps):
        if len(overlap) >= enough:
            clues = sorted(overlap, key=counts.__getitem__)[:CLUES]
            votes = Counter(chain.from_iterable(holders[mark] for mark in clues))
            del votes[index]
            for other, _ in votes.most_common(3):
                both = len(overlap & overlaps[other])
                # Of the smaller one, so that padding a copy with dead code does not hide it.
                similarity = both / min(len(marks[index]), len(marks[other]))
                if both >= enough and similarity >= MIN_SIMILARITY:
                    pairs.add((similarity, min(index, other), max(index, other)))
    family = list(range(len(marks)))

    def head(index: int) -> int:
        while family[index] != index:
            family[index] = family[family[index]]
            index = family[index]
        return index

    for similarity, a, b in sorted(pairs, reverse=True):
        if head(a) != head(b):
            family[head(a)] = head(b)
            yield similarity, a, b


@cache
def _lexer(language: str) -> re.Pattern[bytes]:
    """Group 1 is a token. Comments and imports match outside it; braces, commas and semicolons not at all."""
    hashes = languages()[language].comment == "#"
    comments = (
        rb"\#.*|'''(?s:.*?)(?:'''|\Z)|\"\"\"(?s:.*?)(?:\"\"\"|\Z)"
        if hashes
        else rb"//.*|/\*(?s:.*?)(?:\*/|\Z)"
    )
    token = rb"[\w$\x80-\xff]+|" + _STRINGS + rb"|[^\s{},;:\\]"
    return re.compile(rb"[\s{},;:\\]*+(?:" + _IMPORTS + b"|" + comments + b"|(" + token + rb")|\Z)")


@lru_cache(maxsize=1 << 14)
def _kind(token: bytes) -> int:
    """A token's code; 0 for a name, and -1 for what is passed over."""
    if not token or token in _IGNORED:
        return -1
    if token[0] in b"\"'`":
        token = b'"'
    elif token not in _KEYWORDS and (token[:1].isalpha() or token[0] in b"_$" or token[0] > 127):
        return 0
    return zlib.crc32(token) | 1 << 31


def _texts(source: Source) -> list[bytes]:
    texts = [data.removeprefix(b"\xef\xbb\xbf") for data in source.files.values()]
    return [text[: MAX_BYTES // len(texts)] for text in texts]


def _codes(source: Source) -> "array[int]":
    lexer = _lexer(source.language)
    return _encode(chain.from_iterable(map(lexer.findall, _texts(source))))


def _encode(tokens: Iterable[bytes]) -> "array[int]":
    codes = array("I")
    last_use: dict[bytes, int] = {}
    at = 0
    for token in tokens:
        code = _kind(token)
        if code < 0:
            continue
        if not code:
            distance = at - last_use.get(token, at)
            code = distance if distance <= NAME_REACH_TOKENS else 0
            last_use[token] = at
        codes.append(code)
        at += 1
    return codes


def _marks(codes: Sequence[int]) -> Iterator[int]:
    """One for each run of tokens. A tuple of integers has the same hash in every process."""
    listed = list(codes)
    return map(hash, zip(*(listed[start:] for start in range(RUN_TOKENS)), strict=False))


def _lines(source: Source, shared: set[int]) -> list[int]:
    marks, lines = _placed_marks(source.language, _texts(source)[0])
    found: set[int] = set()
    for at, mark in enumerate(marks):
        if mark in shared:
            found.update(lines[at : at + RUN_TOKENS])
    return sorted(found)


@lru_cache(maxsize=8)  # the first of a ring is in all of its pairs
def _placed_marks(language: str, text: bytes) -> tuple[list[int], list[int]]:
    """A file's marks, and the line of each of its tokens."""
    tokens, lines, line, position = [], [], 1, 0
    for match in _lexer(language).finditer(text):
        if _kind(match[1] or b"") >= 0:
            line += text.count(b"\n", position, match.start(1))
            position = match.start(1)
            tokens.append(match[1])
            lines.append(line)
    return list(_marks(_encode(tokens))), lines
