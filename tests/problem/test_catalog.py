import subprocess
import sys

import pytest

from judge.errors import SpecError, UsageError
from judge.problem.catalog import list_problems, load_problem, private_paths, problem_ids

SMALL = "grid: {rows: 5}\n"


def test_a_problem_is_found_by_id_or_by_path(write):
    write("problems/near.yml", SMALL)
    write("elsewhere/far-away.yaml", SMALL)
    assert load_problem("grid-markers").info.id == "grid-markers"
    assert load_problem("near").info.id == "near"
    assert load_problem("elsewhere/far-away.yaml").info.title == "Far away"
    assert {"near", "grid-markers"} <= set(problem_ids())


def test_a_folder_of_submissions_does_not_hide_the_problem_it_is_named_for(write):
    write("grid-markers/a.py", "")
    assert load_problem("grid-markers").rules


def test_ones_own_version_of_a_bundled_problem_comes_first_and_may_extend_it(spec):
    bundled = load_problem("grid-markers")
    own = spec("extends: grid-markers\nlimits: {time_ms: 77}", "grid-markers")
    assert (own.info.limits.time_ms, own.rules, own.model) == (77, bundled.rules, bundled.model)


@pytest.mark.parametrize(
    ("reference", "words"),
    [("grid-marker", "Did you mean 'grid-markers'"), ("", "no problem"), ("a.py", "is not a problem")],
)
def test_an_unknown_problem_is_a_usage_error(write, reference, words):
    write("a.py", "")
    with pytest.raises(UsageError, match=words):
        load_problem(reference)


def test_the_list_is_in_learning_order(write):
    write("problems/a-last.yaml", SMALL)
    write("problems/z-first.yaml", SMALL + "order: -1")
    ids = [info.id for info in list_problems()]
    assert (ids[0], ids[-1]) == ("z-first", "a-last")


def test_a_faulty_spec_is_reported_and_need_not_stop_the_list(write):
    write("problems/draft.yaml", "titel: x")
    faults = []
    assert "grid-markers" in [info.id for info in list_problems(faults.append)]
    assert [(fault.file, fault.line) for fault in faults] == [("problems/draft.yaml", 1)]
    with pytest.raises(SpecError):
        list_problems()


def listed(id):
    faults = []
    return next((info for info in list_problems(faults.append) if info.id == id), None) or faults[0].message


def test_the_list_follows_an_edit_to_a_spec_or_to_any_of_its_ancestors(write):
    write("problems/child.yaml", "extends: near")
    write("problems/other.yaml", "extends: ../far.yaml")
    for time_ms in 100, 200:
        for name in "problems/near.yaml", "far.yaml":
            write(name, SMALL + f"limits: {{time_ms: {time_ms}}}")
            assert listed("near").limits.time_ms == listed("child").limits.time_ms == time_ms
        assert listed("other").limits.time_ms == time_ms


def test_the_list_follows_the_other_files_of_a_problem(write):
    write("problems/drawn.yaml", SMALL + "statement: '![A maze](maze.png)'")
    write("problems/filed.yaml", "groups: [{name: a, points: 1, tests: [files: '*.in']}]")
    write("problems/child.yaml", "extends: two-sum")
    test = write("problems/1.in", "")
    assert (listed("drawn").pictures, listed("filed").id) == ({}, "filed")
    write("problems/maze.png", "picture")
    test.unlink()
    assert listed("drawn").pictures == {"maze.png": b"picture"}
    assert "No input file" in listed("filed")
    assert listed("child").hints
    write("reference/child.py", "")
    assert not listed("child").hints


def test_a_second_listing_of_ones_own_problems_parses_no_spec(write):
    write("problems/near.yaml", SMALL)
    list_problems()
    script = (
        "import sys, judge.problem.catalog as c; print(*(it.id for it in c.list_problems()), *sys.modules)"
    )
    words = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert "near" in words
    assert "judge.problem.spec.definition" not in words


def test_private_paths_cover_all_that_gives_an_answer_away(write):
    files = [write(name, "") for name in ("problems/1.in", "problems/1.ans", "reference/mine.py")]
    files.append(write("problems/mine.yaml", "groups: [{name: a, points: 1, tests: [files: '*.in']}]"))
    assert set(private_paths("mine")) == set(files)


def test_listing_and_showing_import_nothing_that_builds_or_runs():
    script = """
import sys
from judge.problem.catalog import list_problems, load_problem
list_problems()
load_problem("grid-markers").samples()
print(*sys.modules)
"""
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert "judge.problem.catalog" in modules
    assert not {
        "judge.problem.spec.building.build",
        "judge.domains.routes.generate.generate",
        "judge.sandbox.sandbox",
    } & set(modules)
