"""Gridjudge beside its peers: the same tests, sources and core, whole commands, in one run.

    python benchmarks/peers [--rounds N] [--peer NAME]... [--short] [WORKLOAD...]

A workload is a language (10 submissions on 100 small tests) or `mixed` (a class on a bundled problem).
DMOJ and problemtools take part if `dmoj-cli` and `verifyproblem` are on PATH. All must accept the same
submissions. A first round, of one submission of each kind, takes the one-time set-up and is shown apart.

The loops keep nothing between submissions. With --short, each judges one submission of each kind, and the
time is multiplied by their number. It then has no first round, which the median makes up for.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import workloads
from judges import JUDGES, LOOPS, VARIANTS

from judge.languages.catalog import languages


def timed_job(name, lay_out, task, members, scratch):
    """Returns the seconds that a judge takes over a new class, and whom it accepts. None if it cannot."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    (folder / "judge").mkdir()
    job = lay_out(task, workloads.fresh_class(members, folder / "class"), folder / "judge")
    if not job:
        return None
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[-2:] if "two cores" in name else cores[-1:])
    start = time.perf_counter()
    runs = [
        subprocess.run(command, input=job.stdin, capture_output=True, text=True) for command in job.commands
    ]
    seconds = time.perf_counter() - start
    os.sched_setaffinity(0, cores)
    said = "".join(run.stdout[-1500:] + run.stderr[-1500:] for run in runs)
    return seconds, job.accepted("".join(run.stdout for run in runs)), said


def scaled_job(name, lay_out, task, members, scratch):
    """Like `timed_job`, from one submission of each kind."""
    seconds, accepted, said = 0, set(), ""
    for member, count in members.items():
        one_seconds, one_accepted, one_said = timed_job(name, lay_out, task, {member: 1}, scratch)
        seconds, said = seconds + count * one_seconds, said + one_said
        if one_accepted:
            accepted |= {f"{Path(member).stem}-{number}" for number in range(count)}
    return seconds, accepted, said


def one_round(task, members, judges, scratch, scaled=()):
    """Returns the seconds that each judge takes over one new class."""
    seconds, verdicts = {}, {}
    for name, lay_out in judges.items():
        if ran := (scaled_job if name in scaled else timed_job)(name, lay_out, task, members, scratch):
            seconds[name], verdicts[name], said = ran
            if not verdicts[name] or verdicts[name] != verdicts["Gridjudge"]:
                raise SystemExit(f"{name} accepted {sorted(verdicts[name])}, unlike Gridjudge:\n{said}")
    return seconds


def compare(title, task, members, judges, asked, scratch):
    scaled = LOOPS if asked.short else ()
    whole = {name: judges[name] for name in judges if name not in scaled}
    first = one_round(task, dict.fromkeys(members, 1), whole, scratch)
    timed = [one_round(task, members, judges, scratch, scaled) for _ in range(asked.rounds)]
    medians = {name: statistics.median(each[name] for each in timed) for name in timed[0]}
    tests = len(list(task.tests.glob("*/*.in")))
    print(f"\n{title}: {sum(members.values())} submissions, {tests} tests, median of {asked.rounds}")
    print(f"{'':24}{'seconds':>9}{'range':>14}{'÷ Gridjudge':>13}{'first use':>11}")
    for name, seconds in medians.items():
        spread = f"{min(each[name] for each in timed):.2f}–{max(each[name] for each in timed):.2f}"
        ratio = seconds / medians["Gridjudge"]
        last = f"{first[name]:11.2f}" if name in first else f"{'(scaled)':>11}"
        print(f"{name:24}{seconds:9.2f}{spread:>14}{ratio:13.2f}{last}", flush=True)


def main(scratch):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("workloads", nargs="*", default=[*languages(), "mixed"])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--peer", action="append", choices=[*JUDGES, *VARIANTS], help="the default is all")
    parser.add_argument("--short", action="store_true")
    asked = parser.parse_args()

    def chosen(judges):
        return {name: judges[name] for name in judges if name in ("Gridjudge", *(asked.peer or judges))}

    # Other variables could slow a peer's runtimes.
    for name in set(os.environ) - {"PATH", "HOME", "LANG", "RUSTUP_HOME"}:
        del os.environ[name]
    os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
    small = workloads.small_tests(scratch)
    for name in asked.workloads:
        if name == "mixed":
            task = workloads.task("maze-shortest-path", scratch / "bundled")
            compare("A mixed class", task, workloads.MIXED_CLASS, chosen(JUDGES | VARIANTS), asked, scratch)
        else:
            members = {workloads.right_solution(name): 10}
            compare(languages()[name].name, small, members, chosen(JUDGES), asked, scratch)


with tempfile.TemporaryDirectory() as made:
    main(Path(made))
