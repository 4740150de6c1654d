"""Canvas: `name[_LATE]_<user id>_<attachment id>_<file>`, all in one folder."""

import re
from collections.abc import Iterator, Sequence
from statistics import median

from judge.batch.intake.download import File
from judge.batch.intake.layouts.claim import Claim, downloaded_name, matches
from judge.grading.submission import Person, Upload

_ID = r"[1-9]\d{0,19}|anon_[A-Za-z0-9]{5}"
# After the user's id comes an upload, or the page that Canvas makes of a text or link entry.
_TAIL = rf"(?P<id>{_ID})_(?:(?P<attachment>[1-9]\d{{0,19}})_|(?=(?:text|link)\.html$))(?P<file>.+)"
_NAME = re.compile(rf"(?:[^\s.]*?_)??{_TAIL}")
_SPLIT = re.compile(rf"(?:^(?=anon_)|(?<=_))(?={_TAIL})")
_CLASH_SUFFIX = re.compile(r"(?:-\d{1,3}|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+(?=\.\w+$)")
_MAX_LONE_UPLOADS = 10  # of the only person in a download


def claims(files: Sequence[File]) -> Iterator[Claim]:
    found = [
        (file, splits, at)
        for file, match, _, at in matches(_NAME, files)
        if (splits := list(_SPLIT.finditer(match[0])))
    ]
    certain = [int(only[0]["attachment"]) for _, only, _ in found if len(only) == 1 and only[0]["attachment"]]
    usual = median(certain) if certain else None
    chosen = [(file, _likeliest(splits, usual), at) for file, splits, at in found]
    if _only_look_alike(
        {file.parts[: at + 1]: (split["id"], split["attachment"]) for file, split, at in chosen}
    ):
        return
    for file, split, at in chosen:
        prefix = split.string[: split.start()]
        name = prefix.removesuffix("LATE_").removesuffix("_")
        yield Claim(
            file,
            split["id"],
            Person(name or split["id"], name, split["id"]),
            (_CLASH_SUFFIX.sub("", split["file"]), *file.parts[at + 1 :]),
            late=prefix.endswith("LATE_"),
            original=split["file"],
            upload=Upload(downloaded_name(file, at)),
            order=int(split["attachment"] or 0),
            download=file.parts[:at],
        )


def _likeliest(splits: list[re.Match[str]], usual_attachment: float | None) -> re.Match[str]:
    """Chooses which numbers are the ids, as a person's or a file's name may hold numbers too."""

    def doubt(split: re.Match[str]) -> float:
        if not split["attachment"]:
            return -1
        if not usual_attachment:
            return len(split["id"]) < 3
        # The attachment ids of one assignment are close to each other.
        ratio = int(split["attachment"]) / usual_attachment
        return max(ratio, 1 / ratio)

    return splits[0] if splits[0]["id"].startswith("anon_") else min(splits, key=doubt)


def _only_look_alike(uploads: dict[tuple[str, ...], tuple[str, str]]) -> bool:
    """Whether people chose these numbers, not Canvas. `uploads` has the two ids in each path."""
    users = {user for user, _ in uploads.values()}
    folders = {path[:-1] for path in uploads}
    if 2 * len(set(uploads.values())) <= len(uploads):
        return True  # lab_3_1_<name>: an upload has an id of its own
    if len(users) == 1 and len(uploads) > (1 if len(min(users)) == 1 else _MAX_LONE_UPLOADS):
        return True  # hw_3_<student number>_<name>
    # Canvas puts everyone into one folder.
    return 1 < len(folders) == len({(path[:-1], user) for path, (user, _) in uploads.items()})
