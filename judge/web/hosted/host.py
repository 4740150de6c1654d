"""Starts an exam, or goes on with one, and tells the organiser where it is."""

import os
import signal
import sys
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.intake.assignment import read_assignment
from judge.batch.intake.roster import Roster, read_roster
from judge.batch.rulings import create_rulings_file
from judge.errors import UsageError
from judge.hosting.exam import open_exam
from judge.hosting.records import Participant, Rules
from judge.hosting.setup import newcomers, set_up
from judge.hosting.state import State, lock_folder, open_state
from judge.hosting.tokens import hash_of, new_token
from judge.practice.secrecy import refuse_if_asked
from judge.report.exam import Reporter
from judge.report.gradebooks.canvas import find_column
from judge.report.text import printable
from judge.report.wording import counted
from judge.web.hosted.app import build_site
from judge.web.hosted.links import Links
from judge.web.hosted.network import Network
from judge.web.listener import Listener
from judge.web.server import run_site


class Hosting(Struct, frozen=True):
    assignment: Path
    out: Path
    roster: Path | None
    column: str | None
    encoding: str | None
    port: int | None
    jobs: int | None
    cluster: str | None


def host(asked: Hosting, network: Network) -> None:
    network.check()
    if asked.cluster and asked.jobs:
        raise UsageError("--cluster cannot be combined with --jobs.", "Its workers decide that.")
    roster = read_roster(asked.roster, asked.encoding) if asked.roster else None
    os.umask(0o077)  # every file of an exam is private
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    reporter = Reporter(asked.out, roster, asked.column)
    with lock_folder(asked.out):
        with open_state(asked.out) as state, state.database:
            if state.setting("rules", Rules) is None:
                # An exam's report has diagnoses. One that has begun is never kept from going on.
                refuse_if_asked(read_assignment(asked.assignment).problems, "its grading")
                _say("Building and freezing the tests…")
            rules, notices = set_up(state, asked.assignment, asked.out, judges_here=not asked.cluster)
            find_column(roster, asked.column, rules.title)  # refuses an unclear column before anyone starts
            listener = _listener(state, network, asked.port)
            origin = network.origin(listener.port)
            links = Links(asked.out, origin)
            # The links are written before the commit, so that a crash leaves nobody without one.
            lines = [*notices, *_enrol(state, roster, links), *_admit_organiser(state, links)]
            organiser_hash = state.setting("organiser", str) or ""
        create_rulings_file(asked.out)
        with listener, open_exam(asked.out, asked.assignment, rules, asked.jobs, asked.cluster) as exam:
            app, admission = build_site(exam, links, reporter, organiser_hash)
            admission = replace(admission, host_names=network.host_names(), public_origin=origin)
            _say(f"{rules.title} is at {origin}\n", *lines, "\nCtrl-C stops. The same command goes on.")
            run_site(app, admission, listener, network.cert, network.key)
        _write_last_report(reporter)


def _listener(state: State, network: Network, port: int | None) -> Listener:
    """Listens on the port of the last start, unless another is asked for, since the links name it."""
    last = state.setting("port", int)
    listener = Listener(network.listen, port or last or 0)
    if listener.port != last:
        state.set("port", listener.port)
    return listener


def _enrol(state: State, roster: Roster | None, links: Links) -> list[str]:
    """Adds the roster's people who are not in the exam yet, and writes the links. Nobody is removed."""
    known = state.participants()
    added = newcomers(roster, [participant.person for participant in known]) if roster else []
    tokens = [new_token() for _ in added]
    for id, (person, token) in enumerate(zip(added, tokens, strict=True), len(known) + 1):
        state.save_participant(Participant(id, person, hash_of(token)))
    path = links.write(state.participants(), *tokens)
    new = f", {len(added)} of them new" if known and added else ""
    return [f"  {path}: the links of {counted(len(known) + len(added), 'person', 'people')}{new}"]


def _admit_organiser(state: State, links: Links) -> list[str]:
    """Writes the organiser's link. If its file was deleted, a new link takes its place."""
    token_hash, tokens = state.setting("organiser", str) or "", []
    if not links.has(token_hash):
        tokens.append(new_token())
        state.set("organiser", token_hash := hash_of(tokens[0]))
    path, link = links.write_organisers(token_hash, *tokens)
    # Any output but a terminal may be a log.
    return [f"  {path}: your own link", *([f"\n  {link}"] if sys.stdout.isatty() else [])]


def _write_last_report(reporter: Reporter) -> None:
    with open_state(reporter.out) as state, state.database:
        if not (submissions := state.submissions()):
            return
        if waiting := sum(sent.pending for sent in submissions):
            _say(f"\nNot judged yet: {counted(waiting, 'submission')}. The same command goes on.")
        _say("\nWriting the report…")
        written = reporter.write(state)
        state.set("exported", written.exported)
    _say(*written.notices, f"The report is {written.report}")


def _say(*lines: str) -> None:
    print(printable("\n".join(lines)), flush=True)
