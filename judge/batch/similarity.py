"""Finds likely copies: programs that share many runs of tokens which the rest of the batch does not have.

A fingerprint is the hash of one run. Each step takes time in proportion to the size of the batch.
"""

import math
import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from msgspec import Struct

from judge.batch.code_tokens import CodeTokens, tokens_of
from judge.core.cache import code_digest, measured_once, prune
from judge.core.paths import cache_folder
from judge.grading.result import Copy, Entry, ModelCopy
from judge.languages.cleaning import clean_text
from judge.languages.functions.stubs import stub
from judge.languages.source import Source
from judge.problem.interface import Problem

RUN_TOKENS = 8
MIN_SIMILARITY = 0.6
MIN_SHARED = 50  # fewer fingerprints are a few lines, which two people may well write alike
MAX_BATCH_FINGERPRINTS = 500_000  # past this, an even sample of them is compared
MAX_CACHE_BYTES = 4 << 20
NEARLY_ALL = 0.8  # code that more of the batch has was handed out, even if nobody named it as the starter

# A variant of a program has this share of its fingerprints, and too few others to be a solution of its own.
VARIANT_SIMILARITY = 0.6
MAX_VARIANT_CHANGES = 100
MAX_SPLIT_RING = 15  # this many copies are found even if they are not all variants of one program

_CLUES = 24  # the fingerprints by which a program's likeliest matches are looked up
_CANDIDATES = 3  # the matches that it is then compared with


class Copies(Struct, frozen=True):
    pairs: list[Copy]  # a group of n gives n - 1 pairs
    of_model: list[ModelCopy]


def copies_in(problem: Problem, entries: Iterable[Entry], starter: Iterable[Source] = ()) -> Copies:
    """Finds the copies among one problem's entries. Our own stubs count as handed out, like `starter`."""
    sources = {each.person.author: each.source for each in entries if each.result.problem == problem.info.id}
    signatures = [None, problem.function.signature] if problem.function else [None]
    stubs = [
        Source(language, {"stub": stub(language, signature).encode()})
        for language in sorted({source.language for source in sources.values()})
        for signature in signatures
    ]
    return find_copies(problem.info.id, sources, [*stubs, *starter], problem.model)


def find_copies(
    problem_id: str, sources: Mapping[str, Source], starter: Iterable[Source], model: Source | None = None
) -> Copies:
    """Compares the sources, by author, with each other and with the model solution.

    `starter` is code that was handed out, which never counts. The result is cached for a regrade.
    """
    given = problem_id, dict(sorted(sources.items())), list(starter), model
    key = given, code_digest("batch/similarity.py", "batch/code_tokens.py", "languages")
    copies = measured_once("similarity", key, Copies, lambda: _compare(*given))
    prune(cache_folder() / "similarity", MAX_CACHE_BYTES, keep_seconds=3600)
    return copies


def _compare(
    problem_id: str, sources: dict[str, Source], starter: list[Source], model: Source | None
) -> Copies:
    tokens = {author: tokens_of(source) for author, source in sources.items()}
    authors = _equal_programs(tokens)
    programs = [tokens[first] for first, *_ in authors]
    programs += [tokens_of(model)] if model else []

    handed_out = set(chain.from_iterable(_fingerprints(tokens_of(source)) for source in starter))
    stride = 1 + sum(len(program.codes) for program in programs) // MAX_BATCH_FINGERPRINTS
    rare = _without_common([_sample(program, stride) - handed_out for program in programs], stride)

    def lines(author: str, other: CodeTokens) -> list[int]:
        return _lines(sources[author], tokens[author], set(_fingerprints(other)) - handed_out)

    def pair(a: str, b: str, similarity: float) -> Copy:
        a, b = sorted((a, b))
        return Copy(problem_id, (a, b), round(similarity, 2), (lines(a, tokens[b]), lines(b, tokens[a])))

    pairs, of_model = [], []
    for group, own in zip(authors, rare, strict=False):
        if _similarity(own, own, stride):
            pairs += [pair(group[0], other, 1) for other in group[1:]]
        if model and (similarity := round(_similarity(own, rare[-1], stride), 2)):
            of_model += [ModelCopy(problem_id, each, similarity, lines(each, programs[-1])) for each in group]
    links = _spanning_pairs(_similar_pairs(rare[: len(authors)], stride))
    pairs += [pair(authors[a][0], authors[b][0], similarity) for similarity, a, b in links]
    return Copies(sorted(pairs, key=lambda copy: (-copy.similarity, copy.authors)), of_model)


def _equal_programs(tokens: Mapping[str, CodeTokens]) -> list[list[str]]:
    """Groups the authors whose programs have exactly the same tokens."""
    authors: dict[bytes, list[str]] = {}
    for author, program in tokens.items():
        authors.setdefault(program.codes.tobytes(), []).append(author)
    return list(authors.values())


def _sample(tokens: CodeTokens, stride: int) -> set[int]:
    return {each for each in _fingerprints(tokens) if not each % stride}


def _fingerprints(tokens: CodeTokens) -> Iterator[int]:
    """Yields the hash of each run of tokens. A tuple of integers has the same hash in every process."""
    codes = tokens.codes.tolist()
    return map(hash, zip(*(codes[start:] for start in range(RUN_TOKENS)), strict=False))


def _similarity(a: set[int], b: set[int], stride: int) -> float:
    """Returns the shared part of the smaller program, so that dead code hides nothing; 0 if it is small."""
    shared, smaller = len(a & b), min(len(a), len(b))
    return shared / smaller if shared >= max(MIN_SHARED / stride, MIN_SIMILARITY * smaller) else 0


def _without_common(programs: list[set[int]], stride: int) -> list[set[int]]:
    """Removes what many different programs share.

    Variants count once, so that a large group of copies does not look like common code.
    """
    everywhere = _held_by_more_than(max(5, NEARLY_ALL * len(programs)), programs)
    programs = [program - everywhere for program in programs]
    families = _families(programs, stride)
    common = _held_by_more_than(min(4 + math.isqrt(len(families)), max(3, len(families) // 2)), families)
    # In a large class, textbook solutions form a few large families. What several of them share is common.
    widespread = _held_by_more_than(max(MAX_SPLIT_RING, math.isqrt(len(programs))), programs)
    common |= widespread & _held_by_more_than(1, families)
    return [program - common for program in programs]


def _held_by_more_than(limit: float, programs: Iterable[set[int]]) -> set[int]:
    return {each for each, count in Counter(chain.from_iterable(programs)).items() if count > limit}


def _families(programs: Sequence[set[int]], stride: int) -> list[set[int]]:
    """Returns the fingerprints of each family: a program and its variants.

    A program is compared only with the first of a family, so that small differences cannot add up.
    """
    firsts: list[set[int]] = []
    families: list[set[int]] = []
    holders: dict[int, list[int]] = {}
    for program in programs:
        clues = sorted(program)[:_CLUES]  # similar sets have mostly the same smallest hashes
        candidates = _likeliest(holders.get(clue, [])[-_CLUES:] for clue in clues)
        family = next((n for n in candidates if _is_variant(program, firsts[n], stride)), None)
        if family is None:
            for clue in clues:
                holders.setdefault(clue, []).append(len(firsts))
            firsts.append(program)
            families.append(set(program))
        else:
            families[family] |= program
    return families


def _is_variant(a: set[int], b: set[int], stride: int) -> bool:
    shared, smaller = len(a & b), min(len(a), len(b))
    enough = max(MIN_SHARED / stride, VARIANT_SIMILARITY * smaller, smaller - MAX_VARIANT_CHANGES / stride)
    return shared >= enough


def _likeliest(votes: Iterable[Iterable[int]], count: int = _CANDIDATES) -> list[int]:
    return [index for index, _ in Counter(chain.from_iterable(votes)).most_common(count)]


def _similar_pairs(programs: list[set[int]], stride: int) -> Iterator[tuple[float, int, int]]:
    """Yields a similarity and two indices. Each program is compared with the likeliest ones before it."""
    holders: dict[int, list[int]] = {}
    for index, program in enumerate(programs):
        known = sorted(filter(holders.get, program))
        clues = known[:: 1 + len(known) // (2 * _CLUES)]
        for other in _likeliest((holders[clue][-_CLUES:] for clue in clues), 2 * _CANDIDATES):
            if similarity := _similarity(program, programs[other], stride):
                yield similarity, other, index
        for fingerprint in program:
            holders.setdefault(fingerprint, []).append(index)


def _spanning_pairs(pairs: Iterable[tuple[float, int, int]]) -> Iterator[tuple[float, int, int]]:
    """Yields the fewest pairs that link each group, closest first (Kruskal's algorithm)."""
    parents: dict[int, int] = {}

    def root(index: int) -> int:
        while (parent := parents.get(index, index)) != index:
            parents[index] = parents.get(parent, parent)
            index = parent
        return index

    for similarity, a, b in sorted(pairs, reverse=True):
        if root(a) != root(b):
            parents[root(a)] = root(b)
            yield similarity, a, b


def _lines(source: Source, tokens: CodeTokens, shared: set[int]) -> list[int]:
    """Returns the lines of the main file that hold a shared run."""
    offsets: set[int] = set()
    for position, fingerprint in enumerate(_fingerprints(tokens)):
        if fingerprint in shared:
            offsets.update(tokens.offsets[position : position + RUN_TOKENS])
    ends = [
        match.end() for match in re.finditer(b"\n", clean_text(source.language, source.files[source.main]))
    ]
    return sorted({1 + bisect(ends, offset) for offset in offsets})
