"""What the organiser may ask for."""

import asyncio
from functools import partial
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from starlette.responses import Response

from judge.core.archives import zipped
from judge.hosting.exam import Exam
from judge.hosting.fair_queue import KINDS
from judge.hosting.marks import Attempt, timeline_of
from judge.hosting.organiser import Organiser
from judge.hosting.refusals import NotFound
from judge.hosting.state import State
from judge.hosting.workers import in_new_process
from judge.report.exam import ExamReport, Reporter
from judge.web.hosted.routes import Call, route


class _Person(Struct, forbid_unknown_fields=True):
    name: str
    email: str = ""


class _Time(Struct, forbid_unknown_fields=True):
    minutes: Annotated[int, Meta(ge=-525_600, le=525_600)]
    person: int | None = None  # None is everyone


class _Announcement(Struct, forbid_unknown_fields=True):
    text: str


class _Answer(_Announcement, forbid_unknown_fields=True):
    to_everyone: bool = False


class Reports:
    """Writes the reports from a snapshot, one request at a time, while the exam goes on."""

    def __init__(self, exam: Exam, reporter: Reporter) -> None:
        self._storage, self._reporter, self._writing = exam.storage, reporter, asyncio.Lock()

    async def write(self) -> ExamReport:
        async with self._writing:
            task = partial(self._reporter.write_snapshot, await self._storage.read(State.snapshot))
            written = await asyncio.to_thread(in_new_process, task)
            await self._storage.write(lambda state: state.set("exported", written.exported))
            return written

    async def candidate_page(self, participant: int) -> str:
        async with self._writing:
            task = partial(
                self._reporter.candidate_page, await self._storage.read(State.snapshot), participant
            )
            return await asyncio.to_thread(in_new_process, task)


async def people(call: Call) -> object:
    rows, _ = await _organiser(call).scoreboard(await call.exam.storage.read(State.submissions))
    return [
        {
            "id": row.participant.id,
            "name": row.participant.person.author,
            "phase": row.participant.phase(call.exam.rules, call.now),
            "started_at": row.participant.started_at,
            "extra_minutes": row.participant.extra_minutes,
            "scores": {problem: cell.score for problem, cell in row.cells.items()},
            "total": row.total,
            "rank": row.rank,
        }
        for row in rows
    ]


async def add_person(call: Call) -> object:
    asked = call.body(_Person)
    id, token = await _organiser(call).add_person(asked.name, asked.email)
    return {"id": id, "link": call.request.app.state.links.link(token)}


async def replace_link(call: Call) -> object:
    return {"link": call.request.app.state.links.link(await _organiser(call).replace_link(call.id))}


async def give_time(call: Call) -> None:
    asked = call.body(_Time)
    await _organiser(call).give_time(asked.person, asked.minutes)


async def announce(call: Call) -> None:
    await _organiser(call).announce(call.body(_Announcement).text)


async def answer(call: Call) -> None:
    asked = call.body(_Answer)
    await _organiser(call).answer(call.id, asked.text, asked.to_everyone)


async def rejudge(call: Call) -> None:
    await _organiser(call).rejudge(call.problem)


async def rejudges(call: Call) -> object:
    return await call.exam.storage.read(State.rejudges)


async def retry(call: Call) -> None:
    await _organiser(call).retry_judge_errors()


async def unfreeze(call: Call) -> None:
    await _organiser(call).unfreeze()


async def results(call: Call) -> Response:
    folder = (await call.request.app.state.reports.write()).report.parent
    return Response(await asyncio.to_thread(_zip_of, folder), media_type="application/zip")


async def candidate_page(call: Call) -> Response:
    id = _organiser(call).participant(call.id).id
    return Response(await call.request.app.state.reports.candidate_page(id), media_type="text/html")


async def backup(call: Call) -> Response:
    return Response(await call.exam.storage.read(State.snapshot), media_type="application/vnd.sqlite3")


async def live_page(call: Call) -> Response:
    exam = call.exam
    submissions, messages, rejudged, frozen = await exam.storage.read(
        lambda state: (state.submissions(), state.messages(), state.rejudges(), exam.is_frozen(state))
    )
    rows, rulings_fault = await _organiser(call).scoreboard(submissions)
    participants = dict(exam.participants)
    return await call.page(
        "organiser.html",
        participants=participants,
        rows=rows,
        rulings_fault=rulings_fault,
        phases={id: each.phase(exam.rules, call.now) for id, each in participants.items()},
        submission_count=len(submissions),
        errors=[sent for sent in submissions if sent.score is None and not sent.pending],
        waiting=sum(map(exam.queue.waiting, KINDS)),
        running=len(exam.queue.running()),
        workers=exam.dispatcher.worker_count,
        disk_fault=exam.storage.fault,
        messages=messages,
        rejudges=rejudged,
        frozen=frozen,
    )


async def person_page(call: Call) -> Response:
    who, rules = _organiser(call).participant(call.id), call.exam.rules
    timeline = await call.exam.storage.read(lambda state: timeline_of(state, rules, who))
    rows, _ = await _organiser(call).scoreboard([attempt.sent for attempt in timeline.attempts])
    row = next(row for row in rows if row.participant.id == who.id)
    return await call.page("person.html", who=who, timeline=timeline, row=row)


async def submission_page(call: Call) -> Response:
    id = call.id

    def read(state: State) -> Attempt:
        if (sent := state.submission(id)) is None:
            raise NotFound("There is no such submission.")
        return Attempt(sent, state.source(id), state.result(id))

    return await call.page("attempt.html", attempt=await call.exam.storage.read(read))


def _organiser(call: Call) -> Organiser:
    organiser: Organiser = call.request.app.state.organiser
    return organiser


def _zip_of(folder: Path) -> bytes:
    files = (path for path in sorted(folder.rglob("[!.]*")) if path.is_file())
    return zipped((str(path.relative_to(folder.parent)), path.read_bytes()) for path in files)


ROUTES = [
    route(method, path, "organiser", handler)
    for method, path, handler in [
        ("GET", "/api/organiser/people", people),
        ("POST", "/api/organiser/people", add_person),
        ("POST", "/api/organiser/people/{id:int}/link", replace_link),
        ("POST", "/api/organiser/people/{id:int}/page", candidate_page),
        ("POST", "/api/organiser/time", give_time),
        ("POST", "/api/organiser/announcements", announce),
        ("POST", "/api/organiser/questions/{id:int}/answer", answer),
        ("POST", "/api/organiser/problems/{problem}/rejudge", rejudge),
        ("GET", "/api/organiser/rejudges", rejudges),
        ("POST", "/api/organiser/retry", retry),
        ("POST", "/api/organiser/unfreeze", unfreeze),
        ("POST", "/api/organiser/results", results),
        ("GET", "/api/organiser/backup", backup),
        ("GET", "/views/organiser", live_page),
        ("GET", "/views/organiser/people/{id:int}", person_page),
        ("GET", "/views/organiser/submissions/{id:int}", submission_page),
    ]
]
