import pytest

from judge.languages.catalog import languages
from judge.languages.installation import tools_on_path
from judge.languages.runner import Runner
from judge.sandbox.sandbox import Sandbox


@pytest.fixture
def sandbox():
    return Sandbox.detect()


@pytest.fixture
def needs():
    def skip_without(language_id):
        if not tools_on_path(languages()[language_id]):
            pytest.skip(f"there is no toolchain for {language_id}")

    return skip_without


@pytest.fixture(autouse=True)
def compare_with_shared_runs(monkeypatch):
    """Repeats each program's first run in a shared process, which may confirm only what really happened."""
    run, seen = Runner.run, set()

    def compared(runner, stdin, limits, *more, **options):
        fresh, program = run(runner, stdin, limits, *more, **options), runner._program
        if program.can_share and program.folder not in seen and not (more or options):
            seen.add(program.folder)
            for shared in runner.run_shared([stdin, stdin], limits):
                assert fresh.succeeded and not fresh.thread_failed
                assert shared.stdout == fresh.stdout
        return fresh

    monkeypatch.setattr(Runner, "run", compared)
