"""Writes text, code and formulas so that LaTeX prints every character with its default fonts."""

# ruff: noqa: RUF001

import re
import unicodedata
from itertools import groupby

_NAMED_SYMBOLS = """
    ≤le ≥ge ≠ne ≈approx ≡equiv ·cdot ⋅cdot ×times ÷div ±pm …ldots ∞infty √surd ∑sum ∏prod ∣mid ✓checkmark
    ←leftarrow →to ↑uparrow ↓downarrow ↔leftrightarrow ⇒Rightarrow ⇔Leftrightarrow
    ↖nwarrow ↗nearrow ↘searrow ↙swarrow ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ⟨langle ⟩rangle
    ∈in ∉notin ⊂subset ⊆subseteq ∪cup ∩cap ∅emptyset ∀forall ∃exists ∧wedge ∨vee ¬neg ⊕oplus
    αalpha βbeta γgamma δdelta εvarepsilon θtheta λlambda μmu πpi ρrho σsigma τtau φvarphi ωomega
    ΔDelta ΘTheta ΠPi ΣSigma ΦPhi ΩOmega ■blacksquare □square
"""
_SYMBOLS = {word[0]: f"\\{word[1:]}" for word in _NAMED_SYMBOLS.split()} | {"−": "-"}
_ESCAPES = {character: f"\\{character}" for character in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    '"': r"\textquotedbl{}",
    "[": "{[}",  # after \item or \\ it would open an option
}
# Two in a row would be set as a dash or a quotation mark. In LuaTeX, only a box keeps them apart.
_LIGATURE = re.compile(r"([-,'`]|\\text(?:less|greater)\{\})(?=\1)")
_GREEK_WORD = re.compile("([\u0370-\u03ff]{2,})")  # it is prose, and not symbols
# Pages understand these, and LaTeX does not.
_WEB_MACROS = {"lt": "<", "gt": ">", **{letter: f"\\mathbb{{{letter}}}" for letter in "NZQR"}}
_OWN_DISPLAY = re.compile(r"\\begin\{(align|gather|equation|multline|eqnarray)\*?\}")
_SCRIPTS = {"<super>": (r"\textsuperscript", "^"), "<sub>": (r"\textsubscript", "_")}


def text(plain: str) -> str:
    escaped = _LIGATURE.sub(r"\1\\mbox{}", plain.translate(str.maketrans(_ESCAPES)))
    parts = _GREEK_WORD.split(_with_scripts(escaped, in_formula=False))
    parts[::2] = [_with_symbols(part, r"\({}\)") for part in parts[::2]]
    return "".join(parts)


def code(plain: str) -> str:
    escaped = re.sub("(?<= ) ", r"\\ ", text(plain))
    return rf"\texttt{{{escaped}}}"


def formula(tex: str, is_display: bool) -> str:
    braces = re.sub(r"\\.", "", tex)
    if braces.count("{") != braces.count("}"):  # it would take the rest of the statement with it
        return code(tex)
    tex = re.sub(r"(?<!\\)([%#])", r"\\\1", tex.strip())  # a % would hide the rest of the line
    tex = re.sub(r"\\([A-Za-z]+|.)", lambda macro: _WEB_MACROS.get(macro[1], macro[0]), tex)
    tex = _with_symbols(_with_scripts(tex, in_formula=True), r"\ensuremath{{{}}}")  # it may be inside \text
    if not is_display:
        return f"${tex}$"
    if _OWN_DISPLAY.match(tex):
        return f"{tex}\n"
    if "\\\\" in tex and r"\begin" not in tex:
        return f"\\begin{{gather*}} {tex} \\end{{gather*}}\n"
    return f"\\[ {tex} \\]\n"


def _with_symbols(latex: str, form: str) -> str:
    return "".join(form.format(_SYMBOLS[it]) if it in _SYMBOLS else it for it in latex)


def _with_scripts(latex: str, in_formula: bool) -> str:
    """Replaces Unicode's raised and lowered characters, as in 2ⁿ."""
    parts = []
    for kind, characters in groupby(latex, lambda it: unicodedata.decomposition(it).partition(" ")[0]):
        part = "".join(characters)
        if kind in _SCRIPTS:
            part = f"{_SCRIPTS[kind][in_formula]}{{{unicodedata.normalize('NFKC', part)}}}"
        parts.append(part)
    return "".join(parts)
