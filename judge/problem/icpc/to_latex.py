"""Writes a statement's Markdown as the LaTeX of a legacy package."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from judge.problem.icpc.latex_text import code, formula, text
from judge.problem.markdown import parser_for, picture_name, picture_note

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_INCLUDED_TYPES = (".png", ".jpg", ".jpeg")  # LaTeX cannot include the others
_LINE_CHARACTERS = 76  # what fits across a page
_MAX_LIST_DEPTH = 4  # LaTeX's own limit
_NESTING = ("bullet_list", "ordered_list")
_AROUND = {
    "paragraph": ("", "\n\n"),
    "heading": (r"\section*{", "}\n\n"),
    "strong": (r"\textbf{", "}"),
    "em": (r"\emph{", "}"),
    "s": (r"\sout{", "}"),
    "u": (r"\uline{", "}"),
    "sup": (r"\textsuperscript{", "}"),
    "sub": (r"\textsubscript{", "}"),
    "bullet_list": ("\\begin{itemize}\n", "\\end{itemize}\n\n"),
    "ordered_list": ("\\begin{enumerate}\n", "\\end{enumerate}\n\n"),
    "blockquote": ("\\begin{quote}\n", "\\end{quote}\n\n"),
    "softbreak": ("\n", ""),
    "hardbreak": ("\\mbox{}\\newline\n", ""),
    "hr": ("\\hrulefill\n\n", ""),
}


def statement_files(title: str, markdown: str, pictures: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns the files of problem_statement/: the LaTeX, and the pictures under names that it can use."""
    from markdown_it.tree import SyntaxTreeNode

    names = {name: f"picture{n}{PurePosixPath(name).suffix.lower()}" for n, name in enumerate(pictures, 1)}
    body = _latex(SyntaxTreeNode(parser_for(markdown).parse(markdown)).children, names)
    title = " ".join(title.split())
    latex = f"\\problemname{{{text(title)}}}\n%% plainproblemname: {title}\n\n{body}"
    return {"problem.en.tex": latex.encode()} | {names[name]: pictures[name] for name in pictures}


def _latex(nodes: Sequence[SyntaxTreeNode], pictures: Mapping[str, str]) -> str:
    return "".join(_node(node, pictures) for node in nodes)


def _node(node: SyntaxTreeNode, pictures: Mapping[str, str]) -> str:
    match node.type:
        case "text":
            return text(node.content)
        case "code_inline":
            return code(node.content)
        case "fence" | "code_block":
            return _verbatim(node.content)
        case "math_inline" | "math_inline_double" | "math_block":
            return formula(node.content, is_display=node.type != "math_inline")
        case "image":
            return _picture(node, pictures)
        case "link":
            address = code(str(node.attrs["href"]))
            return address if node.markup == "autolink" else f"{_latex(node.children, pictures)} ({address})"
        case "table":
            return _table(node, pictures)
        case "bullet_list" | "ordered_list":
            return _list(node, pictures)
    return _latex(node.children, pictures).join(_AROUND.get(node.type, ("", "")))


def _verbatim(block: str) -> str:
    """Breaks a line that would run off the page."""
    lines = block.replace(r"\end{verbatim}", r"\end {verbatim}").expandtabs(4).splitlines()
    pieces = (
        line[at : at + _LINE_CHARACTERS]
        for line in lines
        for at in range(0, len(line) or 1, _LINE_CHARACTERS)
    )
    return "\n".join([r"\begin{verbatim}", *pieces, "\\end{verbatim}\n\n"])


def _list(node: SyntaxTreeNode, pictures: Mapping[str, str]) -> str:
    items = [(item.info, _latex(item.children, pictures)) for item in node.children]
    if sum(outer.type in _NESTING for outer in _ancestors(node)) >= _MAX_LIST_DEPTH:
        return "".join(f"{number}. {body}" if number else f"-- {body}" for number, body in items)
    has_own_numbers = "start" in node.attrs
    written = (f"\\item[{number}.] {body}" if has_own_numbers else f"\\item {body}" for number, body in items)
    return "".join(written).join(_AROUND[node.type])


def _ancestors(node: SyntaxTreeNode) -> Iterator[SyntaxTreeNode]:
    while node.parent:
        node = node.parent
        yield node


def _picture(node: SyntaxTreeNode, pictures: Mapping[str, str]) -> str:
    name = picture_name(node.attrs["src"])
    file = pictures.get(name, name)
    if name not in pictures or not file.endswith(_INCLUDED_TYPES):
        return text(picture_note(node.content, file))
    if any(outer.type in ("table", "heading") for outer in _ancestors(node)):
        return f"\\includegraphics[height=4ex]{{{file}}}"
    caption = f"\n\n{text(node.content)}" if node.content else ""
    size = r"width=0.6\textwidth,height=9cm,keepaspectratio"
    return f"\\begin{{center}}\n\\includegraphics[{size}]{{{file}}}{caption}\n\\end{{center}}\n"


def _table(node: SyntaxTreeNode, pictures: Mapping[str, str]) -> str:
    rows = [row.children for part in node.children for row in part.children]
    # Without the braces, a star that begins a row would be taken for a part of the \\ before it.
    head, *body = (
        "{}" + " & ".join(_latex(cell.children, pictures) for cell in row) + " \\\\\n" for row in rows
    )
    return f"\\begin{{tabular}}{{{_columns(rows)}}}\n{head}\\hline\n{''.join(body)}\\end{{tabular}}\n\n"


def _columns(rows: Sequence[Sequence[SyntaxTreeNode]]) -> str:
    """Describes the columns. If the table is too wide, the widest ones share the room and wrap their text."""
    columns = list(zip(*rows, strict=True))
    widths = [max(len(cell.children[0].content) for cell in column) + 3 for column in columns]
    is_too_wide = sum(widths) > _LINE_CHARACTERS
    wide = [width for width in widths if is_too_wide and width > _LINE_CHARACTERS / len(widths)]
    room = _LINE_CHARACTERS - sum(widths) + sum(wide)
    described = []
    for column, width in zip(columns, widths, strict=True):
        has_break = any(part.type == "hardbreak" for cell in column for part in cell.walk())
        if width in wide or has_break:
            share = (room / len(wide) if width in wide else width) / _LINE_CHARACTERS
            described.append(f"p{{{0.9 * share:.2f}\\textwidth}}")
        else:
            described.append(str(column[0].attrs.get("style", "left")).removeprefix("text-align:")[0])
    return "".join(described)
