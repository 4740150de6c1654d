"""Flat groups must give the score that the legacy specification's grader gives the tree."""

import itertools
import random
from statistics import fmean

import pytest

from judge.problem.icpc.scoring import Unsupported, legacy_scored
from judge.problem.icpc.settings import Settings
from judge.problem.icpc.tree import Case, Folder

AGGREGATES = {"sum": sum, "avg": fmean, "min": min, "max": max}


def by_specification(node, passed):
    if isinstance(node, Case):
        return node.name in passed, node.settings.accept_score * (node.name in passed)
    results = []
    for child in node.children:
        results.append(by_specification(child, passed))
        if not results[-1][0] and node.settings.on_reject == "break":
            break
    aggregate, *flags = node.settings.grader_flags.split()
    verdicts, scores = zip(*(results[-1:] if "ignore_sample" in flags else results), strict=True)
    accepted = (
        all(verdicts) or "always_accept" in flags or ("accept_if_any_accepted" in flags and any(verdicts))
    )
    return accepted, AGGREGATES[aggregate](scores) * accepted


def by_groups(parts, passed):
    whole, score = set(), 0
    for part in parts:
        shares = [case.name in passed for case in part.cases]
        if whole.issuperset(part.requires):
            score += part.points * (fmean(shares) if part.scoring == "each" else all(shares))
            whole |= {part.name} if all(shares) else set()
    return score


def random_settings(rng, *flags):
    mode = rng.choice(["", "first_error", "always_accept", "accept_if_any_accepted"])
    return Settings(
        grader_flags=" ".join([rng.choice(["sum", "sum", "min", "avg", "max"]), mode, *flags]),
        on_reject=rng.choice(["break", "continue"]),
        accept_score=rng.choice([0, 1, 7]),
    )


def random_folder(rng, name, depth):
    settings = random_settings(rng)
    children = [
        random_folder(rng, inner, depth - 1) if depth and rng.random() < 0.6 else Case(inner, settings)
        for inner in (f"{name}/{number}" for number in range(rng.randint(1, 2)))
    ]
    return Folder(name, settings, None, children)


def test_a_scheme_is_scored_exactly_or_refused():
    rng, reproduced = random.Random(1), 0
    for _ in range(3000):
        sample, secret = random_folder(rng, "sample", 0), random_folder(rng, "secret", 2)
        root = Folder("", random_settings(rng, rng.choice(["", "ignore_sample"])), None, [sample, secret])
        try:
            parts = legacy_scored(root, sample, secret, custom=False)
        except Unsupported:
            continue
        reproduced += 1
        names = [case.name for case in root.cases()]
        assert sorted(case.name for part in parts for case in part.cases) == sorted(names)
        for outcome in itertools.islice(itertools.product([True, False], repeat=len(names)), 0, None, 3):
            passed = set(itertools.compress(names, outcome))
            assert by_groups(parts, passed) == pytest.approx(by_specification(root, passed)[1]), (
                root,
                passed,
            )
    assert reproduced > 1000
