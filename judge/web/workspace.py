"""What the workspace needs from a server: the values of its template, and a result as it is shown."""

from collections.abc import Iterable

import msgspec

from judge.grading.result import Result
from judge.languages import catalog
from judge.languages.catalog import Language
from judge.practice.starter import starter, styles_of
from judge.problem.interface import Problem
from judge.report.samples import drawn_samples
from judge.web.markers import markers_of
from judge.web.pages import render


def workspace_values(problem: Problem, languages: Iterable[Language] | None = None) -> dict[str, object]:
    """Returns the values for a template that extends workspace.html. By default it offers every language."""
    offered = list(catalog.languages().values() if languages is None else languages)
    samples = drawn_samples(problem)
    return {
        "info": problem.info,
        "samples": samples,
        "styles": styles_of(problem),
        "languages": [(language, language.is_installed) for language in offered],
        "script_data": {
            "samples": msgspec.to_builtins([sample for sample, _ in samples]),
            "starters": starters_of(problem, offered),
            "extensions": {language.id: language.extensions for language in offered},
        },
    }


def starters_of(problem: Problem, languages: Iterable[Language]) -> dict[str, dict[str, str]]:
    """Returns the starter code by language, then by style."""
    return {
        language.id: {style: starter(problem, language, style) for style in styles_of(problem, language)}
        for language in languages
    }


def shown_result(view: Result) -> dict[str, object]:
    """Returns the `html` and the editor's `markers` of a run's event. It shows everything in the view."""
    return {"html": render("outcome.html", result=view), "markers": markers_of(view)}
