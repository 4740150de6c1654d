import random

import pytest

from judge.core.output import KeptFile, OutputFolder, output_folder
from judge.errors import HostError


def write(root, files):
    with output_folder(root) as folder:
        for name, content in files.items():
            folder.write(name, content)
        folder.remove_stale("*.csv", "pages/*")
    return folder.kept


def contents(root):
    return {str(path.relative_to(root)): path.read_bytes() for path in root.rglob("[!.]*") if path.is_file()}


def test_unchanged_files_are_replaced_and_removed(tmp_path):
    write(tmp_path, {"a.csv": b"1", "pages/b": b"1"})
    assert write(tmp_path, {"a.csv": [b"2", b"3"]}) == []
    assert contents(tmp_path) == {"a.csv": b"23"}


def test_the_users_files_stay_and_the_new_content_goes_beside_them(tmp_path):
    write(tmp_path, {"a.csv": b"1", "b.csv": b"1"})
    for name in ("a.csv", "b.csv", "c.csv"):
        (tmp_path / name).write_bytes(b"mine")
    assert write(tmp_path, {"a.csv": b"2"}) == [KeptFile("a.csv", "a.new.csv"), KeptFile("b.csv")]
    assert contents(tmp_path) == {"a.csv": b"mine", "b.csv": b"mine", "c.csv": b"mine", "a.new.csv": b"2"}
    (tmp_path / "a.csv").unlink()
    write(tmp_path, {"a.csv": b"3"})
    assert contents(tmp_path) == {"a.csv": b"3", "b.csv": b"mine", "c.csv": b"mine"}


def test_files_of_a_run_that_was_killed_are_still_known(tmp_path):
    OutputFolder(tmp_path).write("a.csv", b"1")
    assert write(tmp_path, {"a.csv": b"2"}) == []


def test_a_link_is_the_users(tmp_path):
    (tmp_path / "a.csv").symlink_to("nowhere")
    assert write(tmp_path, {"a.csv": b"1"}) == [KeptFile("a.csv", "a.new.csv")]


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "pages").touch()
    with pytest.raises(HostError, match=r"Could not write .*pages/b"):
        write(tmp_path, {"pages/b": b"1"})


def test_no_sequence_of_runs_and_edits_loses_an_edit(tmp_path):
    chance, edits = random.Random(1), {}
    for step in range(150):
        name = chance.choice(["a.csv", "a.new.csv", "b.csv", "b.new2.csv"])
        if chance.random() < 0.2:
            edits[name] = f"edit {step}".encode()
            (tmp_path / name).write_bytes(edits[name])
        elif chance.random() < 0.3:
            edits.pop(name, None)
            (tmp_path / name).unlink(missing_ok=True)
        write(tmp_path, {chance.choice(["a.csv", "b.csv"]): b"%d" % step})
        assert edits.items() <= contents(tmp_path).items()
        assert b"%d" % step in contents(tmp_path).values()
