"""The whole site, in Chromium."""

import time
from pathlib import Path

import pytest

from judge.practice.records import Question

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=40_000)
EDITOR = ".editor textarea"
NOTE_PARTIAL_MARKS = """new MutationObserver(() => {
    window.sawPartialMarks ||= Boolean(document.querySelector(".marks i.AC ~ i:not([class])"));
}).observe(document, { subtree: true, attributes: true })"""


@pytest.fixture
def page(chromium, site):
    """The test fails if a script fails, or the page asks for anything beyond its own server."""
    faults = []
    page = chromium.new_page(base_url=site.address, viewport={"width": 1400, "height": 900})
    page.set_default_timeout(40_000)
    page.on("pageerror", faults.append)
    page.on(
        "console", lambda message: "Content Security Policy" in message.text and faults.append(message.text)
    )
    page.on("request", lambda request: request.url.startswith(site.address) or faults.append(request.url))
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(site.link)
    page.wait_for_selector(".catalogue")
    yield page
    page.close()
    assert not faults


def submit(page, code):
    page.fill(EDITOR, code)
    page.keyboard.press("Control+Shift+Enter")


def test_from_the_list_to_an_accepted_solution(page, own):
    assert "token" not in page.url
    page.fill("[type=search]", "small easy")
    page.click(".catalogue li:not([hidden]) a")
    expect(page.locator("#statement svg.maze").first).to_be_visible()
    page.click("#tab-help")
    page.click("text=Show the first hint")
    expect(page.locator("#help .callout")).to_have_text(["Hint 1 of 2Use a queue."])

    page.fill(EDITOR, "def shortestPath(grid):\n    raise ValueError('<img src=x>')\n")
    page.keyboard.press("Control+s")
    expect(page.locator(".console .callout")).to_contain_text("<img src=x>")
    expect(page.locator(".editor .faulty")).to_contain_text("raise")

    submit(page, own.wrong)
    expect(page.locator("#result .callout")).to_contain_text("cells")
    expect(page.locator("#result svg.maze").first).to_be_visible()
    page.click("#result >> text=Open on the board")
    expect(page.locator(".finding")).to_contain_text("Right answer")

    page.evaluate(NOTE_PARTIAL_MARKS)
    submit(page, own.right)
    expect(page.locator("#result .verdict")).to_have_text("Accepted")
    assert page.evaluate("window.sawPartialMarks")
    expect(page.locator("#result .facts")).to_contain_text("model")

    page.click(".bar >> text=Attempts")
    expect(page.locator("summary .badge")).to_have_text(["AC", "WA"])
    page.click("summary >> nth=1")
    page.click("text=Open in the editor")
    expect(page.locator(EDITOR)).to_have_value(own.wrong)
    expect(page.locator(".toast")).to_contain_text("Undo")
    page.keyboard.press("Control+z")
    expect(page.locator(EDITOR)).to_have_value(own.right)
    page.click(".bar >> text=Problems")
    expect(page.locator(".catalogue [data-status=solved]")).to_contain_text("Small easy maze")


def test_the_editor_and_its_drafts(page, site):
    page.goto("/problems/small-easy")
    editor, press = page.locator(EDITOR), page.keyboard.press
    editor.fill("")
    page.keyboard.type('def f(a):\nif a["k"]:\nreturn 1\npass')
    typed = 'def f(a):\n    if a["k"]:\n        return 1\n    pass'
    expect(editor).to_have_value(typed)
    expect(page.locator(".gutter")).to_have_text("1 2 3 4")
    expect(page.locator(".code .token-keyword")).to_have_text(["def", "if", "return", "pass"])
    for key, last_lines in [
        ("Control+/", "return 1\n    # pass"),
        ("Shift+Tab", "return 1\n# pass"),
        ("Alt+ArrowUp", "# pass\n        return 1"),
    ]:
        press(key)
        assert editor.input_value().endswith(last_lines)
    for _ in range(3):
        press("Control+z")
    assert editor.input_value() == typed == "\n".join(page.locator(".code pre div").all_text_contents())
    page.evaluate("window.edits = 0; addEventListener('input', () => window.edits++)")
    for key in "Control+a", "Tab", "Shift+Tab":
        press(key)
    assert (page.evaluate("window.edits"), editor.input_value()) == (2, typed)  # not one for each line
    press("Escape")
    press("Tab")
    expect(page.locator("[data-do=run]")).to_be_focused()

    page.select_option("[name=language]", "cpp")
    editor.fill("")
    page.keyboard.type("int main() {\nx")
    page.reload()
    expect(editor).to_have_value("int main() {\n    x\n}")
    page.select_option("[name=language]", "python")
    expect(page.locator(".saved")).to_have_text("Saved")
    other_tab = page.context.browser.new_page()
    other_tab.goto(f"{site.address}/problems/small-easy")
    expect(other_tab.locator("h1")).to_have_text("This page is locked")
    other_tab.goto(f"{site.address}/problems/small-easy#token={site.token}")
    expect(other_tab.locator(EDITOR)).to_have_value(typed)
    other_tab.close()

    site.process.kill()
    editor.press("Control+Enter")
    expect(page.locator(".console")).to_contain_text("still running?")
    editor.press("x")
    expect(page.locator(".saved")).to_contain_text("Not saved")
    assert not page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")


def test_drawing_a_maze_and_replaying_searches(page, own):
    page.goto("/problems/small-easy")
    page.fill(EDITOR, own.right)
    page.click("#tab-lab")
    typed, cells = page.locator(".typed textarea"), page.locator(".cells i")
    expect(cells).to_have_count(77)
    typed.fill("3 3\n0 0 0\n0 0 0\n0 0 0\n")
    expect(cells).to_have_count(9)
    cells.nth(0).click()
    expect(page.locator(".finding")).to_contain_text("must not be a wall")
    cells.nth(0).click()
    cells.nth(4).drag_to(cells.nth(5))
    expect(typed).to_have_value("3 3\n0 0 0\n0 1 1\n0 0 0\n")
    page.click("text=Run my code on it")
    expect(page.locator(".console .verdict")).to_have_text("Right answer")

    frontier = page.locator(".frontier li")
    page.click("[data-step=forward]", click_count=3)
    expect(frontier).to_have_text(["1,0", "0,2"])
    page.check("[value=dfs]")
    page.click("[data-step=forward]", click_count=3)
    expect(frontier).to_have_text(["0,2", "0,1", "0,0"])
    page.click("[data-step=last]")
    expect(page.locator(".says")).to_contain_text("It is the goal, 4 moves")

    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_mock_interview(veteran, page, history):
    page.click(".bar >> text=Interview")
    page.click("text=Start the interview")
    page.click("text=First question")
    submit(page, veteran.right)
    page.click("text=Next: Small hard maze")
    expect(page.locator("#statement h1")).to_have_text("Small hard maze")
    page.reload()
    page.click(".clock")
    page.click("text=End now")
    expect(page.locator("h1")).to_have_text("1 of 2 solved")
    with page.expect_download() as download:
        page.click("text=Download")
    assert "What to practise next" in Path(download.value.path()).read_text()

    history.add_interview(time.time(), 59, 1, [Question("small-hard", "Small hard maze", "hard")])
    page.clock.install()
    page.goto("/attempts")
    expect(page.locator(".clock")).to_be_visible()
    page.clock.fast_forward("59:01")
    expect(page.locator(".toast")).to_contain_text("Time is up")
