"""The JSON API, which docs/reference/web-api.md describes."""

import time
from collections.abc import AsyncIterator
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from judge.errors import UsageError
from judge.grading.result import Result
from judge.grading.view import Audience, view
from judge.languages.catalog import find_language, languages
from judge.languages.encodings import source_text
from judge.languages.source import Source
from judge.practice import help
from judge.practice.history import open_history
from judge.practice.interview import USUAL_MINUTES, begin
from judge.practice.maze_lab import sketch
from judge.practice.progress import all_progress, next_up
from judge.practice.records import OUTSIDE, Draft, SavedCase
from judge.practice.review import review_of
from judge.practice.secrecy import refuse_if_asked, visible_attempts, visible_details, without_clues
from judge.practice.starter import Style, drafts_to_open, usual_language, usual_style
from judge.practice.submit import Plan, Scope
from judge.report.json import result_json
from judge.web.requests import body_of, known_problem, number_of, problem_of, within_limit
from judge.web.run_queue import Event
from judge.web.workspace import shown_result, starters_of

MAX_CASES = 100  # in one run


class RunRequest(Struct, forbid_unknown_fields=True):
    problem: str
    language: str
    code: str
    scope: Scope = "all"
    input: str = ""
    cases: Annotated[tuple[str, ...], Meta(max_length=MAX_CASES)] = ()
    growth: bool = False
    html: bool = False


class DraftRequest(Struct, forbid_unknown_fields=True):
    language: str
    style: Style
    code: str
    interview: Annotated[int, Meta(ge=0, le=1 << 31)] = OUTSIDE


class CaseRequest(Struct, forbid_unknown_fields=True):
    input: str


class SolutionRequest(Struct, forbid_unknown_fields=True):
    style: Style | None = None


class InterviewRequest(Struct, forbid_unknown_fields=True):
    minutes: int = USUAL_MINUTES
    problems: int | None = None


def problems(request: Request) -> Response:
    with open_history() as history:
        return _json(all_progress(history))


def next_problem(request: Request) -> Response:
    with open_history() as history:
        return _json(next_up(all_progress(history)))


def problem(request: Request) -> Response:
    loaded = problem_of(request)
    info = loaded.info
    with open_history() as history:
        asked_in = history.interview_on(info.id, time.time())
        drafts = drafts_to_open(info.id, history)
        cases = history.cases(info.id)
        hints = help.hints_seen(info, history)
        language = drafts[0].language if drafts else usual_language(history).id
    answer = {
        **msgspec.structs.asdict(without_clues(info) if asked_in else info),
        "hints": hints,
        "hint_count": len(info.hints),
        "samples": loaded.samples(),
        "starters": starters_of(loaded, languages().values()),
        "cases": cases,
        "drafts": drafts,
        "language": language,
        "interview": asked_in.id if asked_in else OUTSIDE,
        "easel": None if asked_in else sketch.easel_of(loaded),
    }
    request.app.state.run_queue.expect(info.id, asked_in.seed if asked_in else 0, language)
    return _json(answer)


def hint(request: Request) -> Response:
    info = problem_of(request).info
    with open_history() as history:
        return _json({"hints": help.next_hint(info, history), "hint_count": len(info.hints)})


def editorial(request: Request) -> Response:
    with open_history() as history:
        return _json({"editorial": help.reveal_editorial(problem_of(request), history)})


def solution(request: Request) -> Response:
    loaded, asked = problem_of(request), body_of(request, SolutionRequest)
    with open_history() as history:
        model = help.reveal_solution(loaded, history, asked.style or usual_style(loaded, history))
    return _json(_as_text(model))


def draft(request: Request) -> Response:
    id, asked = known_problem(request.path_params["problem"]), body_of(request, DraftRequest)
    within_limit("code", asked.code)
    with open_history() as history:
        history.save_draft(
            id, asked.interview, Draft(find_language(asked.language).id, asked.style, asked.code)
        )
    return _json({})


def save_case(request: Request) -> Response:
    id, asked = known_problem(request.path_params["problem"]), body_of(request, CaseRequest)
    within_limit("input", asked.input)
    with open_history() as history:
        history.save_case(id, SavedCase(number_of(request), asked.input))
    return _json({})


def delete_case(request: Request) -> Response:
    with open_history() as history:
        history.delete_case(known_problem(request.path_params["problem"]), number_of(request))
    return _json({})


def maze(request: Request) -> Response:
    problem, asked = problem_of(request), body_of(request, sketch.MazeRequest)
    refuse_if_asked([problem.info.id], "the replay of a search")
    within_limit("input", asked.input or "")
    return _json(sketch.requested_sketch(problem, asked))


async def run(request: Request) -> Response:
    asked = body_of(request, RunRequest)
    if asked.input and asked.scope != "input":
        raise UsageError('An `input` needs `"scope": "input"`.')
    if asked.cases and asked.scope != "samples":
        raise UsageError('`cases` need `"scope": "samples"`.')
    language = find_language(asked.language)
    source = Source(language.id, {f"solution{language.extensions[0]}": within_limit("code", asked.code)})
    plan = Plan(
        problem=known_problem(asked.problem),
        scope=asked.scope,
        input=within_limit("input", asked.input),
        cases=tuple(within_limit("input", case) for case in asked.cases),
        growth=asked.growth,
    )
    lines = _lines(request.app.state.run_queue.submit(plan, source), asked.html)
    return StreamingResponse(lines, media_type="application/x-ndjson")


async def _lines(events: AsyncIterator[Event], html: bool) -> AsyncIterator[bytes]:
    async for event in events:
        if isinstance(result := event.get("result"), Result):
            event["result"] = msgspec.Raw(result_json(result, Audience.GRADER))
            event |= shown_result(view(result, Audience.PRACTISER)) if html else {}
        yield msgspec.json.encode(event) + b"\n"


def attempts(request: Request) -> Response:
    with open_history() as history:
        return _json(visible_attempts(history, request.query_params.get("problem")))


def attempt(request: Request) -> Response:
    with open_history() as history:
        summary, source, result = visible_details(history, number_of(request))
    whole = {"source": _as_text(source), "result": msgspec.Raw(result_json(result, Audience.GRADER))}
    return _json(msgspec.structs.asdict(summary) | whole)


def interview(request: Request) -> Response:
    with open_history() as history:
        return _json(next((review_of(last, history) for last in history.interviews()), None))


def begin_interview(request: Request) -> Response:
    asked = body_of(request, InterviewRequest)
    with open_history() as history:
        begun, language = begin(history, asked.minutes, asked.problems), usual_language(history)
    request.app.state.run_queue.expect(begun.questions[0].id, begun.seed, language.id)
    return interview(request)


def end_interview(request: Request) -> Response:
    with open_history() as history:
        if running := history.running_interview(time.time()):
            history.stop_interview(running.id, time.time())
    return interview(request)


def _as_text(source: Source) -> dict[str, object]:
    files = {name: source_text(source.language, content) for name, content in source.files.items()}
    return {"language": source.language, "files": files}


def _json(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


ROUTES = [
    Route("/problems", problems),
    Route("/next", next_problem),
    Route("/problems/{problem}", problem),
    Route("/problems/{problem}/editorial", editorial, methods=["POST"]),
    Route("/problems/{problem}/hint", hint, methods=["POST"]),
    Route("/problems/{problem}/solution", solution, methods=["POST"]),
    Route("/problems/{problem}/draft", draft, methods=["PUT"]),
    Route("/problems/{problem}/cases/{id:int}", save_case, methods=["PUT"]),
    Route("/problems/{problem}/cases/{id:int}", delete_case, methods=["DELETE"]),
    Route("/problems/{problem}/maze", maze, methods=["POST"]),
    Route("/runs", run, methods=["POST"]),
    Route("/attempts", attempts),
    Route("/attempts/{id:int}", attempt),
    Route("/interview", interview),
    Route("/interview", begin_interview, methods=["POST"]),
    Route("/interview/end", end_interview, methods=["POST"]),
]
