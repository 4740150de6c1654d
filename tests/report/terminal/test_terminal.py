import io
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from rich.cells import cell_len
from rich.console import Console

from judge.grading.explanation import Counterexample
from judge.grading.result import Calibration
from judge.grading.submission import Attention, Person, Skipped
from judge.problem.catalog import load_problem
from judge.report.terminal.result import result_view
from judge.report.terminal.scoreboard import scoreboard_view
from judge.report.terminal.statement import Prose, statement_view
from judge.verdict import Verdict

HOSTILE = "[/b][red]:cat:\x1b[2J\x9b\u202e"
HARMLESS = r"[/b][red]:cat:\x1b[2J\x9b\u202e"


def screen(view):
    console = Console(file=io.StringIO(), width=80, color_system=None)
    console.print(view, crop=False)
    return console.file.getvalue()


def widest(text):
    return max(map(cell_len, text.split("\n")))


@pytest.mark.parametrize("verdict", Verdict)
def test_every_verdict_is_named_within_80_columns(make, verdict):
    text = screen(result_view(make.result(verdict)))
    assert verdict.meaning in text.split("\n")[0]
    assert widest(text) <= 80


def test_a_failure_is_explained(make):
    text = screen(result_view(make.result(Verdict.WA)))
    assert "40/100" in text
    assert "\n3 3\n2 0 1\n1 0 0\n0 0 3\n" in text
    assert re.search(r"Expected +Your output\n +4 +-1\n", text)
    assert "███" in text
    assert "Treats the destination as a wall." in text


def test_a_long_line_of_input_stays_whole(make):
    row = "0 " * 99 + "0"
    result = make.result(Verdict.WA, counterexample=Counterexample(f"1 100\n{row}\n", "99\n", ""))
    assert f"\n{row}\n" in screen(result_view(result))


def test_only_a_samples_input_is_shown(make):
    assert "test-input" in screen(result_view(make.result(Verdict.RE, fails_in="samples")))
    assert "test-input" not in screen(result_view(make.result(Verdict.RE)))


def test_growth_is_plotted_beside_the_models(make):
    text = screen(result_view(make.result(Verdict.TLE)))
    plot = "".join(line.split("┤")[-1] for line in text.split("\n") if "┤" in line or "│" in line)
    assert (plot.count("●"), plot.count("×")) == (3, 1)
    assert "o" in plot
    assert "exponentially" in text


def test_an_accepted_solution_sees_the_models_pace(make):
    text = screen(result_view(make.result(model=Calibration("python", 700, 10240, 2.1))))
    assert re.search(r"Yours \(Python\) +12 ms +8.0 MiB\n +Model solution \(Python\) +700 ms +10.0 MiB", text)
    assert "2.1×" in text


@pytest.mark.parametrize("scope", ["samples", "input"])
def test_a_partial_run_is_not_called_accepted(make, scope):
    headline = screen(result_view(make.result(scope=scope))).split("\n")[0]
    assert "Accepted" not in headline
    assert "100" not in headline


def test_own_input_shows_the_right_answer_beside_the_output(make):
    case = Counterexample("", "7\n", "8\n")
    text = screen(result_view(make.result(Verdict.WA, scope="input", own_input=case, counterexample=None)))
    assert re.search(r"Expected +Your output\n +7 +8\n", text)


def test_a_programs_text_stays_text(make):
    case = Counterexample(HOSTILE, HOSTILE, HOSTILE, message=HOSTILE, stderr=HOSTILE)
    fields = dict.fromkeys(["diagnosis", "remark", "printed", "compiler_messages", "error"], HOSTILE)
    assert screen(result_view(make.result(Verdict.WA, counterexample=case, **fields))).count(HARMLESS) == 10


@settings(max_examples=25)
@given(
    name=st.text(min_size=1, max_size=60).map(lambda text: "[/b]" + text), problems=st.sampled_from([1, 3, 5])
)
def test_any_name_stays_text_within_80_columns(make, name, problems):
    batch = make.batch(
        [make.result(Verdict.WA, name, f"count-shortest-paths-{n}") for n in range(problems)],
        attention=[Attention(Person(name + "2"), None, name * 3)],
        skipped=[Skipped(name * 3, name)],
    )
    text = screen(scoreboard_view(batch))
    assert text.count("[/b]") >= 3
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", text)
    assert widest(text) <= 80


@pytest.mark.parametrize("shape", [(3,), (500,), (5, 3), (5, 14), (30, 14, 0.1)])
def test_a_scoreboard_of_any_shape_is_short_and_misses_no_notice(make, shape):
    text = screen(scoreboard_view(make.course(*shape), Path("out/report.html")))
    for notice in ["corrupt-archive", "rustc is not installed", "notes/screenshot.png", "→  100", "93%"]:
        assert notice in text
    assert text.endswith("Report: out/report.html\n")
    assert widest(text) <= 80
    assert text.count("\n") < 130


def test_totals_are_weighted(make):
    batch = make.batch([make.result(problem="first"), make.result(Verdict.WA, problem="second")])
    batch = replace(batch, problems=[batch.problems[0], replace(batch.problems[1], weight=2)])
    text = screen(scoreboard_view(batch))
    assert "out of 300" in text
    assert re.search(r"bfs +AC 100 +WA +40 +180\n", text)


def test_a_statement_draws_its_samples():
    problem = load_problem("grid-markers")
    text = screen(statement_view(problem))
    assert text.startswith(problem.info.title)
    assert f"\n{problem.samples()[0].input}" in text
    assert text.count("┌") >= len(problem.samples())
    assert widest(text) <= 80


def test_without_colour_a_statements_symbols_keep_their_backticks():
    assert screen(Prose("A wall is `#`.")).strip() == "A wall is `#`."


def test_a_flood_of_errors_is_cut_but_keeps_its_last_line(make):
    case = Counterexample("", "", "", stderr=("x" * 5000 + "\n") * 500 + "RecursionError\n")
    text = screen(result_view(make.result(Verdict.RE, counterexample=case)))
    assert "… 481 more lines" in text
    assert "RecursionError" in text
    assert len(text) < 5000
