import gc

import msgspec
import pytest

from judge.domains.routes.check.check import check
from judge.domains.routes.conflicts import conflicts
from judge.domains.routes.describe import sections
from judge.domains.routes.rules import Rules
from judge.domains.routes.solve.answers import solve
from judge.domains.routes.text import parse


def rules_of(**keys):
    return msgspec.convert(keys, Rules)


@pytest.mark.parametrize(
    ("keys", "blamed", "reason"),
    [
        ({"rows": [9, 3]}, "rows", "above the most"),
        ({"rows": 1000, "keys": 3}, "rows", "8,000,000 states"),
        ({"rows": 1, "start": "marker"}, "rows", "no room"),
        ({"square": True, "rows": 5, "columns": 6}, "square", "as many columns"),
        ({"goal": "top-left"}, "goal", "both the top-left"),
        ({"moves": [[0, 0]]}, "moves", "nowhere"),
        ({"moves": ["up", [-1, 0]]}, "moves", "twice"),
        ({"legend": {"open": 1, "wall": "1"}}, "legend", "both an open cell and a wall"),
        ({"costs": {"#": 3}}, "costs", "both a wall and terrain"),
        ({"keys": 2, "legend": {"keys": "k"}}, "legend", "needs 2 symbols"),
        ({"shortest": False}, "shortest", "prints no route"),
        ({"answer": "yes-no", "costs": {"~": 2}}, "costs", "change nothing"),
        ({"answer": "count", "count": "cells"}, "count", "no length"),
        ({"answer": "yes-no", "always_solvable": True}, "always_solvable", "would be YES"),
        ({"answer": "yes-no", "wording": {"found": "NO"}}, "wording", "the same"),
        ({"wording": {"missing": 0}}, "wording", "could also be"),
        ({"answer": "matrix", "keys": 1}, "keys", "twice"),
        ({"answer": "matrix", "breaks": 1}, "breaks", "shortest: true"),
        ({"answer": "visit-order", "start": "markers"}, "start", "single start"),
        ({"answer": "letters", "moves": 8}, "moves", "8 different letters"),
    ],
)
def test_senseless_rules_are_refused_with_the_reason(keys, blamed, reason):
    [(key, said)] = conflicts(rules_of(**keys))
    assert key == blamed
    assert reason in said


def test_symbols_that_are_left_out_avoid_those_in_use():
    rules = rules_of(start="marker", goal="marker", keys=6, checkpoints=1, costs={"*": 2, "b": 3})
    assert not conflicts(rules)
    assert "".join(rules.symbols[tile] for tile in "SG*abcdef") == "SE@acdfgh"
    digits = rules_of(legend={"open": 0, "wall": 1}, start="marker", goal="markers", checkpoints=1)
    assert sorted(digits.symbols.values()) == list("01234")


@pytest.mark.parametrize(("legend", "symbols"), [({"keys": "ax"}, "axAX"), ({"doors": "Q$"}, "qaQ$")])
def test_a_key_and_its_door_share_a_letter_where_they_can(legend, symbols):
    assert "".join(map(rules_of(keys=2, legend=legend).symbols.get, "abAB")) == symbols


def test_wording_may_be_any_text():
    rules = rules_of(answer="route", wording={"found": "道\u3000あり\n", "missing": "²"})
    assert not conflicts(rules)
    maze = parse(rules, "2 2\n..\n..")
    assert check(rules, maze, solve(rules, maze), "道 あり 2 0 0 1 0 1 1".encode()).verdict == "AC"


@pytest.mark.parametrize(
    ("keys", "said"),
    [({}, True), ({"rows": [2, 9]}, False), ({"goal": "top-right", "rows": [2, 9], "columns": 9}, True)],
)
def test_the_statement_says_when_the_ends_may_meet(keys, said):
    assert ("may be the same cell" in sections(rules_of(**keys))) == said


def test_costlier_rules_get_smaller_grids_unless_a_size_is_stated():
    sides = [rules_of(**keys).row_range[1] for keys in ({}, {"moves": 8}, {"breaks": 5}, {"keys": 4})]
    assert sides == [500, 500, 200, 100]
    assert rules_of(keys=4, rows=[2, 300]).column_range == (2, 300)


def test_rules_survive_json(random_rules):
    for rules in random_rules(50):
        copy = msgspec.json.decode(msgspec.json.encode(rules), type=Rules)
        assert (copy.symbols, copy.offsets, copy.break_range) == (
            rules.symbols,
            rules.offsets,
            rules.break_range,
        )
    gc.collect()  # where msgspec would crash on a union that it cannot hold


def test_the_statement_tells_any_two_rules_apart_and_names_every_symbol(random_rules):
    changes = {
        "form": "spaced",
        "legend": {"open": "`"},
        "rows": 9,
        "columns": [2, 9],
        "square": True,
        "start": "coordinates",
        "goal": "border",
        "may_be_wall": ["goal"],
        "distinct_ends": True,
        "always_solvable": True,
        "moves": ["down", "right"],
        "costs": {"~": 2},
        "breaks": 1,
        "checkpoints": 1,
        "keys": 1,
        "count": "cells",
        "answer": "count",
        "wording": {"missing": "none"},
    }
    specs = [{}, *({key: value} for key, value in changes.items())]
    specs += [{"answer": "count", "modulus": 7}, {"answer": "matrix"}, {"answer": "matrix", "shortest": True}]
    assert {key for spec in specs for key in spec} == set(Rules.__struct_fields__)
    assert len({sections(rules_of(**spec)) for spec in specs}) == len(specs)
    for rules in random_rules(200):
        written = [
            symbol for tile, symbol in rules.symbols.items() if rules.form != "wall-list" or tile not in ".#"
        ]
        assert all(f"`{symbol}`" in sections(rules) for symbol in [*written, rules.missing])
