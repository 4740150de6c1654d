"""A package's statement as Markdown, and Markdown as a legacy package's LaTeX."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from judge.problem.icpc.files import Files
from judge.problem.icpc.settings import Metadata, substituted

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

MAX_STATEMENT_CHARACTERS = 200_000

_ARGUMENT = r"\{((?:[^{}]|\{[^{}]*+\})*+)\}"
_SYMBOLS = {"le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "cdot": "·", "times": "×"}
_SYMBOLS |= {"ldots": "…", "dots": "…", "cdots": "…", "pm": "±", "lt": "<", "gt": ">", "to": "→"}

# In order. What is left over stays as it was written, which a person can still read.
_FROM_LATEX = [
    (r"(?m)^[ \t]*%.*\n|(?<!\\)%.*", ""),
    (r"(?m)^[ \t]+", ""),
    (rf"\\problemname(?:{_ARGUMENT})?|\\illustration(?:\s*{_ARGUMENT}){{3}}", ""),
    (rf"\\includegraphics(?:\[[^\]\n]*\])?{_ARGUMENT}", r"(picture: \1)"),
    (rf"\\(?:sub)*section\*?{_ARGUMENT}|\\begin\{{(Input|Output)\}}", r"\n## \1\2\n"),
    (rf"\\textbf{_ARGUMENT}", r"**\1**"),
    (rf"\\(?:emph|textit){_ARGUMENT}", r"*\1*"),
    (rf"\\texttt{_ARGUMENT}", r"`\1`"),
    (r"\\item\b\s*", "- "),
    (r"\\(?:begin|end)\{(?:Input|Output|itemize|enumerate|center|figure|quote)\}(?:\[\w*\])?", ""),
    (r"\\(?:noindent|centering|nextsample|remainingsamples)\b", ""),
    (r"``(?!`)|''", '"'),
    (r"(?<!\\)~|\\[, ]", " "),
    (r"(?<!\\)\$", ""),
]
_VERBATIM = re.compile(
    r"\\begin\{(?:verbatim|lstlisting)\}\n?(.*?)(?:\\end\{(?:verbatim|lstlisting)\}|\Z)", re.S
)

_ESCAPES = {character: f"\\{character}" for character in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "[": "{[}",  # after \item or \\ it would open an option
    "-": "-{}",  # two in a row would be set as a dash
    **{symbol: f"$\\{name}$" for name, symbol in reversed(_SYMBOLS.items()) if not symbol.isascii()},
}
_AROUND = {
    "paragraph": ("", "\n\n"),
    "heading": (r"\section*{", "}\n\n"),
    "strong": (r"\textbf{", "}"),
    "em": (r"\emph{", "}"),
    "bullet_list": ("\\begin{itemize}\n", "\\end{itemize}\n\n"),
    "ordered_list": ("\\begin{enumerate}\n", "\\end{enumerate}\n\n"),
    "list_item": (r"\item ", ""),
    "blockquote": ("\\begin{quote}\n", "\\end{quote}\n\n"),
    "softbreak": ("\n", ""),
    "hardbreak": ("\\\\\n", ""),
}


def read_statement(files: Files, metadata: Metadata) -> tuple[str, str]:
    """The title, which may be empty, and the statement. English is preferred."""
    found = [
        name
        for name in (*files.children("statement"), *files.children("problem_statement"))
        if re.search(r"/problem(\.[\w-]+)?\.(md|tex)$", name) and name in files
    ]
    name = min(found, key=lambda name: not re.search(r"/problem(\.en[\w-]*)?\.\w+$", name), default=None)
    names = metadata.name if isinstance(metadata.name, dict) else {"en": metadata.name}
    title = names.get("en") or next(iter(names.values()), "")
    if name is None:
        return title, "This package has no statement in LaTeX or Markdown."
    text = files.text(name)[:MAX_STATEMENT_CHARACTERS]
    if name.endswith(".md"):
        return title, substituted(text, metadata.substitutes | {"nextsample": "", "remainingsamples": ""})
    text = re.sub(r"\\constant\{([\w.]+)\}", lambda match: metadata.substitutes.get(match[1], match[0]), text)
    if named := re.search(r"plainproblemname:(.*)", text) or re.search(rf"\\problemname{_ARGUMENT}", text):
        title = title or _markdown(named[1]).strip()
    pieces = enumerate(_VERBATIM.split(text))
    text = "".join(f"\n```\n{piece}```\n" if index % 2 else _markdown(piece) for index, piece in pieces)
    return title, text.strip() + "\n"


def _markdown(latex: str) -> str:
    for pattern, replacement in _FROM_LATEX:
        latex = re.sub(pattern, replacement, latex)
    return re.sub(r"\\([a-z]+)", lambda match: _SYMBOLS.get(match[1], match[0]), latex)


def latex_statement(title: str, markdown: str) -> str:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    title = " ".join(title.split())
    tree = SyntaxTreeNode(MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown))
    return f"\\problemname{{{_escaped(title)}}}\n%% plainproblemname: {title}\n\n{_latex(tree.children)}"


def _latex(nodes: Sequence["SyntaxTreeNode"]) -> str:
    return "".join(piece for node in nodes for piece in _pieces(node))


def _pieces(node: "SyntaxTreeNode") -> Iterator[str]:
    if node.type == "text":
        yield _escaped(node.content)
    elif node.type == "code_inline":
        yield rf"\texttt{{{_escaped(node.content)}}}"
    elif node.type in ("fence", "code_block"):
        code = node.content.replace(r"\end{verbatim}", r"\end {verbatim}")
        yield f"\\begin{{verbatim}}\n{code}\\end{{verbatim}}\n\n"
    elif node.type == "table":
        rows = [row.children for part in node.children for row in part.children]
        yield f"\\begin{{tabular}}{{{'l' * len(rows[0])}}}\n"
        yield from (" & ".join(_latex(cell.children) for cell in row) + " \\\\\n" for row in rows)
        yield "\\end{tabular}\n\n"
    else:
        before, after = _AROUND.get(node.type, ("", ""))
        yield from (before, _latex(node.children), after)


def _escaped(text: str) -> str:
    return re.sub(r"-\{\}(?!-)", "-", text.translate(str.maketrans(_ESCAPES)))
