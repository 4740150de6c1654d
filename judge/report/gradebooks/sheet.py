"""Writes CSV that a spreadsheet reads correctly."""

import csv
import io
from collections.abc import Iterable

from judge.report.text import printable


def sheet(rows: Iterable[Iterable[str]]) -> bytes:
    """Encodes rows as CSV, with the byte-order mark that Excel needs to read UTF-8."""
    written = io.StringIO()
    csv.writer(written).writerows(rows)
    return written.getvalue().encode("utf-8-sig")


def text(cell: str) -> str:
    """Puts an apostrophe before text that a spreadsheet would take for a formula."""
    cell = printable(cell)
    return f"'{cell}" if cell != "-" and cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def number(value: float | None) -> str:
    return "" if value is None else f"{value:.4f}".rstrip("0").rstrip(".")
