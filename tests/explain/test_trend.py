import random

import pytest

from judge.explain.trend import trend_of
from judge.grading.explanation import GrowthPoint

SIDES = [
    3,
    5,
    6,
    7,
    8,
    9,
    10,
    11,
    13,
    15,
    19,
    23,
    27,
    31,
    37,
    45,
    53,
    63,
    75,
    87,
    105,
    125,
    147,
    175,
    209,
    249,
]


def timings(work_ms, start_ms=1, scatter=0.1, seed=0):
    rng, points = random.Random(seed), []
    for cells in (side * side for side in SIDES):
        cpu_ms = (start_ms + work_ms(cells)) * rng.uniform(1, 1 + scatter)
        points.append(GrowthPoint(cells, min(cpu_ms, start_ms + 100), cpu_ms > start_ms + 100))
        if points[-1].timed_out:
            break
    return points


SHAPES = [
    (lambda cells: cells / 1000, "linear"),
    (lambda cells: cells**2 / 40_000, "roughly quadratic"),
    (lambda cells: 4 ** (cells**0.5) / 25_000, "exponential"),
    (lambda cells: cells**1.5 / 10_000, None),
    (lambda cells: cells**3 / 1e6, None),
    (lambda cells: 0, None),
    (lambda cells: 1e9 * (cells > 90), None),
    (lambda cells: cells / 100 + 1e9 * (cells > 900), None),
]


@pytest.mark.parametrize(("work_ms", "trend"), SHAPES)
def test_a_trend_is_named_where_the_times_show_it(work_ms, trend):
    assert trend_of(timings(work_ms)) == trend


@pytest.mark.parametrize(("work_ms", "trend"), SHAPES[:3] + SHAPES[5:7])
@pytest.mark.parametrize("start_ms", [1, 10, 45])
def test_noise_may_hide_a_trend_but_never_makes_another(work_ms, trend, start_ms):
    assert {trend_of(timings(work_ms, start_ms, 0.3, seed)) for seed in range(50)} <= {trend, None}
