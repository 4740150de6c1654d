"""The manual's links resolve, and its reference pages agree with the code."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import typer
from markdown_it import MarkdownIt

from judge.cli.main import build_app
from judge.grading.result import Result
from judge.web.hosted import organiser_routes, participant_routes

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


def test_the_commands_page_has_exactly_the_options_of_each_command():
    top, *sections = (ROOT / "docs/reference/commands.md").read_text().split("\n## judge ")
    shared = re.findall(r"(?m)^\| `(--[\w-]+)[^`]*` \| (`.*?) \| (.*)", top)
    documented = {}
    for section in sections:
        name = section.split()[0]
        own = re.findall(r"(?m)^`judge .*?`|^\| `.*? \||default is `--.*?`", section)
        own += [f"{option} {effect}" for option, commands, effect in shared if f"`{name}`" in commands]
        documented[name] = set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", " ".join(own)))
    assert documented == {
        name: {
            flag
            for option in command.params
            for flag in option.opts + option.secondary_opts
            if flag[0] == "-"
        }
        for name, command in typer.main.get_command(build_app(None)).commands.items()
    }


def test_the_json_page_has_every_field_of_a_result():
    page = (ROOT / "docs/reference/json.md").read_text()
    assert [field for field in Result.__struct_fields__ if f"`{field}`" not in page] == []


def test_the_exam_api_page_has_exactly_the_routes():
    page = (ROOT / "docs/reference/exam-api.md").read_text()
    assert set(re.findall(r"(?m)^\| `(GET|POST|PUT|DELETE) (\S+)`", page)) == {
        (max(route.methods - {"HEAD"}), route.path_format)
        for route in participant_routes.ROUTES + organiser_routes.ROUTES
        if route.path.startswith("/api/")
    }
