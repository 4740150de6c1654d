import json
import os
import pty
import re
import subprocess
import sys
from pathlib import Path

import pytest

from judge.core.paths import BUNDLED

CONTRACT = {
    "problem",
    "author",
    "language",
    "verdict",
    "score",
    "max_score",
    "tests",
    "counterexample",
    "diagnosis",
}
NO_COMPILERS = {"PATH": str(Path(sys.executable).parent)}


@pytest.mark.parametrize(
    ("statement", "status", "verdict"), [("", 0, "AC"), ("n = 0", 1, "WA"), ("def", 1, "CE")]
)
def test_run_prints_one_result_and_exits_by_its_verdict(judge, spec, hand_in, statement, status, verdict):
    done = judge("run", spec(), hand_in(mine=statement) / "mine.py", "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, done.stderr, result["verdict"], result["author"]) == (
        status,
        "",
        verdict,
        "mine",
    )
    assert result.keys() >= CONTRACT


def test_a_missing_toolchain_is_no_score_and_costs_nobody_else_theirs(judge, spec, hand_in):
    folder = hand_in(right="")
    (folder / "compiled.c").write_text("int main(void) {}")
    alone = judge("run", spec(), folder / "compiled.c", env=os.environ | NO_COMPILERS)
    assert alone.returncode == 2 and "install" in alone.stdout
    done = judge("grade", folder, "--problem", spec(), "--json", env=os.environ | NO_COMPILERS)
    compiled, right = json.loads(done.stdout)["submissions"]
    assert (done.returncode, compiled["verdict"], compiled["score"], right["score"]) == (0, "JE", None, 100)
    assert "install" in compiled["error"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["nowhere"], "nowhere"),
        (["class"], "--problem"),
        (["class", "--problem", "grid-marker"], "grid-markers"),
        (["class", "--out", "class"], "a folder of their own"),
        (["class", "--roster", "results/canvas.csv"], "would replace the roster"),
    ],
)
def test_a_mistake_gets_a_message_and_leaves_nothing_behind(judge, hand_in, tmp_path, arguments, said):
    hand_in(right="")
    done = judge("grade", *arguments, "--json")
    assert (
        (done.returncode, done.stdout) == (2, "") and said in done.stderr and "Traceback" not in done.stderr
    )
    assert not (tmp_path / "results").exists()


def test_a_terminal_gets_a_progress_bar_and_a_scoreboard(judge, spec, hand_in):
    terminal, stderr = pty.openpty()
    options = {"capture_output": False, "stdout": subprocess.PIPE, "stderr": stderr}
    done = judge(
        "grade",
        hand_in(right="", wrong="n = 0"),
        "--problem",
        spec(),
        env=os.environ | {"TERM": "xterm"},
        **options,
    )
    os.close(stderr)
    with open(terminal, "rb", buffering=0) as screen:
        assert b"2/2" in screen.read(1 << 16)
    assert re.search(r"right +Python +AC +100", done.stdout) and "results/report.html" in done.stdout


def test_another_seed_gives_other_tests_and_no_sandbox_is_recorded(judge, hand_in, tmp_path):
    groups = "groups: [{name: all, points: 1, tests: [{shape: random, size: 6}]}]"
    (tmp_path / "small.yaml").write_text(f"title: Small\ngrid: {{rows: 6, columns: 6}}\n{groups}")
    hand_in(any="")
    command = "grade", "class", "--problem", "small.yaml", "--json", "--no-explain", "--no-sandbox"
    first, second = (json.loads(judge(*command, "--seed", seed).stdout) for seed in (0, 1))
    assert (first["judged"], second["judged"], second["submissions"][0]["isolation"]) == (1, 1, "none")


@pytest.mark.exhaustive
def test_the_example_of_the_api_runs(tmp_path):
    example = re.search(r"```python\n(.*?)```", (BUNDLED / "docs/reference/api.md").read_text(), re.DOTALL)[1]
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "first-try.py").write_bytes(
        (BUNDLED / "reference" / "grid-markers.py").read_bytes()
    )
    printed = subprocess.check_output([sys.executable, "-c", example], cwd=tmp_path, text=True)
    assert printed == "AC 100.0 None\nfirst-try 100.0\n"
