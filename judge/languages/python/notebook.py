"""Turns a cell of a Jupyter notebook into plain Python."""

import re

_KEEPS_CELL = re.compile(r"%%(?:time|timeit|capture|prun|(?:write)?file .*\.py)\b")
_MAGIC = re.compile(r"^([ \t]*)(?:%time[ \t]+(.+)|[%!][%A-Za-z./].*|\??\??[\w.]+\?\??)$", re.MULTILINE)


def without_magics(cell: str) -> str:
    """Removes IPython's own commands, such as `%matplotlib inline` and `!pip install`."""
    if cell.lstrip().startswith("%%"):
        first, _, rest = cell.lstrip().partition("\n")
        return without_magics(rest) if _KEEPS_CELL.match(first) and not rest.lstrip().startswith("%%") else ""
    if not _MAGIC.search(cell):
        return cell
    from judge.languages.syntax import parse

    if not parse("python", cell.encode()).has_error:
        return cell  # the line is part of a string, or continues an expression
    return _MAGIC.sub(lambda line: line[1] + (line[2] or "pass"), cell)
