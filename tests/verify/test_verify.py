"""Each check passes a sound problem, and fails one with the fault that it is for."""

import json
from pathlib import Path

import pytest

from judge.problem.spec.building import build
from judge.verify.verify import verify

OWN_CHECKER = "checker: {program: ../checker.py, protocol: icpc}\n"
READ = "import sys\nright, got = open(sys.argv[2], 'rb').read().split(), sys.stdin.buffer.read().split()\n"


def written(*rows):
    tests = ", ".join(f'{{input: "1 {len(row)}\\n{row}"}}' for row in rows)
    return f"groups: [{{name: all, points: 100, tests: [{tests}]}}]\n"


def burning(seconds, expected):
    wait = f"import time\nwhile time.process_time() < {seconds}: pass"
    return f"# expect: {expected}\n{wait}\nprint(2 * int(input()))"


def only(findings, check):
    assert list(findings) == [check]
    return "\n".join(finding.what for finding in findings[check])


@pytest.mark.exhaustive
def test_an_added_test_does_not_push_another_out_of_the_survey(judge):
    done = judge("verify", "diagonal-moves")
    assert done.returncode == 0 and "to catch missing-direction" in done.stdout, done.stdout


def test_sound_problems(doubling, corridor, judge):
    samples = {
        "submissions/doubling/right.py": "# expect: AC\nprint(int(input()) * 2)",
        "submissions/doubling/wrong.py": "# expect: WA\nprint(abs(int(input())) * 2)",
        "submissions/doubling/broken.py": "# expect: CE\nprint(",
        "submissions/doubling/slow.py": burning(2, "TLE"),
        "submissions/doubling/notes.txt": "",
    }
    done = judge("verify", doubling(samples), corridor(), "--json")
    assert done.returncode == 0, done.stdout + done.stderr
    numbers, maze = json.loads(done.stdout)["problems"]
    assert numbers["checks"][-1] == {"check": "submissions", "findings": [], "tried": {"submissions": 4}}
    assert [c["check"] for c in maze["checks"]] == [
        "inputs",
        "generation",
        "bounds",
        "model",
        "checker",
        "strength",
    ]
    assert "allows-diagonals" in maze["checks"][-1]["findings"][0]["what"]  # no difference in one row


def test_the_command_says_where_and_what_to_mend(doubling, judge):
    done = judge("verify", doubling({"validator.py": "pass"}))
    assert done.returncode == 1
    assert "doubling: not sound" in done.stdout
    assert (
        "error: problems/doubling.yaml:5: The validator accepts junk as an input.\n      Make it"
        in done.stdout
    )


def test_a_spec_that_cannot_be_read_is_a_usage_error(doubling, judge):
    done = judge("verify", doubling(more="tittle: x"), "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "doubling.yaml:10" in done.stderr


def test_an_invalid_input(doubling, found):
    findings = found(doubling({"validator.py": "assert int(input()) > 0"}))
    assert "not valid" in only(findings, "build")
    assert findings["build"][0].where.endswith("doubling.yaml:9")


def test_a_generator_that_ignores_its_seed(doubling, found):
    findings = found(doubling({"generator.py": "import random\nprint(random.getrandbits(60))"}))
    assert "this input is different" in only(findings, "generation")


def test_a_bound_that_no_test_reaches(corridor, found):
    assert "the most columns, 6" in only(found(corridor(more=written(".", "..", "#"))), "bounds")


def test_a_model_that_is_wrong_on_a_test(corridor, found):
    assert "disagree" in only(found(corridor({"reference/corridor.py": "print(-1)"})), "build")


def test_a_model_that_is_wrong_where_no_test_looks(corridor, found):
    model = 'input()\nrow = input()\nprint(-1 if "#" in row or len(row) == 5 else len(row) - 1)'
    spec = corridor({"reference/corridor.py": model}, 'samples: [{input: "1 1\\n."}]\n' + written("......"))
    assert [finding.input for finding in found(spec)["model"]] == ["1 5\n.....\n"]


def test_a_model_that_passes_the_memory_limit(doubling, found):
    spec = Path(doubling({"reference/doubling.py": "ballast = b'x' * (80 << 20)\nprint(2 * int(input()))"}))
    spec.write_text(spec.read_text().replace("time_ms: 200", "time_ms: 30000, memory_mib: 64"))
    assert "gets MLE" in only(found(spec), "model")


@pytest.mark.parametrize(
    ("decision", "fault"),
    [
        ("got == right or not got", "accepts empty output"),
        ("got[:1] == right", "accepts the answer with a word added"),
        ("list(map(int, got)) == list(map(int, right))", "gives no verdict for"),
        ("got == right or len(got) == 1 and got[0][-3:].isdigit()", "its first number changed"),
    ],
)
def test_a_faulty_checker(doubling, found, decision, fault):
    spec = doubling({"checker.py": f"{READ}sys.exit(42 if {decision} else 43)"}, OWN_CHECKER)
    assert fault in only(found(spec), "checker")


def test_samples_that_do_not_get_their_verdicts_or_only_just(doubling, found, monkeypatch):
    monkeypatch.setattr("judge.grading.recheck.was_overloaded", lambda _: False)
    samples = {
        "passes.py": ("# expect: WA\nprint(2 * int(input()))", "states WA, but passes"),
        "fails.py": ("# expect: AC\nprint(2)", "states AC, but gets WA on plus/01"),
        "silent.py": ("print(2)", "states no verdict"),
        "broken.py": ("# expect: AC\nprint(", "does not compile"),
        "near.py": (burning(0.12, "AC"), "little to spare"),
        "nearly.py": (burning(0.22, "TLE"), "only just too slow"),
    }
    findings = found(doubling({f"submissions/doubling/{name}": text for name, (text, _) in samples.items()}))
    said = {Path(finding.where).name: finding.what for finding in findings["submissions"]}
    assert all(fault in said[name] for name, (_, fault) in samples.items()), said


def test_weak_tests_when_building_does_not_mend_them(write, tmp_path, found, monkeypatch):
    monkeypatch.setattr(build, "strengthened", lambda reference, drafts, *_: drafts)
    tests = 'groups: [{name: never_strengthened, points: 1, tests: [{input: "1 2\\n.."}]}]'
    write(
        {
            "parent.yaml": "title: P\ngrid: {rows: 3}",
            "child.yaml": f"extends: parent\ngrid: {{moves: 8}}\n{tests}",
        }
    )
    missed = {finding.what: finding.input for finding in found(tmp_path / "child.yaml")["strength"]}
    assert missed["No test catches the solution of parent."].startswith("2 ")
    assert "No test catches zero-for-unreachable." in missed


@pytest.mark.parametrize(("model", "caught"), [("n + n", False), ("2 * abs(n)", True)])
def test_the_parents_solution_without_rules(doubling, found, tmp_path, model, caught):
    child = {
        "problems/child.yaml": "extends: doubling",
        "reference/child.py": f"n = int(input())\nprint({model})",
    }
    doubling(child)
    assert ("strength" not in found(tmp_path / "problems/child.yaml", "warning")) == caught


def test_a_surviving_mutant_is_reported_with_the_maze_that_kills_it(corridor, found):
    model = 'input()\nrow = input()\nif "#" in row:\n    print(-1)\nelse:\n'
    model += '    print(4 if row == "." * 5 else len(row) - 1)'
    tests = 'samples: [{input: "1 1\\n."}]\n' + written("....", "......", ".....#")
    survivors = found(corridor({"reference/corridor.py": model}, tests), mutants=True)["mutants"]
    assert [(Path(each.where).name, each.input) for each in survivors] == [
        ("corridor.py:6", "1 5\n.....\n")
    ] * 4
    assert any("+ print(3 if row" in each.what for each in survivors)


def test_mutants_of_a_problem_without_rules(doubling, found):
    model = {"reference/doubling.py": "n = int(input())\nprint(2 * n if n >= -5 else 0)"}
    survivors = only(found(doubling(model), "warning", mutants=True), "mutants")
    assert "+ print(2 * n if n > -5 else 0)" in survivors
    assert "3 * n" not in survivors


def test_every_check_is_either_made_or_named_as_skipped(doubling):
    [verified] = verify([doubling()])
    assert [outcome.check for outcome in verified.checks] == ["inputs", "generation", "model", "checker"]
    assert list(verified.skipped) == ["bounds", "submissions", "strength", "mutants"]
    [unbuilt] = verify([doubling({"validator.py": "exit(1)"})])
    assert len(unbuilt.skipped) == 8 and not unbuilt.sound
