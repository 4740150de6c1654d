"""A language that has only its language.yaml takes whole programs in every command."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import Request, urlopen

import pytest

from judge.core.paths import PACKAGE

PERL = r"""
name: Perl
order: 8
extensions: [.pl]
comment: "#"
lexer: perl
locate:
  command: [perl, -e, "print $^X"]
  home: '^(.*)/bin/perl'
  version: ["{home}/bin/perl", --version]
kind: script
reads: ["{home}/bin/perl", "{home}/lib"]
run: ["{home}/bin/perl", "{folder}/{entry}"]
self_test: |
  my ($a, $b) = split ' ', <STDIN>; print $a + $b, "\n";
"""
RIGHT, WRONG = "my $n = <STDIN>;\nprint 2 * $n;\n", "my $n = <STDIN>;\nprint 3 * $n;\n"


@pytest.fixture
def with_perl(tmp_path, spec):
    """The environment of a copy of the judge that has Perl. The problem `double` also takes functions."""
    if not shutil.which("perl"):
        pytest.skip("perl is not installed")
    copy = shutil.copytree(PACKAGE, tmp_path / "copy" / "judge")
    (copy / "languages" / "perl").mkdir()
    (copy / "languages" / "perl" / "language.yaml").write_text(PERL)
    (tmp_path / "problems").mkdir()
    spec(function="twice(n: int) -> int").rename(tmp_path / "problems" / "double.yaml")
    return os.environ | {"PYTHONPATH": str(copy.parent)}


def test_start_run_and_grade(judge, tmp_path, with_perl):
    started = judge("start", "double", "--lang", "perl", env=with_perl)
    assert "a Perl program" in started.stdout, started.stderr
    with (tmp_path / "double.pl").open("a") as file:
        file.write(RIGHT)
    run = judge("run", "double", "double.pl", "--json", env=with_perl)
    assert json.loads(run.stdout)["verdict"] == "AC", run.stdout

    (tmp_path / "class" / "two").mkdir(parents=True)
    (tmp_path / "class" / "one.pl").write_text(RIGHT)
    (tmp_path / "class" / "two" / "answer.pl").write_text(WRONG)
    graded = judge("grade", "class", "--problem", "double", "--out", "out", env=with_perl)
    assert graded.returncode == 0, graded.stderr
    report = json.loads((tmp_path / "out" / "results.json").read_text())
    assert sorted(result["verdict"] for result in report["submissions"]) == ["AC", "WA"]


@pytest.mark.exhaustive
def test_serve(tmp_path, with_perl):
    command = [Path(sys.executable).with_name("judge"), "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, env=with_perl, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = next(
                filter(None, (re.search(r"(http://[^/]+)\S*token=(\S+)", line) for line in server.stdout))
            )

            def ask(path, body=None):
                headers = {"Authorization": f"Bearer {link[2]}", "Content-Type": "application/json"}
                with urlopen(Request(link[1] + path, body and json.dumps(body).encode(), headers)) as answer:
                    return answer.read().decode()

            assert json.loads(ask("/api/problems/double"))["starters"]["perl"]["program"].startswith("#")
            events = ask("/api/runs", {"problem": "double", "language": "perl", "code": RIGHT})
            assert re.search(r'"score": ?100', events), events
        finally:
            server.terminate()
