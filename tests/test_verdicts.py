"""Ordinary solutions, run as a user would run them, get the verdicts that fixtures/verdicts/verdicts.tsv lists."""

import csv
import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).with_name("fixtures") / "verdicts"
with (FOLDER / "verdicts.tsv").open() as table:
    ROWS = list(csv.DictReader(table, delimiter="\t"))


@pytest.mark.exhaustive
@pytest.mark.parametrize("row", ROWS, ids=lambda row: Path(row["solution"]).name)
def test_verdict(row, judge):
    unwanted = row["must not say"]
    options = ["--json"] if unwanted else ["--json", "--no-explain"]
    done = judge("run", row["problem"], row["solution"], *options, cwd=FOLDER)
    assert json.loads(done.stdout)["verdict"] == row["right verdict"], done.stdout
    assert not unwanted or unwanted not in done.stdout
