"""What `judge run` puts on the screen, once or at every save."""

from __future__ import annotations

import shlex
import sys
import time
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.batch.intake.files import read_source
from judge.cli.progress import Show, progress_bar
from judge.errors import JudgeError, UsageError
from judge.practice.submit import Listener, Outcome, Plan, Superseded, try_solution
from judge.problem.catalog import load_problem
from judge.report.text import printable
from judge.verdict import Verdict

if TYPE_CHECKING:
    from collections.abc import Sequence

    from judge.grading.result import Result, TestResult
    from judge.languages.source import Style
    from judge.problem.interface import Group

MAX_INPUT_BYTES = 32 << 20


def once(plan: Plan, file: Path, input: Path | None, json: bool, style: Style = "auto") -> Result:
    plan, source = _with_input(plan, input), read_source(file, style)
    with progress_bar("Preparing the tests and building…") as show:
        outcome = try_solution(plan, source, _Counter(show, quiet=json))
    _print_outcome(outcome, plan, json)
    if not json and sys.stdout.isatty():
        _print_next_step(outcome, plan, file)
    return outcome.result


def watch(plan: Plan, file: Path, input: Path | None, json: bool, style: Style = "auto") -> None:
    from judge.practice.submit import open_problem

    # A mistyped command fails here, and does not wait for a save.
    open_problem(plan.problem, sandboxed=plan.sandboxed)
    read_source(file)
    watching = _Watching(plan, file, input, json, style)
    with suppress(KeyboardInterrupt):
        while True:
            with suppress(Superseded):
                watching.judge()
            watching.watcher.wait()
    if sys.stdout.isatty():
        print()


class _Counter(Listener):
    """Counts the tests. The first failure is the verdict, so it is shown while the score is worked out."""

    def __init__(self, show: Show, quiet: bool) -> None:
        self._show, self._quiet, self._done, self._total = show, quiet, 0, 0
        self._verdict = ""

    def on_start(self, groups: Sequence[Group]) -> None:
        self._total = sum(len(group.tests) for group in groups)

    def on_test(self, test: TestResult) -> None:
        self._done += 1
        is_news = test.verdict is not Verdict.AC and not self._verdict
        if is_news:
            self._verdict = _early_verdict(test)
            if test.verdict is Verdict.TLE and not (self._quiet or sys.stderr.isatty()):
                print(self._verdict, file=sys.stderr, flush=True)  # there is no progress bar, and a long wait
        label = f"{self._verdict or 'Judging…'} test {self._done} of {self._total}"
        self._show(label, 0, 0 if is_news else None)  # 0 of 0 is drawn at once

    def on_verdict(self, result: Result) -> None:
        self._show(f"{result.verdict.meaning}. Looking for the reason…", 0, 0)


def _early_verdict(test: TestResult) -> str:
    return f"{test.verdict.meaning} on {printable(test.name)}. Working out the score…"


class _Watching(Listener):
    """Shows each verdict at once, and again with its explanation. A new save cancels both."""

    def __init__(self, plan: Plan, file: Path, input: Path | None, json: bool, style: Style) -> None:
        from judge.practice.watch import Watcher

        self._plan, self._file, self._input, self._json = plan, file, input, json
        self._style = style
        self._redraws = sys.stdout.isatty() and not json
        self._has_verdict = False
        self._kept = ""  # the digest of the source last kept as an attempt
        self.watcher = Watcher(file, *filter(None, [input]))
        self._status(f"Judging {file}…")

    def judge(self) -> None:
        try:
            plan, source = _with_input(self._plan, self._input), read_source(self._file, self._style)
            if self._redraws:
                self._status("Preparing the tests…", in_place=True)
            self._has_verdict = False
            if plan.scope == "all":
                outcome = try_solution(replace(plan, scope="samples", growth=False), source, self)
                if outcome.result.verdict is not Verdict.AC:
                    self._finish(outcome)
                    return
                self._show(outcome, "Running every test…")
            outcome = try_solution(
                replace(plan, remember=plan.remember and source.digest != self._kept), source, self
            )
            self._kept = source.digest
            self._finish(outcome)
        except (JudgeError, OSError) as error:
            self._clear()
            print(f"error: {printable(str(error))}", file=sys.stderr)
            self._status(self._idle())

    def on_start(self, groups: Sequence[Group]) -> None:
        if self._redraws and all(group.public for group in groups):
            self._status("Judging…", in_place=True)

    def on_test(self, test: TestResult) -> None:
        if test.verdict is not Verdict.AC and not self._has_verdict and self._redraws:
            self._has_verdict = True
            self._status(_early_verdict(test), in_place=True)

    def on_verdict(self, result: Result) -> None:
        self._show(Outcome(result), "Looking for the reason…")

    def is_superseded(self) -> bool:
        return self.watcher.has_changed()

    def _finish(self, outcome: Outcome) -> None:
        self._show(outcome, self._idle(), final=True)

    def _show(self, outcome: Outcome, status: str, final: bool = False) -> None:
        """Shows an outcome. The last line repeats the verdict, which may have scrolled off the screen."""
        from judge.report.wording import headline

        self._clear()
        if final or self._redraws or self._json:
            _print_outcome(outcome, self._plan, self._json)
        self._status(f"{time.strftime('%X')}  {headline(outcome.result)}. {status}")

    def _idle(self) -> str:
        return f"Watching {self._file}; Ctrl-C stops."

    def _clear(self) -> None:
        if self._redraws:
            print("\x1b[H\x1b[2J", end="", flush=True)

    def _status(self, text: str, in_place: bool = False) -> None:
        if self._redraws:
            start = "\r\x1b[K" if in_place else "\n"
            print(start + printable(text), end="", flush=True)
        elif not self._json:
            print(printable(text), flush=True)


def _with_input(plan: Plan, path: Path | None) -> Plan:
    if path is None:
        return plan
    with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as stream:
        content = stream.read(MAX_INPUT_BYTES + 1)
    if len(content) > MAX_INPUT_BYTES:
        raise UsageError(f"An input of your own may have at most {MAX_INPUT_BYTES >> 20} MiB.")
    return replace(plan, input=content)


def _print_outcome(outcome: Outcome, plan: Plan, json: bool) -> None:
    if json:
        from judge.grading.view import Audience
        from judge.report.json import result_json

        sys.stdout.buffer.write(result_json(outcome.result, Audience.GRADER) + b"\n")
        sys.stdout.buffer.flush()
    else:
        from rich.console import Console

        from judge.report.terminal.result import result_view

        Console().print(
            result_view(outcome.result, every_test=plan.all_tests, show_fix=plan.show_fix), crop=False
        )
        if outcome.interview:
            from judge.report.terminal.practice import clock_view

            Console().print(clock_view(outcome.interview, time.time()))
    if outcome.warning:
        print(f"warning: This attempt was not kept. {printable(outcome.warning)}", file=sys.stderr)


def _print_next_step(outcome: Outcome, plan: Plan, file: Path) -> None:
    from rich.console import Console

    from judge.report.terminal.practice import commands_view

    name, passed = shlex.quote(plan.problem), outcome.result.verdict is Verdict.AC
    if passed and plan.scope != "all":
        commands = {f"judge run {name} {shlex.quote(str(file))}": "run every test"}
    elif passed and outcome.interview:
        commands = {"judge interview": "what is next"}
    elif passed:
        commands = {}
        if load_problem(plan.problem).editorial:
            commands[f"judge show {name} --editorial"] = "the idea, and a follow-up"
        if outcome.result.model:
            commands[f"judge show {name} --solution"] = "compare with the model"
        commands["judge next"] = "the next problem"
    else:
        return
    Console().print(commands_view(commands))
