import pytest
from msgspec.structs import replace

from judge.report import files
from judge.report.gradebooks.marks import Marks
from judge.report.html import environment, markdown
from judge.verdict import Verdict

OF_THE_TEST = ["test-input", "test-answer", "test-output", "test-stderr", "test-message", "500×499"]


def write_reports(batch, out, left=()):
    return files.write_reports(Marks(batch), out, left).report


def feedback(out, author):
    return (out / "feedback" / f"{author}.html").read_text("utf-8")


def test_feedback_gives_score_counterexample_and_diagnosis(make, tmp_path):
    write_reports(make.batch([make.result(Verdict.WA)]), tmp_path)
    for expected in ["<b>40</b>", "2 0 1\n1 0 0", 'class="maze"', "Treats the destination as a wall."]:
        assert expected in feedback(tmp_path, "bfs")


@pytest.mark.parametrize("verdict", [Verdict.WA, Verdict.RE, Verdict.TLE])
def test_feedback_holds_nothing_of_a_hidden_test(make, tmp_path, verdict):
    results = [make.result(verdict, "hidden"), make.result(verdict, "public", fails_in="samples")]
    report = write_reports(make.batch(results[:1]), tmp_path / "hidden").read_text("utf-8")
    write_reports(make.batch(results[1:]), tmp_path / "public")
    for secret in OF_THE_TEST:
        assert secret not in feedback(tmp_path / "hidden", "hidden")
        assert secret in feedback(tmp_path / "public", "public")
        assert secret in report


def test_feedback_holds_nothing_of_anyone_else(make, tmp_path):
    write_reports(make.course(9, problems=2), tmp_path)
    page = feedback(tmp_path, "author-1")
    assert "author-1" in page
    for other in [*(f"author-{n}" for n in range(2, 10)), "corrupt-archive", "screenshot", "93%"]:
        assert other not in page


def test_no_score_is_not_shown_as_zero_nor_with_the_hosts_details(make, tmp_path):
    write_reports(make.course(2), tmp_path)
    for author in ["no-compiler", "corrupt-archive"]:
        assert "That is not a zero." in feedback(tmp_path, author)
        assert "<b>0</b>" not in feedback(tmp_path, author)
    assert "rustc" not in feedback(tmp_path, "no-compiler")


def test_any_name_gets_a_page_of_its_own_inside_the_folder(make, tmp_path):
    authors = ["../up", "a/b", "a b", "A B", "..", "", "홍길동", "x" * 500, "𠮷" * 200]
    write_reports(make.batch([make.result(author=author) for author in authors]), tmp_path)
    assert len({path.name.casefold() for path in (tmp_path / "feedback").iterdir()}) == len(authors)
    assert [path.name for path in tmp_path.glob("*.html")] == ["report.html"]


def test_stale_pages_go_and_the_graders_own_files_stay(make, tmp_path):
    write_reports(make.batch([make.result(author="left"), make.result(author="stays")]), tmp_path)
    (tmp_path / "feedback" / "notes.html").write_text("<p>mine")
    write_reports(make.batch([make.result(Verdict.WA, "stays")]), tmp_path, left=["left", "notes"])
    assert sorted(path.name for path in (tmp_path / "feedback").iterdir()) == ["notes.html", "stays.html"]
    assert "Wrong answer" in feedback(tmp_path, "stays")


def test_a_failed_write_leaves_the_old_file_whole(make, tmp_path):
    batch = make.course(2)
    write_reports(batch, tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.glob("[!.]*.*")}
    unwritable = replace(batch.entries[0], path=object())
    with pytest.raises(TypeError):
        write_reports(replace(batch, entries=[*batch.entries, unwritable]), tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.glob("[!.]*.*")} == before


def test_a_batch_with_nothing_graded_still_has_a_report(make, tmp_path):
    report = write_reports(replace(make.course(2), entries=[], copies=[], moved=[]), tmp_path)
    assert "Their archive is corrupt." in report.read_text("utf-8")


def test_pages_need_no_cache(tmp_path, monkeypatch):
    (tmp_path / "a-file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "a-file"))
    assert ">WA<" in environment(tmp_path).get_template("parts.html").module.badge(Verdict.WA)


def test_a_statement_can_neither_run_nor_fetch():
    html = markdown("**Bold** <script>x</script> ![a](http://example.org/a.png) [b](javascript:x)")
    assert "<strong>Bold</strong> &lt;script&gt;" in html
    assert "<img" not in html
    assert 'href="javascript' not in html


def test_a_report_that_is_not_ours_is_kept(make, tmp_path):
    (tmp_path / "report.html").write_text("mine")
    report = write_reports(make.course(2), tmp_path)
    assert (report.name, (tmp_path / "report.html").read_text()) == ("report.new.html", "mine")


def test_feedback_starts_with_a_summary_and_speaks_of_the_submitters_own_file(make, tmp_path):
    result = make.result(Verdict.WA, compiler_messages="solution.py:3: a warning")
    write_reports(make.batch([result]), tmp_path)
    page = feedback(tmp_path, "bfs").partition("<main")[2]
    assert page.index("<code>bfs.py</code>") < page.index("What went wrong")
    assert "bfs.py:3: a warning" in page and "failed at test 2; 4 not run" in page


@pytest.mark.parametrize(("failing", "warned"), [(2, False), (3, False), (4, True)])
def test_the_grader_is_told_when_most_fail_one_test(make, tmp_path, failing, warned):
    results = [make.result(Verdict.WA if n < failing else Verdict.AC, f"a{n}") for n in range(6)]
    report = write_reports(make.batch(results), tmp_path).read_text("utf-8")
    assert (f"{failing} of 6 submissions fail the test large/02 of maze-1" in report) == warned
