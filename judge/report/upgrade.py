"""Takes over a results folder of version 0.1, which kept no record of the files that it wrote."""

import csv
import json
import shutil
from pathlib import Path
from typing import Any

from judge.core.output import RECORD, OutputFolder
from judge.report.gradebooks.grades import PERSON_HEADINGS
from judge.report.gradebooks.sheet import number, text

BACKUP = "before-upgrade"
_FILES = ("grades.csv", "canvas.csv", "moodle.csv", "junit.xml", "results.json", "report.html")
_PATTERNS = (*_FILES, "feedback/*.html", "gradescope/*/results.json")


def adopt_old_files(folder: OutputFolder) -> list[str]:
    """Records the old files that show no sign of an edit as ours, and returns a notice if there were any.

    Since that cannot be known for certain, each is first copied to the backup folder.
    """
    root = folder.root
    if (root / RECORD).exists() or not _is_old_results(root / "results.json"):
        return []
    last = root / "report.html" if (root / "report.html").exists() else root / "results.json"
    graded_at = last.stat().st_mtime + 1  # copying a folder spreads its files' times a little
    paths = [path for pattern in _PATTERNS for path in root.glob(pattern) if path.is_file()]
    unchanged = []
    for path in paths:
        name = path.relative_to(root).as_posix()
        if _grades_are_unchanged(root) if name == "grades.csv" else path.stat().st_mtime <= graded_at:
            unchanged.append(name)
            if not (copy := root / BACKUP / name).exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(path, copy)
    for name in unchanged:
        folder.adopt(name)
    return [f"An earlier version of Gridjudge wrote this folder. Its files were copied to {BACKUP}/."]


def _is_old_results(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(20) == b'{"version":1,"title"'


def _grades_are_unchanged(root: Path) -> bool:
    """Whether grades.csv is what version 0.1 made of results.json."""
    try:
        with (root / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
            found = list(csv.reader(file))
        return sorted(found) == sorted(_old_grades(json.loads((root / "results.json").read_bytes())))
    except (ValueError, KeyError, csv.Error):
        return False


def _old_grades(results: dict[str, Any]) -> list[list[str]]:
    problems = {problem["id"]: problem for problem in results["problems"]}
    most = number(sum(problem["max_score"] * problem["weight"] for problem in problems.values()))
    by_author: dict[str, list[dict[str, Any]]] = {}
    for item in results["submissions"] + results["attention"]:
        by_author.setdefault(item["author"], []).append(item)
    rows = [[*PERSON_HEADINGS, *map(text, problems), "total", "max_total", "late", "notes"]]
    for items in by_author.values():
        scores = {item["problem"]: item["score"] for item in items if "score" in item}
        notes = [item["reason"] for item in items if "reason" in item]
        notes += [f"Judge error on {id}." for id, score in scores.items() if score is None]
        total = None if notes else sum(score * problems[id]["weight"] for id, score in scores.items())
        late = "late" if any(item.get("late") for item in items) else ""
        person = [text(items[0]["person"][heading]) for heading in PERSON_HEADINGS]
        marks = [number(scores.get(id)) for id in problems]
        rows.append([*person, *marks, number(total), most, late, text(" ".join(notes))])
    return rows
