"""Exported validators run with none of the judge's libraries, and decide as the judge does."""

import ast
import io
import shutil
import subprocess
import sys
import zipfile
from itertools import islice

import pytest

from judge.core.paths import PACKAGE
from judge.domains.routes.check.check import check
from judge.domains.routes.domain import RouteDomain
from judge.domains.routes.generate.generate import small_mazes
from judge.domains.routes.rules import Legend, Rules, Wording
from judge.domains.routes.solve.answers import solve
from judge.domains.routes.text import render
from judge.errors import UsageError
from judge.languages.source import Source
from judge.problem.checkers import check as checkers
from judge.problem.checkers.comparisons import UnorderedLines
from judge.problem.checkers.values import Values
from judge.problem.icpc import adapters
from judge.problem.icpc.portable.bundle import ZIP_NAME, with_backports
from judge.problem.icpc.validation import default_validator, flags_of
from judge.problem.programs import Programs
from judge.values.compare import Comparison
from judge.values.tokens import Tokens

# Where PyPy is installed it stands for a contest system; Debian 12's is Python 3.9.
BARE_PYTHON = [shutil.which("pypy3") or sys.executable, "-I", "-S"]
RULES = [
    Rules(costs={"~": 3}, breaks=1),
    Rules(answer="yes-no", keys=1, wording=Wording(found='"""\\')),
    Rules(answer="route", form="wall-list", start="coordinates", checkpoints=1),
    Rules(answer="letters", start="marker", goal="border"),
    Rules(answer="matrix", form="spaced", legend=Legend(open=1, wall=0), square=True),
    Rules(answer="count", moves="knight"),
    Rules(answer="visit-order"),
]


def run_bare(folder, source, stdin, *arguments):
    for name, content in source.files.items():
        (folder / name).write_bytes(content)
    return subprocess.run([*BARE_PYTHON, "main.py", *arguments], input=stdin, cwd=folder, capture_output=True)


def solvable(rules):
    mazes = islice(small_mazes(rules, "export"), 60, None)
    return next(maze for maze in mazes if solve(rules, maze).split()[-1] != rules.missing)


@pytest.mark.parametrize(
    "rules",
    [
        rules if rules.answer == "route" else pytest.param(rules, marks=pytest.mark.exhaustive)
        for rules in RULES
    ],
    ids=lambda rules: rules.answer,
)
def test_the_grid_checker_of_every_kind_of_answer(tmp_path, rules):
    maze = solvable(rules)
    answer = solve(rules, maze)
    (tmp_path / "in").write_text(render(rules, maze))
    (tmp_path / "ans").write_text(answer)
    validator = adapters.domain_checker(RouteDomain(rules))
    for output, status in (answer.encode() + b" ", 42), (answer.encode() + b"\x80 1", 43):
        done = run_bare(tmp_path, validator, output, "in", "ans", "./")
        assert done.returncode == status, done.stderr
        assert (tmp_path / "judgemessage.txt").read_text() == check(rules, maze, answer, output).message


def test_the_grid_input_validator_is_strict_and_the_solution_right(tmp_path):
    rules = RULES[0]
    maze = solvable(rules)
    input, validator = render(rules, maze).encode(), adapters.domain_input_validator(RouteDomain(rules))
    statuses = [run_bare(tmp_path, validator, text).returncode for text in (input, input + b"\n", input[:-2])]
    assert statuses == [42, 43, 43]
    assert run_bare(tmp_path, adapters.domain_solution(RouteDomain(rules)), input).stdout.decode() == solve(
        rules, maze
    )


PYTHON_TESTLIB = b"""\
import sys
input, output, answer = (open(name).read() for name in sys.argv[1:])
if output == "crash":
    raise ValueError
if output != input + answer:
    sys.exit({"fail": 3, "format": 2}.get(output, 1))
"""
C_TESTLIB = b"""\
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(int count, char **names) {
    char text[3][9] = {0};
    for (int i = 0; i < 3; i++) fread(text[i], 1, 8, fopen(names[i + 1], "r"));
    if (!strcmp(text[1], "crash")) abort();
    if (!strcmp(text[1], "fail")) exit(3);
    return !strcmp(text[1], "format") ? 2 : !!strcmp(text[1], strcat(text[0], text[2]));
}
"""


@pytest.mark.parametrize(
    "source", [Source("python", {"c.py": PYTHON_TESTLIB}), Source("c", {"c.c": C_TESTLIB})]
)
def test_a_testlib_checker_speaks_the_packages_protocol(sandbox, source):
    exported = checkers.Custom(adapters.own_checker(checkers.Custom(source, "testlib")), "icpc")
    programs = Programs(sandbox)
    outputs = b"ab", b"ba", b"format", b"fail", b"crash"
    verdicts = [checkers.check(exported, b"a", b"b", output, programs).verdict for output in outputs]
    assert verdicts == ["AC", "WA", "WA", "JE", "JE"]


def test_a_testlib_checker_that_cannot_be_adapted_is_refused():
    with pytest.raises(UsageError, match="only if it is in C"):
        adapters.own_checker(checkers.Custom(Source("java", {"Check.java": b""}), "testlib"))


def test_a_domains_programs_also_run_in_our_own_sandbox(sandbox):
    domain, programs = RouteDomain(RULES[2]), Programs(sandbox)
    maze = solvable(RULES[2])
    input = domain.render(maze).encode()
    assert programs.run(adapters.domain_input_validator(domain), input).status == 42
    assert programs.run(adapters.domain_solution(domain), input).stdout.decode() == solve(RULES[2], maze)


def test_the_comparison_of_values(tmp_path):
    (tmp_path / "in").write_text("")
    (tmp_path / "ans").write_text("0.5\n")
    validator = adapters.comparing_checker(Values("double", Comparison()))
    runs = [run_bare(tmp_path, validator, out, "in", "ans", "./") for out in (b"0.50000000001", b"0.6", b"x")]
    assert [run.returncode for run in runs] == [42, 43, 43], runs[0].stderr


def test_a_built_in_comparison(sandbox):
    exported = checkers.Custom(adapters.comparing_checker(UnorderedLines()), "icpc")
    checks = [checkers.check(exported, b"", b"a\nb\n", out, Programs(sandbox)) for out in (b"b\na", b"a\na")]
    assert [each.verdict for each in checks] == ["AC", "WA"]


@pytest.mark.parametrize("checker", [Tokens(), Tokens(True, True, 1e-9, 0.5), Tokens(relative_tolerance=0)])
def test_flags_stand_for_their_checker(checker):
    assert default_validator(flags_of(checker)) == checker


def test_a_submission_gets_what_old_python_lacks_only_if_it_needs_it(tmp_path):
    assert with_backports(b"print(*zip('a', 'b'))") == b"print(*zip('a', 'b'))"
    text = b"from itertools import pairwise\nprint(*pairwise(iter([1, 2, 3])), *zip([4], [5], strict=True))"
    program = Source("python", {"main.py": with_backports(text)})
    assert run_bare(tmp_path, program, b"").stdout == b"(1, 2) (2, 3) (4, 5)\n"


def test_the_zip_holds_our_real_modules_and_is_the_same_each_time():
    zipped = adapters.domain_checker(RouteDomain(Rules())).files[ZIP_NAME]
    assert zipped == adapters.domain_checker(RouteDomain(Rules())).files[ZIP_NAME]
    archive = zipfile.ZipFile(io.BytesIO(zipped))
    assert archive.read("judge/verdict.py").endswith((PACKAGE / "verdict.py").read_bytes())
    assert not any("mistakes/" in name or "sandbox" in name for name in archive.namelist())
    for name in archive.namelist():
        if name.endswith(".py"):
            ast.parse(archive.read(name), name, feature_version=(3, 9))
