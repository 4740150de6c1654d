"""Turns TeX formulas into MathML for pages, and into plain text for the terminal.

A formula that cannot be converted is shown as it was written.
"""

# ruff: noqa: RUF001

import re
from html import escape, unescape
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

MAX_FORMULA_CHARACTERS = 10_000

# TeX can also ask for links, classes and styles. Those are left out.
_SAFE_ATTRIBUTE = re.compile(
    "accent(under)?|column(align|spacing)|depth|display(style)?|fence|form|height|largeop|linethickness"
    "|[lr]space|mathvariant|(max|min)size|movablelimits|rowspacing|scriptlevel|stretchy|width"
)
_SPACED_OPERATORS = frozenset("=<>≤≥⩽⩾≠≈≡∈∉⊂⊆→←⇒⇔×·⋅∪∩⊕∧∨*∗")
_SCRIPTS = {
    "^": dict(zip("0123456789+-−=()ni′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ′", strict=True)),
    "_": dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True)),
}
_SCRIPT_SIGNS = {"msup": "^", "mover": "^", "msub": "_", "munder": "_", "msubsup": "_^", "munderover": "_^"}
_ACCENTS = {  # Unicode's combining marks
    ("mover", "―"): "\u0305",
    ("mover", "¯"): "\u0304",
    ("mover", "^"): "\u0302",
    ("mover", "~"): "\u0303",
    ("mover", "→"): "\u20d7",
    ("munder", "―"): "\u0332",
}


def mathml(tex: str, display: bool) -> str:
    tree = _tree(tex, display)
    return f"<code>{escape(tex)}</code>" if tree is None else _markup(tree)


def plain_text(tex: str) -> str:
    tree = _tree(tex, display=False)
    return tex if tree is None else " ".join(_text(tree).split())


def script(sign: str, text: str) -> str:
    """Writes a superscript (`^`) or a subscript (`_`), with Unicode's small characters where it has them."""
    small = _SCRIPTS[sign]
    if all(character in small for character in text):
        return "".join(map(small.__getitem__, text))
    return sign + (text if len(text) == 1 else f"({text})")


def _tree(tex: str, display: bool) -> Element | None:
    defines_macro = "\\def" in tex or "command" in tex  # which could grow without end
    if defines_macro or len(tex) > MAX_FORMULA_CHARACTERS:
        return None
    tex = re.sub(r"\\not\s*=", r"\\ne ", tex)  # the library would put a slash beside the sign
    try:
        return convert_to_element(tex, display="block" if display else "inline")
    except Exception:  # the library's errors have no common base class
        return None


def _own_text(element: Element) -> str:
    """The library keeps its symbols as character references."""
    return unescape(element.text or "")


def _markup(element: Element) -> str:
    attributes = "".join(
        f' {k}="{escape(v)}"' for k, v in element.attrib.items() if _SAFE_ATTRIBUTE.fullmatch(k)
    )
    inside = escape(_own_text(element)) + "".join(map(_markup, element))
    return f"<{element.tag}{attributes}>{inside}</{element.tag}>"


def _text(element: Element) -> str:
    parts = [_text(child) for child in element]
    match element.tag, parts:
        case "mover" | "munder", [base, accent] if mark := _ACCENTS.get((element.tag, accent.strip())):
            return "".join(character + mark for character in base)
        case tag, [base, *scripts] if tag in _SCRIPT_SIGNS:
            written = "".join(map(script, _SCRIPT_SIGNS[tag], (each.replace(" ", "") for each in scripts)))
            return base + written + (" " if re.search(r"[_^]", written) or len(scripts) > 1 else "")
        case "mfrac", [above, below] if element.get("linethickness") == "0":
            return f"{above} choose {below}"
        case "mfrac", [above, below]:
            return f"({_grouped(above)}/{_grouped(below)})"
        case "msqrt", _:
            return f"√({''.join(parts)})"
        case "mroot", [base, degree]:
            return f"{script('^', degree)}√({base})"
        case "mtable", _:
            return "; ".join(parts)
        case "mtr" | "mspace", _:
            return " ".join(parts) + " "
    return _spaced(element) + re.sub(r" ([,.)\]}])", r"\1", "".join(parts))


def _spaced(element: Element) -> str:
    text = _own_text(element)
    is_word = element.tag in ("mi", "mo") and len(text) > 1  # such as log, or an unknown \macro
    return f" {text} " if text in _SPACED_OPERATORS or is_word else ", " if text == "," else text


def _grouped(text: str) -> str:
    text = text.strip()
    return text if len(text) == 1 or text.isdigit() else f"({text})"
