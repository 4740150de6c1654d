"""`name[_LATE]_<user id>_<attachment id>_<file>`, all in one folder."""

import re
from collections.abc import Iterator, Sequence
from statistics import median

from judge.batch.intake.download import File
from judge.batch.intake.layouts.claim import Claim, matches
from judge.grading.submission import Person

_ID = r"[1-9]\d{0,19}|anon_[A-Za-z0-9]{5}"
# After the user's id comes an upload, or the page that Canvas makes of a text or link entry.
_TAIL = rf"(?P<id>{_ID})_(?:(?P<attachment>[1-9]\d{{0,19}})_|(?=(?:text|link)\.html$))(?P<file>.+)"
_NAME = re.compile(rf"(?:[^\s.]*?_)??{_TAIL}")
_SPLIT = re.compile(rf"(?:^(?=anon_)|(?<=_))(?={_TAIL})")
_CLASH_SUFFIX = re.compile(r"(?:-\d{1,3}|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+(?=\.\w+$)")
_MAX_LONE_UPLOADS = 10  # of the only person in a download


def claims(files: Sequence[File]) -> Iterator[Claim]:
    found = [
        (file, splits, inside[1:])
        for file, match, inside in matches(_NAME, files)
        if (splits := list(_SPLIT.finditer(match[0])))
    ]
    certain = [int(only[0]["attachment"]) for _, only, _ in found if len(only) == 1 and only[0]["attachment"]]
    usual = median(certain) if certain else None

    def doubt(split: re.Match[str]) -> float:
        """Numbers may also end the name or start the file's. One assignment's attachment ids lie close."""
        if not split["attachment"]:
            return -1
        attachment = int(split["attachment"])
        return max(attachment / usual, usual / attachment) if usual else len(split["id"]) < 3

    chosen = [
        (file, splits[0] if splits[0]["id"].startswith("anon_") else min(splits, key=doubt), below)
        for file, splits, below in found
    ]
    uploads = {
        file.parts[: len(file.parts) - len(below)]: (split["id"], split["attachment"])
        for file, split, below in chosen
    }
    if _only_look_alike(uploads):
        return
    for file, split, below in chosen:
        prefix = split.string[: split.start()]
        name = prefix.removesuffix("LATE_").removesuffix("_")
        yield Claim(
            file,
            split["id"],
            Person(name or split["id"], name, split["id"]),
            (_CLASH_SUFFIX.sub("", split["file"]), *below),
            late=prefix.endswith("LATE_"),
            original=split["file"],
        )


def _only_look_alike(uploads: dict[tuple[str, ...], tuple[str, str]]) -> bool:
    """Whether the numbers are people's own. `uploads` has the user and attachment ids in each path."""
    users = {user for user, _ in uploads.values()}
    folders = {path[:-1] for path in uploads}
    if 2 * len(set(uploads.values())) <= len(uploads):
        return True  # lab_3_1_<name>: an upload has an id of its own
    if len(users) == 1 and len(uploads) > (1 if len(min(users)) == 1 else _MAX_LONE_UPLOADS):
        return True  # hw_3_<student number>_<name>
    # Canvas puts everyone into one folder.
    return 1 < len(folders) == len({(path[:-1], user) for path, (user, _) in uploads.items()})
