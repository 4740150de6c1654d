import pytest
from msgspec.structs import replace

from judge.grading.explanation import Counterexample
from judge.grading.result import Copy, Moved
from judge.grading.submission import Attention, Person, Skipped
from judge.report import files
from judge.report.gradebooks.marks import Marks
from judge.verdict import Verdict

expect = pytest.importorskip("playwright.sync_api").expect


def write_reports(batch, out, left=()):
    return files.write_reports(Marks(batch), out, left).report


@pytest.fixture(scope="module")
def report(make, tmp_path_factory):
    batch = make.course(40)
    added = [make.result(Verdict.WA, "décalé"), make.result(Verdict.TLE, "backtracks")]
    entries = [*batch.entries, *map(make.entry, added)]
    return write_reports(replace(batch, entries=entries), tmp_path_factory.mktemp("out"))


def authors(page):
    return page.locator(".board tbody tr:visible th").all_inner_texts()


def test_search_filter_and_sort_reach_rows_that_were_not_shown(report, visit):
    page = visit(report)
    assert len(authors(page)) == 20
    page.keyboard.press("/")
    page.keyboard.type("DECALE wall")
    assert authors(page) == ["décalé"]
    expect(page.get_by_role("status")).to_have_text("1 of 44 match")

    page.get_by_role("searchbox").clear()
    page.get_by_label("Verdict").select_option("attention")
    assert authors(page) == ["no-compiler", "corrupt-archive"]

    page.get_by_label("Verdict").select_option("")
    page.get_by_role("button", name="Author").click()
    assert authors(page)[:11] == [f"author-{n}" for n in range(1, 12)]
    page.get_by_role("button", name="Score", exact=True).dblclick()
    page.locator("#scoreboard .more").click()
    scores = page.locator(".board .points b").all_inner_texts()
    assert scores == [*sorted(scores[:-2], key=int), "–", "–"]
    assert len(authors(page)) == 44


def test_a_submission_is_inert_until_opened_by_keyboard(report, visit):
    page = visit(report)
    assert page.locator(".submission").count() == 0
    page.get_by_role("searchbox").fill("TLE")
    first, second = authors(page)[:2]
    link = page.locator(".board").get_by_role("link", name=first, exact=True)
    link.press("Enter")
    sheet = page.get_by_role("dialog")
    expect(sheet.locator("h2")).to_have_text(first)
    expect(sheet.locator(".growth svg")).to_be_visible()
    expect(sheet.locator(".maze")).to_be_visible()
    expect(sheet).to_contain_text("Landlock")
    page.keyboard.press("j")
    expect(sheet.locator("h2")).to_have_text(second)
    page.keyboard.press("Escape")
    expect(sheet).to_be_hidden()
    expect(link).to_be_focused()


def test_a_submission_can_be_linked_to_and_back_closes_it(report, visit):
    page = visit(report)
    page.locator(".board tbody td").first.click()
    expect(visit(report, "#" + page.url.split("#")[1]).get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_link_to_feedback_leads_to_a_drawn_counterexample(report, visit):
    page = visit(report)
    page.locator(".mistake").get_by_role("button", name="Show more").first.click()
    page.locator(".mistake").get_by_role("link", name="décalé").click()
    page.get_by_role("link", name="Feedback page").click()
    expect(page.locator("h1")).to_have_text("décalé")
    expect(page.locator(".maze")).to_be_visible()
    expect(page.locator(".line .k").first).to_have_text("from")


def test_copies_stand_side_by_side_with_their_shared_lines_marked(report, visit):
    page = visit(report)
    page.locator(".copy-pair summary").click()
    left, right = page.locator(".sides .source").nth(0), page.locator(".sides .source").nth(1)
    expect(left.locator(".marked").first).to_contain_text("def search")
    expect(right.locator(".marked")).to_have_count(3)
    assert left.bounding_box()["y"] == right.bounding_box()["y"]


def test_without_scripts_everything_is_there(report, visit):
    page = visit(report, java_script_enabled=False)
    assert len(authors(page)) == 44
    assert page.locator(".submission:visible").count() == 43


def test_dark_follows_the_system_and_can_be_switched(report, visit):
    page = visit(report, color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(14, 16, 20)")
    page.locator(".theme").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(247, 247, 249)")


@pytest.mark.parametrize("problems", [1, 3])
def test_hostile_text_stays_text_and_fits_a_phone(make, visit, tmp_path, problems):
    text = "\"'></noscript></script><img src=x onerror=alert(1)><!--\u202e" + "w" * 90
    case = Counterexample(text, text, text, message=text, stderr=text)
    fields = dict.fromkeys(["diagnosis", "remark", "printed", "compiler_messages"], text)
    results = [
        make.result(Verdict.WA, text, f"{text}{n}", counterexample=case, **fields) for n in range(problems)
    ]
    batch = make.batch(
        results,
        title=text,
        entries=[make.entry(result, source=text) for result in results],
        attention=[Attention(Person(text + "2"), None, text)],
        skipped=[Skipped(text, text)],
        moved=[Moved(text, f"{text}0", None, 40)],
        copies=[Copy(f"{text}0", (text, text), 1, ([1], [1]))],
    )
    report = write_reports(batch, tmp_path)
    phone = {"viewport": {"width": 360, "height": 700}}
    for path, fragment in [(report, ""), (report, "#s1"), *((p, "") for p in tmp_path.glob("feedback/*"))]:
        page = visit(path, fragment, **phone)
        assert page.locator("img").count() == 0
        assert text.replace("\u202e", r"\u202e") in page.locator("h1").inner_text()
        overflowing = "all => all.filter(it => it.scrollWidth > it.clientWidth).length"
        assert page.locator("html, .sheet-body, .card").evaluate_all(overflowing) == 0
