SPEC = "grid: {rows: 6}\ngroups: [{name: few, points: 1, tests: [{size: 6, count: 2}]}]"


def test_every_test_is_written_with_its_answer(judge, tmp_path):
    (tmp_path / "mine.yaml").write_text(SPEC)
    done = judge("tests", "mine.yaml", "--out", "a/b")
    inputs = sorted((tmp_path / "a/b").glob("*.in"))
    assert f"Wrote {len(inputs)} tests" in done.stdout
    assert {"samples-01.in", "few-01.in", "few-02.in"} <= {path.name for path in inputs}
    assert all(int(path.with_suffix(".ans").read_text()) >= -1 for path in inputs)

    judge("tests", "mine.yaml", "--out", "fresh", "--seed", 1)
    assert (tmp_path / "fresh/few-01.in").read_text() != (tmp_path / "a/b/few-01.in").read_text()


def test_a_faulty_spec_gets_its_line_and_no_traceback(judge, tmp_path):
    (tmp_path / "mine.yaml").write_text("grid:\n  move: 8")
    done = judge("tests", "mine.yaml", "--out", "out")
    assert (done.returncode, done.stderr) == (
        2,
        "error: mine.yaml:2: Unknown key 'move'.\nDid you mean 'moves'?\n",
    )
    assert not (tmp_path / "out").exists()


def test_a_file_of_the_users_is_kept_and_the_new_pair_goes_beside_it(judge, tmp_path):
    (tmp_path / "mine.yaml").write_text(SPEC)
    (tmp_path / "out").mkdir()
    (tmp_path / "out/few-01.ans").write_text("mine")
    done = judge("tests", "mine.yaml", "--out", "out")
    assert "Kept few-01.ans" in done.stdout and (tmp_path / "out/few-01.ans").read_text() == "mine"
    names = {path.name for path in (tmp_path / "out").glob("few-01*")}
    assert names == {"few-01.ans", "few-01.new.in", "few-01.new.ans"}
