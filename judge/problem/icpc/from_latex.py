"""Converts a LaTeX statement to Markdown. A macro that is not known stays as it was written."""

import re
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import quote

from pylatexenc import latex2text, latexwalker
from pylatexenc.macrospec import EnvironmentSpec, MacroSpec

Node = Any  # pylatexenc has no type annotations

_LAYOUT_MACROS = """
    noindent centering nextsample remainingsamples hline toprule midrule bottomrule hfill vfill newpage
    clearpage pagebreak tiny scriptsize footnotesize small normalsize large Large bf it em tt
"""
# By macro: its arguments in pylatexenc's notation, and Markdown in which {0} is the first converted argument.
_MACROS = {
    **dict.fromkeys(["section", "subsection", "subsubsection", "paragraph"], ("*[{", "\n\n## {2}\n\n")),
    **dict.fromkeys(["textrm", "textsf", "textsc", "textnormal", "text", "mbox", "fbox"], ("{", "{0}")),
    **dict.fromkeys(["problemname", "label", "vspace", "hspace", "cline", "pagestyle"], ("*{", "")),
    **dict.fromkeys(["multicolumn", "multirow", "resizebox"], ("{{{", "{2}")),
    **dict.fromkeys(["textcolor", "scalebox", "raisebox"], ("{{", "{1}")),
    **dict.fromkeys(["newline", "linebreak"], ("", "<br>")),
    **dict.fromkeys(["par", "medskip", "bigskip", "smallskip"], ("", "\n\n")),
    **dict.fromkeys(["ref", "eqref", "cref", "autoref"], ("{", "({0})")),
    **dict.fromkeys(["caption", "subcaption"], ("*[{", "\n\n{2}\n\n")),
    **dict.fromkeys(_LAYOUT_MACROS.split(), ("", "")),
    "\\": ("*[", "<br>"),
    "footnote": ("[{", " ({1})"),
    "setlength": ("{{", ""),
    "textsuperscript": ("{", "<sup>{0}</sup>"),
    "textsubscript": ("{", "<sub>{0}</sub>"),
    **dict.fromkeys(["underline", "uline"], ("{", "<u>{0}</u>")),
    "sout": ("{", "<s>{0}</s>"),
    "textbf": ("{", "<b>{0}</b>"),
    "textit": ("{", "<i>{0}</i>"),
    "emph": ("{", "<i>{0}</i>"),
}
_OTHER_ARGUMENTS = {"illustration": "[{{{", "includegraphics": "*[{", "href": "{{", "url": "{", "texttt": "{"}
_ENVIRONMENT_ARGUMENTS = {"minipage": "[{", "wrapfigure": "[{{", "subfigure": "[{", "longtable": "[{"}
_SYMBOLS = {"textless": "<", "textgreater": ">", "textbackslash": "\\", "textasciitilde": "~", "$": "$"}
_SYMBOLS |= {
    "textasciicircum": "^",
    "{": "{",
    "}": "}",
    "_": "_",
    ",": " ",
    "LaTeX": "LaTeX",
    "textquotedbl": '"',
}
_SECTIONS = ("Input", "Output", "Interaction")
_DISPLAYED = re.compile(r"(equation|align|gather|multline|eqnarray|displaymath)\*?")
_VERBATIM = re.compile(r"\\begin\{(verbatim|Verbatim|lstlisting)\}(?:\[.*?\])?\n?(.*?)\\end\{\1\}", re.S)
_DEFINITION = re.compile(r"\\(?:re)?newcommand\*?\{?(\\[A-Za-z]+)\}?\{((?:[^{}]|\{[^{}]*+\})*+)\}")
_MAX_DEFINITIONS, _MAX_EXPANDED_CHARACTERS = 100, 1 << 20
_TEXT = latex2text.LatexNodes2Text()
_KNOWN_TEXT = latex2text.get_default_latex_context_db()


def markdown_of(latex: str, find_picture: Callable[[str], str]) -> str:
    """`find_picture` completes the name of a picture, which LaTeX lets an author write without its ending."""
    try:
        markdown = _Converter(find_picture).document(_expanded(latex))
    except (RecursionError, latexwalker.LatexWalkerError):
        return _fenced(latex)
    return markdown.strip() + "\n"


def _expanded(latex: str) -> str:
    """Replaces the author's own macros that take no arguments."""
    definitions = _DEFINITION.findall(latex)[:_MAX_DEFINITIONS]
    latex = _DEFINITION.sub("", latex, _MAX_DEFINITIONS)
    for name, meaning in reversed(definitions):
        pieces = re.split(re.escape(name) + "(?![A-Za-z])", latex)
        if len(latex) + len(pieces) * len(meaning) < _MAX_EXPANDED_CHARACTERS:
            latex = f"{{{meaning}}}".join(pieces)
    return latex


class _Converter:
    def __init__(self, find_picture: Callable[[str], str]) -> None:
        self._find_picture = find_picture
        self._code: list[str] = []  # the verbatim blocks, which the parser must not see

    def document(self, latex: str) -> str:
        arguments = {name: wanted for name, (wanted, _) in _MACROS.items()} | _OTHER_ARGUMENTS
        context = latexwalker.get_default_latex_context_db()
        context.add_context_category(
            "statements",
            macros=[MacroSpec(name, wanted) for name, wanted in arguments.items() if name != "\\"],
            environments=[EnvironmentSpec(*each) for each in _ENVIRONMENT_ARGUMENTS.items()],
            prepend=True,
        )
        nodes, _, _ = latexwalker.LatexWalker(
            _VERBATIM.sub(self._set_aside, latex), context
        ).get_latex_nodes()
        return self._block(nodes)

    def _set_aside(self, match: re.Match[str]) -> str:
        self._code.append(match[2])
        return f"\\begin{{verbatimblock}}{len(self._code) - 1}\\end{{verbatimblock}}"

    def _block(self, nodes: Sequence[Node]) -> str:
        return re.sub(r"(?:<br>\s*)?\n\n\n*", "\n\n", self._inline(nodes)).strip().removesuffix("<br>")

    def _inline(self, nodes: Sequence[Node]) -> str:
        pieces = [""]
        for piece in filter(None, map(self._node, nodes)):
            if pieces[-1].endswith("\n"):
                piece = piece.lstrip(" ")  # Markdown takes an indented line for code
            # Markdown sees no formula that touches a digit or another formula, so keep them apart.
            if pieces[-1] != "\\$" and re.fullmatch(r"\$[\d$]|\d\$", pieces[-1][-1:] + piece[:1]):
                pieces.append("\N{WORD JOINER}")
            pieces += filter(None, [piece])
        return "".join(pieces)

    def _node(self, node: Node) -> str:
        match node:
            case latexwalker.LatexCharsNode():
                return _escaped(re.sub(r"[ \t]*\n[ \t]*", "\n", node.chars))
            case latexwalker.LatexGroupNode():
                return self._inline(node.nodelist)
            case latexwalker.LatexMathNode():
                return _formula(_source(node.nodelist), display=node.displaytype == "display")
            case latexwalker.LatexMacroNode():
                return self._macro(node)
            case latexwalker.LatexEnvironmentNode():
                return f"\n\n{self._environment(node)}\n\n"
            case latexwalker.LatexSpecialsNode():
                return _escaped(_TEXT.node_to_text(node))
            case latexwalker.LatexCommentNode():
                return "\n\n" if node.comment_post_space.count("\n") > 1 else ""
        return ""

    def _macro(self, node: Node) -> str:
        name, arguments = node.macroname, _arguments(node)
        if name in _MACROS:
            return _MACROS[name][1].format(*(self._node(each).strip() for each in arguments), *[""] * 3)
        match name, arguments:
            case "texttt", [text] if text:
                return self._typewriter(text)
            case "verb", _ if node.nodeargd:
                return _code(node.nodeargd.verbatim_text)
            case "url", [address] if address:
                return _escaped(_inside(address))
            case "href", [address, text] if address:
                return f"[{self._node(text)}](<{_inside(address)}>)"
            case "includegraphics", [_, _, file] if file:
                return self._picture(file)
            case "illustration", [_, _, file, caption] if file:
                return f"\n\n{self._picture(file)}\n\n{self._node(caption)}\n\n"
        return _escaped(_symbol(node) or node.latex_verbatim())

    def _typewriter(self, group: Node) -> str:
        markdown = self._node(group)
        has_markup = re.search(r"[$<`]", re.sub(r"\\.", "", markdown))
        return markdown if has_markup else _code(re.sub(r"\\(.)", r"\1", markdown))

    def _picture(self, file: Node) -> str:
        return f"![]({quote(self._find_picture(_inside(file).strip()))})"

    def _environment(self, node: Node) -> str:
        name = node.environmentname
        if name == "verbatimblock":
            return _fenced(self._code[int(_source(node.nodelist))])
        if _DISPLAYED.fullmatch(name):
            rows = _source(node.nodelist)
            return _formula(
                f"\\begin{{align*}}{rows}\\end{{align*}}" if "\\\\" in rows else rows, display=True
            )
        if name in ("itemize", "enumerate", "description"):
            return self._list(node.nodelist, "1. " if name == "enumerate" else "- ")
        if name in ("tabular", "tabular*", "tabularx", "longtable"):
            return self._table(node.nodelist)
        if name == "tikzpicture":
            return _fenced(node.latex_verbatim())
        return (f"## {name}\n\n" if name in _SECTIONS else "") + self._block(node.nodelist)

    def _list(self, nodes: Sequence[Node], marker: str) -> str:
        before, *items = _split(nodes, "item")
        lines = [self._block(before)]
        for item, *content in items:
            text = f"{self._inline(_arguments(item))} {self._block(content)}".strip()
            lines.append(marker + text.replace("\n", "\n" + " " * len(marker)))
        return "\n".join(lines)

    def _table(self, nodes: Sequence[Node]) -> str:
        rows = [[self._cell(cell) for cell in _split(row, "&")] for row in _split(nodes, "\\")]
        rows = [row for row in rows if any(row)]
        width = max(map(len, rows), default=0)
        rows.insert(1, ["---"] * width)
        return (
            "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in rows) if width else ""
        )

    def _cell(self, nodes: Sequence[Node]) -> str:
        text = " ".join(self._block([node for node in nodes if _name(node) not in ("&", "\\")]).split())
        return text.replace("|", "\\|")


def _name(node: Node) -> str:
    return str(getattr(node, "macroname", "") or getattr(node, "specials_chars", ""))


def _split(nodes: Sequence[Node], name: str) -> list[list[Node]]:
    """Starts a new part at each macro or special character of this name."""
    parts: list[list[Node]] = [[]]
    for node in nodes:
        if _name(node) == name:
            parts.append([])
        parts[-1].append(node)
    return parts


def _arguments(node: Node) -> list[Node]:
    return list(node.nodeargd.argnlist) if node.nodeargd else []


def _source(nodes: Sequence[Node]) -> str:
    return "".join(
        node.latex_verbatim() for node in nodes if not isinstance(node, latexwalker.LatexCommentNode)
    )


def _inside(argument: Node) -> str:
    return str(argument.latex_verbatim()).removeprefix("{").removesuffix("}")


def _symbol(node: Node) -> str:
    """Returns the text of a symbol or an accented letter, or "" for any other macro."""
    if node.macroname in _SYMBOLS:
        return _SYMBOLS[node.macroname]
    takes_words = len(node.macroname) > 1 and any(_arguments(node))
    return (
        "" if takes_words or not _KNOWN_TEXT.get_macro_spec(node.macroname) else str(_TEXT.node_to_text(node))
    )


def _formula(tex: str, display: bool) -> str:
    tex = " ".join(re.sub(r"\\label\{[^{}]*\}|\\nonumber|\\ $", "", tex).split())
    if not tex:
        return ""
    return f"\n\n$${tex}$$\n\n" if display else f"${tex}$"


def _escaped(text: str) -> str:
    """Keeps text from being read as Markdown, also at the start of a line."""
    text = re.sub(r"[\\`*_\[\]<>$#~]|&(?=#?\w+;)|(?<=\n)[-+=]", r"\\\g<0>", text)
    return re.sub(r"(?<=\n)(\d+)([.)]\s)", r"\1\\\2", text)


def _backticks(text: str, least: int) -> str:
    return "`" * max(least, 1 + max(map(len, re.findall("`+", text)), default=0))


def _code(text: str) -> str:
    padding = " " if "`" in text else ""
    return f"{padding}{text}{padding}".join([_backticks(text, 1)] * 2) if text else ""


def _fenced(text: str) -> str:
    return f"\n{text.rstrip()}\n".join([_backticks(text, 3)] * 2)
