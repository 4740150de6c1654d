import os


def test_doctor_says_what_works_and_what_to_install(judge, tmp_path):
    done = judge("doctor", env=os.environ | {"PATH": str(tmp_path), "COLUMNS": "200"})
    assert done.returncode == 0, done.stdout + done.stderr
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert lines[0].startswith("ok Sandbox Landlock")
    assert any(line.startswith("ok Python") for line in lines)
    assert "missing C `gcc` is not on PATH" in lines
    assert "apt install build-essential" in done.stdout


def test_doctor_fails_for_a_toolchain_that_is_there_but_broken(judge, tmp_path):
    (tmp_path / "node").write_text("#!/bin/sh\necho cannot load libnode; exit 1")
    (tmp_path / "node").chmod(0o755)
    done = judge("doctor", env=os.environ | {"PATH": str(tmp_path)})
    assert done.returncode == 2
    assert "cannot load libnode" in done.stdout
