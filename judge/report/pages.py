"""The grader's report, and each submitter's own page."""

from collections.abc import Iterator, Mapping
from urllib.parse import quote

from judge.batch.rulings import suggested_rulings
from judge.batch.standings import Standing, max_total
from judge.grading.result import Batch
from judge.report.copy_groups import copy_groups
from judge.report.feedback import Feedback
from judge.report.fixes import group_by_fix
from judge.report.html import asset, environment
from judge.report.styles import used_rules
from judge.report.summary import group_by_mistake, is_sparse, mean_share, needing_attention, ranks, summarise


def report_chunks(batch: Batch, ranking: list[Standing], feedback_names: Mapping[str, str]) -> Iterator[str]:
    """Yields the report in pieces, so that a large one is never in memory whole."""
    summaries = summarise(batch)
    entries = [entry for summary in summaries for entry in summary.entries]
    keys = [(entry.person.author, entry.result.problem) for entry in entries]
    judged = set(keys)
    stream = (
        environment()
        .get_template("report.html")
        .stream(
            batch=batch,
            summaries=summaries,
            problems={problem.info.id: problem for problem in batch.problems},
            entries=dict(zip(keys, entries, strict=True)),
            anchors={key: f"s{number}" for number, key in enumerate(keys, 1)},
            feedback={author: f"feedback/{quote(name)}" for author, name in feedback_names.items()},
            ranking=ranking,
            standing_of={standing.person.author: standing for standing in ranking},
            suggested_rulings=suggested_rulings,
            unjudged=[flag for flag in batch.attention if (flag.person.author, flag.problem) not in judged],
            ranks=ranks,
            by_person=len(summaries) > 1 and not is_sparse(batch),
            max_total=max_total(batch),
            mean_share=mean_share(batch),
            mistakes=group_by_mistake(batch),
            fixes=group_by_fix(batch),
            copy_groups=copy_groups(batch),
            attention=needing_attention(batch),
        )
    )
    stream.enable_buffering(100)
    return stream


def feedback_page(feedback: Feedback) -> str:
    page = environment().get_template("feedback.html").render(feedback=feedback)
    head, css, body = page.partition(str(asset("base.css", "result.css")))
    return head + used_rules(css, body) + body
