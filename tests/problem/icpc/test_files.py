import os
import stat
import zipfile

import pytest

from judge.errors import SpecError
from judge.problem.icpc import files
from judge.problem.icpc.files import open_files


def contents(path):
    with open_files(path) as opened:
        return {name: opened.text(name) for name in opened.table}


@pytest.fixture(params=["folder", "zip"])
def lay_out(request, tmp_path):
    """A package of these files, as a folder or a zip. A text that starts with -> is a link."""

    def folder(members):
        for name, text in members.items():
            path = tmp_path / "p" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.symlink_to(text[2:]) if text.startswith("->") else path.write_text(text)
        return tmp_path / "p"

    def archive(members):
        with zipfile.ZipFile(tmp_path / "p.zip", "w") as out:
            for name, text in members.items():
                member = zipfile.ZipInfo(f"p/{name}")
                member.external_attr = (stat.S_IFLNK if text.startswith("->") else stat.S_IFREG) << 16
                out.writestr(member, text.removeprefix("->"), zipfile.ZIP_DEFLATED)
        return tmp_path / "p.zip"

    write = folder if request.param == "folder" else archive
    return lambda members: write({"problem.yaml": ""} | members)


def test_links_inside_the_package_are_followed(lay_out):
    links = {"b/1.in": "->../a/1.in", "c": "->b", "d.in": "->c/1.in"}
    found = contents(lay_out({"a/1.in": "x"} | links))
    assert found == {"problem.yaml": "", "a/1.in": "x", "b/1.in": "x", "c/1.in": "x", "d.in": "x"}


def test_hidden_files_are_left_out_but_for_the_time_limit(lay_out):
    hidden = {".git/x": "->../../outside", "data/._1.in": "", "__MACOSX/a": "", "data/-old/1.in": ""}
    assert contents(lay_out(hidden | {".timelimit": "1"})).keys() == {"problem.yaml", ".timelimit"}


@pytest.mark.parametrize("target", ["../../outside", "{tmp}/outside", "../.."])
def test_a_link_that_leaves_the_package_is_refused(lay_out, tmp_path, target):
    (tmp_path / "outside").write_text("private")
    with pytest.raises(SpecError, match=r"data/1\.in: This link leaves the package"):
        contents(lay_out({"data/1.in": "->" + target.format(tmp=tmp_path)}))


@pytest.mark.parametrize(
    "links", [{"a": "->gone"}, {"a": "->b", "b": "->a"}, {"a/x": "", "a/again": "->../a"}, {"a/up": "->.."}]
)
def test_links_that_lead_nowhere_or_round_in_circles_are_refused(lay_out, links):
    with pytest.raises(SpecError, match="leads to no file"):
        contents(lay_out(links))


@pytest.mark.parametrize(
    ("limit", "message"),
    [
        ("MAX_FILES", "limit of 5 files"),
        ("MAX_FILE_BYTES", "file is larger"),
        ("MAX_TOTAL_BYTES", "package is"),
    ],
)
def test_limits_count_what_links_add(lay_out, monkeypatch, limit, message):
    path = lay_out({"a/1": "sixsix", "a/2": "", "b": "->a", "c": "->a"})
    monkeypatch.setattr(files, limit, 10 if limit == "MAX_TOTAL_BYTES" else 5)
    with pytest.raises(SpecError, match=message):
        contents(path)


def test_a_named_pipe_is_not_read(tmp_path):
    os.mkfifo(tmp_path / "1.in")
    assert contents(tmp_path) == {}


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["problem.yaml", "../x"], "leaves the package"),
        (["problem.yaml", "a\\..\\..\\x"], "leaves the package"),
        (["problem.yaml", "/x"], "leaves the package"),
        (["a/problem.yaml", "b/problem.yaml"], "several packages"),
        (["maze.py"], "no problem.yaml"),
    ],
)
def test_faulty_archives(tmp_path, names, message):
    with zipfile.ZipFile(tmp_path / "p.zip", "w") as out:
        for name in names:
            out.writestr(name, "")
    with pytest.raises(SpecError, match=message):
        contents(tmp_path / "p.zip")


def test_a_damaged_archive_is_named_as_such(tmp_path):
    path = tmp_path / "p.zip"
    with zipfile.ZipFile(path, "w") as out:
        out.writestr("problem.yaml", "name: Sound")
    path.write_bytes(path.read_bytes().replace(b"Sound", b"Wrong"))
    with pytest.raises(SpecError, match="cannot be read"):
        contents(path)
    path.write_bytes(path.read_bytes()[:30])
    with pytest.raises(SpecError, match="is corrupt"):
        contents(path)


@pytest.mark.parametrize(
    ("link", "target", "followed"),
    [
        ("input_validators/v/validation.h", "headers/validation.h", True),
        ("submissions/accepted/a.py", "other/a.py", True),
        ("input_validators/v/validation.h", "headers/notes.txt", False),
        ("input_validators/v/validation.h", ".private/key.h", False),
        ("statement/problem.md", "headers/validation.h", False),
    ],
)
def test_a_link_out_is_followed_only_to_source_beside_the_package(lay_out, link, target, followed):
    path = lay_out({f"../{target}": "shared", link: "->" + "../" * (link.count("/") + 1) + target})
    if followed:
        assert contents(path)[link] == "shared"
        return
    with open_files(path) as opened, pytest.raises(SpecError, match="leaves the package"):
        opened.read(link)


def test_source_further_away_is_not_followed_even_through_a_second_link(tmp_path):
    (top := tmp_path / "contest/p").mkdir(parents=True)
    (tmp_path / "private.h").write_text("private")
    (tmp_path / "contest/near.h").symlink_to("../private.h")
    (top / "a.h").symlink_to("../near.h")
    (top / "b.h").symlink_to("../../private.h")
    with open_files(top) as opened:
        assert opened.unreadable.keys() == {"a.h", "b.h"}
