"""The whole site, in Chromium."""

import re
import time
from contextlib import closing
from pathlib import Path

import pytest

from judge.practice.records import Question

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=40_000)
EDITOR = "monaco.editor.getEditors()[0]"
# The lines of shown code whose number is printed over their text, or outside their box.
MISNUMBERED = """lines => lines.filter((line) => {
    const text = document.createRange();
    text.selectNodeContents(line);
    const box = line.getBoundingClientRect(), number = getComputedStyle(line, "::before");
    const left = box.left + parseFloat(number.left), right = left + parseFloat(number.width);
    const overlaps = [...text.getClientRects()].some((part) => part.width && part.left < right);
    return overlaps || !(left >= box.left);
}).map((line) => line.textContent)"""
NOTE_PARTIAL_MARKS = """new MutationObserver(() => {
    window.sawPartialMarks ||= Boolean(document.querySelector(".marks i.AC ~ i:not([class])"));
}).observe(document, { subtree: true, attributes: true })"""


@pytest.fixture
def page(chromium, site):
    """The test fails if a script fails, or the page asks for anything beyond its own server."""
    faults = []
    page = chromium.new_page(base_url=site.address, viewport={"width": 1440, "height": 900})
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


def write(page, code):
    page.wait_for_selector(".editor[data-ready]")
    page.evaluate(f"code => {{ {EDITOR}.setValue(code); {EDITOR}.focus() }}", code)


def expect_code(page, code):
    for _ in range(400):
        page.wait_for_selector(".editor[data-ready]")
        if page.evaluate(f"{EDITOR}.getValue()") == code:
            break
        page.wait_for_timeout(100)
    assert page.evaluate(f"{EDITOR}.getValue()") == code


def submit(page, code):
    write(page, code)
    page.keyboard.press("Control+Shift+Enter")


def test_from_the_list_to_an_accepted_solution(page, own):
    assert "token" not in page.url
    page.fill("[type=search]", "small easy")
    page.click(".catalogue li:not([hidden]) a")
    expect(page.locator("#statement svg.maze").first).to_be_visible()
    expect(page.locator("#cases .sample")).to_be_in_viewport(ratio=1)
    page.click("#tab-help")
    page.click("text=Show the first hint")
    expect(page.locator("#help .callout")).to_have_text(["Hint 1 of 2Use a queue."])

    write(page, "def shortestPath(grid):\n    raise ValueError('<img src=x>')\n")
    page.keyboard.press("Control+s")
    expect(page.locator(".console .callout").first).to_contain_text("<img src=x>")
    expect(page.locator(".squiggly-error")).to_be_visible()
    assert page.evaluate("monaco.editor.getModelMarkers({}).map((it) => it.startLineNumber)") == [2]

    submit(page, own.wrong)
    expect(page.locator("#result .callout").first).to_contain_text("cells")
    expect(page.locator("#result svg.maze").first).to_be_visible()
    page.click("#result >> text=Save as a case")
    expect(page.locator(".own textarea")).to_have_value(re.compile(r"grid = \["))
    page.click("#result >> text=Open on the board")
    expect(page.locator(".finding")).to_contain_text("Right answer")

    page.evaluate(NOTE_PARTIAL_MARKS)
    submit(page, own.right)
    expect(page.locator("#result .verdict")).to_have_text("Accepted")
    assert page.evaluate("window.sawPartialMarks")
    expect(page.locator("#result .facts")).to_contain_text("model")

    expect(page.locator(".returning")).to_have_text("You solved it with help. It comes back in 3 days.")
    page.click("text=Read the editorial")
    expect(page.locator("#help .editorial")).to_contain_text("Complexity")
    page.click("text=Show the model solution")
    expect(page.locator("#help .source")).to_contain_text("def shortestPath")
    expect(page.locator("#help .line .k").first).to_be_visible()
    assert page.locator("#help .line").evaluate_all(MISNUMBERED) == []

    page.click(".bar >> text=Attempts")
    expect(page.locator("summary .badge")).to_have_text(["AC", "WA"])
    page.click("summary >> nth=1")
    expect(page.locator(".opened .line").first).to_be_visible()
    assert page.locator(".opened .line").evaluate_all(MISNUMBERED) == []
    page.click("text=Open in the editor")
    expect_code(page, own.wrong)
    expect(page.locator(".toast")).to_contain_text("Undo")
    page.keyboard.press("Control+z")
    expect_code(page, own.right)
    page.click(".bar >> text=Problems")
    expect(page.locator(".catalogue [data-status=solved]")).to_contain_text("Small easy maze")


@pytest.mark.exhaustive
def test_the_editor_and_its_drafts(page, site):
    page.goto("/problems/small-easy")
    press = page.keyboard.press
    write(page, 'def f(apples):\n    if apples["k"]:')
    expect(page.locator(".view-line span span:not(.mtk1)", has_text="if")).to_be_visible()  # it is coloured
    press("Control+End")
    page.keyboard.type("\nreturn app")
    press("Control+Space")
    expect(page.locator(".suggest-widget")).to_contain_text("apples")
    press("Escape")
    page.keyboard.type("les ")
    typed = 'def f(apples):\n    if apples["k"]:\n        return apples '
    expect_code(page, typed)
    for key in "ArrowLeft", *["Control+d"] * 3, "1", "2", "3":
        press(key)
    expect_code(page, typed.replace("apples", "123"))
    press("Control+z")
    expect_code(page, typed)
    for key in *["Escape"] * 4, "Tab":  # suggestions, extra cursors and the selection each take an Escape
        press(key)
    expect(page.locator("[data-do=run]")).to_be_focused()

    upload = {"name": "Mine.CPP", "mimeType": "text/plain", "buffer": "// é\r\nint x;".encode("utf-16")}
    page.set_input_files("[name=file]", upload)
    expect_code(page, "// é\nint x;")
    press("x")
    page.reload()
    expect_code(page, "x// é\nint x;")
    expect(page.locator("[name=language]")).to_have_value("cpp")
    page.select_option("[name=language]", "python")
    expect(page.locator(".saved")).to_have_text("Saved")
    other_tab = page.context.browser.new_page()
    other_tab.goto(f"{site.address}/problems/small-easy")
    expect(other_tab.locator("h1")).to_have_text("This page is locked")
    other_tab.goto(f"{site.address}/problems/small-easy#token={site.token}")
    expect_code(other_tab, typed)
    other_tab.close()

    site.process.kill()
    write(page, "x")
    press("Control+Enter")
    expect(page.locator(".console")).to_contain_text("still running?")
    expect(page.locator(".saved")).to_contain_text("Not saved")
    assert not page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")


def test_own_cases_on_a_phone(chromium, site, own, history):
    size = {"width": 390, "height": 800}
    with closing(chromium.new_page(viewport=size, is_mobile=True, has_touch=True)) as page:
        page.goto(f"{site.address}/problems/small-easy#token={site.token}")
        editor = page.locator(".editor > textarea")
        editor.fill("")
        page.keyboard.type("if x:\ny")
        page.tap(".key-row >> text=[")
        expect(editor).to_have_value("if x:\n    y[")

        editor.fill(own.wrong.replace("0, 0, 1", "0, 0, int(grid == [[0]])"))
        for input in "1 2\n0 0", "1 1\n0":
            page.tap("text=Add a case")
            page.fill(".own textarea", input)
        page.reload()
        page.tap("[data-do=run]")
        first = page.locator(".cases details").first
        expect(first.locator("summary > span")).to_have_text(["WA", "Case 2"])
        expect(first.locator("pre")).to_have_text(["grid = [[0]]", "0", "1"])
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]

        page.tap("#tab-cases")
        page.get_by_label("Case 1").check()
        with page.expect_response(lambda response: response.request.method == "DELETE"):
            page.tap("text=Delete")
    assert [case.input for case in history.cases("small-easy")] == ["1 1\n0"]


@pytest.mark.exhaustive
def test_drawing_a_maze_and_replaying_searches(page, own):
    page.goto("/problems/small-easy")
    write(page, own.right)
    page.click("#tab-lab")
    typed, cells = page.locator("#lab textarea"), page.locator(".cells i")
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


@pytest.mark.exhaustive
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


@pytest.mark.exhaustive
def test_a_fix_names_its_line_and_shows_the_change_on_request(page, own):
    page.fill("[type=search]", "small easy")
    page.click(".catalogue li:not([hidden]) a")
    submit(page, own.wrong)
    fix = page.locator("#result .fix")
    expect(fix).to_contain_text("Look at line")
    expect(fix.locator("ins")).to_be_hidden()
    fix.get_by_text("Show the change").click()
    expect(fix.locator("ins")).to_be_visible()
    [line] = page.evaluate("monaco.editor.getModelMarkers({}).map((it) => it.startLineNumber)")
    expect(fix).to_contain_text(f"Look at line {line}.")
