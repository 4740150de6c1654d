from itertools import count

import pytest

from judge.domains.known_mistakes import Coverage
from judge.domains.routes.maze import make_maze
from judge.domains.routes.mistakes.catalog import mistakes_for
from judge.domains.routes.mistakes.space import Space
from judge.domains.routes.mistakes.strength import survey
from judge.domains.routes.rules import Rules
from judge.domains.routes.sample_mazes import corridor, small_samples
from judge.domains.routes.validity import flaw


def by_id(findings):
    return {finding.mistake: finding for finding in findings}


@pytest.mark.exhaustive
def test_the_witnesses_make_weak_tests_strong(rules):
    tests = [("weak", small_samples(rules)[0])]
    witnesses = [finding.witness for finding in survey(rules, tests) if finding.witness]
    assert len(witnesses) > 3
    assert not any(flaw(rules, maze) for maze in witnesses)

    findings = survey(rules, tests + [("added", maze) for maze in witnesses])
    assert [finding.mistake for finding in findings] == list(dict.fromkeys(m.id for m in mistakes_for(rules)))
    assert not any(finding.witness for finding in findings)


def test_square_tests_hide_swapped_rows_and_columns():
    rules = Rules()
    findings = by_id(survey(rules, [("square", make_maze(rules, ["..", ".."]))]))
    assert findings["counts-cells"] == Coverage("counts-cells", caught_by="square")
    witness = findings["swaps-rows-and-columns"].witness
    assert witness.height != witness.width


def test_a_mistake_that_the_bounds_rule_out_makes_no_difference():
    findings = by_id(survey(Rules(rows=(2, 5)), []))
    for id in "single-line", "deep-recursion", "unmarks-cells":
        assert findings[id] == Coverage(id)


def test_a_large_test_catches_deep_recursion():
    rules = Rules()
    findings = by_id(
        survey(rules, [("small", corridor(rules, (9, 9))), ("large", corridor(rules, (499, 499)))])
    )
    assert findings["deep-recursion"].caught_by == "large"


def test_the_parents_solution_is_a_mistake_only_where_the_rules_differ():
    others = {"parent": Rules(), "twin": Rules(moves=8, rows=40)}
    findings = by_id(survey(Rules(moves=8, rows=9), [], others))
    assert findings["parent"].witness
    assert findings["twin"] == Coverage("twin")


@pytest.mark.parametrize("rows", [1000, (1000, 1000)])
def test_huge_tests_are_never_searched_step_by_step(rows, monkeypatch):
    after, steps = Space.after, count()

    def counted(space, state):
        assert space.maze.area < 1000 or next(steps) < 200_000
        return after(space, state)

    monkeypatch.setattr(Space, "after", counted)
    rules = Rules(rows=rows)
    findings = by_id(survey(rules, [("huge", make_maze(rules, ["." * 1000] * 1000))]))
    assert findings["marks-late"].caught_by == "huge"
