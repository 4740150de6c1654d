"""Names the trend in a series of times, but only where the times show it clearly."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import linear_regression

from judge.grading.explanation import GrowthPoint, Trend

# Time is taken as cells to some power. Between these bands, no name is given.
_BANDS: dict[Trend, tuple[float, float]] = {"linear": (0.75, 1.3), "roughly quadratic": (1.7, 2.4)}
_BEYOND_CUBIC = 3.3  # no polynomial search that people write is worse than cubic
_MIN_SPAN = 2.5  # between the fewest and the most cells that a power is fitted to


def start_ms(points: Sequence[GrowthPoint]) -> float:
    """Returns the time that the program spends whatever the input."""
    return min(point.cpu_ms for point in points)


def noise_ms(points: Sequence[GrowthPoint]) -> float:
    """Returns the least work that can be told from the variation in start-up time."""
    return 0.5 + 0.5 * start_ms(points)


def power(points: Sequence[GrowthPoint], lower: GrowthPoint, upper: GrowthPoint) -> float:
    """Returns the exponent of growth between two points. Noise can make it too low, never too high."""
    start, noise = start_ms(points), noise_ms(points)
    rise = max(upper.cpu_ms - start, noise) / max(lower.cpu_ms - start, noise)
    return math.log(rise) / math.log(upper.cells / lower.cells)


def trend_of(points: Sequence[GrowthPoint]) -> Trend | None:
    start, noise = start_ms(points), noise_ms(points)
    finished = [point for point in points if not point.timed_out]
    clear = [point for point in finished if point.cpu_ms - start >= 2 * noise]
    if not clear:
        return None

    if points[-1].timed_out and _is_steeper_than_any_power(points, finished, clear):
        return "exponential"

    slope = _fitted_power(clear, start)
    if slope is None or any(b.timed_out and power(points, a, b) > slope + 1 for a, b in pairwise(points)):
        return None
    return next((name for name, (least, most) in _BANDS.items() if least <= slope <= most), None)


def _fitted_power(clear: list[GrowthPoint], start: float) -> float | None:
    """Returns the exponent that fits these points, or None if they are too few or too scattered."""
    while len(clear) > 5 and clear[-1].cells >= _MIN_SPAN * clear[1].cells:
        clear = clear[1:]  # lower-order terms matter less as the input grows
    if len(clear) < 3 or clear[-1].cells < _MIN_SPAN * clear[0].cells:
        return None
    sizes = [math.log(point.cells) for point in clear]
    times = [math.log(point.cpu_ms - start) for point in clear]
    slope, intercept = linear_regression(sizes, times)
    fits = all(abs(time - slope * size - intercept) < 0.4 for size, time in zip(sizes, times, strict=True))
    return slope if fits else None


def _is_steeper_than_any_power(
    points: Sequence[GrowthPoint], finished: list[GrowthPoint], clear: list[GrowthPoint]
) -> bool:
    """Checks that the whole rise is steep. A sudden jump may be an endless loop, or noise."""
    start, noise = start_ms(points), noise_ms(points)
    top = finished[-1]
    foot = next((point for point in reversed(finished) if point not in clear), top)
    well_below = [it for it in finished if top.cpu_ms - start >= 4 * max(it.cpu_ms - start, noise)]
    steepest = max((power(points, lower, top) for lower in well_below), default=0)
    return steepest >= _BEYOND_CUBIC + 0.7 and foot is not top and power(points, foot, top) >= _BEYOND_CUBIC
