import msgspec
import pytest

from judge.domains.routes.domain import RouteDomain
from judge.domains.routes.generate.recipes import Recipe
from judge.domains.routes.rules import Rules
from judge.problem.catalog import load_problem

FILES = "groups: [{name: a, points: 1, tests: [files: 1.in]}]"


@pytest.mark.parametrize(
    ("parent", "rules", "kept"),
    [
        ("grid-markers", "rows: 20", True),
        ("grid-markers", "rows: [3, 20], columns: 9", True),
        ("break-walls", "rows: 9, breaks: 1", True),
        ("grid-markers", "rows: 600", False),
        ("grid-markers", "rows: 20, moves: 8", False),
        ("break-walls", "breaks: 0, may_be_wall: []", False),
    ],
)
def test_only_narrower_bounds_keep_the_parents_text_and_model(spec, parent, rules, kept):
    child, parent = spec(f"extends: {parent}\ngrid: {{{rules}}}"), load_problem(parent)
    story = parent.definition.spec.statement.strip()
    same = story in child.info.statement, child.info.hints == parent.info.hints, child.model == parent.model
    assert same == (kept,) * 3


def test_an_inherited_sample_that_is_changed_to_fit_is_answered_again(spec):
    spec('grid: {rows: 4, breaks: 2}\nsamples: [{input: "1 4 2\\n.##.", answer: 3, note: Two.}]', "parent")
    [sample] = spec("extends: parent\ngrid: {breaks: 1}").samples()
    assert (sample.answer, sample.note) == ("-1\n", "")


def test_a_new_key_of_recipes_changes_a_seed_only_where_it_is_written():
    later = msgspec.defstruct("Later", [("doors", int, 0)], bases=(Recipe,), frozen=True)
    key = RouteDomain(Rules()).seed_key
    assert key(later("open", 5)) == key(Recipe("open", "5", count=3)) != key(later("open", 5, doors=1))


def test_the_fingerprint_changes_with_the_engine(spec, write, monkeypatch):
    write("problems/1.in", "1")
    write("problems/1.ans", "2")
    before = spec(FILES).fingerprint
    assert spec(FILES).fingerprint == before
    monkeypatch.setattr("judge.problem.pack.code_digest", lambda *parts: "another version")
    assert spec(FILES).fingerprint != before


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_test_files_are_read_as_they_were_saved(spec, write, contents, encoding):
    write("problems/1.in", "3 4\r\n".encode(encoding))
    write("problems/1.ans", "7\r\n".encode(encoding))
    assert contents(spec(FILES)) == {"a/01": (b"3 4\n", b"7\n")}
