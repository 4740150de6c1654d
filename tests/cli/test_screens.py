import os

import pytest

from judge.core.cache import stamps_under


@pytest.mark.parametrize("command", [["list"], ["show", "maze-escape"]])
def test_a_screen_is_drawn_once_for_each_width(command, judge, tmp_path):
    def shown(columns):
        variables = {"XDG_CACHE_HOME": str(tmp_path), "COLUMNS": columns, "PYTHONPROFILEIMPORTTIME": "1"}
        ended = judge(*command, env=os.environ | variables)
        return ended.stdout, "rich.console" in ended.stderr

    (first, drawn), again, narrow = shown("120"), shown("120"), shown("60")
    assert drawn and again == (first, False)
    assert narrow[0] != first


def test_ones_own_problem_replaces_a_cached_one(judge, tmp_path):
    assert "Escape the maze" in judge("show", "maze-escape").stdout + judge("list", "--json").stdout
    (tmp_path / "problems").mkdir()
    (tmp_path / "problems/maze-escape.yaml").write_text("title: Mine\ngrid: {rows: 5}")
    for screen in judge("show", "maze-escape").stdout, judge("list", "--json").stdout:
        assert "Mine" in screen and "Escape the maze" not in screen


def test_an_edit_changes_the_stamps(tmp_path):
    (file := tmp_path / "a/b.yaml").parent.mkdir()
    file.write_text("one")
    before = stamps_under(tmp_path)
    file.write_text("three")
    assert stamps_under(tmp_path) != before


def test_a_time_limit_is_told_before_the_score(judge, spec, tmp_path):
    (tmp_path / "a.py").write_text("while True: pass")
    ended = judge("run", spec(limits={"time_ms": 20}), "a.py", "--no-explain")
    assert ended.stderr == "Time limit exceeded on samples/01. Working out the score…\n"
    assert "0/100" in ended.stdout
