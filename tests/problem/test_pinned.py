"""The bundled tests are pinned. A change to them changes people's marks, so it belongs in the changelog."""

import hashlib

import pytest

from judge.problem.catalog import load_problem
from judge.problem.locate import BUNDLED_PROBLEMS, specs_in

QUICK = {"maze-escape", "keys-and-doors"}
PINNED = {  # the number of tests, and the digest of their names, inputs and answers
    "break-walls": (50, "c44539681ed3cb93"),
    "checkpoints": (45, "9b1e0993cffd3b5a"),
    "count-shortest-paths": (44, "103105bb46b70482"),
    "dfs-visit-order": (40, "c451946999dc1f13"),
    "diagonal-moves": (52, "fcdaf9c070cc921d"),
    "grid-markers": (45, "0fd1faabc5590fb6"),
    "keys-and-doors": (49, "f4ae4963d020d66c"),
    "knight-moves": (42, "ee7d7ac41254725a"),
    "many-starts": (42, "e964081a813fa452"),
    "maze-escape": (40, "fd80c8f4a0f4a899"),
    "maze-route": (46, "7853e872cbe5b430"),
    "maze-shortest-path": (45, "04f4059fd5b918f4"),
    "rat-in-a-maze": (40, "520ce251854187ff"),
    "weighted-terrain": (47, "7f3b4bf7c207cd2e"),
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
