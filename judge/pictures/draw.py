"""Draws any picture, as terminal text and as inline SVG."""

from judge.pictures import figure_svg, figure_text, maze
from judge.pictures.picture import Picture


def text(picture: Picture) -> str:
    """Draws the picture with its legend, at most 76 columns wide."""
    return figure_text.text(picture.figures) if picture.figures else maze.text(picture)


def svg(picture: Picture) -> str:
    """Draws the picture as markup that is safe to put in a page."""
    return figure_svg.svg(picture.figures) if picture.figures else maze.svg(picture)


def legend(picture: Picture) -> str:
    """Returns one line of plain text to go under the SVG."""
    return figure_svg.legend(picture.figures) if picture.figures else maze.legend(picture)
