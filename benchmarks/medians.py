"""Runs another benchmark several times, and prints its output once, with the median of each number.

    python benchmarks/medians.py [--rounds 3] SCRIPT [ARGUMENT...]

A line whose words differ between the rounds is printed for each round.
"""

import argparse
import re
import subprocess
import sys
from collections.abc import Sequence
from itertools import zip_longest

NUMBER = re.compile(r"( *\d[\d,]*(?:\.\d+)?)")  # with the spaces that align it


def merged(lines: Sequence[str]) -> str:
    pieces = [NUMBER.split(line) for line in lines]
    if any(each[::2] != pieces[0][::2] for each in pieces):
        return "\n".join(f"round {number}: {line}" for number, line in enumerate(lines, 1))
    columns = zip(*pieces, strict=True)
    return "".join(median(column) if index % 2 else column[0] for index, column in enumerate(columns))


def median(numbers: Sequence[str]) -> str:
    return sorted(numbers, key=lambda number: float(number.replace(",", "")))[len(numbers) // 2]


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("command", nargs=argparse.PARSER, metavar="SCRIPT")
    options = parser.parse_args()
    command = [sys.executable, *options.command]
    runs = [subprocess.run(command, stdout=subprocess.PIPE, text=True) for _ in range(options.rounds)]
    for lines in zip_longest(*(run.stdout.splitlines() for run in runs), fillvalue=""):
        print(merged(lines))
    return any(run.returncode for run in runs)


if __name__ == "__main__":
    sys.exit(main())
