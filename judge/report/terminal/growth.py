"""A growth plot in characters."""

from itertools import pairwise

from rich.console import Group
from rich.text import Text

from judge.grading.explanation import Growth
from judge.report.plot import Dot, growth_sentence, plot_of
from judge.report.terminal.parts import Indented, paragraph

COLUMNS = 56
ROWS_A_DECADE = 2
MARGIN = 7


def growth_view(growth: Growth) -> Group:
    plot = plot_of(growth)
    height = ROWS_A_DECADE * max(len(plot.y_ticks) - 1, 1) * (2 if len(plot.y_ticks) < 4 else 1)
    canvas = [[(" ", "")] * (COLUMNS + 1) for _ in range(height + 1)]

    def draw(dots: list[Dot], mark: str, style: str) -> None:
        for a, b in pairwise(dots):
            for column in range(round(a.x * COLUMNS) + 1, round(b.x * COLUMNS)):
                row = canvas[round((a.y + (b.y - a.y) * (column / COLUMNS - a.x) / (b.x - a.x)) * height)]
                if row[column][0] == " ":
                    row[column] = ("·", style)
        for dot in dots:
            canvas[round(dot.y * height)][round(dot.x * COLUMNS)] = (
                "×" if dot.point.timed_out else mark,
                style,
            )

    draw(plot.model, "o", "cyan")
    draw(plot.submitted, "●", "yellow")

    labels = {round(place * height): label for place, label in plot.y_ticks}
    lines = [
        Text.assemble(
            (f"{labels.get(row, ''):>{MARGIN}} {'┤' if row in labels else '│'}", "dim"), *canvas[row]
        )
        for row in reversed(range(height + 1))
    ]
    ticks = {round(place * COLUMNS): label for place, label in plot.x_ticks}
    axis = "".join("┬" if column in ticks else "─" for column in range(COLUMNS + 1))
    scale = ""
    for column, label in ticks.items():
        scale = scale.ljust(MARGIN + 2 + column - len(label) // 2) + label
    key = Text.assemble(" " * (MARGIN + 2), ("● yours", "yellow"))
    if plot.model:
        key.append("   o model solution", "cyan")
    if any(dot.point.timed_out for dot in plot.submitted):
        key.append("   × stopped early", "yellow")
    lines += [Text(f"{'':{MARGIN}} └{axis}", "dim"), Text(f"{scale} {growth.unit}", "dim"), key]
    drawing = Text("\n", no_wrap=True, overflow="crop").join(lines)
    return Group(paragraph(growth_sentence(growth)), Text(), Indented(drawing))
