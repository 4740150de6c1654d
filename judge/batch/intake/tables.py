"""Reads a roster file as rows of text: CSV with any usual delimiter, or an Excel workbook."""

import codecs
import csv
import io
import warnings
from pathlib import Path
from typing import Any

from judge.core.archives import MIB, Allowance, archive_members
from judge.core.text import decode
from judge.errors import UsageError

MAX_ROSTER_MIB = 64
_MAX_COLUMNS = 2000  # of a workbook
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"  # also starts a workbook that is locked with a password

Table = list[list[str]]


def read_tables(path: Path, encoding: str | None) -> list[Table]:
    """Returns the tables that the file may hold: one for each sheet or delimiter, without empty rows."""
    if not path.is_file():
        raise UsageError(f"The roster {path} is not a file.")
    if path.stat().st_size > MAX_ROSTER_MIB * MIB:
        raise UsageError(f"The roster {path} is larger than the limit of {MAX_ROSTER_MIB} MiB.")
    data = path.read_bytes()
    if data.startswith((b"PK\3\4", _OLD_EXCEL)):
        tables = _sheets(data, path)
    else:
        text = _decoded(data, encoding, path)
        try:
            tables = [
                list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True))
                for delimiter in ",;\t|"
            ]
        except csv.Error as error:
            raise UsageError(f"The roster {path} cannot be read as CSV: {error}.") from None
    return [[row for row in table if any(map(str.isalnum, "".join(row)))] for table in tables]


def check_encoding(encoding: str | None) -> None:
    try:
        "a".encode(encoding or "utf-8")
    except (LookupError, ValueError):
        hint = "Usual ones are cp1252, cp850, cp932, cp949, gbk and big5."
        raise UsageError(f"There is no encoding called {encoding!r}.", hint) from None


def _decoded(data: bytes, encoding: str | None, path: Path) -> str:
    """Decodes as Unicode, or else with `encoding`. Names are too short to guess a code page from."""
    check_encoding(encoding)
    unicode = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    for codec in filter(None, (unicode, encoding)):
        try:
            if "\0" not in data.decode(codec):
                return decode(data, codec)
        except UnicodeError:
            continue
    likely = "utf-16-le" if b"\0" in data else "cp1252"
    tried = f"UTF-8 or {encoding}" if encoding else "UTF-8"
    raise UsageError(
        f"The roster {path} is not {tried} text, so its names cannot be read.",
        f'Save it as "CSV UTF-8" or .xlsx, or name its encoding, as in --encoding {likely}.',
    )


def _sheets(data: bytes, path: Path) -> list[Table]:
    import openpyxl

    try:
        members = archive_members(io.BytesIO(data), Allowance(max_entries=10_000, max_unpacked_mib=1))
        if sum(member.size for member in members) > MAX_ROSTER_MIB * MIB:
            raise UsageError(f"The roster {path} unpacks to more than the limit of {MAX_ROSTER_MIB} MiB.")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not used
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [_rows(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]
    except UsageError:
        raise
    except Exception:  # openpyxl has no error type of its own for a damaged file
        hint = 'Save it as .xlsx without a password, or as "CSV UTF-8".'
        raise UsageError(f"The roster {path} is not an .xlsx workbook that can be read.", hint) from None


def _rows(sheet: Any) -> Table:
    sheet.reset_dimensions()  # some programs state a wrong size, which would cut off rows
    rows = [[_text(cell) for cell in row[:_MAX_COLUMNS]] for row in sheet.iter_rows() if row]
    width = max((at for row in rows for at, cell in enumerate(row, 1) if cell), default=0)
    return [row[:width] + [""] * (width - len(row)) for row in rows if any(row)]


def _text(cell: Any) -> str:
    """Returns a cell as Excel shows it, as far as ids need: 7 in the format 000 is 007."""
    value = cell.value
    if isinstance(value, int | float) and value == int(value):
        only_zeros = set(cell.number_format or "") == {"0"}
        return str(int(value)).zfill(len(cell.number_format) if only_zeros else 0)
    return "" if value is None else str(value)
