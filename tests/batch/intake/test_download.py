import random
import stat
import tarfile
import zipfile

import pytest

from judge.batch.intake.download import MIB
from judge.errors import UsageError


def test_a_bad_archive_is_refused_for_its_owner_alone(take_in, zipped, tarred, graded, flagged):
    nested = zipped({"maze.py": "1"})
    for _ in range(2):
        nested = zipped({"inner.zip": nested})
    link = zipfile.ZipInfo("maze.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    bad = {
        "cut.zip": (zipped({"maze.py": "1"})[:30], "corrupt"),
        "rar.zip": (b"Rar!\x1a\x07\x00", "rar"),
        "deep.zip": (zipped({"inner.zip": nested}), "limit of 3 archives"),
        "up.zip": (zipped({"../fine.py": "x", "maze.py": "1"}), "leads out"),
        "windows.zip": (zipped({"..\\fine.py": "x"}), "leads out"),
        "rooted.tgz": (tarred({"/nowhere/maze.py": "x"}), "leads out"),
        "soft.tgz": (tarred({}, links=[("maze.py", tarfile.SYMTYPE, "../fine.py")]), "link that leads out"),
        "hard.tgz": (tarred({}, links=[("d/maze.py", tarfile.LNKTYPE, "../fine.py")]), "link that leads out"),
        "linked.zip": (zipped({link: "/nowhere"}), "link that leads out"),
        "long.zip": (zipped({"maze.py": " " * (MIB + 1)}), "limit of 1 MiB"),
        "much.zip": (zipped({f"{n}.py": " " * MIB for n in range(9)}), "limit of 8 MiB"),
        "halved.tar": (tarred({"a.txt": "x", "maze.py": "1"}, "w")[:1024], "corrupt"),
    }
    good = {"fine.py": "1", "three.zip": nested, "xz.tar.xz": tarred({"m.py": "1"}, "w:xz")}
    intake = take_in(good | {name: content for name, (content, _) in bad.items()})
    assert graded(intake) == {"fine": "1", "three": "1", "xz": "1"}
    for name, (_, reason) in bad.items():
        assert reason in flagged(intake)[name.partition(".")[0]]


def test_a_tar_that_states_a_huge_size_is_not_unpacked(take_in, flagged):
    header = tarfile.TarInfo("video.mp4")
    header.size = 300 * MIB
    assert "limit of 256 MiB" in flagged(take_in({"a.tar": header.tobuf(), "b.py": "1"}))["a"]


def test_an_escaping_path_in_the_download_is_charged_to_its_folder(folder, take_in, zipped, graded, flagged):
    files = {"a/../b/maze.py": "forged", "b/maze.py": "1", "c/maze.py": "2", "../d.py": "x"}
    intake = take_in(folder({"all.zip": zipped(files)}) / "all.zip")
    assert graded(intake) == {"b": "1", "c": "2"}
    assert flagged(intake).keys() == {"a", "d"}


def test_links_in_a_folder_are_not_followed(folder, take_in, tmp_path, graded, flagged):
    source = folder({"a/maze.py": "1", "b/notes.txt": "x", "c/notes.txt": "x"})
    (tmp_path / "secret.py").write_text("secret")
    (source / "b/maze.py").symlink_to("../a/maze.py")
    (source / "c/maze.py").symlink_to(tmp_path / "secret.py")
    intake = take_in(source)
    assert graded(intake) == {"a": "1"}
    assert flagged(intake).keys() == {"b", "c"}


@pytest.mark.parametrize(("name", "encoding"), [("시험가", "cp949"), ("表示", "cp932"), ("Zoë", "cp850")])
def test_a_persons_name_in_a_legacy_code_page_needs_the_encoding(
    folder, take_in, zipped, graded, name, encoding
):
    raw = name.encode(encoding)
    data = zipped({"Q" * len(raw) + ".py": "1", "Déjà.py": "2"}).replace(
        b"Q" * len(raw) + b".py", raw + b".py"
    )
    source = folder({"all.zip": data}) / "all.zip"
    with pytest.raises(UsageError, match=r"(?s)legacy code page.*--encoding"):
        take_in(source)
    assert graded(take_in(source, encoding=encoding)) == {name: "1", "Déjà": "2"}
    with pytest.raises(UsageError, match="no encoding called"):
        take_in(source, encoding="korean-ish")


def test_a_files_own_name_in_a_legacy_code_page_is_no_obstacle(take_in):
    assert take_in({"a/caf\udce9.py": "1"}).submissions[0].path.encode() == b"a/caf\\xe9.py"


def test_a_damaged_download_is_refused_whole(folder, take_in, tarred):
    with pytest.raises(UsageError, match="corrupt"):
        take_in(folder({"all.tar": tarred({"a.py": "1", "b.py": "2"}, "w")[:1024]}) / "all.tar")


def test_damage_anywhere_never_loses_a_person_or_changes_a_program(take_in, zipped, tarred):
    chance = random.Random(1)
    program = b"print(1)\n" * 20
    files = {}
    for number in range(400):
        data = bytearray((zipped if number % 2 else tarred)({"work/maze.py": program}))
        data[chance.randrange(len(data))] ^= chance.randrange(1, 256)
        files[f"p{number}.zip"] = bytes(data)
    intake = take_in(files)
    assert len({found.person for found in [*intake.submissions, *intake.attention]}) == 400
    assert {s.source.files[s.source.main] for s in intake.submissions} == {program}
