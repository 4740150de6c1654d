import random
import re
from itertools import combinations
from pathlib import Path

import pytest

from benchmarks.scale import solution
from judge.batch.code_tokens import tokens_of
from judge.batch.similarity import find_copies
from judge.grading.result import Batch
from judge.languages.catalog import language_of
from judge.languages.source import Source
from judge.report.copy_groups import copy_groups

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
    return [copy.authors for copy in find_copies("p", sources, common).pairs]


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
    [copy] = find_copies("p", CLASS | {"~copy": source(name, "\n".join(lines))}, []).pairs
    assert copy.authors == (name, "~copy")
    assert len(copy.lines[0]) > TEXTS[name].count("\n") / 2
    assert max(copy.lines[1]) <= len(lines) - 29


def test_the_starter_is_anyones():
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


def groups(sources, starter=(), model=None):
    found = find_copies("p", sources, starter, model)
    batch = Batch(
        title="", layout="", problems=[], entries=[], copies=found.pairs, model_copies=found.of_model
    )
    return [group.names(limit=99) for group in copy_groups(batch)]


def edited(name, number):
    """With two lines of its own, so that no two members of a ring are equal."""
    chance, lines = random.Random(number), disguised(name).splitlines()
    for _ in range(2):
        line = f"extra = {chance.randrange(10**6)};"
        at = chance.choice([n for n, old in enumerate(lines) if re.match(r"\s*\w.*(=|\()", old)])
        lines.insert(at, re.match(r"\s*", lines[at])[0] + line)
    return source(name, "\n".join(lines))


@pytest.mark.parametrize(("size", "others"), [(4, 2), (10, 14), (40, 14)])
@pytest.mark.parametrize("name", ["layers.py", "pairs.cpp", "scanner.java"])
def test_a_ring_is_one_group(name, size, others):
    ring = {f"ring{n:02}": edited(name, n) for n in range(size)}
    honest = {other: CLASS[other] for other in [other for other in CLASS if other != name][:others]}
    assert groups(honest | ring) == [list(ring)]


def test_copies_of_the_model_are_named_as_such():
    honest = {name: each for name, each in CLASS.items() if name != "tuples.py"}
    assert groups(honest, model=CLASS["tuples.py"]) == []
    for size in 1, 2, 9:
        ring = {f"ring{n}": edited("tuples.py", n) for n in range(size)}
        assert groups(honest | ring, model=CLASS["tuples.py"]) == [[*ring, "the model solution"]]


@pytest.mark.parametrize(
    ("name", "frame"),
    [
        ("a.py", "def f(a, b, c):\n    return {}"),
        ("a.c", "int f(int a, int b, int c) {{ return {}; }}"),
        ("a.cpp", "int f(int a, int b, int c) {{ return {}; }}"),
        ("A.java", "class A {{ int f(int a, int b, int c) {{ return {}; }} }}"),
        ("a.js", "function f(a, b, c) {{ return {}; }}"),
        ("a.rs", "fn f(a: i32, b: i32, c: i32) -> i32 {{ {} }}"),
        ("a.swift", "func f(a: Int, b: Int, c: Int) -> Int {{ return {} }}"),
    ],
)
def test_swapped_operands_make_no_difference(name, frame):
    def codes(expression):
        return tokens_of(source(name, frame.format(expression))).codes

    assert codes("a * b + c") == codes("c + (b * a)")
    assert codes("a + b + 1") == codes("1 + b + a")
    assert codes("a <= b") == codes("b >= a") != codes("b <= a")
    assert codes("a == 0") == codes("0 == a")
    assert codes("a - b") != codes("b - a")


def test_those_who_keep_the_starter_are_not_flagged_once_it_is_named():
    kept = {f"kept{n}": source("a.py", TEXTS["layers.py"] + f"print({n})") for n in range(3)}
    batch = kept | {name: CLASS[name] for name in ("tuples.py", "offsets.py", "pairs.cpp")}
    assert groups(batch) == [list(kept)]
    assert groups(batch, starter=[CLASS["layers.py"]]) == []


@pytest.mark.parametrize(
    "text", ["x = " + "(1 - " * 3000 + "1" + ")" * 3000, "1" + "+a" * 9000, "\0 ) def", " "], ids=len
)
def test_deep_or_broken_code_is_compared_too(text):
    assert flagged({"a": source("a.py", text), "b": CLASS["tuples.py"]}) == []


def test_a_large_class_that_combines_a_few_textbook_idioms_is_not_flagged():
    assert flagged({str(number): source("a.py", solution(number)) for number in range(100)}) == []
