"""Times building typed problems of 100,000 items, and finding a Python counterexample.

The targets are under 5 s and under 1 s of wall time. CPU time may leave out the sandboxed programs.
Usage: python benchmarks/typed.py [ROUNDS]
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "tests/fixtures/typed"
JUDGE = Path(sys.executable).with_name("judge")

# For each problem, one change that makes its model solution wrong.
BUGS = {
    "best-run": ("best = run = nums[0]", "best, run = 0, nums[0]"),
    "cache": ("            self.items.move_to_end(key)\n        return", "            pass\n        return"),
}


def timed(folder: Path, *args: object) -> tuple[float, float]:
    """Runs a command of the judge. Returns its wall time and its CPU time, in seconds."""

    def cpu() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    environment = os.environ | {
        "XDG_CACHE_HOME": str(folder / "cache"),
        "XDG_DATA_HOME": str(folder / "data"),
    }
    wall_before, cpu_before = time.monotonic(), cpu()
    done = subprocess.run([JUDGE, *map(str, args)], env=environment, capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(done.stderr)
    return time.monotonic() - wall_before, cpu() - cpu_before


def one_round(name: str) -> dict[str, tuple[float, float]]:
    with tempfile.TemporaryDirectory() as temporary:
        folder, spec = Path(temporary), EXAMPLES / f"{name}.yaml"
        wrong = folder / "wrong.py"
        wrong.write_text(spec.with_suffix(".py").read_text().replace(*BUGS[name]))
        timed(folder, "show", spec)  # the first command checks the sandbox and the toolchain
        build = timed(folder, "tests", spec, "--out", folder / "tests")
        timed(folder, "run", spec, wrong, "--no-explain")  # the first run measures the model solution
        plain = timed(folder, "run", spec, wrong, "--no-explain")
        explained = timed(folder, "run", spec, wrong, "--no-fixes")
    return {
        "build": build,
        "judge": plain,
        "counterexample": (explained[0] - plain[0], explained[1] - plain[1]),
    }


if __name__ == "__main__":
    for name in BUGS:
        rounds = [one_round(name) for _ in range(int(sys.argv[1]) if sys.argv[1:] else 3)]
        for step in rounds[0]:
            wall, cpu = map(statistics.median, zip(*(times[step] for times in rounds), strict=True))
            print(f"{name:10} {step:15} {wall:6.2f} s wall {cpu:6.2f} s CPU")
