"""Calls a function through its real driver, compiler and sandbox."""

import pytest

from judge.languages.catalog import languages
from judge.languages.functions.driver import build_solution
from judge.languages.functions.wire import encode_calls
from judge.languages.source import Source
from judge.sandbox.facts import Limits

LIMITS = Limits(cpu_ms=30_000, wall_ms=120_000, memory_kib=256 << 10, output_bytes=32 << 20)


@pytest.fixture
def built(sandbox, needs):
    """Builds the text of one file, or several by name. Gives the program, and whether it is a function."""

    def build(language, code, signature):
        needs(language)
        files = code if isinstance(code, dict) else {"My maze" + languages()[language].extensions[0]: code}
        source = Source(language, {name: text.encode() for name, text in files.items()})
        return build_solution(source, signature, sandbox)

    return build


@pytest.fixture
def call():
    def run(program, signature, calls):
        with program.start() as runner:
            return runner.run(encode_calls(signature, calls), LIMITS)

    return run
