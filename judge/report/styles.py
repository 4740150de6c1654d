"""Cuts a stylesheet down to the rules that one page needs, since a class gets thousands of pages."""

import re
from functools import lru_cache

_RULE = re.compile(r"([^{}]+)\{[^{}]*\}")  # an innermost one, so never a whole @media block
_OPTIONAL = re.compile(r"\([^()]*\)|\[[^\]]*\]")  # as in `:not(.a)` and `[open]`
_NAME = re.compile(r"(?<![:\w-])[a-z][\w-]*|\.[\w-]+")  # of a tag, or of a class with its dot
_VARIABLE, _READ_VARIABLE = re.compile(r"(--[\w-]+):[^;}]*;?"), re.compile(r"var\((--[\w-]+)")
_IMPLIED_TAGS = {"html", "head", "body", "tbody"}


def used_rules(css: str, html: str) -> str:
    """Returns the rules that may apply to the page, without comments, unused variables or spare spaces.

    The page's script must add no element and no class.
    """
    classes = " ".join(map("".join, re.findall(r'class=(?:"([^"]*)"|([\w-]+))', html))).split()
    names = {*re.findall(r"<(\w+)", html), *_IMPLIED_TAGS, *(f".{name}" for name in classes)}
    return _rules_for(css, frozenset(names.union(_READ_VARIABLE.findall(html))))


@lru_cache(maxsize=256)
def _rules_for(css: str, names: frozenset[str]) -> str:
    def if_used(rule: re.Match[str]) -> str:
        selectors = rule[1]
        while _OPTIONAL.search(selectors):
            selectors = _OPTIONAL.sub("", selectors)
        return rule[0] if any(names.issuperset(_NAME.findall(one)) for one in selectors.split(",")) else ""

    used = _RULE.sub(if_used, re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL))
    read = names.union(_READ_VARIABLE.findall(used))
    used = _VARIABLE.sub(lambda variable: variable[0] if variable[1] in read else "", used)
    return re.sub(r"\s*([{};,])\s*|(:)\s+", r"\1\2", used).replace(";}", "}").strip()
