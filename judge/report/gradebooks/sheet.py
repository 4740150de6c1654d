"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable

from judge.report.text import printable


def sheet(rows: Iterable[Iterable[str]]) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    written = io.StringIO()
    csv.writer(written).writerows(rows)
    return written.getvalue().encode("utf-8-sig")


def text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from taking the cell for a formula."""
    cell = printable(cell)
    return f"'{cell}" if cell != "-" and cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def number(value: float | None) -> str:
    return "" if value is None else f"{value:.4f}".rstrip("0").rstrip(".")
