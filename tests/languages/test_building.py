import os
import shutil
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from judge.core.cache import prune
from judge.errors import HostError, UsageError
from judge.languages import compiler
from judge.languages.catalog import find_language, languages
from judge.languages.java import jvm
from judge.languages.program import CompileError, build
from judge.languages.source import Source
from judge.languages.toolchain import _fingerprint, _ready, self_test, toolchain
from judge.sandbox.facts import Limits
from judge.sandbox.sandbox import Sandbox

LIMITS = Limits(5000, 20_000, 256 << 10, 1 << 20)
THEFTS = {
    "c": ('#include "{}"\n', 'asm(".incbin \\"{}\\""); int main() {{}}'),
    "rust": ('compile_error!(include_str!("{}")); fn main() {{}}',),
}


def source(language, text):
    return Source(language, {"a": text.encode()})


@pytest.mark.parametrize(
    "language",
    [
        pytest.param(id, marks=[pytest.mark.exhaustive] if id not in ("python", "c", "javascript") else [])
        for id in languages()
    ],
)
@pytest.mark.parametrize("host", ["oldest Landlock", "bubblewrap", "no sandbox"])
def test_every_language_works_on_other_hosts(language, host, needs, sandbox):
    needs(language)
    if host == "bubblewrap" and not shutil.which("bwrap"):
        pytest.skip("bubblewrap is not installed")
    other = {
        "oldest Landlock": replace(sandbox, landlock_abi=1),
        "bubblewrap": Sandbox("bubblewrap", sandbox.hidden),
        "no sandbox": Sandbox.unguarded(),
    }[host]
    assert self_test(toolchain(language, sandbox), other).version


@pytest.mark.parametrize(("language", "theft"), [(name, one) for name, all in THEFTS.items() for one in all])
def test_a_compiler_cannot_be_made_to_read_a_secret(language, theft, needs, sandbox, tmp_path):
    needs(language)
    (tmp_path / "answer").write_text("the_secret_answer 42")
    thief = source(language, theft.format(tmp_path / "answer"))

    def all_it_gives(sandbox):
        try:
            with open(f"{build(thief, sandbox).folder}/program", errors="replace") as program:
                return program.read()
        except CompileError as error:
            return error.messages

    assert "the_secret_answer" in all_it_gives(Sandbox.unguarded())
    assert "the_secret_answer" not in all_it_gives(sandbox)


def test_a_compiler_sees_none_of_the_judges_environment(needs, sandbox, monkeypatch):
    needs("rust")
    monkeypatch.setenv("TOKEN", "the_secret_token")
    with pytest.raises(CompileError, match="not defined at compile time"):
        build(source("rust", 'const T: &str = env!("TOKEN"); fn main() {}'), sandbox)


@pytest.mark.parametrize(
    ("text", "limit", "said"),
    [
        ("char big[40 << 20] = {1}; int main() {}", {"output_bytes": 1 << 20}, "wrote too much"),
        ('asm(".rept 20000000\\nnop\\n.endr"); int main() {}', {"cpu_ms": 100}, "took too long"),
        ('asm(".rept 20000000\\nnop\\n.endr"); int main() {}', {"memory_kib": 30 << 10}, "too much memory"),
    ],
)
def test_a_compile_past_its_limits_is_a_compile_error(text, limit, said, needs, sandbox, monkeypatch):
    needs("c")
    toolchain("c", sandbox)
    monkeypatch.setattr(compiler, "LIMITS", replace(compiler.LIMITS, **limit))
    with pytest.raises(CompileError, match=said):
        build(source("c", text), sandbox)


def test_a_program_cannot_read_the_cache_or_the_judge(sandbox):
    other = build(source("python", "print('another submission')"), sandbox)
    for path in (f"{other.folder}/solution.py", compiler.__file__):
        spy = source("python", f"open({path!r}).read()")
        for isolation, reads in ((Sandbox.unguarded(), True), (sandbox, False)):
            with build(spy, isolation).start() as runner:
                assert runner.run(b"", LIMITS).succeeded == reads


def test_a_missing_toolchain_is_the_hosts_fault(sandbox, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(HostError, match="`gcc` is not installed") as raised:
        build(source("c", "int main() {}"), sandbox)
    assert "apt install" in raised.value.hint


def test_a_source_is_compiled_once_until_the_cache_is_pruned(sandbox, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    old, new = (build(source("python", f"print({n})"), sandbox) for n in range(2))
    made = os.stat(old.folder).st_mtime_ns
    assert os.stat(build(Source("python", {"other.py": b"print(0)"}), sandbox).folder).st_mtime_ns == made
    os.utime(os.path.dirname(old.folder), (0, 0))
    prune(tmp_path / "gridjudge/programs", max_bytes=0, keep_seconds=600)
    assert (os.path.exists(old.folder), os.path.exists(new.folder)) == (False, True)


def test_a_program_that_is_still_started_is_not_pruned(sandbox, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    held = build(source("python", "print(1)"), sandbox)
    os.utime(os.path.dirname(held.folder), (0, 0))
    held.start().close()
    prune(tmp_path / "gridjudge/programs", max_bytes=0, keep_seconds=600)
    assert os.path.exists(held.folder)


@pytest.mark.parametrize("damage", [Path.unlink, lambda file: file.write_bytes(b"")], ids=["lost", "emptied"])
def test_any_damaged_file_in_a_linked_cache_is_made_again(damage, sandbox, monkeypatch, tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "link").symlink_to("real")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "link"))
    program = Source(
        "python", {"main.py": b"from part import answer; print(answer)", "part.py": b"answer = 42"}
    )
    build(program, sandbox)
    for pattern in ("programs/*/work/part.py", "programs/*/record", "toolchains/*.json", "toolchains/*/*.py"):
        (file,) = (tmp_path / "real/gridjudge").glob(pattern)
        damage(file)
        _ready.clear()
        with build(program, sandbox).start() as runner:
            assert runner.run(b"", LIMITS).stdout == b"42\n"
        assert file.stat().st_size


def test_a_program_removed_while_in_use_is_the_hosts_fault(sandbox):
    program = build(Source("python", {"main.py": b"import removed", "removed.py": b"pass"}), sandbox)
    with program.start() as runner:
        assert runner.run(b"", LIMITS).succeeded
        os.unlink(f"{program.folder}/removed.py")
        with pytest.raises(HostError, match="removed from the cache"):
            runner.run(b"", LIMITS)


def test_a_cache_that_cannot_hold_programs_is_named(needs, sandbox, monkeypatch, tmp_path):
    needs("c")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_flag=os.ST_NOEXEC))
    with pytest.raises(HostError, match="noexec"):
        toolchain("c", sandbox)


def test_a_self_test_passed_with_no_sandbox_does_not_vouch_for_one(sandbox):
    assert toolchain("python", Sandbox.unguarded()).prepared != toolchain("python", sandbox).prepared


def test_a_compile_that_fails_as_the_host_runs_out_of_memory_is_not_the_submitters(
    needs, sandbox, monkeypatch
):
    needs("c")
    broken = source("c", "#error No space left on device")
    monkeypatch.setattr(compiler, "LIMITS", replace(compiler.LIMITS, output_bytes=4 << 20))
    with pytest.raises(CompileError):
        build(broken, sandbox)
    monkeypatch.setattr(compiler, "oom_kills", count().__next__)
    with pytest.raises(HostError, match="starved"):
        build(broken, sandbox)


def test_a_program_that_the_host_keeps_killing_for_memory_is_not_the_submitters(sandbox, monkeypatch):
    with build(source("python", "import os; os.kill(os.getpid(), 9)"), sandbox).start() as runner:
        monkeypatch.setattr("judge.languages.runner.oom_kills", lambda: 0)
        assert [runner.run(b"", LIMITS).status for _ in range(2)] == [-9, -9]
        monkeypatch.setattr("judge.languages.runner.oom_kills", lambda: 1)
        with pytest.raises(HostError, match="starved"):
            runner.run(b"", LIMITS)


def test_main_may_be_a_plain_method_from_java_25(needs, sandbox, tmp_path):
    needs("java")
    text = "class Old { public static void main(String[] words) {} } class Plain { void main() {} }"
    compiled = Path(build(source("java", text), sandbox).folder, "Plain.class").read_bytes()
    for version, found in ((61, None), (69, "Plain")):
        (tmp_path / "Plain.class").write_bytes(compiled[:6] + version.to_bytes(2) + compiled[8:])
        assert jvm.main_class(tmp_path, "solution.java") == found


@pytest.mark.parametrize("name", ["../out.py", "/tmp/out.py", "main.py/inner.py", "x" * 300 + ".py"])
def test_a_file_name_cannot_leave_the_folder(name, sandbox):
    with pytest.raises(CompileError):
        build(Source("python", {"main.py": b"", name: b""}), sandbox)


def test_a_run_among_files_gives_back_what_it_added_and_keeps_nothing(sandbox):
    text = (
        "import os, sys\nprint(sorted(os.listdir()))\nopen('notes/said', 'x').write(open(sys.argv[1]).read())"
    )
    with build(source("python", text), sandbox).start() as runner:
        for content in (b"one", b"two"):
            facts = runner.run(b"", LIMITS, ["given"], {"given": content, "notes/": b""})
            assert (facts.stdout, facts.files) == (b"['given', 'notes']\n", {"notes/said": content})


def test_a_language_is_found_by_any_of_its_names():
    assert [find_language(name).id for name in ("C++", "js", "py")] == ["cpp", "javascript", "python"]
    with pytest.raises(UsageError, match="Did you mean 'swift'"):
        find_language("swfit")


def test_a_change_to_the_headers_changes_the_fingerprint(needs, sandbox, tmp_path):
    needs("c")
    found = replace(toolchain("c", sandbox), home=str(tmp_path))
    (tmp_path / "include").mkdir()
    before = _fingerprint(found, "c")
    os.utime(tmp_path / "include", (0, 0))
    assert _fingerprint(found, "c") != before


@pytest.mark.exhaustive
def test_swift_compiles_when_its_prepared_modules_are_out_of_date(needs, sandbox, monkeypatch, tmp_path):
    needs("swift")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    for module in Path(toolchain("swift", sandbox).prepared).rglob("SwiftGlibc-*.pcm"):
        module.write_bytes(module.read_bytes().replace(b"CPCH", b"gone"))
    with build(source("swift", "import Glibc\nprint(sqrt(4.0))"), sandbox).start() as runner:
        assert runner.run(b"", LIMITS).stdout == b"2.0\n"


def test_a_set_up_that_has_long_been_unused_goes_when_another_is_made(sandbox, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    toolchains = tmp_path / "gridjudge/toolchains"
    for name in ("cpp-old", "cpp-recent"):
        (toolchains / name).mkdir(parents=True)
        (toolchains / f"{name}.lock").touch()
    for path in toolchains.glob("cpp-old*"):
        os.utime(path, (0, 0))
    toolchain("python", sandbox)
    assert sorted(path.name for path in toolchains.glob("cpp-*")) == ["cpp-recent", "cpp-recent.lock"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("c", "int main(void) { int a = 1 return b; }"),
        ("cpp", "int main() { int a = 1\nreturn 0; }\nint f() { return b; }"),
        ("rust", "fn main() { let a: i32 = b; }"),
    ],
)
def test_a_plain_error_costs_one_compile(language, text, needs, sandbox, monkeypatch):
    needs(language)
    toolchain(language, sandbox)
    runs, run_tools = [], compiler.run_tools
    monkeypatch.setattr(compiler, "run_tools", lambda *given: runs.append(1) or run_tools(*given))
    with pytest.raises(CompileError):
        build(source(language, f"{text}\n// {os.urandom(8).hex()}"), sandbox)
    assert len(runs) == 1


@pytest.mark.exhaustive
@pytest.mark.parametrize("language", languages())
def test_the_cache_may_be_in_a_home_with_any_name(language, sandbox, needs, monkeypatch, tmp_path):
    needs(language)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "a b'é, 名"))
    program = build(Source(language, {"a": languages()[language].self_test.encode()}), sandbox)
    with program.start() as runner:
        assert runner.run(b"40 2\n", LIMITS).stdout.split() == [b"42"]
