"""Every relative link of the manual leads to a file, and every anchor to a heading."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").rglob("*.md"))


def tokens_of(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text())


def links_of(page):
    """Returns the file and the anchor of each relative link and picture."""
    children = [child for token in tokens_of(page) for child in token.children or []]
    addresses = [urlsplit(child.attrGet("href") or child.attrGet("src") or "") for child in children]
    return [
        ((page.parent / unquote(address.path)).resolve() if address.path else page, address.fragment)
        for address in addresses
        if not address.scheme and (address.path or address.fragment)
    ]


def anchors_of(page):
    """Returns the anchors that GitHub gives to the headings."""
    tokens = tokens_of(page)
    headings = [tokens[i + 1].content for i, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_resolves():
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page in [README, ROOT / "CHANGELOG.md", *MANUAL]
        for target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert set(MANUAL) - {target for target, _ in links_of(README)} == set()
