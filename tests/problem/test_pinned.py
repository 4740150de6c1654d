"""The bundled tests are pinned. A change to them changes people's marks, so it belongs in the changelog."""

import hashlib

import pytest

from judge.problem.catalog import load_problem
from judge.problem.locate import BUNDLED_PROBLEMS, specs_in

QUICK = {"maze-escape", "keys-and-doors"}
PINNED = {  # the number of tests, and the digest of their names, inputs and answers
    "break-walls": (275, "12568eff885e9f14"),
    "checkpoints": (272, "1eed9cdaf456ebb0"),
    "count-shortest-paths": (273, "c66d846fb27dbd14"),
    "dfs-visit-order": (267, "18a15bb2f8f65558"),
    "diagonal-moves": (276, "caa06d63cd2a5d21"),
    "grid-markers": (269, "05362e87b1fc5d2d"),
    "keys-and-doors": (271, "f1064ef74733d1bf"),
    "knight-moves": (269, "5be7dbb16b53f830"),
    "many-starts": (269, "502aaf60134fafbd"),
    "maze-escape": (267, "adecfebbeaefec67"),
    "maze-route": (271, "2f97f7b57a5ca621"),
    "maze-shortest-path": (271, "4f7b36d045eecdd4"),
    "rat-in-a-maze": (267, "49109446d96904cb"),
    "weighted-terrain": (267, "1f3eb03c33a5abf6"),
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
