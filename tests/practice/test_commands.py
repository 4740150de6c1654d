import json
import os
import signal
import time
from pathlib import Path

import pytest

from judge.core.paths import data_folder
from judge.practice.records import Question

pytestmark = pytest.mark.usefixtures("own")


def listed(judge, *words):
    return {problem["id"]: problem for problem in json.loads(judge("list", "--json", *words).stdout)}


def test_from_a_stub_to_a_first_accepted_solution(judge, own):
    assert "judge run small-easy small-easy.py" in judge("start", "small-easy").stdout
    assert judge("run", "small-easy", "small-easy.py").returncode == 1
    assert listed(judge, "tried").keys() == {"small-easy"}
    Path("small-easy.py").write_text(own.right)
    again = judge("start", "small-easy")
    assert again.returncode == 2 and Path("small-easy.py").read_text() == own.right
    judge("run", "small-easy", "small-easy.py", "--samples")
    judge("run", "small-easy", "small-easy.py", "--no-history")
    assert "Model solution" in judge("run", "small-easy", "small-easy.py").stdout
    assert listed(judge, "solved")["small-easy"]["attempts"] == 2
    assert f"1 of {len(listed(judge))} solved" in judge("list").stdout


def test_start_follows_the_language_and_writes_through_no_link(judge):
    judge("start", "small-easy", "--lang", "swift")
    judge("start", "small-easy", "whole.cpp", "--program")
    assert "func shortestPath" in Path("small-easy.swift").read_text()
    assert "main" in Path("whole.cpp").read_text()
    assert "must end in .rs" in judge("start", "small-easy", "a.py", "--lang", "rust").stderr
    Path("link.py").symlink_to("elsewhere.py")
    assert judge("start", "small-easy", "link.py").returncode == 2 and not Path("elsewhere.py").exists()


@pytest.mark.parametrize(
    ("code", "style"),
    [
        (b"def shortestPath(grid):\n    return (\n", "function"),
        (b"def misnamed(grid):\n    return 0\n", "function"),
        (b"print(input()\n", "program"),
    ],
)
def test_code_that_does_not_compile_keeps_its_style(judge, code, style):
    Path("typo.py").write_bytes(code)
    result = json.loads(judge("run", "small-easy", "typo.py", "--json").stdout)
    assert (result["verdict"], result["style"]) == ("CE", style)


def test_swapped_arguments_are_put_right(judge):
    done = judge("run", "right.py", "small-easy")
    assert done.returncode == 2 and "judge run small-easy right.py" in done.stderr


def test_hints_come_one_at_a_time(judge, own):
    assert "queue" not in judge("show", "small-easy").stdout
    first, second = (judge("show", "small-easy", "--hint").stdout for _ in range(2))
    assert "queue" in first and "Mark cells" not in first and "Mark cells" in second
    assert judge("show", "small-easy", "--solution", "--program").stdout == own.right
    assert "Complexity" in judge("show", "small-easy", "--editorial").stdout
    progress = listed(judge)["small-easy"]
    assert (progress["hints_used"], progress["solution_seen"], progress["editorial_seen"]) == (2, True, True)


def test_a_faulty_spec_or_history_spoils_nothing_else(judge):
    Path("problems/broken.yaml").write_text("titel: x\n")
    done = judge("list")
    assert done.returncode == 0 and "small-easy" in done.stdout and "broken.yaml:1" in done.stderr
    data_folder().mkdir()
    (data_folder() / "history.sqlite").write_text("junk" * 100)
    done = judge("run", "small-easy", "right.py", "--json")
    assert json.loads(done.stdout)["verdict"] == "AC" and "not kept" in done.stderr


def test_watch_gives_the_verdict_and_then_its_reason(launch, own, history):
    watching = launch("run", "small-easy", "wrong.py", "--watch", "--json")

    def told():
        result = json.loads(watching.stdout.readline())
        return result["scope"], result["verdict"], result["mistake"]

    assert [told(), told()] == [("samples", "WA", None), ("samples", "WA", "counts-cells")]
    for _ in range(2):
        Path("saving").write_text(own.right)
        Path("saving").replace("wrong.py")
        assert [told(), told()] == [("samples", "AC", None), ("all", "AC", None)]
    watching.send_signal(signal.SIGINT)
    assert watching.wait() == 0
    assert len(history.attempts()) == 1


def test_an_interview_outlives_its_terminal(judge, veteran):
    assert "small-hard" in judge("interview", "--minutes", "30").stdout
    judge("show", "small-easy", "--hint")
    assert "left" in judge("run", "small-easy", "wrong.py").stdout
    judge("run", "small-easy", "right.py")
    assert "1 of 2 solved" in judge("interview").stdout
    assert "Practise next" in judge("interview", "--end", "--out", "report.html").stdout
    page = Path("report.html").read_text()
    assert all(part in page for part in ("1 of 2 solved", "1 hint", "Mistakes made", "judge show small-hard"))


def test_time_that_ran_out_unseen_still_gives_the_report(judge, history):
    history.add_interview(time.time() - 3600, 45, 1, [Question("small-easy", "<b>Small</b>", "easy")])
    assert "Time is up" in judge("interview").stdout
    assert "&lt;b&gt;Small" in (data_folder() / "interview-1.html").read_text()
    assert "from 1 to" in judge("interview", "--minutes", "0").stderr


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("judge sh", ["show"]),
        ("judge run small-", ["small-easy", "small-hard"]),
        ("judge start small-easy --lang ja", ["java", "javascript"]),
    ],
)
def test_completion(judge, typed, offered):
    asking = {"_JUDGE_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert judge(env=os.environ | asking).stdout.split() == offered
