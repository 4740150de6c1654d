"""The pieces of HTML that the page fetches and puts in place."""

import time

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from judge.errors import SpecError, UsageError
from judge.practice.help import help_on, model_in, style_note
from judge.practice.history import open_history
from judge.practice.interview import DIFFICULTIES, USUAL_MINUTES, find_interview
from judge.practice.maze_lab.sketch import easel_of
from judge.practice.progress import again_since, all_progress, by_topic, coming_back, next_up, progress_on
from judge.practice.review import advice_after, review_of
from judge.practice.schedule import WAIT_DAYS
from judge.practice.secrecy import visible_attempts, visible_details, without_clues
from judge.practice.starter import Style
from judge.problem.catalog import list_problems
from judge.web.pages import interview_report, render
from judge.web.requests import number_of, problem_of
from judge.web.workspace import workspace_values

MAX_LISTED = 200


def problems(request: Request) -> HTMLResponse:
    faults: list[SpecError] = []
    with open_history() as history:
        progress = progress_on(list_problems(faults.append), history)
    return _html(
        "problems.html",
        progress=progress,
        topics=by_topic(progress),
        upcoming=next_up(progress),
        coming_back=coming_back(progress),
        difficulties=DIFFICULTIES,
        faults=list(map(str, faults)),
    )


def problem(request: Request) -> HTMLResponse:
    loaded = problem_of(request)
    with open_history() as history:
        asked_in = history.interview_on(loaded.info.id, time.time())
        review = asked_in and review_of(asked_in, history)
        (progress,) = progress_on([loaded.info], history)
        is_repeat = not asked_in and again_since(loaded.info.id, history) is not None
    values = workspace_values(loaded) | {"easel": easel_of(loaded)}
    if asked_in:
        values |= {"info": without_clues(loaded.info), "easel": None}
    return _html("problem.html", progress=progress, review=review, is_repeat=is_repeat, **values)


def help(request: Request) -> HTMLResponse:
    loaded = problem_of(request)
    with open_history() as history:
        seen, interview = help_on(loaded.info.id, history), history.interview_id(loaded.info.id)
    style: Style = "program" if request.query_params.get("style") == "program" else "function"
    model = model_in(loaded, style)
    return _html(
        "help.html",
        hints=loaded.info.hints[: seen.hints],
        total=len(loaded.info.hints),
        seen=seen,
        in_interview=bool(interview),
        editorial=loaded.editorial,
        model=model,
        style_note=style_note(loaded, model, style) if model and seen.solution else "",
        wait_days=WAIT_DAYS["helped"],
    )


def after_solving(request: Request) -> HTMLResponse:
    solved = problem_of(request)
    with open_history() as history:
        last = next(iter(history.interviews()), None)
        if not last or last.reported or not last.asks(solved.info.id):
            progress = all_progress(history)
            returning = next((it for it in coming_back(progress) if it.id == solved.info.id), None)
            return _html(
                "solved.html", problem=solved, upcoming=next_up(progress), review=None, returning=returning
            )
        review = review_of(last, history)
    upcoming = review.unsolved[0] if review.unsolved and review.seconds_left else None
    return _html("solved.html", problem=solved, upcoming=upcoming, review=review, returning=None)


def attempts(request: Request) -> HTMLResponse:
    id = request.path_params.get("problem")
    with open_history() as history:
        made = visible_attempts(history, id)
    titles = {} if id else {info.id: info.title for info in list_problems(lambda fault: None)}
    latest = made[::-1][:MAX_LISTED]
    return _html("attempts.html", attempts=latest, total=len(made), titles=titles, whole_page=id is None)


def attempt(request: Request) -> HTMLResponse:
    with open_history() as history:
        _, source, result = visible_details(history, number_of(request))
    return _html("attempt.html", source=source, result=result)


def interview(request: Request) -> HTMLResponse:
    """Shows the interview asked for, or else one that is running or unread, or else how to start one."""
    with open_history() as history:
        held = history.interviews()
        if "id" in request.path_params:
            shown = find_interview(history, number_of(request))
        elif held and not held[0].reported:
            shown = held[0]
        else:
            reviews = [review_of(past, history) for past in held[:MAX_LISTED]]
            return _html("interviews.html", reviews=reviews, usual_minutes=USUAL_MINUTES)
        review = review_of(shown, history)
        if not review.seconds_left:
            history.note_report(shown.id)
        return _html("interview.html", review=review, advice=advice_after(review, history))


def report(request: Request) -> HTMLResponse:
    with open_history() as history:
        review = review_of(find_interview(history, number_of(request)), history)
        if review.seconds_left:
            raise UsageError("This interview is still running.")
        return HTMLResponse(interview_report(review, history))


def _html(template: str, **values: object) -> HTMLResponse:
    return HTMLResponse(render(template, **values))


ROUTES = [
    Route("/", problems),
    Route("/problems/{problem}", problem),
    Route("/problems/{problem}/help", help),
    Route("/problems/{problem}/solved", after_solving),
    Route("/problems/{problem}/attempts", attempts),
    Route("/attempts", attempts),
    Route("/attempts/{id:int}", attempt),
    Route("/interview", interview),
    Route("/interview/{id:int}", interview),
    Route("/interview/{id:int}/report", report),
]
