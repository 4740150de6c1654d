import marshal
import os
import shutil

import pytest
from msgspec.structs import replace

from judge.sandbox.facts import Limits
from judge.sandbox.file_access import FileAccess
from judge.sandbox.fork_server import INTERPRETER, RUNTIME
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.session import Script, Session

ROOMY = Limits(cpu_ms=10_000, wall_ms=30_000, memory_kib=1 << 20, output_bytes=64 << 20)


@pytest.fixture(params=["newest", 1, 2, 3, 5, "bubblewrap"], ids=str)
def isolation(request):
    """Each kind of sandbox that a host may give: older Landlock ABIs are forced."""
    found = Sandbox.detect()
    if request.param == "bubblewrap":
        if not shutil.which("bwrap"):
            pytest.skip("bubblewrap is not installed")
        return Sandbox("bubblewrap", found.hidden)
    if request.param != "newest" and found.landlock_abi < request.param:
        pytest.skip("this kernel's Landlock is older")
    return found if request.param == "newest" else replace(found, landlock_abi=request.param)


@pytest.fixture
def inside(tmp_path):
    (tmp_path / "inside").mkdir()
    return tmp_path / "inside"


@pytest.fixture
def probe(inside):
    """Runs Python code in one of the three ways that a job starts, and gives the facts of each run."""

    def run(sandbox, code, launch="forked", readable=(), times=None, **limits):
        compiling = launch == "compiler"
        access = FileAccess(str(inside), (*RUNTIME, *map(str, readable)), compiling, compiling)
        script = Script(marshal.dumps(compile(code, "probe", "exec")), str(inside), files=os.listdir(inside))
        argv = ["probe"] if launch == "forked" else [INTERPRETER, "-IS", "-c", code]
        with Session(sandbox, access, {}, script if launch == "forked" else None) as session:
            runs = [session.run(argv, b"input", replace(ROOMY, **limits)) for _ in range(times or 1)]
        return runs if times else runs[0]

    return run
