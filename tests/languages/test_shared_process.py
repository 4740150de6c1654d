"""Each case in cases/<language>/sharing.yaml is run in a shared process, and compared with fresh ones."""

from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from judge.languages.program import build
from judge.languages.source import Source
from judge.sandbox.facts import Limits

LIMITS = Limits(cpu_ms=60_000, wall_ms=240_000, memory_kib=256 << 10, output_bytes=8 << 20)
INPUTS = [b"1\nb\n", b"2\r\nc", b"3\n", b"4\n", b"1\nb\n"]
CASES = {
    path.parent.name: yaml.safe_load(path.read_bytes())
    for path in sorted(Path(__file__).with_name("cases").glob("*/sharing.yaml"))
}
JAVA_CLASS = """
class Case{number} {{
    {members}
    public static void main(String[] args) throws Exception {{
        int n = System.in.read() - '0';
        {main}
    }}
}}"""


def cases(kind):
    slow = {"csharp": [pytest.mark.exhaustive]}  # each of its cases is compiled alone
    return [
        pytest.param(language, case, id=f"{language}: {name}", marks=slow.get(language, []))
        for language in CASES
        for name, case in CASES[language].get(kind, {}).items()
    ]


@pytest.fixture(autouse=True)
def compare_with_shared_runs():
    """These tests make the comparison themselves."""


@pytest.fixture
def program_of(sandbox, needs):
    def built(language, case):
        needs(language)
        if language != "java":
            files = case if isinstance(case, dict) else {"a": case}
            return build(Source(language, {name: text.encode() for name, text in files.items()}), sandbox)
        every = [each for kind in CASES["java"].values() for each in kind.values()]  # one compile serves all
        classes = (
            JAVA_CLASS.format(number=number, **{"members": ""} | each) for number, each in enumerate(every)
        )
        text = "import java.io.*; import java.util.*;" + "".join(classes)
        program = build(Source("java", {"Cases.java": text.encode()}), sandbox)
        return replace(program, compiled=replace(program.compiled, entry=f"Case{every.index(case)}"))

    return built


@pytest.mark.parametrize(("language", "case"), cases("modelled"))
def test_a_shared_run_prints_what_a_fresh_one_does(program_of, language, case):
    with program_of(language, case).start() as runner:
        shared = runner.run_shared(INPUTS, LIMITS)
        assert len(shared) == len(INPUTS)
        for index in (1, -1):
            fresh = runner.run(INPUTS[index], LIMITS)
            assert fresh.succeeded
            assert (shared[index].stdout, shared[index].stderr) == (fresh.stdout, fresh.stderr)


@pytest.mark.parametrize(("language", "case"), cases("not modelled"))
def test_what_is_not_modelled_is_never_confirmed(program_of, language, case):
    with program_of(language, case).start() as runner:
        assert runner.run_shared(INPUTS[:2], LIMITS) == []


@pytest.mark.parametrize(("language", "case"), cases("changes what is shared"))
def test_no_run_follows_a_change_to_what_is_shared(program_of, language, case):
    with program_of(language, case).start() as runner:
        assert len(runner.run_shared(INPUTS, LIMITS)) == 1


@pytest.mark.parametrize("step", ["sum(down(n + 1) for _ in [1])", "Node(n + 1)"])
def test_python_recurses_no_deeper_after_an_earlier_run(program_of, step):
    text = (
        "class Node:\n def __init__(self, n): down(n)\n"
        f"def down(n):\n global depth; depth = n; return {step}\n"
        "try: down(0)\nexcept Exception: print(depth)"
    )
    with program_of("python", text).start() as runner:
        depths = [int(run.stdout) for run in runner.run_shared(INPUTS, LIMITS)]
        assert len(depths) == len(INPUTS) and max(depths) <= int(runner.run(b"", LIMITS).stdout)


def test_a_python_run_that_waits_ends_its_process_before_the_limit(program_of, monkeypatch):
    processes = []
    monkeypatch.setattr("judge.languages.runner.decode_runs", lambda process: processes.append(process) or [])
    with program_of("python", "import queue; queue.Queue().get()").start() as runner:
        runner.run_shared(INPUTS, replace(LIMITS, cpu_ms=2000, wall_ms=60_000))
    assert [process.exceeded for process in processes] == [None]


def test_a_process_past_its_limit_is_run_again_without_the_last_input(program_of):
    text = (
        'console.log(new Uint8Array(require("fs").readFileSync(0)[0] == 51 ? 200 << 20 : 1).fill(1).length);'
    )
    with program_of("javascript", text).start() as runner:
        shared = runner.run_shared(INPUTS, LIMITS)
    assert [run.stdout for run in shared][:1] == [b"1\n"] and len(shared) <= 2
    assert shared[0].memory_kib < LIMITS.memory_kib // 2


def test_a_program_that_reads_a_buffers_whole_pool_is_not_right_by_chance(program_of):
    with program_of(
        "javascript", 'console.log(new Uint8Array(require("fs").readFileSync(0).buffer).length);'
    ).start() as runner:
        assert runner.run_shared([b"ab"], LIMITS)[0].stdout != b"2\n"
