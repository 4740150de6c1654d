import os
import pickle
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from judge.errors import HostError
from judge.problem import pack as packs
from judge.problem.pack import Entry, cached_pack

MADE = [(Entry("a", "a/01", "first"), b"1\n", b"one\n"), (Entry("b", "b/01"), b"", b"\xff")]


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))


def contents(pack):
    return [(test.entry, test.input(), test.answer()) for test in pack.tests()]


def test_builders_at_once_build_once():
    calls = []

    def make():
        calls.append(1)
        return MADE

    with ThreadPoolExecutor(8) as pool:
        built = list(pool.map(lambda _: cached_pack("key", make), range(8)))
    assert [contents(pack) for pack in built] == [MADE] * 8
    assert len(calls) == 1
    assert [test.name for test in built[0].tests("b")] == ["b/01"]


def test_a_builder_killed_midway_leaves_nothing_that_counts():
    script = """
import os
from judge.problem.pack import Entry, cached_pack
def make():
    yield Entry("a", "a/01"), b"x" * 100_000, b""
    os.kill(os.getpid(), 9)
cached_pack("key", make)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -9
    assert contents(cached_pack("key", lambda: MADE)) == MADE


def test_another_key_or_engine_builds_anew(monkeypatch):
    cached_pack("key", lambda: MADE)
    assert contents(cached_pack("key", list)) == MADE
    assert contents(cached_pack("other", list)) == []
    monkeypatch.setattr(packs, "engine_digest", lambda: "upgraded")
    assert contents(cached_pack("key", list)) == []


@pytest.mark.parametrize("size", [0, 10, -1])
def test_a_cut_file_is_built_again(size):
    path = cached_pack("key", lambda: MADE).path
    path.write_bytes(path.read_bytes()[:size])
    assert contents(cached_pack("key", lambda: MADE)) == MADE


def test_a_damaged_answer_is_never_used():
    path = cached_pack("key", lambda: MADE).path
    path.write_bytes(path.read_bytes().replace(b"one", b"two"))
    with pytest.raises(HostError, match="damaged"):
        contents(cached_pack("key", lambda: MADE))
    assert contents(cached_pack("key", lambda: MADE)) == MADE


def test_a_copy_refuses_a_file_that_has_been_replaced():
    pack = cached_pack("key", lambda: MADE)
    copy = pickle.dumps(pack)
    assert contents(pickle.loads(copy)) == MADE
    pack.path.unlink()
    cached_pack("key", lambda: MADE[:1])
    assert contents(pack) == MADE
    with pytest.raises(HostError, match="changed"):
        pickle.loads(copy)


def test_memory_does_not_grow_with_the_tests():
    packs.engine_digest()
    tracemalloc.start()
    pack = cached_pack("key", lambda: ((Entry("a", str(n)), bytes(200_000), b"") for n in range(100)))
    total = sum(len(test.input()) for test in pack.tests())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < total / 10


def test_a_full_cache_drops_only_packs_long_unused(monkeypatch):
    old, recent = (cached_pack(key, lambda: MADE).path for key in ("old", "recent"))
    for path in (old, old.with_suffix(".lock")):
        os.utime(path, (0, 0))
    cached_pack("with room", lambda: MADE)
    assert old.exists()
    monkeypatch.setattr(packs, "_CACHE_BYTES", 1)
    cached_pack("without", lambda: MADE)
    assert (old.exists(), recent.exists()) == (False, True)
