"""Writes a statement's Markdown as the LaTeX of a legacy package."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from judge.problem.markdown import parser_for, picture_name, picture_note

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_INCLUDED_TYPES = (".png", ".jpg", ".jpeg")  # LaTeX cannot include the others
_SYMBOLS = {"≤": "le", "≥": "ge", "≠": "ne", "·": "cdot", "×": "times", "…": "ldots", "±": "pm", "→": "to"}
_ESCAPES = {character: f"\\{character}" for character in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "[": "{[}",  # after \item or \\ it would open an option
    "-": "-{}",  # two in a row would be set as a dash
    **{symbol: f"\\(\\{name}\\)" for symbol, name in _SYMBOLS.items()},
}
_AROUND = {
    "paragraph": ("", "\n\n"),
    "heading": (r"\section*{", "}\n\n"),
    "strong": (r"\textbf{", "}"),
    "em": (r"\emph{", "}"),
    "s": (r"\sout{", "}"),
    "u": (r"\underline{", "}"),
    "sup": (r"\textsuperscript{", "}"),
    "sub": (r"\textsubscript{", "}"),
    "bullet_list": ("\\begin{itemize}\n", "\\end{itemize}\n\n"),
    "ordered_list": ("\\begin{enumerate}\n", "\\end{enumerate}\n\n"),
    "list_item": (r"\item ", ""),
    "blockquote": ("\\begin{quote}\n", "\\end{quote}\n\n"),
    "softbreak": ("\n", ""),
    "hardbreak": ("\\newline\n", ""),
    "hr": ("\\hrulefill\n\n", ""),
}


def statement_files(title: str, markdown: str, pictures: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns the files of problem_statement/: the LaTeX, and the pictures under names that it can use."""
    from markdown_it.tree import SyntaxTreeNode

    names = {name: f"picture{n}{PurePosixPath(name).suffix.lower()}" for n, name in enumerate(pictures, 1)}
    body = _latex(SyntaxTreeNode(parser_for(markdown).parse(markdown)).children, names)
    title = " ".join(title.split())
    latex = f"\\problemname{{{_escaped(title)}}}\n%% plainproblemname: {title}\n\n{body}"
    return {"problem.en.tex": latex.encode()} | {names[name]: pictures[name] for name in pictures}


def _latex(nodes: Sequence[SyntaxTreeNode], pictures: Mapping[str, str]) -> str:
    return "".join(_node(node, pictures) for node in nodes)


def _node(node: SyntaxTreeNode, pictures: Mapping[str, str]) -> str:
    match node.type:
        case "text":
            return _escaped(node.content)
        case "code_inline":
            return rf"\texttt{{{_escaped(node.content)}}}"
        case "fence" | "code_block":
            code = node.content.replace(r"\end{verbatim}", r"\end {verbatim}")
            return f"\\begin{{verbatim}}\n{code}\\end{{verbatim}}\n\n"
        case "math_inline" | "math_inline_double" | "math_block":
            return _formula(node)
        case "image":
            return _picture(node, pictures)
        case "link":
            return f"{_latex(node.children, pictures)} (\\texttt{{{_escaped(str(node.attrs['href']))}}})"
        case "table":
            return _table(node, pictures)
        case "ordered_list" if "start" in node.attrs:
            numbered = (f"\\item[{item.info}.] {_latex(item.children, pictures)}" for item in node.children)
            return "".join(numbered).join(_AROUND[node.type])
    return _latex(node.children, pictures).join(_AROUND.get(node.type, ("", "")))


def _formula(node: SyntaxTreeNode) -> str:
    tex = re.sub(r"(?<!\\)([%#])", r"\\\1", node.content.strip())  # a % would hide the rest of the line
    if node.type == "math_inline":
        return f"${tex}$"
    is_own_display = re.match(r"\\begin\{(align|gather|equation|multline|eqnarray)\*?\}", tex)
    return f"{tex}\n" if is_own_display else f"\\[ {tex} \\]\n"


def _picture(node: SyntaxTreeNode, pictures: Mapping[str, str]) -> str:
    name = picture_name(node.attrs["src"])
    file = pictures.get(name, name)
    if name not in pictures or not file.endswith(_INCLUDED_TYPES):
        return _escaped(picture_note(node.content, file))
    caption = f"\n\n{_escaped(node.content)}" if node.content else ""
    return f"\\begin{{center}}\n\\includegraphics[width=0.6\\textwidth]{{{file}}}{caption}\n\\end{{center}}\n"


def _table(node: SyntaxTreeNode, pictures: Mapping[str, str]) -> str:
    rows = [row.children for part in node.children for row in part.children]
    head, *body = (" & ".join(_latex(cell.children, pictures) for cell in row) + " \\\\\n" for row in rows)
    return f"\\begin{{tabular}}{{{'l' * len(rows[0])}}}\n{head}\\hline\n{''.join(body)}\\end{{tabular}}\n\n"


def _escaped(text: str) -> str:
    return re.sub(r"-\{\}(?!-)", "-", text.translate(str.maketrans(_ESCAPES)))
