"""The bundled tests are pinned. A change to them changes people's marks, so it belongs in the changelog."""

import hashlib

import pytest

from judge.problem.catalog import load_problem
from judge.problem.locate import BUNDLED_PROBLEMS, specs_in

QUICK = {"maze-escape", "keys-and-doors"}
PINNED = {  # the number of tests, and the digest of their names, inputs and answers
    "all-rat-paths": (230, "b441027b01cdbb7b"),
    "break-walls": (276, "448ce7f1fedbe020"),
    "checkpoints": (285, "a034377452801394"),
    "coin-change": (144, "a820db61fbe7c4e9"),
    "count-shortest-paths": (275, "76efa17d6bdc5ea9"),
    "course-schedule": (224, "f94b5c5336f108fa"),
    "dfs-visit-order": (278, "818e5177413fe610"),
    "diagonal-moves": (277, "5e7d4a07450d884b"),
    "edit-distance": (171, "a74245d398a68575"),
    "escape-the-fire": (262, "beeeb7fda9a834df"),
    "flood-fill": (263, "23c5064f5a679586"),
    "grid-markers": (281, "149ad0517a3504da"),
    "group-anagrams": (188, "fff78fb403994247"),
    "keys-and-doors": (283, "3e2db8e18790b415"),
    "knight-moves": (280, "aeb2a2f9968a89b3"),
    "kth-largest": (227, "de37ede3d327acf4"),
    "largest-island": (229, "88a224636e27b242"),
    "level-order": (227, "a8f8747252134d95"),
    "longest-increasing-path": (237, "dac475d7f0179049"),
    "longest-increasing-subsequence": (201, "f503d1aadadde320"),
    "longest-unique-substring": (230, "ff66be36078cd9fa"),
    "lru-cache": (151, "3a81e20a52bdd4de"),
    "many-starts": (280, "24a27bcf225cbecb"),
    "max-subarray": (230, "cd7516156bde76d2"),
    "maze-escape": (278, "4b0cdacd82b768f0"),
    "maze-route": (283, "fc88f76d8569e487"),
    "maze-shortest-path": (272, "74b70cc134aee7cf"),
    "merge-intervals": (169, "3406dc0868410b5a"),
    "merge-two-lists": (108, "fd1915b421ae33ed"),
    "min-stack": (196, "f4cf63b7bb01debc"),
    "minimum-effort": (242, "ddeb1f4056440249"),
    "minimum-path-sum": (237, "5b0ec1b8cdbb0bb8"),
    "most-water": (231, "619f2e819fbda3df"),
    "nearest-zero": (229, "a01ba23a83883462"),
    "network-delay": (208, "61578ec4a350f54e"),
    "number-of-islands": (230, "5aac52cefccba0a5"),
    "paths-round-obstacles": (229, "63444f0fdd007083"),
    "prefix-tree": (193, "067241152381fdf4"),
    "product-except-self": (125, "6bf373315bd181a8"),
    "rat-in-a-maze": (267, "c51b10331ff3fb00"),
    "reverse-list": (62, "2fd5a230ce0c9a4e"),
    "reverse-words": (231, "b7833658ad0b1468"),
    "rolling-ball": (245, "4e5b049e6c8049ba"),
    "rotate-image": (231, "8075e7b93b027339"),
    "rotting-oranges": (239, "c59c9a6e41cb0216"),
    "search-rotated": (232, "3ff43ca09beae1cf"),
    "spiral-order": (242, "b7d0b344cd3d3520"),
    "subsets": (49, "7bb48b91bf1f8170"),
    "surrounded-regions": (259, "e793bbfedbaa1d1b"),
    "three-sum": (192, "84ff7d35d4239715"),
    "trapped-rain": (230, "819b43f8a0651683"),
    "tree-depth": (227, "78696c937295e7bd"),
    "two-oceans": (257, "dd6b197c85a9d0db"),
    "two-sum": (84, "9c41977b42bc6169"),
    "unique-paths": (81, "de232b58081d63b8"),
    "valid-brackets": (227, "8123c4cc95aec97e"),
    "valid-search-tree": (209, "173ccd91e60113ee"),
    "warmer-days": (226, "68ffe4949d4d354f"),
    "weighted-terrain": (278, "68bc9c3c9ad0981b"),
    "word-search": (305, "6c98812d5a22ff91"),
}


def test_every_bundled_problem_is_pinned():
    assert PINNED.keys() == specs_in([BUNDLED_PROBLEMS]).keys()


@pytest.mark.parametrize(
    "id", [id if id in QUICK else pytest.param(id, marks=pytest.mark.exhaustive) for id in PINNED]
)
def test_the_bundled_tests_are_unchanged(id, sandbox):
    tests = [test for group in load_problem(id, sandbox=sandbox).groups() for test in group.tests]
    digest = hashlib.sha256(b"".join(test.name.encode() + test.input() + test.answer() for test in tests))
    assert (len(tests), digest.hexdigest()[:16]) == PINNED[id]
