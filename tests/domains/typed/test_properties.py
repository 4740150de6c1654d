"""What holds for every description: generated inputs are valid, and parsing and shrinking keep them so."""

import pickle
from hashlib import sha256
from itertools import islice

import pytest

from judge.domains.shrink import shrink
from judge.domains.typed.recipes import TypedRecipe
from judge.domains.typed.render import render
from judge.pictures import draw
from judge.verify.inputs import _gaps
from tests.domains.typed.descriptions import DESCRIPTIONS, domain_of

PINNED = {
    "array": "4208eafa",
    "graph": "ea35801a",
    "maze": "7e515ed9",
    "trie": "8e1ed41e",
    "doubles": "fad8785a",
}

every_description = pytest.mark.parametrize("name", DESCRIPTIONS)


@every_description
def test_a_generated_input_is_valid_and_parsing_undoes_rendering(name):
    domain = domain_of(name)
    cases = list(islice(domain.small_cases("test"), 36))
    assert len(set(cases)) > 15
    for case in cases:
        assert domain.parse(render(domain.record, case.values)).values == case.values


@pytest.mark.parametrize("name", PINNED)
def test_inputs_are_the_same_everywhere(name):
    texts = "".join(case.text for case in islice(domain_of(name).small_cases("pinned"), 24))
    assert sha256(texts.encode()).hexdigest()[:8] == PINNED[name]


@every_description
def test_shrinking_keeps_an_input_valid_and_reaches_a_small_one(name):
    domain = domain_of(name)
    start = domain.generate(TypedRecipe("20-30"), "shrink")[1]
    tried = []

    def fails(case):
        tried.append(case)
        return case.size >= min(start.size, 3)

    smallest = shrink(domain, start, fails, 200)
    assert smallest.size <= 9
    for case in tried:
        assert domain.parse(case.text).values == case.values
        assert domain.weight(case) < domain.weight(start)


@every_description
def test_every_input_can_be_described_and_drawn(name):
    domain = pickle.loads(pickle.dumps(domain_of(name)))
    assert all(f"`{field}`" in domain.sections() for field in domain.record.names)
    for case in islice(domain.small_cases("drawn"), 12):
        if picture := domain.picture(case, "1 2\n3 4\n", "<b> \x1b\n3 4\n"):
            assert max(map(len, draw.text(picture).splitlines())) <= 76
            assert "<b>" not in draw.svg(picture) and "\x1b" not in draw.text(picture)


@pytest.mark.exhaustive
@every_description
def test_the_default_tests_reach_every_upper_bound(name):
    domain, reached = domain_of(name), {}
    for group, _, recipes in domain.default_groups():
        for number, recipe in enumerate(recipes):
            for measure in domain.measures(domain.generate(recipe, f"{group} {number}")[1]):
                reached.setdefault(measure.name, []).append(measure)
    assert reached or name == "numbers"  # its condition leaves no plain bound
    assert [gap for it in reached.items() for severity, gap in _gaps(*it) if severity == "error"] == []


def test_a_series_grows_up_to_the_bound():
    steps = domain_of("permutation").series()[0].steps
    sizes = [case.size for step in steps if (case := step())]
    assert sizes == sorted(set(sizes)) and sizes[0] < 6 and sizes[-1] == 1000


def test_a_failure_in_a_tree_shrinks_to_its_cause():
    def has_a_node_of_degree_three(case):
        ends = [node for edge in case.values[1] for node in edge[:2]]
        return any(ends.count(node) >= 3 for node in ends)

    domain = domain_of("tree")
    start = domain.generate(TypedRecipe("60", shape="caterpillar"), "tree")[1]
    n, edges, *_ = shrink(domain, start, has_a_node_of_degree_three, 150).values
    assert n == 4 and {weight for *_, weight in edges} == {1}


def test_some_large_test_has_many_cases_of_the_largest_size():
    domain = domain_of("sentinel")
    sizes = {domain.generate(recipe, "many")[1].size for recipe in domain.default_groups()[-1][2]}
    assert {20 * 20, 20 * 20 * 20} <= sizes
