"""Shows one result in the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from judge.grading.explanation import Counterexample
from judge.grading.result import Failure, GroupResult, Result, TestResult
from judge.grading.view import Audience, view
from judge.pictures import draw
from judge.pictures.picture import Picture
from judge.report.fixes import diff_lines, fix_hint
from judge.report.summary import peaks
from judge.report.terminal.growth import growth_view
from judge.report.terminal.parts import (
    VERDICT_STYLES,
    Verbatim,
    excerpt,
    left,
    one_line,
    paragraph,
    right,
    section,
    table,
    verdict_text,
)
from judge.report.wording import duration, headline, language_and_style, language_name, memory, points
from judge.verdict import Verdict

MAX_MARKS = 20
MAX_FAILED_TESTS = 10
MAX_OUTPUT_LINES = 20
WIDEST_SIDE = 36


def result_view(
    result: Result,
    audience: Audience = Audience.PRACTISER,
    *,
    every_test: bool = False,
    show_fix: bool = False,
) -> Group:
    """Shows what this audience may see of a run on every test, on the samples, or on the user's input."""
    return Group(*_parts(view(result, audience), every_test, show_fix))


def _parts(result: Result, every_test: bool, show_fix: bool) -> Iterator[RenderableType]:
    yield _headline(result)
    if result.error:
        yield section("No score, and not through your solution's fault", paragraph(result.error))
    if result.notes:
        yield section("How your source was read", *map(paragraph, result.notes))
    if result.groups and result.tests and result.scope != "input":
        yield Text()
        yield _groups(result)
        yield from _listed_tests(result.tests, every_test)
    if result.compiler_messages.strip():
        title = "Compiler messages" if result.verdict is Verdict.CE else "Compiler warnings"
        yield section(title, excerpt(result.compiler_messages, 40))
    if result.printed:
        yield section("Your function printed", _output(result.printed), note="shown, not judged")
    if result.own_input:
        yield from _outcome(result.own_input)
    elif result.failure:
        yield from _failure(result.failure, result.verdict, explained=result.counterexample is not None)
    yield from _explanation(result, show_fix)
    if result.verdict is Verdict.AC and result.tests:
        yield from _resources(result)


def _explanation(result: Result, show_fix: bool) -> Iterator[RenderableType]:
    if case := result.counterexample:
        yield section(
            "Smallest failing input", Verbatim((case.call or case).input, ""), note="ready to paste"
        )
        yield from _outcome(case)
    if result.growth:
        yield section("How the time grows", growth_view(result.growth))
    if result.diagnosis:
        yield section("What went wrong", paragraph(result.diagnosis))
    if result.remark:
        yield section("Worth knowing", paragraph(result.remark))
    if result.fix:
        note = "" if show_fix else "--show-fix shows the change"
        yield section("Where to look", paragraph(fix_hint(result.fix)), note=note)
    if result.fix and show_fix:
        yield Text()
        yield from (Verbatim(f"{number:>3} {sign} {text}") for number, sign, text in diff_lines(result.fix))


def _headline(result: Result) -> Text:
    mark = {Verdict.AC: "✓", Verdict.JE: "!"}.get(result.verdict, "✗")
    parts = [Text(f"{mark} {headline(result)}", f"bold {VERDICT_STYLES[result.verdict]}")]
    if result.scope == "all" and result.score is not None:
        parts.append(Text(f"{points(result.score)}/{points(result.max_score)}", "bold"))
    facts = [
        result.problem,
        language_and_style(result),
        {"input": "your own input", "samples": "samples only"}.get(result.scope),
        "no sandbox" if result.isolation == "none" else None,
    ]
    return Text("  ").join([*parts, one_line(" · ".join(filter(None, facts)), "dim")])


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
    """Returns a symbol for each test. In a long group, a symbol shows the worst of several tests."""
    width = min(group.total, MAX_MARKS)
    marks = Text()
    for place in range(width):
        ran = tests[place * group.total // width : (place + 1) * group.total // width]
        if failed := [test for test in ran if test.verdict is not Verdict.AC]:
            marks.append("✗", VERDICT_STYLES[failed[0].verdict])
        else:
            marks.append(*(("✓", "green") if ran else ("·", "dim")))
    return marks


def _peaks(tests: Sequence[TestResult]) -> tuple[str, str]:
    cpu_ms, memory_kib = peaks(tests)
    return (duration(cpu_ms), memory(memory_kib)) if tests else ("", "")


def _listed_tests(tests: Sequence[TestResult], every_test: bool) -> Iterator[RenderableType]:
    """Lists every test if asked, or else the failed ones if a group has more than one."""
    failed = [test for test in tests if test.verdict is not Verdict.AC]
    if not every_test and len(failed) == len({test.group for test in failed}):
        return
    shown = tests if every_test else failed[:MAX_FAILED_TESTS]
    rows = [(test.name, verdict_text(test.verdict), *_peaks([test])) for test in shown]
    note = f"the first {len(shown)} of {len(failed):,}" if len(shown) < len(failed) else ""
    listing = table([left(max_width=40), left(), right(), right()], rows, header=False)
    yield section("Tests" if every_test else "Failed tests", listing, note=note)


def _failure(failure: Failure, verdict: Verdict, explained: bool) -> Iterator[RenderableType]:
    """Shows the first failing test, in short if a counterexample follows."""
    name = f"{failure.test} ({failure.about})" if failure.about else failure.test
    yield section("First failing test", paragraph(failure.summary), note=name)
    if failure.has_case and not explained:
        yield section("Input", Verbatim((failure.call or failure).input, ""))
        yield from _outcome(failure)
        return
    if failure.message and (verdict is Verdict.RE or not explained):  # for RE, what the sandbox denied
        yield paragraph(failure.message)
    if verdict is Verdict.RE and not explained:
        yield from _errors(failure)


def _outcome(case: Counterexample | Failure) -> Iterator[RenderableType]:
    shown = case.call or case
    yield from _side_by_side(shown.expected, shown.got, "Your result" if case.call else "Your output")
    if case.message:
        yield Group(Text(), paragraph(case.message))
    yield from _errors(case)
    if case.picture:
        yield picture_view(case.picture)


def _errors(case: Counterexample | Failure) -> Iterator[RenderableType]:
    if case.stderr.strip():
        yield section("Standard error", excerpt(case.stderr, 8, 12))


def _side_by_side(expected: str, got: str, title: str) -> Iterator[RenderableType]:
    sides = {"Expected": _output(expected), title: _output(got or "(nothing)")}
    columns = [Text("\n".join(side.lines).expandtabs()) for side in sides.values()]
    if any(line.cell_len > WIDEST_SIDE for column in columns for line in column.split()):
        yield from (section(title, side) for title, side in sides.items())
    else:
        yield Group(Text(), table(map(left, sides), [columns]))


def _output(text: str) -> Verbatim:
    return excerpt(text, MAX_OUTPUT_LINES)


def picture_view(picture: Picture) -> Group:
    return Group(Text(), Verbatim(draw.text(picture)))


def _resources(result: Result) -> Iterator[RenderableType]:
    rows = [(f"Yours ({language_name(result.language)})", *_peaks(result.tests))]
    model = result.model
    if model and result.scope == "all":
        name = f"Model solution ({language_name(model.language)})"
        rows.append((name, duration(model.cpu_ms), memory(model.memory_kib)))
    if result.limits:
        rows.append(("Limit", duration(result.limits.cpu_ms), memory(result.limits.memory_kib)))
    yield Text()
    yield table([left(), right("Slowest test"), right("Peak memory")], rows)
    if model and model.time_scale > 1:
        yield paragraph(
            f"This machine is slow, so the time limit is {model.time_scale:.1f}× the usual.", "dim"
        )
