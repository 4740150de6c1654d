import pickle
import shutil
from pathlib import Path

import pytest

from judge.errors import SpecError, UsageError
from judge.judging import judge as judge_source
from judge.languages.source import Source
from judge.problem.catalog import load_problem
from judge.problem.frozen import FrozenProblem, freeze
from judge.problem.icpc.package import load_package
from judge.problem.icpc.submissions import matches

NEW = "problem_format_version: 2025-09\nname: Doubling\n"
NEVER_NEGATIVE = "print(abs(2 * int(input())))"
NEAR_ENOUGH = """\
import sys
_, input, answer, feedback, *flags = sys.argv
error = abs(int(open(answer).read()) - int(sys.stdin.read()))
open(feedback + "judgemessage.txt", "w").write(f"off by {error}")
sys.exit(42 if error <= int(flags[0]) else 43)
"""


def grouped(**settings):
    """The secret tests in two folders, with these settings files."""
    tests = {"data/secret/": None}
    for name, number in ("plus/1", 2), ("plus/2", 5), ("minus/1", -3), ("minus/2", 0):
        tests |= {f"data/secret/{name}.in": f"{number}\n", f"data/secret/{name}.ans": f"{2 * number}\n"}
    folders = {"root": "data", "sample": "data/sample", "secret": "data/secret"}
    file = settings.pop("file", "testdata.yaml")
    return tests | {
        f"{folders.get(key, f'data/secret/{key}')}/{file}": text for key, text in settings.items()
    }


@pytest.fixture
def judged(package, sandbox):
    def run(code, changes=None):
        problem = load_package(package(changes), sandbox=sandbox)
        result = judge_source(problem, Source("python", {"s.py": code.encode()}), sandbox, explain=False)
        return result.verdict, result.score, result.max_score

    return run


def test_a_pass_fail_package_is_all_or_nothing(judged):
    assert judged("print(2 * int(input()))") == ("AC", 100, 100)
    assert judged(NEVER_NEGATIVE) == ("WA", 0, 100)
    assert judged("n = int(input()); print(2 * n * (n != 1))") == ("WA", 0, 100)  # only the sample fails


def test_a_package_of_samples_alone(judged):
    assert judged(NEVER_NEGATIVE, {"data/secret/": None}) == ("AC", 100, 100)


def test_a_zip_is_the_same_problem_as_its_folder(package, tmp_path):
    folder = package()
    archive = shutil.make_archive(str(tmp_path / "doubling"), "zip", tmp_path, folder.name)
    one, other = load_problem(str(folder)), pickle.loads(pickle.dumps(load_problem(archive)))
    assert (one.info, one.fingerprint) == (other.info, other.fingerprint)


def test_an_edited_test_is_read_again(package):
    before = load_package(package())
    after = load_package(package({"data/secret/a.ans": "5\n"}))
    assert after.groups()[1].tests[0].answer() == b"5\n"
    assert before.fingerprint != after.fingerprint


def test_the_quirks_of_real_packages(package):
    problem = load_package(
        package(
            {
                "problem.yaml": "\ufefflimits:\r\n  memory: 512 #MiB\r\n  output:\r\ntype:\r\nuuid: 1",
                "data/testdata.yaml": "",
                "data/secret/testdata.yaml": "# nothing\n",
                "data/secret/a.in": "\ufeff2\r\n",
                "data/secret/a.desc": "even",
                "problem_statement/problem.sv.tex": "\\problemname{Dubbelt}",
                "problem_statement/problem.en.tex": (
                    "\\problemname{Twice}\n% a remark\n\\section*{Input}\nOne \\emph{small} $n \\le 5$.\n"
                    "\\begin{verbatim}\n50% $\n\\end{verbatim}"
                ),
                "submissions/README": "",
                "submissions/odd/x.kt": "",
            }
        )
    )
    assert (problem.info.title, problem.info.limits.memory_mib) == ("Twice", 512)
    assert problem.info.statement == "## Input\n\nOne <i>small</i> $n \\le 5$.\n\n```\n50% $\n```\n"
    assert problem.groups()[1].tests[0].input() == b"2\n"
    assert [example.name for example in problem.examples] == ["accepted/double.py", "odd/x.kt"]


@pytest.mark.parametrize(
    ("flags", "answer", "output", "verdict"),
    [
        ("", "Yes 1", " yES\r\n\x0b1", "AC"),
        ("", "1 2", "1\xa02", "WA"),
        ("", "1", "1.0", "WA"),
        ("case_sensitive", "Yes", "yes", "WA"),
        ("space_change_sensitive", "1 2", "1  2", "WA"),
        ("float_tolerance 1e-3", "1000 0", "1000.9 0.0009", "AC"),
        ("float_absolute_tolerance 1e-3", "1000", "1000.9", "WA"),
        ("float_relative_tolerance 1e-3", "0", "0.0009", "WA"),
        ("float_tolerance 1e9", "1", "nan", "WA"),
    ],
)
def test_the_default_validator(package, flags, answer, output, verdict):
    problem = load_package(package({"problem.yaml": f"validator_flags: {flags}"}))
    assert problem.check(b"", answer.encode(), output.encode()).verdict == verdict


@pytest.mark.parametrize(
    "changes",
    [
        {"problem.yaml": "validation: custom", "output_validators/near.py": NEAR_ENOUGH},
        {
            "problem.yaml": "validation: custom",
            "output_validators/v/main.py": NEAR_ENOUGH,
            "output_validators/v/a.py": "",
        },
        {"problem.yaml": NEW, "output_validator/near.py3": NEAR_ENOUGH},
    ],
)
def test_a_custom_validator_gets_each_groups_flags(package, sandbox, changes):
    flags = grouped(root="output_validator_flags: 0", minus="output_validator_args: ['1']")
    problem = load_package(package(changes | flags), sandbox=sandbox)
    minus, _, plus, _ = problem.groups()[1].tests
    assert problem.check(b"", b"4", b"5", minus).verdict == "AC"
    refused = problem.check(b"", b"4", b"5", plus)
    assert (refused.verdict, refused.message) == ("WA", "off by 1")


def test_a_validator_that_exits_with_zero_is_the_problems_fault(judged):
    changes = {"problem.yaml": "validation: custom", "output_validators/v.py": "pass"}
    assert judged(NEVER_NEGATIVE, changes) == ("JE", None, 100)


def test_legacy_groups_inherit_their_settings(judged):
    settings = grouped(
        root="on_reject: continue\ngrader_flags: ignore_sample\naccept_score: 30",
        secret="grader_flags: accept_if_any_accepted",
        plus="grader_flags: min",
        minus="accept_score: 35",
    )
    assert judged(NEVER_NEGATIVE, settings | {"problem.yaml": "type: scoring"}) == ("WA", 30 + 35, 100)


@pytest.mark.parametrize(
    ("minus", "plus", "score"),
    [
        ("", "", 40),
        ("score_aggregation: sum", "", 70),
        ("score_aggregation: sum", "require_pass: secret/minus", 30),
    ],
)
def test_2025_groups(judged, minus, plus, score):
    settings = grouped(file="test_group.yaml", minus=f"max_score: 60\n{minus}", plus=f"max_score: 40\n{plus}")
    assert judged(NEVER_NEGATIVE, settings | {"problem.yaml": NEW + "type: scoring"}) == ("WA", score, 100)


@pytest.mark.parametrize(
    ("file", "written", "outcome"),
    [
        ("score.txt", 20, ("AC", 40)),
        ("score_multiplier.txt", 0.25, ("AC", 25)),
        ("score.txt", 51, ("JE", None)),
    ],
)
def test_a_validators_scores(judged, file, written, outcome):
    validator = f"import sys\nopen(sys.argv[3] + '{file}', 'w').write('{written}')\nsys.exit(42)"
    changes = {"problem.yaml": NEW + "type: scoring", "output_validator/v.py": validator}
    assert judged(NEVER_NEGATIVE, changes)[:2] == outcome


BURN = "import time\nwhile time.process_time() < 0.1: pass\nprint(2 * int(input()))"


@pytest.mark.parametrize(
    ("changes", "time_ms"),
    [
        ({".timelimit": "1.5\r\n"}, 1500),
        ({"problem.yaml": NEW + "limits: {time_limit: 3}"}, 3000),
        ({".timelimit": None, "domjudge-problem.ini": "timelimit='4'\n"}, 4000),
        ({".timelimit": None}, 1000),
        ({".timelimit": None, "problem.yaml": NEW + "limits: {time_resolution: 2.5}"}, 2500),
    ],
)
def test_time_limits(package, sandbox, changes, time_ms):
    limits = load_package(package(changes), sandbox=sandbox).info.limits
    assert (limits.time_ms, limits.language_factors) == (time_ms, False)


def test_a_derived_limit_follows_the_slowest_accepted_submission(package, sandbox):
    changes = {".timelimit": None, "problem.yaml": "limits: {time_multiplier: 25}"}
    slow = load_package(package(changes | {"submissions/accepted/slow.py": BURN}), sandbox=sandbox)
    assert slow.info.limits.time_ms >= 3000


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"problem.yaml": "validation: custom interactive"}, "does not judge interactive"),
        ({"problem.yaml": NEW + "type: [scoring, interactive]"}, "does not judge interactive"),
        ({"problem.yaml": NEW + "type: pass-fail multi-pass"}, "does not judge multi-pass"),
        ({"problem.yaml": NEW + "type: submit-answer"}, "does not judge submit-answer"),
        (
            {"problem.yaml": "\nproblem_format_version: 2031-01"},
            "problem.yaml:2: problem_format_version takes",
        ),
        ({"problem.yaml": "type: scoring\ngrading: {objective: min}"}, "minimised"),
        ({"problem.yaml": "type: scoring", "data/testdata.yaml": "grading: custom"}, "custom grader"),
        (
            {"problem.yaml": NEW + "type: scoring", "data/secret/test_group.yaml": "max_score: unbounded"},
            "max_score",
        ),
        ({"problem.yaml": "validation: custom"}, "holds no program"),
        ({"output_validators/v.py": ""}, "does not say to use it"),
        ({"problem.yaml": NEW, "output_validator/run": "", "output_validator/v.c": ""}, "run script"),
        ({"problem.yaml": NEW, "output_validator/v.hs": ""}, "language that the judge does not run"),
        ({"problem.yaml": "validator_flags: float_tolerence 1"}, "no flag 'float_tolerence'"),
        ({"problem.yaml": "validator_flag: case_sensitive"}, "Did you mean 'validator_flags'"),
        ({"problem.yaml": "type: Scoring"}, "Did you mean 'scoring'"),
        ({"include/cpp/a.h": ""}, "files added to submissions"),
        ({"data/secret/a.yaml": "args: [x]"}, "give submissions arguments"),
        ({"data/secret/a.files/x": ""}, "files to read"),
        ({"data/secret/a.ans": None}, r"a\.in: This test has no \.ans"),
        ({"data/secret/": None, "generators/make.py": ""}, "no secret tests"),
        ({".timelimit": "1,5"}, "not '1,5'"),
        ({".timelimit": None, "submissions/": None}, "states no time limit"),
    ],
)
def test_what_cannot_be_judged_rightly_is_refused(package, changes, message):
    with pytest.raises(SpecError, match=message):
        load_package(package(changes))


def test_ones_own_input_is_validated_and_answered(package, sandbox):
    validator = "import sys\nsys.exit(42 if abs(int(input())) <= {{most}} else 43)"
    changes = {"problem.yaml": NEW + "constants: {most: 9}", "input_validators/v.py": validator}
    problem = load_package(package(changes), sandbox=sandbox)
    assert problem.solve(b"9\n") == b"18\n"
    with pytest.raises(UsageError, match="not valid"):
        problem.solve(b"10\n")


@pytest.mark.parametrize(
    ("pattern", "path", "expected"),
    [
        ("accepted", "accepted/a.py", True),
        ("accepted", "accepted_too/a.py", False),
        ("*/a.{py,cpp}", "accepted/a.cpp", True),
        ("*.py", "accepted/a.py", False),
        ("secret/*{ 4 }{,2}", "secret/04/x", True),
        ("secret/{a", "secret/a", False),
    ],
)
def test_patterns(pattern, path, expected):
    assert matches(pattern, path) == expected


def test_the_command_takes_a_package(package, judge):
    folder = package()
    assert judge("run", folder, Path(folder, "submissions/accepted/double.py")).returncode == 0


def test_the_last_of_a_repeated_key_counts(package):
    assert load_package(package({"problem.yaml": "name: Old\nname: New\n"})).info.title == "New"


def test_stray_files_beside_a_validator_are_left_out_but_another_validator_is_not(package):
    custom = {"problem.yaml": "validation: custom\n", "output_validators/check.py": "exit(42)"}
    strays = {f"output_validators/{name}": "x" for name in ("v.ctd.template", "check.py~", "doc/README")}
    assert len(load_package(package(custom | strays)).output_validators) == 1
    with pytest.raises(SpecError, match=r"second\.rb: This output validator is in a language"):
        load_package(package({"output_validators/second.rb": "exit 43"} | custom))


def test_the_fingerprint_changes_with_the_engine(package, monkeypatch):
    path = package()
    before = load_package(path).fingerprint
    assert load_package(path).fingerprint == before
    monkeypatch.setattr("judge.problem.icpc.package.engine_digest", lambda: "a later engine")
    assert load_package(path).fingerprint != before


def test_a_leftover_validator_is_unused_if_the_package_asks_for_the_default_one(package):
    files = {"problem.yaml": "validation: default\n", "output_validators/check.py": "exit(42)"}
    assert load_package(package(files)).check(b"1", b"2", b"3").verdict == "WA"


def test_an_answer_saved_as_utf_16_is_read_as_text(package):
    path = package()
    (path / "data/sample/1.ans").write_text("2\r\n", "utf-16")
    assert load_package(path).groups()[0].tests[0].answer() == b"2\n"


@pytest.mark.parametrize(
    ("keys", "verdict", "says"),
    [
        ("languages: [cpp, python3]", "AC", ""),
        ("languages: all", "AC", ""),
        ("languages: cppgmp java kotlin", "CE", "must be in C++ or Java. This one is in Python."),
        ("limits: {code: 2}", "AC", ""),
        ("limits: {code: 1}", "CE", "at most 1 KiB of code. This one has 2,048 bytes."),
    ],
)
def test_a_packages_languages_and_code_size_are_enforced(keys, verdict, says, package, sandbox):
    problem = load_package(package({"problem.yaml": NEW + keys}), sandbox=sandbox)
    source = Source("python", {"a.py": b"print(2 * int(input())) ".ljust(2048, b"#")})
    for form in problem, FrozenProblem(freeze(problem, {}), sandbox):
        result = judge_source(form, source, sandbox)
        assert result.verdict == verdict and says in result.compiler_messages
        assert says.partition(" This")[0] in form.info.statement


def test_a_package_with_none_of_the_judges_languages_is_refused(package):
    with pytest.raises(SpecError, match="only the languages haskell"):
        load_package(package({"problem.yaml": NEW + "languages: [haskell]"}))
