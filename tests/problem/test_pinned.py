"""The bundled tests are pinned. A change to them changes people's marks, so it belongs in the changelog."""

import hashlib

import pytest

from judge.problem.catalog import load_problem
from judge.problem.locate import BUNDLED_PROBLEMS, specs_in

QUICK = {"maze-escape", "keys-and-doors"}
PINNED = {  # the number of tests, and the digest of their names, inputs and answers
    "break-walls": (50, "797fe603041588e6"),
    "checkpoints": (43, "e90d5a4996bc3f94"),
    "count-shortest-paths": (44, "103105bb46b70482"),
    "dfs-visit-order": (40, "c451946999dc1f13"),
    "diagonal-moves": (52, "fcdaf9c070cc921d"),
    "grid-markers": (45, "0fd1faabc5590fb6"),
    "keys-and-doors": (46, "021c19190f33313b"),
    "knight-moves": (42, "ee7d7ac41254725a"),
    "many-starts": (42, "e964081a813fa452"),
    "maze-escape": (40, "fd80c8f4a0f4a899"),
    "maze-route": (45, "6ca6f4439dbd96f8"),
    "maze-shortest-path": (45, "04f4059fd5b918f4"),
    "rat-in-a-maze": (40, "520ce251854187ff"),
    "weighted-terrain": (45, "5c7407ca63e791b6"),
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
