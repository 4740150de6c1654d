import re
from itertools import combinations
from pathlib import Path

import pytest

from judge.batch.similarity import find_copies
from judge.languages.catalog import language_of
from judge.languages.source import Source

# Breadth-first searches for grid-markers, each after a line "=== name". Several are as textbook as can be.
_, *PARTS = re.split(r"(?m)^=== (.*)\n", Path(__file__).with_name("independent.txt").read_text())
TEXTS = dict(zip(PARTS[::2], PARTS[1::2], strict=True))


def source(name, text=None):
    return Source(language_of(name).id, {name: (text or TEXTS[name]).encode()})


CLASS = {name: source(name) for name in TEXTS}


def disguised(name):
    """Other names, other spacing and line ends, and comments."""
    names = r"\b([a-z]|[ndqes][xyrc]|grid|dist|queue|start|visited|seen|answer|cells|board|maze|todo|steps)\b"
    text = re.sub(rf"(?<![%\\]){names}", r"my_\1_2", TEXTS[name])
    text = text.replace(", ", ",").replace(" + ", "+").replace("(", "( ")
    if name.endswith(".py"):
        return text.replace(":\n", ":  # it's mine\n\n").replace("    ", "\t").replace("\n", "\r\n")
    return text.replace("{", "\n{ /* it's mine */\n").replace("; ", "; // step\n")


def flagged(sources, common=()):
    return [copy.authors for copy in find_copies("p", sources, common)]


def test_independent_solutions_are_not_flagged_in_a_batch_of_any_size():
    assert flagged(CLASS) == []
    for pair in combinations(CLASS, 2):
        assert flagged({name: CLASS[name] for name in pair}) == []


@pytest.mark.parametrize("name", TEXTS)
def test_a_renamed_and_reformatted_copy_is_flagged(name):
    copy = {"~copy": source(name, disguised(name))}
    assert flagged(CLASS | copy) == flagged({name: CLASS[name]} | copy) == [(name, "~copy")]


@pytest.mark.parametrize("name", TEXTS)
def test_so_is_one_with_an_edit_and_dead_code(name):
    lines = disguised(name).replace("0,1", "1,0").splitlines()
    lines.insert(len(lines) // 2, "spare = 7 * 6;")
    lines += [f"unused{n} = {n} ** {n + 1} % 97;" for n in range(30)]
    [copy] = find_copies("p", CLASS | {"~copy": source(name, "\n".join(lines))}, [])
    assert copy.authors == (name, "~copy")
    assert len(copy.lines[0]) > TEXTS[name].count("\n") / 2
    assert max(copy.lines[1]) <= len(lines) - 29


def test_the_model_and_the_stub_are_anyones():
    both = {"a": CLASS["tuples.py"], "b": source("tuples.py", disguised("tuples.py"))}
    assert flagged(both, [CLASS["tuples.py"]]) == []


def test_starter_code_that_the_whole_batch_has_is_discounted():
    starter = "".join(f"def helper{n}(a):\n    return a * {n} + {n * n} - len(str(a))\n" for n in range(60))
    batch = {name: source(name, starter + text) for name, text in TEXTS.items() if name.endswith(".py")}
    assert flagged(batch) == []
    assert flagged(batch | {"~copy": batch["layers.py"]}) == [("layers.py", "~copy")]


def test_a_few_equal_lines_are_no_evidence():
    assert (
        flagged(dict.fromkeys("ab", source("a.py", "a, b = map(int, input().split())\nprint(a + b)"))) == []
    )


def test_hundreds_of_equal_sources_give_one_pair_each():
    ring = {f"ring{n}": CLASS["layers.py"] for n in range(300)}
    assert flagged(CLASS | ring) == sorted(("layers.py", name) for name in ring)
