import pickle

import pytest

from judge.domains.routes.mistakes.strength import survey
from judge.domains.routes.text import parse
from judge.errors import SpecError, UsageError
from judge.problem.catalog import load_problem
from judge.problem.spec.building.drafts import group_drafts

SAMPLE = "grid: {rows: 6}\nsamples:\n- input: |\n    2 2\n    ..\n    #.\n"


def grid(*tests, rules="rows: 8"):
    return f"grid: {{{rules}}}\ngroups: [{{name: a, points: 100, tests: [{', '.join(tests)}]}}]\n"


def inputs(problem, count):
    return [test.input() for test in problem.groups()[-1].tests[:count]]


def test_samples_come_first_and_are_public(spec):
    problem = spec(SAMPLE + "  answer: 2\n  note: Right, then down.")
    assert [(group.name, group.points, group.public) for group in problem.groups()[:2]] == [
        ("samples", 0, True),
        ("edges", 10, False),
    ]
    (sample,) = problem.samples()
    assert (sample.input, sample.answer, sample.note) == ("2 2\n..\n#.\n", "2\n", "Right, then down.")
    assert problem.groups()[0].tests[0].name == "samples/01"


@pytest.mark.parametrize("use", ["samples", "groups"])
@pytest.mark.parametrize(
    ("text", "line", "words"),
    [(SAMPLE + "  answer: 7", 7, "does not agree"), (SAMPLE.replace("#.", "#x"), 6, "'x'")],
)
def test_a_wrong_sample_is_the_authors_error(spec, use, text, line, words):
    with pytest.raises(SpecError, match=words) as caught:
        getattr(spec(text), use)()
    assert caught.value.line == line


def test_a_sample_may_state_any_right_route(spec):
    text = 'grid: {rows: 4, answer: letters}\nsamples: [{input: "2 2\\n..\\n..", answer: "2\\n%s"}]'
    for route in "RD", "DR":
        assert spec(text % route).samples()[0].answer == f"2\n{route}\n"


def test_a_test_depends_on_its_own_line_and_the_seed_alone(spec):
    def drafted(*tests, seed=0):
        return [draft.input for draft in group_drafts(spec(grid(*tests), seed=seed).reference, seed)]

    one, other = "{size: 8, count: 2}", "{size: 7, shape: perfect}"
    first, second, third = drafted(one, other)
    assert first != second
    assert drafted(other, one.replace("2", "3"))[:3] == [third, first, second]
    assert len(set(drafted(one, one))) == 4
    assert not {first, second} & set(drafted(one, other, seed=1))


def test_seeds_are_the_same_on_every_machine(spec, write):
    write("problems/seed.py", "import sys\nprint(sys.argv[-1])")
    write("reference/mine.py", "")
    problem = spec("generator: seed.py\ngroups: [{name: a, points: 1, tests: [{generate: x, count: 2}]}]")
    assert inputs(problem, 2) == [b"1629844190\n", b"1957327709\n"]


def test_the_cache_holds_what_a_fresh_build_gives(spec, contents):
    problem = spec(grid("{size: 3-8, count: 5}"))
    assert contents(problem) == {entry.name: (input, answer) for entry, input, answer in problem.make()}
    assert contents(pickle.loads(pickle.dumps(problem))) == contents(problem)


def test_only_what_bears_on_a_verdict_changes_the_fingerprint(spec):
    text = "groups: [{name: a, points: 100, tests: [{input: 5, answer: 6}]}]\n"
    same = spec(text).fingerprint
    assert spec(text + "title: New\nstatement: New").fingerprint == same
    texts = [text.replace("100", "99"), text.replace("5", "7"), text.replace("6", "7")]
    texts += [text + "limits: {time_ms: 999}", text + "function: 'f(x: int) -> int'"]
    texts += [f"{text}checker: {checker}" for checker in ("exact", "unordered-lines", "{tolerance: 0.1}")]
    assert len({same, *(spec(text).fingerprint for text in texts)}) == len(texts) + 1


def test_an_edit_of_any_file_is_never_met_by_stale_tests(spec, write, contents):
    parent = "generator: make.py\nmodel: model.py\ngroups: [{name: a, points: 1, tests: [%s]}]"
    write("problems/parent.yaml", parent % "{files: '*.in'}, {generate: x}")
    write("problems/make.py", "print(2)")
    write("problems/model.py", "print(input() * 2)")
    write("problems/b.in", "1")
    edits = [
        ("b.in", "1", "11 22"),
        ("b.in", "3", "33 22"),
        ("a.in", "4", "44 33 22"),
        ("make.py", "print(5)", "44 33 55"),
        ("model.py", "print(input())", "4 3 5"),
        ("parent.yaml", parent % "{files: b.in}", "3"),
    ]
    for name, text, answers in edits:
        write(f"problems/{name}", text)
        tests = contents(spec("extends: parent")).values()
        assert [answer.decode().strip() for _, answer in tests] == answers.split()


def test_weak_tests_are_made_strong(spec):
    problem = spec(grid("{size: 2, shape: open}"))
    mazes = [(test.name, parse(problem.rules, test.input().decode())) for test in problem.groups()[-1].tests]
    assert "right-and-down" in {f.mistake for f in survey(problem.rules, mazes[:1]) if f.witness}
    assert not [finding for finding in survey(problem.rules, mazes) if finding.witness]


def test_a_model_that_disagrees_on_one_test_stops_the_build(spec, write):
    right = load_problem("maze-shortest-path").model
    (source,) = right.files.values()
    text = grid(
        "{size: 4, count: 9}", "{size: 5x7}", rules="rows: 8, form: spaced, legend: {open: 0, wall: 1}"
    )
    write("reference/mine.py", source)
    assert spec(text).groups()
    write("reference/mine.py", source + b"\nif open('/dev/stdin').read(3) == '5 7': print(0)\n")
    for _ in "the first time", "and the next":
        with pytest.raises(SpecError, match="disagree on a/10") as caught:
            spec(text).groups()
    assert caught.value.file.endswith("reference/mine.py")


def test_ones_own_input_is_validated_and_answered(spec):
    problem = spec(SAMPLE)
    assert problem.solve(b"\xef\xbb\xbf1 3\r\n...") == b"2\n"
    with pytest.raises(UsageError, match="line 2"):
        problem.solve(b"1 3\n.\xff.\n")


def test_the_checker_takes_any_right_route_and_no_other(spec):
    problem = spec("grid: {rows: 4, answer: letters}")
    input = b"2 2\n..\n..\n"
    verdicts = [problem.check(input, b"2\nRD\n", out).verdict for out in (b"2 RD", b"2 DR", b"2 RR", b"-1")]
    assert verdicts == ["AC", "AC", "WA", "WA"]


def test_every_grid_problem_has_a_function(spec):
    problem = spec(SAMPLE)
    assert problem.function.calls(b"1 2\n..\n")[0].arguments == [[".."]]
    assert problem.function.output(b"1 2\n..\n", [], [1]) == b"1\n"
    assert str(problem.function.signature) in problem.info.statement
