"""One result, told to the person who wrote the solution."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from judge.grading.explanation import Counterexample
from judge.grading.result import Failure, GroupResult, Result, TestResult
from judge.grid import draw
from judge.grid.picture import Picture
from judge.report.terminal.growth import growth_view
from judge.report.terminal.parts import (
    VERDICT_STYLES,
    Verbatim,
    left,
    one_line,
    paragraph,
    right,
    section,
    table,
    verdict_text,
)
from judge.report.text import printable
from judge.report.wording import duration, language_name, memory, points
from judge.verdict import Verdict

MOST_MARKS = 20
MOST_FAILED_TESTS = 10
MOST_OUTPUT_LINES = 20
WIDEST_SIDE = 36


def result_view(result: Result, *, model: Result | None = None, every_test: bool = False) -> Group:
    """`model` is the model solution's result on the same tests."""
    return Group(*_result_parts(result, model, every_test))


def comparison_view(
    case: Counterexample, *, cpu_ms: float | None = None, memory_kib: int | None = None
) -> Group:
    """A run on the user's own input, with the right answer beside the output."""
    used = [] if cpu_ms is None else [duration(cpu_ms)]
    used += [] if memory_kib is None else [memory(memory_kib)]
    title = "Right answer" if case.verdict is Verdict.AC else case.verdict.meaning
    return Group(_headline(case.verdict, title, "", ["your own input", *used]), *_outcome(case))


def _result_parts(result: Result, model: Result | None, every_test: bool) -> Iterator[RenderableType]:
    scored = result.score is not None and result.max_score > 0
    score = f"{points(result.score)}/{points(result.max_score)}" if scored else ""
    language = language_name(result.language) + (" function" if result.style == "function" else "")
    unguarded = ["no sandbox"] if result.isolation == "none" else []
    yield _headline(result.verdict, result.verdict.meaning, score, [result.problem, language, *unguarded])

    if result.verdict is Verdict.JE:
        yield section("This is not your solution's fault", paragraph(result.error or "It could not be judged."))
    if result.tests:
        yield Text()
        yield _groups(result)
        yield from _listed_tests(result.tests, every_test)
    if result.compiler_messages.strip():
        title = "Compiler messages" if result.verdict is Verdict.CE else "Compiler warnings"
        yield section(title, Verbatim(result.compiler_messages))
    if result.printed:
        yield section("Your function printed", _output(result.printed), note="shown, not judged")
    if result.failure:
        yield from _failure(result.failure, in_full=result.counterexample is None)
    if case := result.counterexample:
        yield section("Smallest failing input", Verbatim(case.input, "", 200), note="ready to paste")
        yield from _outcome(case)
    if result.growth:
        yield section("How the time grows", growth_view(result.growth))
    if result.diagnosis:
        yield section("What went wrong", paragraph(result.diagnosis))
    if result.remark:
        yield section("Worth knowing", paragraph(result.remark))
    if result.verdict is Verdict.AC and result.tests:
        yield _resources(result, model)


def _headline(verdict: Verdict, title: str, score: str, facts: list[str]) -> Text:
    mark = {Verdict.AC: "✓", Verdict.JE: "!"}.get(verdict, "✗")
    parts = [Text(f"{mark} {title}", f"bold {VERDICT_STYLES[verdict]}"), Text(score, "bold")]
    return Text("  ").join(filter(None, [*parts, one_line(" · ".join(facts), "dim")]))


def _groups(result: Result) -> RenderableType:
    rows = []
    for group in result.groups:
        tests = [test for test in result.tests if test.group == group.name]
        rows.append(
            (
                group.name,
                verdict_text(group.verdict) if tests else "",
                _marks(group, tests),
                f"{group.passed}/{group.total}",
                f"{points(group.score)}/{points(group.max_score)}" if group.max_score else "",
                *_peaks(tests),
            )
        )
    figures = map(right, ["Passed", "Points", "Slowest", "Memory"])
    return table([left("Group", 12), left(), left("Tests"), *figures], rows)


def _marks(group: GroupResult, tests: Sequence[TestResult]) -> Text:
    """A mark a test; in a long group a mark stands for several, and shows the worst of them."""
    width = min(group.total, MOST_MARKS)
    marks = Text()
    for place in range(width):
        ran = tests[place * group.total // width : (place + 1) * group.total // width]
        if failed := [test for test in ran if test.verdict is not Verdict.AC]:
            marks.append("✗", VERDICT_STYLES[failed[0].verdict])
        else:
            marks.append(*(("✓", "green") if ran else ("·", "dim")))
    return marks


def _peaks(tests: Sequence[TestResult]) -> tuple[str, str]:
    if not tests:
        return "", ""
    return duration(max(test.cpu_ms for test in tests)), memory(max(test.memory_kib for test in tests))


def _listed_tests(tests: Sequence[TestResult], every_test: bool) -> Iterator[RenderableType]:
    """Unasked, failed tests are listed only where the table of groups does not tell them all."""
    failed = [test for test in tests if test.verdict is not Verdict.AC]
    if not every_test and len(failed) == len({test.group for test in failed}):
        return
    shown = tests if every_test else failed[:MOST_FAILED_TESTS]
    rows = [(test.name, verdict_text(test.verdict), *_peaks([test])) for test in shown]
    note = f"the first {len(shown)} of {len(failed):,}" if len(shown) < len(failed) else ""
    listing = table([left(max_width=40), left(), right(), right()], rows, header=False)
    yield section("Tests" if every_test else "Failed tests", listing, note=note)


def _failure(failure: Failure, in_full: bool) -> Iterator[RenderableType]:
    """A counterexample says more than the test does; a hidden test stays hidden."""
    name = f"{failure.test} ({failure.about})" if failure.about else failure.test
    yield section("First failing test", paragraph(failure.summary), note=name)
    if in_full and failure.public:
        yield section("Input", Verbatim(failure.input, ""))
        yield from _outcome(failure)


def _outcome(case: Counterexample | Failure) -> Iterator[RenderableType]:
    yield from _side_by_side(case.expected, case.got)
    if case.message:
        yield Group(Text(), paragraph(case.message))
    if case.stderr.strip():
        yield section("Standard error", Verbatim(case.stderr))
    if case.picture:
        yield picture_view(case.picture)


def _side_by_side(expected: str, got: str) -> Iterator[RenderableType]:
    sides = [printable(text).expandtabs().rstrip("\n").split("\n") for text in (expected, got or "(nothing)")]
    if max(len(line) for lines in sides for line in lines[:MOST_OUTPUT_LINES]) > WIDEST_SIDE:
        yield section("Expected", _output(expected))
        yield section("Your output", _output(got or "(nothing)"))
        return
    for lines in sides:
        if len(lines) > MOST_OUTPUT_LINES:
            lines[MOST_OUTPUT_LINES:] = [f"… and {len(lines) - MOST_OUTPUT_LINES:,} more lines"]
    yield Text()
    yield table([left("Expected"), left("Your output")], [[Text("\n".join(lines)) for lines in sides]])


def _output(text: str) -> Verbatim:
    return Verbatim(text, most_lines=MOST_OUTPUT_LINES)


def picture_view(picture: Picture) -> Group:
    return Group(Text(), Verbatim(draw.text(picture), most_lines=200))


def _resources(result: Result, model: Result | None) -> RenderableType:
    rows = [(f"Yours ({language_name(result.language)})", *_peaks(result.tests))]
    if model and model.tests:
        rows.append((f"Model solution ({language_name(model.language)})", *_peaks(model.tests)))
    if result.limits:
        rows.append(("Limit", duration(result.limits.cpu_ms), memory(result.limits.memory_kib)))
    return Group(Text(), table([left(), right("Slowest test"), right("Peak memory")], rows))
