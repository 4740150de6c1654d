from hypothesis import given, settings
from hypothesis import strategies as st

from judge.languages.build_plan import plan_build
from judge.languages.catalog import languages
from judge.languages.outside_packages import without_outside_packages
from judge.languages.source import Source

IMPORTS = {
    "python": "import sys, pytest\nfrom absent import (a,\n b)",
    "c": "#include <conio.h>\n#include <unity.h>",
    "cpp": "#include <gtest/gtest.h>",
    "java": "import org.junit.Test;",
    "javascript": "import {a,\n b} from 'chai';",
    "typescript": "const fs = require('fs'), a = require('chai');",
    "rust": "use absent::a;",
    "swift": "import XCTest",
    "csharp": "using Xunit;",
    "go": 'import "github.com/stretchr/testify"',
}
PIECES = [
    *"\"'(){},;=\n\n\n@",
    *[
        "a",
        "a.b()",
        "import ",
        "export ",
        "default ",
        "from ",
        "require('x')",
        "@Test void t() {}",
        "[Fact]",
        "é",
    ],
    *[
        "TEST(A, B) {}",
        "getch();",
        'scanf_s("%s",\n',
        "scanf_s(",
        "describe(",
        "def f():",
        "Console.ReadKey();",
    ],
]


@settings(max_examples=60)
@given(
    st.sampled_from(list(IMPORTS)), st.lists(st.sampled_from(PIECES), max_size=15).map("".join), st.booleans()
)
def test_whatever_is_removed_or_rewritten_no_line_moves(id, code, is_function):
    text = f"{IMPORTS[id]}\n{code}".encode()
    source = Source(id, {"a" + languages()[id].extensions[0]: text})
    trimmed, _ = without_outside_packages(source, is_function) or (source, False)
    assert trimmed.files[source.main].count(b"\n") == text.count(b"\n")
    assert next(iter(plan_build(languages()[id], trimmed).files.values())).count(b"\n") == text.count(b"\n")


def test_each_language_loses_its_outside_import():
    for id, text in IMPORTS.items():
        source = Source(id, {"a" + languages()[id].extensions[0]: f"{text}\n".encode()})
        trimmed, _ = without_outside_packages(source, is_function=False)
        assert without_outside_packages(trimmed, is_function=False) is None, id
