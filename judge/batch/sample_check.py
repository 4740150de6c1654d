"""Runs programs on a problem's samples, to tell which problem a file such as `q1.py` solves."""

from collections.abc import Mapping, Sequence

from judge.batch.jobs import judging_digest
from judge.batch.pool import parallel_map
from judge.core.cache import digest_of, is_measured, measured_once
from judge.grading.cpu_lock import CpuLock
from judge.judging import judge
from judge.languages.source import Source
from judge.problem.interface import Problem
from judge.sandbox.sandbox import Sandbox
from judge.verdict import Verdict

_CACHE = "passes-samples"

_Key = tuple[str, str]  # a problem's id and a source's digest


def passing_samples(
    problems: Mapping[str, Problem], sandbox: Sandbox, trials: Sequence[tuple[str, Source]], jobs: int
) -> set[_Key]:
    """Returns the trials whose source passes every sample of the problem. A problem without samples has none.

    Outcomes are cached, so a regrade runs nothing again.
    """
    with_samples = {
        id for id, problem in problems.items() if any(g.public and g.tests for g in problem.groups())
    }
    sources = {(id, source.digest): source for id, source in trials if id in with_samples}

    def cache_key(key: _Key) -> str:
        return digest_of(key, problems[key[0]].fingerprint, judging_digest())

    def passes(key: _Key, cpu_lock: CpuLock) -> tuple[_Key, bool | None]:
        result = judge(
            problems[key[0]], sources[key], sandbox, samples_only=True, explain=False, cpu_lock=cpu_lock
        )
        return key, None if result.verdict is Verdict.JE else result.verdict is Verdict.AC

    new = [key for key in sources if not is_measured(_CACHE, cache_key(key))]
    outcomes = dict(parallel_map(passes, new, jobs, lambda key, _: (key, None)))

    def passed(key: _Key) -> bool:
        outcome = outcomes.get(key, False)
        # A judge error says nothing about the source, so it is not cached.
        return outcome is not None and measured_once(_CACHE, cache_key(key), bool, lambda: bool(outcome))

    return set(filter(passed, sources))
