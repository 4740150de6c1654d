import pytest

from judge.domains.routes.rules import Rules, Wording

MARKED = {"start": "marker", "goal": "marker"}
VARIANTS = {
    "corners": Rules(may_be_wall=("start", "goal")),
    "yes-no": Rules(**MARKED, answer="yes-no"),
    "matrix": Rules(square=True, may_be_wall=("start", "goal"), answer="matrix", wording=Wording("Y", "N")),
    "route": Rules(form="wall-list", start="coordinates", goal="coordinates", answer="route"),
    "letters": Rules(**MARKED, answer="letters", wording=Wording("YES", "NO")),
    "visits": Rules(**MARKED, answer="visit-order"),
    "count": Rules(answer="count"),
    "diagonal-cells": Rules(moves=8, count="cells", always_solvable=True, rows=(2, 100)),
    "knight": Rules(**MARKED, moves="knight"),
    "many": Rules(start="markers", goal="markers"),
    "border": Rules(start="coordinates", goal="border"),
    "checkpoints": Rules(**MARKED, checkpoints=4),
    "keys": Rules(**MARKED, keys=2),
    "breaks": Rules(breaks=3, may_be_wall=("goal",)),
    "terrain": Rules(costs={"~": 3, "^": 9}),
}


@pytest.fixture(params=VARIANTS)
def rules(request):
    return VARIANTS[request.param]


@pytest.fixture
def variants():
    return VARIANTS
