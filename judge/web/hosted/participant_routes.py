"""What a participant may ask for. A result reaches them only as the view that `Exam` returns."""

import math

import msgspec
from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from judge.grading.result import Result
from judge.grading.view import Audience
from judge.hosting.records import Draft, Submitted
from judge.hosting.scoreboard import scoreboard
from judge.languages.catalog import languages
from judge.languages.source import Style
from judge.report.json import result_json
from judge.web.hosted.routes import Call, json_response, route
from judge.web.workspace import shown_result, workspace_values

LONG_POLL_S = 20


class _Submission(Struct, forbid_unknown_fields=True):
    problem: str
    language: str
    code: str
    style: Style = "auto"


class _Run(_Submission, forbid_unknown_fields=True):
    cases: list[str] = []
    input: str | None = None


class _Question(Struct, forbid_unknown_fields=True):
    text: str


async def status(call: Call) -> object:
    who, rules = call.participant, call.exam.rules
    messages = await call.exam.messages_for(who)
    ends_at = who.ends_at(rules, call.now)
    return {
        "id": who.id,
        "name": who.person.author,
        "title": rules.title,
        "phase": who.phase(rules, call.now),
        "seconds_left": max(0, ends_at - call.now) if who.started_at and math.isfinite(ends_at) else None,
        "has_scoreboard": rules.scoreboard != "hidden",
        "answers": sum(message.answer is not None for message in messages),
    }


async def start(call: Call) -> object:
    await call.exam.start(call.participant, call.now)
    return await status(call)


async def problems(call: Call) -> object:
    rules = call.exam.rules
    return [
        {
            "id": id,
            "title": problem.info.title,
            "statement": problem.info.statement,
            "samples": problem.samples(),
            "limits": problem.info.limits,
            "languages": rules.languages,
            "max_score": problem.max_score,
            "weight": rules.weights[id],
        }
        for id, (_, problem) in call.exam.problems.items()
    ]


async def drafts(call: Call) -> object:
    who, problem = call.participant.id, call.problem
    return await call.exam.storage.read(lambda state: state.drafts(who, problem))


async def save_draft(call: Call) -> None:
    await call.exam.save_draft(call.participant, call.problem, call.body(Draft), call.now)


async def run(call: Call) -> object:
    asked = call.body(_Run)
    source = call.exam.source(asked.language, asked.code, asked.style)
    result = await call.exam.run(call.participant, asked.problem, source, asked.cases, asked.input)
    return await _shown(call, result)


async def submit(call: Call) -> Response:
    asked = call.body(_Submission)
    source = call.exam.source(asked.language, asked.code, asked.style)
    return json_response(
        {"id": await call.exam.submit(call.participant, asked.problem, source, call.now)}, 202
    )


async def submissions(call: Call) -> object:
    return [_summary(call, sent) for sent in await _own_submissions(call)]


async def submission(call: Call) -> object:
    wait_s = LONG_POLL_S if "wait" in call.request.query_params else 0
    sent, result = await call.exam.own_submission(call.participant, call.id, wait_s)
    return _summary(call, sent) | (await _shown(call, result) if result else {"result": None})


async def code(call: Call) -> object:
    sent, _ = await call.exam.own_submission(call.participant, call.id)
    source = await call.exam.storage.read(lambda state: state.source(sent.id))
    return {"language": source.language, "code": source.files[source.main].decode()}


async def ask(call: Call) -> None:
    await call.exam.ask(call.participant, call.body(_Question).text, call.now)


async def home_page(call: Call) -> Response:
    exam, who = call.exam, call.participant
    phase = who.phase(exam.rules, call.now)
    (row,) = scoreboard(exam.rules, [who], await _own_submissions(call))
    max_scores = {id: problem.max_score for id, (_, problem) in exam.problems.items()}
    max_total = sum(max_scores[id] * weight for id, weight in exam.rules.weights.items())
    values = {"who": who, "row": row, "max_scores": max_scores, "max_total": max_total}
    return await call.page("home.html", phase=phase, ends_at=who.ends_at(exam.rules, call.now), **values)


async def problem_page(call: Call) -> Response:
    """The page is the same for everyone, so it is rendered once."""
    problem, rendered = call.exam.problem(call.problem), call.request.app.state.workspaces
    if problem.fingerprint not in rendered:
        offered = [languages()[id] for id in call.exam.rules.languages]
        values = await run_in_threadpool(workspace_values, problem, offered)
        values["languages"] = [(language, True) for language in offered]  # a cluster may have more than we do
        rendered[problem.fingerprint] = (await call.page("problem.html", **values)).body
    return Response(rendered[problem.fingerprint], media_type="text/html")


async def submissions_page(call: Call) -> Response:
    problem = call.problem
    own = [sent for sent in await _own_submissions(call) if sent.problem == problem]
    return await call.page("submissions.html", submissions=own[::-1])


async def messages_page(call: Call) -> Response:
    return await call.page("messages.html", messages=await call.exam.messages_for(call.participant))


async def scoreboard_page(call: Call) -> Response:
    rows = await call.exam.public_scoreboard()
    frozen = await call.exam.storage.read(call.exam.is_frozen)
    return await call.page("scoreboard.html", rows=rows, frozen=frozen, who=call.participant)


async def _own_submissions(call: Call) -> list[Submitted]:
    who = call.participant.id
    return await call.exam.storage.read(lambda state: state.submissions(who))


def _summary(call: Call, sent: Submitted) -> dict[str, object]:
    fields = {name: getattr(sent, name) for name in ("id", "problem", "at", "language", "verdict", "score")}
    return fields | {"status": call.exam.status_of(sent)}


async def _shown(call: Call, view: Result) -> dict[str, object]:
    shown: dict[str, object] = {"result": msgspec.Raw(result_json(view, Audience.FULL))}
    return shown | (
        await run_in_threadpool(shown_result, view) if "html" in call.request.query_params else {}
    )


ROUTES = [
    route("GET", "/api/status", "participant", status),
    route("POST", "/api/start", "participant", start),
    route("GET", "/api/problems", "started", problems),
    route("GET", "/api/problems/{problem}/drafts", "started", drafts),
    route("PUT", "/api/problems/{problem}/drafts", "running", save_draft),
    route("POST", "/api/runs", "running", run),
    route("POST", "/api/submissions", "running", submit),
    route("GET", "/api/submissions", "participant", submissions),
    route("GET", "/api/submissions/{id:int}", "participant", submission),
    route("GET", "/api/submissions/{id:int}/code", "participant", code),
    route("POST", "/api/questions", "participant", ask),
    route("GET", "/views/", "participant", home_page),
    route("GET", "/views/problems/{problem}", "started", problem_page),
    route("GET", "/views/problems/{problem}/submissions", "started", submissions_page),
    route("GET", "/views/messages", "participant", messages_page),
    route("GET", "/views/scoreboard", "started", scoreboard_page),
]
