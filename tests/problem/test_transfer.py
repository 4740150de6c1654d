import pickle
import shutil

import pytest

from judge.errors import HostError
from judge.problem import transfer
from judge.problem.transfer import pack_up, unpack
from judge.sandbox.sandbox import Sandbox

PROGRAMS = """
checker: {program: check.py, protocol: icpc}
samples: [input: 1]
groups: [{name: a, points: 5, tests: [files: 1.in]}]
"""


@pytest.mark.parametrize("text", [PROGRAMS, "grid: {rows: 4}\nmodel: null"], ids=["programs", "grid"])
def test_a_problem_works_where_none_of_its_files_is(spec, write, contents, tmp_path, monkeypatch, text):
    write("problems/1.in", "21")
    write("problems/check.py", "import sys\nsys.exit(42 + (open(sys.argv[2]).read() != sys.stdin.read()))")
    write("reference/mine.py", "print(2 * int(input()))")
    parcel = pack_up(spec(text))
    sent = spec(text)
    expected = contents(sent), sent.fingerprint, sent.info, sent.samples(), sent.model

    for folder in "problems", "reference":
        shutil.rmtree(tmp_path / folder)
    monkeypatch.setattr("judge.problem.pack.cache_folder", lambda: tmp_path / "other-machine")
    for _ in "into an empty cache", "and again":
        got = pickle.loads(pickle.dumps(unpack(parcel, Sandbox.detect())))
        assert (contents(got), got.fingerprint, got.info, got.samples(), got.model) == expected
    test = got.groups()[-1].tests[0]
    assert test.pack.path.is_relative_to(tmp_path / "other-machine")
    assert got.solve(test.input()) == test.answer()
    assert [got.check(test.input(), test.answer(), out).verdict for out in (test.answer(), b"x")] == [
        "AC",
        "WA",
    ]


def test_another_version_is_refused(spec, monkeypatch):
    parcel = pack_up(spec("groups: [{name: a, points: 1, tests: [{input: 1, answer: 1}]}]"))
    monkeypatch.setattr(transfer, "engine_digest", lambda: "newer")
    with pytest.raises(HostError, match="different versions"):
        unpack(parcel, Sandbox.detect())
