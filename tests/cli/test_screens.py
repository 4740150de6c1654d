import json
import os
import re

from judge.core.cache import stamps_under


def test_a_statement_is_drawn_once_for_each_width(judge, tmp_path):
    def shown(columns):
        variables = {"XDG_CACHE_HOME": str(tmp_path), "COLUMNS": columns, "PYTHONPROFILEIMPORTTIME": "1"}
        ended = judge("show", "maze-escape", env=os.environ | variables)
        return ended.stdout, "rich.console" in ended.stderr

    (first, drawn), again, narrow = shown("120"), shown("120"), shown("60")
    assert drawn and again == (first, False)
    assert narrow[0] != first


def test_the_list_needs_no_console_and_has_colour_only_when_wanted(judge):
    usual = {name: value for name, value in os.environ.items() if "COLOR" not in name} | {"TERM": "xterm"}
    plain = judge("list", env=usual | {"PYTHONPROFILEIMPORTTIME": "1"})
    coloured = judge("list", env=usual | {"FORCE_COLOR": "1"}).stdout
    assert "rich.console" not in plain.stderr
    assert coloured != plain.stdout == re.sub(r"\x1b\[\d+m", "", coloured)
    assert judge("list", env=usual | {"FORCE_COLOR": "1", "NO_COLOR": "1"}).stdout == plain.stdout


def test_next_prefers_the_topic_that_is_named(judge):
    assert json.loads(judge("next", "design", "--json").stdout)["topic"] == "Design"


def test_a_sample_says_what_kind_of_answer_is_wanted(judge):
    in_place = judge("show", "rotate-image").stdout
    assert "\nmatrix becomes [[8, 2, 4]," in in_place and "A whole program reads:" in in_place
    assert "Sample 1  as a class" in judge("show", "min-stack").stdout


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
