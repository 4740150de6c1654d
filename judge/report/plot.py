"""Lays a growth measurement out on logarithmic axes, for the terminal and for SVG alike."""

from math import ceil, floor, log10

from msgspec import Struct

from judge.grading.explanation import Growth, GrowthPoint

LEAST_MS = 0.1  # a clock may read zero, which has no logarithm


class Axis(Struct, frozen=True):
    """A logarithmic axis from one power of ten to another."""

    low: int
    high: int

    def place(self, value: float) -> float:
        """Returns a value's position on the axis, from 0 to 1."""
        return (log10(max(value, 10.0**self.low)) - self.low) / (self.high - self.low)

    @property
    def ticks(self) -> list[float]:
        return [10.0**power for power in range(self.low, self.high + 1)]


class Dot(Struct, frozen=True):
    x: float  # from 0 at the left to 1
    y: float  # from 0 at the bottom to 1
    point: GrowthPoint


class Plot(Struct, frozen=True):
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    submitted: list[Dot]
    model: list[Dot]


def plot_of(growth: Growth) -> Plot:
    points = growth.submitted + growth.model
    x = _axis([max(point.cells, 1) for point in points])
    y = _axis([max(point.cpu_ms, LEAST_MS) for point in points])

    def dots(series: list[GrowthPoint]) -> list[Dot]:
        return [Dot(x.place(point.cells), y.place(point.cpu_ms), point) for point in series]

    return Plot(
        [(x.place(cells), _count_label(cells)) for cells in x.ticks],
        [(y.place(ms), f"{ms:g} ms" if ms < 1000 else f"{ms / 1000:g} s") for ms in y.ticks],
        dots(growth.submitted),
        dots(growth.model),
    )


def growth_sentence(growth: Growth) -> str:
    """Describes the growth in words. It names a trend only if one was measured."""
    said = {
        "linear": "Time grows linearly with the number of",
        "roughly quadratic": "Time grows roughly quadratically with the number of",
        "exponential": "Time grows exponentially with the number of",
        None: "Time against the number of",
    }[growth.trend]
    stopped = next((point for point in growth.submitted if point.timed_out), None)
    ending = (
        f" The timing was stopped at {stopped.cells:,} {growth.unit}, to keep it short." if stopped else ""
    )
    return f"{said} {growth.unit}, on {growth.shape}.{ending}"


def _axis(values: list[float]) -> Axis:
    low = floor(log10(min(values, default=1)))
    return Axis(low, max(ceil(log10(max(values, default=1))), low + 1))


def _count_label(count: float) -> str:
    if count >= 1e6:
        return f"{count / 1e6:g}M"
    return f"{count / 1e3:g}k" if count >= 1e3 else f"{count:g}"
