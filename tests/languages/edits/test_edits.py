import random

import pytest

from judge.languages.catalog import languages
from judge.languages.edits.catalog import MAX_BYTES, distinct, editable, edits_of
from judge.languages.edits.edit import applied, changed_lines
from judge.languages.edits.rules import edit_rules

EDITABLE = [language for language in languages() if edit_rules(language)]
SEARCH = """\
def search(grid):
    n, m = len(grid), len(grid[0])
    q = [(0, 0)]; steps = 0
    while q:
        r, c = q.pop(0)  # the oldest, é
        if 0 < r < n and 0 < c < m and grid[r][c] == 'G':
            return steps
        steps += 1
    return -1
"""


def results(language, text, symbols=()):
    code = editable(language, text.encode())
    return [applied(code.text, edit.changes).decode() for edit in distinct(code, edits_of(code, symbols))]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("0 < r < n and 0 < c < m", "0 <= r < n and 0 <= c < m"),
        ("r < n and 0 < c < m", "r < m and 0 < c < n"),
        ("'G'", "'E'"),
        ("== 'G'", "!= '#'"),
        ("return steps", "return steps + 1"),
        ("grid[r][c]", "grid[c][r]"),
        ("        steps += 1\n", "\n    steps += 1\n"),
        ("q.pop(0)", "q.pop()"),
    ],
)
def test_natural_edits_are_offered(old, new):
    def lines(text):
        return [line for line in text.splitlines() if line]

    assert lines(SEARCH.replace(old, new)) in map(lines, results("python", SEARCH, ["E", "#"]))


@pytest.mark.parametrize(
    ("language", "before", "after"),
    [
        ("python", "seen = [[0] * m] * n", "seen = [[0] * m for _ in range(n)]"),
        ("python", "q = [s]\nq.pop(0)", "from collections import deque\nq = deque([s])\nq.popleft()"),
        ("cpp", "priority_queue<int> q;", "priority_queue<int, vector<int>, greater<int>> q;"),
        ("c", "void f() { int s = 0; s += x; }", "void f() { long long s = 0; s += x; }"),
        ("javascript", "s.has([a, b]); s.add([c, d]);", "s.has([a, b].join()); s.add([c, d].join());"),
    ],
)
def test_a_trap_is_undone(language, before, after):
    assert after in results(language, before)


def test_the_changed_lines_rebuild_the_edited_program():
    code = editable("python", SEARCH.replace("\n", "\r\n").encode())
    for edit in distinct(code, edits_of(code, ["E"])):
        lines = SEARCH.split("\n")
        for number, before, after in changed_lines(code.text, edit.changes):
            assert lines[number - 1] == before
            lines[number - 1] = after
        rebuilt = [line for line in "\n".join(lines).split("\n") if line]
        assert rebuilt == [line for line in applied(code.text, edit.changes).decode().split("\n") if line]


@pytest.mark.parametrize("language", EDITABLE)
def test_damaged_code_has_edits_and_raises_nothing(language):
    text, rng = languages()[language].self_test, random.Random(language)
    assert results(language, text)
    for _ in range(5):
        start = rng.randrange(len(text))
        results(language, text[:start] + rng.choice(["", "é", "(", "'"]) + text[start + rng.randrange(9) :])


def test_a_long_file_is_refused():
    assert editable("python", b"x = 1\n" * MAX_BYTES) is None
