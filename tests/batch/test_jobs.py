import shutil

import pytest

from judge.batch.jobs import judging_digest
from judge.core import cache
from judge.problem.pack import engine_digest


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy of the judge's code, which the digest reads in place of the real one."""
    copy = shutil.copytree(cache.PACKAGE, tmp_path / "judge", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(cache, "PACKAGE", copy)
    yield copy
    cache._content_digest.cache_clear()


def test_cached_tests_follow_the_code_that_writes_and_compares_values(package):
    before = engine_digest()
    (package / "values/text.py").write_text("# edited\n")
    cache._content_digest.cache_clear()
    assert engine_digest() != before


def test_the_judging_digest_follows_the_code_that_decides_verdicts(package):
    def digest_after_editing(name):
        with open(package / name, "a") as file:
            file.write("# edited\n")
        cache._content_digest.cache_clear()
        return judging_digest()

    deciding = [
        "judging.py",
        "grading/scoring.py",
        "sandbox/seccomp.py",
        "languages/c/language.yaml",
        "problem/checkers/__init__.py",
    ]
    digests = [digest_after_editing(name) for name in deciding]
    assert len(set(digests)) == len(deciding)
    assert digest_after_editing("cli/main.py") == digests[-1]
