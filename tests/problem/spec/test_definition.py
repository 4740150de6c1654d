import pytest

from judge.errors import SpecError

PARENT = """
title: Parent
difficulty: easy
order: 1
tags: [four-ways]
statement: Move up, down, left or right.
hints: [There are four neighbours.]
topic: Mazes
editorial: Search the four neighbours.
limits: {time_ms: 700, memory_mib: 100}
grid: {rows: 8, legend: {wall: X}}
function: "shortest(grid: char[][]) -> int"
samples:
  - {input: "3 3\\n...\\n.X.\\n...", answer: 4, note: Four moves.}
groups:
  - {name: sealed, points: 10, tests: [{input: "2 2\\n.X\\nX.", answer: -1, about: no way}]}
  - {name: files, points: 10, tests: [files: wide.in]}
  - {name: made, points: 80, tests: [{size: 8, solvable: false}]}
"""


@pytest.fixture
def child(spec, write):
    write("base/problems/parent.yaml", PARENT)
    write("base/problems/wide.in", "2 4\n....\n....\n")
    write("base/problems/wide.ans", "4\n")
    return lambda text: spec(f"extends: ../base/problems/parent.yaml\n{text}")


def test_the_four_line_variant(spec):
    problem = spec("extends: maze-shortest-path\ntitle: Maze with diagonal moves\ngrid:\n  moves: 8\n")
    assert (problem.info.title, problem.model, problem.info.hints) == ("Maze with diagonal moves", None, ())
    assert problem.samples()[0].answer == "4\n"


def test_under_the_same_rules_all_is_kept(child, write):
    write("base/reference/parent.py", "print(4)")
    problem = child("limits: {time_ms: 900}\ngrid: {rows: 8}")
    info = problem.info
    assert (info.title, info.order, info.difficulty, info.tags) == ("Mine", None, "easy", ("four-ways",))
    assert (info.limits.time_ms, info.limits.memory_mib) == (900, 100)
    assert info.statement.startswith("Move up") and info.hints
    assert (info.topic, problem.editorial) == ("Mazes", "Search the four neighbours.")
    assert problem.editorial not in repr(info)
    assert problem.samples()[0].note == "Four moves."
    assert problem.model.main == "parent.py"


@pytest.mark.exhaustive
def test_under_new_rules_nothing_stale_is_kept(child, write, contents):
    write("base/reference/parent.py", "print(4)")
    problem = child("grid: {moves: 8}")
    info = problem.info
    assert (problem.model, info.hints, info.tags, info.difficulty) == (None, (), (), None)
    assert (info.topic, problem.editorial) == ("", "")
    assert "Move up" not in info.statement
    assert [(sample.answer, sample.note) for sample in problem.samples()] == [("3\n", "")]
    assert contents(problem)["sealed/01"] == (b"2 2\n.X\nX.\n", b"1\n")
    assert contents(problem)["files/01"][1] == b"3\n"
    assert problem.groups()[1].tests[0].about == "2×2 grid"


def test_a_grandchild_does_not_bring_back_what_its_parent_dropped(child, spec, write):
    write("base/reference/parent.py", "print(4)")
    child("grid: {moves: 8}\nstatement: Eight ways.")
    problem = spec("extends: mine", "grandchild")
    assert (problem.model, problem.info.hints, problem.samples()[0].answer) == (None, (), "3\n")
    assert problem.info.statement.startswith("Eight ways.")


def test_inputs_are_carried_into_a_new_form_and_legend(child, contents):
    problem = child("grid: {form: spaced, legend: {open: 1, wall: 0}, start: marker, count: cells}")
    assert contents(problem)["samples/01"] == (b"3 3\n2 1 1\n1 0 1\n1 1 1\n", b"5\n")


def test_tests_that_the_new_rules_forbid_give_way_and_the_points_stay(child, contents):
    problem = child("grid: {rows: 3, always_solvable: true}")
    assert sum(group.points for group in problem.groups()) == 100
    assert all(
        answer != b"-1\n" and max(input.split()[:2]) <= b"3" for input, answer in contents(problem).values()
    )


def test_the_parents_solution_fails(spec):
    parent = spec("grid: {rows: 6}\ngroups: [{name: a, points: 1, tests: [size: 1]}]", "parent")
    problem = spec("extends: parent\ngrid: {moves: [right, down, left, up, [3, 2]]}")
    assert any(parent.solve(test.input()) != test.answer() for test in problem.groups()[-1].tests)


@pytest.mark.parametrize(
    ("rules", "name"), [("moves: 8", "shortest"), ("breaks: 2", "solve"), ("answer: count", "solve")]
)
def test_a_signature_is_kept_while_it_is_true(child, rules, name):
    assert child(f"grid: {{{rules}}}").function.signature.name == name


def test_a_childs_own_sample_is_checked_and_not_answered_anew(child):
    with pytest.raises(SpecError, match="does not agree"):
        child('grid: {moves: 8}\nsamples: [{input: "2 2\\n..\\n..", answer: 2}]').samples()


def test_without_rules_a_new_model_answers_anew(spec, write):
    spec("statement: Echo.\ngroups: [{name: a, points: 1, tests: [{input: 3, answer: 3}]}]", "echo")
    write("reference/mine.py", "print(2 * int(input()))")
    problem = spec("extends: echo")
    assert (problem.groups()[0].tests[0].answer(), "Echo" in problem.info.statement) == (b"6\n", False)


def test_cycles_long_chains_and_unknown_parents_are_refused(spec, write):
    write("problems/other.yaml", "extends: mine")
    for number in range(11):
        write(f"problems/p{number}.yaml", f"extends: p{number + 1}")
    write("problems/p11.yaml", "grid: {}")
    assert spec("extends: p2").rules
    for parent, words in [
        ("mine", "cycle: mine extends mine"),
        ("other", "cycle: mine extends other extends mine"),
        ("p1", "at most 10 ancestors"),
        ("grid-marker", "Did you mean 'grid-markers'"),
    ]:
        with pytest.raises(SpecError, match=words):
            spec(f"extends: {parent}")
