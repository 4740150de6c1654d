import subprocess
import zipfile

import pytest

import judge
from judge.batch.intake.collect import collect
from judge.errors import UsageError
from judge.languages.catalog import languages
from judge.problem.catalog import load_problem, problem_ids
from judge.report.handout import write_handout

MODEL = "print(sum(map(int, input().split())))  # MODEL-TEXT\n"
CHECKER = (
    "import sys  # CHECKER-TEXT\nsys.exit(42 if int(input()) == int(open(sys.argv[2]).read()) else 43)\n"
)
HIDDEN = "groups: [{name: all, points: 100, tests: [{input: 987123 1}]}]\n"
COURSE = {
    "week.yaml": "problems: [grid-markers, sum.yaml, checked.yaml, pack]\nlanguages: [python]\nseed: 918273645\n",
    "sum.yaml": "model: model.py\nhints: [HINT-TEXT]\nsamples: [{input: 1 2}]\n" + HIDDEN,
    "checked.yaml": "extends: sum.yaml\nchecker: {program: check.py, protocol: icpc}\n",
    "model.py": MODEL,
    "check.py": CHECKER,
    "pack/problem.yaml": "name: Pack\nvalidator_flags: float_tolerance 0.1\n",
    "pack/.timelimit": "2",
    "pack/problem_statement/problem.md": "Add them.",
    "pack/data/sample/1.in": "1 2\n",
    "pack/data/sample/1.ans": "3.01\n",
    "pack/data/secret/1.in": "987123 1\n",
    "pack/data/secret/1.ans": "987124\n",
    "pack/submissions/accepted/model.py": MODEL,
}


@pytest.fixture
def course(tmp_path):
    for name, text in COURSE.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def handout(course, assignment=None, **options):
    if assignment:
        (course / "week.yaml").write_text(assignment)
    return write_handout(course / "week.yaml", course / "out", **options)


def everything_in(folder):
    data = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    for path in folder.rglob("*.zip"):
        with zipfile.ZipFile(path) as archive:
            data += b"".join(map(archive.read, archive.namelist()))
    return data


def test_it_holds_no_hidden_test_seed_or_model(course):
    handout(course)
    data = everything_in(course / "out")
    maze = load_problem("grid-markers")
    hidden = [test.input() for group in maze.groups() if not group.public for test in group.tests]
    secrets = [b"987123", b"987124", b"918273645", b"MODEL-TEXT", b"CHECKER-TEXT", b"HINT-TEXT", b"shape:"]
    secrets += [*maze.model.files.values(), *(test for test in hidden if len(test) > 20)]
    squeezed = b"".join(data.split())
    assert [secret[:40] for secret in secrets if b"".join(secret.split()) in squeezed] == []
    assert b"".join(maze.samples()[0].input.encode().split()) in squeezed
    copy = load_problem(str(course / "out/grid-markers/grid-markers.yaml"))
    assert copy.model is None
    assert {test.input().decode() for group in copy.groups() for test in group.tests} == {
        s.input for s in maze.samples()
    }


def test_judge_run_works_on_each_kind_of_problem(course):
    handout(course)
    (course / "maze.py").write_bytes(*load_problem("grid-markers").model.files.values())
    runs = {
        "grid-markers/grid-markers.yaml": "maze.py",
        "sum/sum.yaml": "model.py",
        "pack/pack.zip": "model.py",
    }
    for problem, solution in runs.items():
        id = problem.partition("/")[0]
        assert judge.run(course / "out" / problem, course / solution).verdict == "AC"
        assert judge.run(
            course / "out" / problem, course / f"out/{id}/starter/{id}.py", explain=False
        ).verdict in ("WA", "RE")


def test_without_its_checker_another_output_gets_no_verdict(course):
    (course / "padded.py").write_text("print('03')")
    spec = course / "out/checked/checked.yaml"
    assert "--with-checkers" in handout(course, "problems: [checked.yaml]")[0]
    assert judge.run(spec, course / "model.py").verdict == "AC"
    result = judge.run(spec, course / "padded.py")
    assert result.verdict == "JE" and "may still be right" in result.error
    assert handout(course, with_checkers=True) == []
    assert judge.run(spec, course / "padded.py").verdict == "AC"


def test_a_checker_of_several_files_is_handed_out_whole(course):
    (course / "checker").mkdir()
    (course / "checker/check.py").write_text(f"import limits\n{CHECKER}")
    (course / "checker/limits.py").write_text("LARGEST = 9\n")
    (course / "checked.yaml").write_text("extends: sum.yaml\nchecker: {program: checker, protocol: icpc}\n")
    handout(course, "problems: [checked.yaml]", with_checkers=True)
    assert judge.run(course / "out/checked/checked.yaml", course / "model.py").verdict == "AC"


def test_the_users_files_stay_and_outdated_ones_go(course):
    handout(course, "problems: [sum.yaml, pack]")
    (course / "out/sum/starter/sum.py").write_text("mine")
    assert "Kept sum/starter/sum.py" in handout(course, "problems: [sum.yaml]")[0]
    assert (course / "out/sum/starter/sum.py").read_text() == "mine"
    assert not (course / "out/pack/pack.zip").exists()


def test_a_folder_with_private_files_is_not_handed_out(course):
    with pytest.raises(UsageError, match="private"):
        write_handout(course / "week.yaml", course)
    with pytest.raises(UsageError, match="private"):
        handout(course, "problems: [pack]\nstarter: pack")
    with pytest.raises(UsageError, match="private"):
        handout(course, "problems: [sum.yaml]\nstarter: model.py")


def test_a_starters_name_tells_its_problem(course):
    handout(course, "problems: [sum.yaml]")
    for number, path in enumerate((course / "out/sum/starter").iterdir()):
        (course / f"class/p{number}").mkdir(parents=True)
        path.rename(course / f"class/p{number}" / path.name)
    assert [each.problem for each in collect(course / "class", [], ["sum"]).submissions] == ["sum"] * len(
        languages()
    )


@pytest.mark.exhaustive
def test_starters_compile_under_their_own_names(course):
    handout(course, "problems: [grid-markers]")
    folder = course / "out/grid-markers"
    for path in folder.glob("starter*/*"):
        assert judge.run(folder / "grid-markers.yaml", path, explain=False).verdict != "CE", path
        if path.suffix == ".java":
            subprocess.run(["javac", "-d", course / "classes", path], check=True)


@pytest.mark.exhaustive
def test_the_model_of_every_bundled_problem_passes_its_copy(course):
    handout(course, f"problems: [{', '.join(problem_ids())}]\nlanguages: [python]", with_checkers=True)
    for id in problem_ids():
        original, copy = load_problem(id), load_problem(str(course / f"out/{id}/{id}.yaml"))
        assert (copy.info.statement, copy.samples()) == (original.info.statement, original.samples())
        (course / original.model.main).write_bytes(original.model.files[original.model.main])
        assert judge.run(course / f"out/{id}/{id}.yaml", course / original.model.main).verdict == "AC", id
