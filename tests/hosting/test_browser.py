"""A whole exam in Chromium, with an organiser and two participants. SCREENSHOTS names a folder for pictures."""

import os
import re
import zipfile
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest

from judge.core.paths import BUNDLED

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)
EDITOR = "monaco.editor.getEditors()[0]"
MARKUP = "<img src=x onerror=alert(1)>"
TYPED = """title: Largest number
statement: Return the largest of the numbers.
function: "largest(nums: int[]) -> int"
input:
  - n: 1..50
  - nums: {array: n, of: -99..99}
model: largest.py
samples:
  - {args: {nums: [-2, 7, 3]}}
"""
MAZE = """extends: maze-shortest-path
title: Small maze
groups:
  - {name: few, points: 100, tests: [{shape: random, size: 2-6, count: 4}]}
"""
LARGEST = "def largest(nums):\n    return max(nums)\n"


@pytest.fixture
def visit(chromium):
    """Opens a link in a browser of its own. A script's fault, or a request to another server, fails the test."""
    faults = []
    with ExitStack() as stack:

        def visit(link):
            origin = re.match(r"http://[^/]+", link)[0]
            page = stack.enter_context(chromium.new_page(viewport={"width": 1360, "height": 860}))
            page.set_default_timeout(60_000)
            page.on("pageerror", faults.append)
            page.on(
                "console", lambda said: "Content Security Policy" in said.text and faults.append(said.text)
            )
            page.on("request", lambda request: origin in request.url or faults.append(request.url))
            page.on(
                "dialog", lambda dialog: faults.append("alert") if dialog.type == "alert" else dialog.accept()
            )
            page.goto(link)
            return page

        yield visit
    assert not faults


def look(page, name):
    """Checks that the page fits a wide and a narrow screen."""
    for label, width, height in ("narrow", 390, 800), ("wide", 1360, 860):
        page.set_viewport_size({"width": width, "height": height})
        if folder := os.environ.get("SCREENSHOTS"):
            page.wait_for_timeout(300)
            page.screenshot(path=f"{folder}/{name}-{label}.png", full_page=True)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name


def write(page, code):
    page.wait_for_selector(".editor[data-ready]")
    page.evaluate(f"code => {EDITOR}.setValue(code)", code)


def send(page, dialog, **fields):
    for name, value in fields.items():
        page.fill(f"#{dialog} [name={name}]", value)
    page.click(f"#{dialog} .primary")
    expect(page.locator(f"#{dialog}")).to_be_hidden()


@pytest.mark.exhaustive
def test_a_whole_exam(server, visit, tmp_path):
    for name, text in {"largest.yaml": TYPED, "largest.py": LARGEST, "small.yaml": MAZE}.items():
        (tmp_path / name).write_text(text)
    due = (datetime.now(UTC) + timedelta(days=2)).isoformat()
    rules = {
        "title": "Backend screening",
        "minutes": 60,
        "due": due,
        "scoreboard": "points",
        "languages": ["python", "c"],
    }
    server.write(["largest.yaml", "small.yaml"], ["Ada Lovelace", MARKUP], **rules).start()
    organiser, ada = visit(server.organiser().link), visit(server.links()["Ada Lovelace"])

    expect(ada.locator(".rules")).to_contain_text("60 minutes")
    assert "token" not in ada.url and "Largest" not in ada.content()
    look(ada, "rules")
    ada.click("text=Start my clock")
    expect(ada.locator(".clock")).to_contain_text("59:")
    ada.click("text=Largest number")
    write(ada, "def largest(nums):\n    return max(0, *nums)\n")
    ada.click("[data-do=addCase]")
    ada.fill("#cases textarea", "nums = [-5, -3]")
    ada.click("[data-do=run]")
    expect(ada.locator("#output .verdict")).to_contain_text("Wrong answer")

    # While a verdict is on its way she can submit other code, but a second click sends nothing.
    ada.route("**/api/submissions/*", lambda route: route.abort())
    ada.click("[data-do=submit]")
    expect(ada.locator("#result")).to_contain_text("Received")
    ada.click("[data-do=submit]")
    expect(ada.locator("body")).to_contain_text("being judged already")
    write(ada, "def largest(nums):\n    return max(0, *nums) + 0\n")
    ada.click("[data-do=submit]")
    ada.unroute("**/api/submissions/*")
    expect(ada.locator("#result")).to_contain_text("The test is hidden")
    assert len(server.person("Ada Lovelace").get("/api/submissions").json()) == 2
    look(ada, "workspace")

    # Her laptop and the server both die. Her draft is on the next computer.
    write(ada, LARGEST)
    expect(ada.locator(".saved")).to_have_text("Saved")
    ada.close()
    server.stop(kill=True)
    expect(organiser.locator(".offline")).to_be_visible()
    server.start()
    ada = visit(server.links()["Ada Lovelace"])
    ada.click("text=Largest number")
    ada.wait_for_selector(".editor[data-ready]")
    ada.click("[data-do=submit]")
    expect(ada.locator("#result .verdict")).to_contain_text("Accepted")
    ada.click("#tab-submissions")
    ada.click("#submissions summary >> nth=1")
    expect(ada.locator("#submissions")).to_contain_text("max(0, *nums)")
    look(ada, "submissions")

    organiser.click("text=Add a person")
    send(organiser, "add", name="Bo")
    look(organiser, "link")
    bo = visit(organiser.inner_text("#link code"))
    organiser.click("#link >> text=Close")
    bo.click("text=Start my clock")
    bo.click("text=Small maze")
    bo.wait_for_selector(".editor[data-ready]")
    bo.set_input_files("[name=file]", BUNDLED / "reference/maze-shortest-path.py")
    expect(bo.locator(".saved")).to_have_text("Saved")
    bo.click("[data-do=submit]")
    expect(bo.locator("#result .verdict")).to_contain_text("Accepted")
    bo.click("nav >> text=Messages")
    bo.fill("[name=text]", f"Can the list be empty? {MARKUP}")
    bo.click("button:text('Ask')")

    expect(organiser.locator(".letter")).to_contain_text(MARKUP)
    expect(organiser.locator(".ranking")).to_contain_text(MARKUP)
    organiser.click(".problems button >> nth=0")
    expect(organiser.locator(".problems")).to_contain_text("0 scores moved")
    look(organiser, "organiser")
    organiser.click("button:text-is('Answer')")
    organiser.check("[name=to_everyone]")
    send(organiser, "answer", text="No.")
    expect(ada.locator(".unread")).to_have_text("1")
    expect(bo.locator(".letters")).to_contain_text("No.")
    look(bo, "messages")
    bo.click("nav >> text=Scoreboard")
    expect(bo.locator(".ranking th[scope]")).to_have_text(["Ada Lovelace", "Bo"])
    look(bo, "scoreboard")

    # Her time ends while the editor is open, and extra time opens it again.
    server.stop(kill=True)
    server.expire("Ada Lovelace", 3600)
    server.start()
    expect(ada.locator("[data-do=submit]")).to_be_disabled()
    organiser.click("text=Ada Lovelace")
    organiser.click("text=Give extra time")
    send(organiser, "time", minutes="15")
    expect(ada.locator("[data-do=submit]")).to_be_enabled()
    ada.click("nav >> text=Problems")
    expect(ada.locator(".masthead .score")).to_have_text("100 / 200")
    look(ada, "problems")
    organiser.click(".steps summary >> nth=0")
    expect(organiser.locator(".steps")).to_contain_text("max(0, *nums)")
    look(organiser, "person")

    with organiser.expect_download() as download:
        organiser.click("text=Page for a hiring panel")
    download.value.save_as(tmp_path / "ada.html")
    organiser.click("text=Replace the link")
    expect(ada.locator(".offline")).to_contain_text("token is missing or wrong")
    organiser.click("#link >> text=Close")
    organiser.click("text=Overview")
    with organiser.expect_download() as download:
        organiser.click("text=Report and gradebooks")
    assert "results/grades.csv" in zipfile.ZipFile(download.value.path()).namelist()
    for name, path in ("candidate", tmp_path / "ada.html"), ("report", server.out / "results/report.html"):
        with organiser.context.browser.new_page() as page:
            page.goto(path.as_uri())
            expect(page.locator("main")).to_contain_text("Ada Lovelace")
            look(page, name)
