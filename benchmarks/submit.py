"""Times a whole `judge run` on every test, in each language, beside another version of Gridjudge.

    python benchmarks/submit.py [--baseline JUDGE] [--rounds 3] [LANGUAGE or FILE]...

JUDGE is the other version's `judge` command. A language stands for its right solution to maze-shortest-path.
Each run gets a source that no cache has seen. Exits with 1 if one takes over 1.5 times the baseline's time.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from peers.workloads import JUDGE, SAMPLES, right_solution

from judge.languages.catalog import language_of, languages

MAX_RATIO = 1.5


def seconds(judge: str, sample: Path, home: Path) -> float | None:
    """Returns the time of one submit, or None if this judge refuses the file."""
    home.mkdir(exist_ok=True)
    file = home / sample.name
    file.write_text(f"{sample.read_text()}\n{language_of(sample).comment} {time.time_ns()}\n")
    environment = os.environ | {"XDG_CACHE_HOME": str(home / "cache"), "XDG_DATA_HOME": str(home / "data")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    started = time.perf_counter()
    done = subprocess.run([judge, "run", SAMPLES.name, file], env=environment, cwd=home, capture_output=True)
    return time.perf_counter() - started if done.returncode <= 1 else None


def medians(judges: list[str], sample: Path, rounds: int, scratch: Path) -> list[float]:
    """Returns the median of each judge that takes the file. A first run, which sets up, is not counted."""
    homes = {judge: scratch / str(number) for number, judge in enumerate(judges)}
    willing = [judge for judge in judges if seconds(judge, sample, homes[judge])]
    if JUDGE not in willing:
        sys.exit(f"{sample.name} could not be judged.")
    timed = [[seconds(judge, sample, homes[judge]) for judge in willing] for _ in range(rounds)]
    return [statistics.median(times) for times in zip(*timed, strict=True)]


def main(scratch: Path) -> bool:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("solutions", nargs="*", default=list(languages()))
    parser.add_argument("--baseline")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    judges, worst = [JUDGE, *filter(None, [options.baseline])], 0.0
    print(f"{'seconds':28}{'this':>7}{'baseline':>10}{'ratio':>7}")
    for name in options.solutions:
        sample = SAMPLES / right_solution(name) if name in languages() else Path(name)
        ours, *others = medians(judges, sample, options.rounds, scratch)
        compared = "".join(f"{theirs:10.2f}{ours / theirs:7.2f}" for theirs in others)
        print(f"{sample.name:28}{ours:7.2f}{compared or '         -'}", flush=True)
        worst = max([worst, *(ours / theirs for theirs in others)])
    return worst > MAX_RATIO


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as made:
        sys.exit(main(Path(made)))
