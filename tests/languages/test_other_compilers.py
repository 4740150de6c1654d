"""The C and C++ cases again, with conda's gcc and with clang. `.ci/run` installs both."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

TOOLS = Path(os.environ.get("GRIDJUDGE_CI_TOOLS", "/opt/gridjudge-ci"))
ORDINARY = Path(__file__).with_name("test_ordinary_programs.py")


@pytest.fixture
def path_with(tmp_path):
    """A PATH that holds only these links to one toolchain's programs."""

    def make(toolchain, links):
        if not (TOOLS / toolchain).is_dir():
            pytest.skip(f"{TOOLS / toolchain} is not installed")
        (tmp_path / "bin").mkdir()
        for name, target in links.items():
            (tmp_path / "bin" / name).symlink_to(TOOLS / toolchain / "bin" / target)
        return os.environ | {"PATH": str(tmp_path / "bin")}

    return make


@pytest.mark.exhaustive
@pytest.mark.parametrize(("toolchain", "names"), [("gcc", ["gcc", "g++"]), ("clang", ["clang", "clang++"])])
def test_ordinary_programs_get_the_same_verdicts(toolchain, names, path_with):
    cases = "[c: or [cpp:"
    environment = path_with(toolchain, {name: name for name in names}) | {"CI": "true"}
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", ORDINARY, "-k", cases]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.exhaustive
def test_clang_calls_a_function_whose_int_is_defined_as_an_alias(path_with, judge, tmp_path):
    (tmp_path / "a.cpp").write_text(
        "typedef long long ll;\n#define int ll\nvector<int> twoSum(const vector<int>& a, int t) {\n"
        "for (int i = 1; ; i++) for (int j = 0; j < i; j++) if (a[i] + a[j] == t) return {j, i}; }"
    )
    environment = path_with("clang", {"clang++": "clang++"})
    done = judge("run", "two-sum", tmp_path / "a.cpp", "--samples", env=environment)
    assert done.returncode == 0, done.stdout


@pytest.mark.exhaustive
def test_clang_may_be_installed_under_the_name_gcc(path_with, judge):
    done = judge("doctor", env=path_with("clang", {"gcc": "clang", "g++": "clang++"}))
    assert (done.returncode, done.stdout.count("clang version")) == (0, 2), done.stdout
