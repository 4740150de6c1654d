"""Draws any picture, as terminal text and as inline SVG."""

from judge.pictures import maze
from judge.pictures.picture import Picture


def text(picture: Picture) -> str:
    """Draws the picture with its legend, at most 76 columns wide."""
    return maze.text(picture)


def svg(picture: Picture) -> str:
    """Draws the picture as markup that is safe to put in a page."""
    return maze.svg(picture)


def legend(picture: Picture) -> str:
    """Returns one line of plain text to go under the SVG."""
    return maze.legend(picture)
