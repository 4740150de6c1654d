"""The validator accepts what a description allows, and names the line and the cause of anything else."""

import pytest

from judge.domains.errors import InvalidInput
from tests.domains.typed.descriptions import domain_of


@pytest.mark.parametrize(
    ("name", "text", "values"),
    [
        ("array", "\ufeff3 \r\n-2  1\t3\r\n\r\n", [3, [-2, 1, 3]]),
        ("jagged", "3\n1 2\n\n3\n", [3, [[1, 2], [], [3]]]),
        ("counted rows", "2\n0\n2 1 2\n", [2, [[0, []], [2, [1, 2]]]]),
        ("strings", " a  b \n", [" a  b ", ""]),
        ("words", "2\n\nab\n", [2, ["", "ab"]]),
        ("doubles", "1 -1.5\n0.25\n", [1, -1.5, [0.25]]),
        ("number grid", "3 2\n0 1 -1\n1 1 0\n", [3, 2, [[0, 1, -1], [1, 1, 0]]]),
        ("binary tree", "3\n1 null 2 3 null\n", [3, [1, None, 2, 3]]),
        ("binary tree", "0\n", [0, []]),
        ("sentinel", "2 1\n@.\n\n1 1\n@\n\n0 0\n", [[[2, 1, [["@", "."]]], [1, 1, [["@"]]]]]),
        ("stack", "2\npush -1\ntop\n", [2, [["push", -1], ["top"]]]),
    ],
)
def test_it_reads(name, text, values):
    assert domain_of(name).parse(text).values == values


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("array", "", "line 1: n is missing"),
        ("array", "0\n\n", "line 1: n must be from 1 to 100000, not 0"),
        ("array", "2\n1\n", "line 2: nums must have 2 values, not 1"),
        ("array", "1\n1_0\n", "line 2: each value of nums must be an integer"),
        ("array", "1\n٣\n", "must be an integer"),
        ("array", "1\n1\n1\n", "line 3: the input should have ended"),
        ("numbers", "100 100\n", "does not hold"),
        ("rotated", "3\n1 3 2\n0\n", "rotated"),
        ("permutation", "2 1\n1 1\n", "distinct"),
        ("sorted", "2 1\n\n", "line 1: a must be sorted"),
        ("strings", "a\nA\n", "line 2: t must not hold 'A'"),
        ("strings", "a\na\n", "`s != t`"),
        ("doubles", "1 0.0001\n0\n", "at most 3 decimals"),
        ("choices", "1\nup 1\n", "line 2: way must be one of left right"),
        ("number grid", "2 2\n0 0\n0\n", "line 3: each row of box must have 2 cells"),
        ("maze", "3 4\n####\n#SS#\n##E#\n", "exactly 1 of 'S', not 2"),
        ("maze", "3 4\n#.##\n#SE#\n####\n", "border"),
        ("queries", "3 2\n1 1 1\n1 3\n3 2\n", "line 4: r must be from 3 to 3, not 2"),
        ("intervals", "2\n0 1\n2 2\n", "line 3: the condition `a != b`"),
        ("tree", "3\n1 2 1\n2 1 1\n1 1\n", "connected"),
        ("graph", "2 2 1\n1 2 0\n1 2 5\n", "same edge twice"),
        ("graph", "2 1 1\n1 3 0\n", "line 2: the second node must be from 1 to 2"),
        ("dag", "2 2\n1 2\n2 1\n", "no cycle"),
        ("forest", "3 3\n1 2\n2 3\n1 3\n", "no cycle"),
        ("binary tree", "2\n1 null null 2\n", "no parent"),
        ("search tree", "5 1 7 null null 4 8\n", "search tree"),
        ("cases", "2\n20000\n" + "0 " * 20000 + "\n1\n0\n", "total n of at most 20000"),
        ("sentinel", "1 1\n@\n\n", "must be '0 0'"),
        ("cache", "1 1\ndrop 1\n", "line 2: a call must start with get or put"),
        ("stack", "3\npush 1\npop\ntop\n", "when nothing is held"),
    ],
    ids=lambda value: value[:20],
)
def test_it_refuses(name, text, fault):
    with pytest.raises(InvalidInput) as error:
        domain_of(name).parse(text)
    assert fault in str(error.value)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("portals", "3 4\n####\n#SA#\n####\n", "twice or not at all"),
        ("parents", "3\n3 2\n", "parents of a tree"),
        ("parents", "2\n2\n", "parents of a tree"),
    ],
)
def test_a_broken_structure_is_refused(name, text, cause):
    with pytest.raises(InvalidInput, match=cause):
        domain_of(name).parse(text)


def test_blank_lines_may_follow_rows_that_end_the_input():
    domain = domain_of("input: [pairs: {rows: 1..9, of: {a: 0..9, b: 0..9}}]")
    assert domain.parse("1 2\r\n3 4\r\n\r\n \n").text == "1 2\n3 4\n"
