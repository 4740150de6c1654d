"""Joins the pairs of likely copies into groups, so that each group is shown once."""

from msgspec import Struct

from judge.grading.result import Batch, Copy, ModelCopy

_MODEL = ""  # stands for the model solution among the authors; no author has an empty name


class CopyGroup(Struct, frozen=True):
    problem: str
    lines: dict[str, list[int]]  # the shared lines, by author
    similarity: float  # of its closest pair
    with_model: bool

    def names(self, limit: int = 8) -> list[str]:
        authors = list(self.lines)
        if len(authors) > limit:
            authors[limit - 1 :] = [f"{len(authors) - limit + 1} others"]
        return [*authors, "the model solution"] if self.with_model else authors


def copy_groups(batch: Batch) -> list[CopyGroup]:
    """Returns the groups, the most similar first."""
    links: dict[tuple[str, str], list[Copy]] = {}
    for copy in [*batch.copies, *map(_as_pair, batch.model_copies)]:
        for author in copy.authors:
            links.setdefault((copy.problem, author), []).append(copy)
    groups = []
    while links:
        problem, first = next(iter(links))
        lines: dict[str, set[int]] = {}
        similarity = 0.0
        waiting = [first]
        while waiting:
            author = waiting.pop()
            for copy in links.pop((problem, author), []):
                lines.setdefault(author, set()).update(copy.lines[copy.authors.index(author)])
                similarity = max(similarity, copy.similarity)
                waiting += copy.authors
        by_author = {author: sorted(lines[author]) for author in sorted(lines) if author != _MODEL}
        groups.append(CopyGroup(problem, by_author, similarity, _MODEL in lines))
    return sorted(groups, key=lambda group: (-group.similarity, -len(group.lines)))


def _as_pair(copy: ModelCopy) -> Copy:
    return Copy(copy.problem, (copy.author, _MODEL), copy.similarity, (copy.lines, []))
