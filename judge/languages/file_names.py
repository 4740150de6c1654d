"""What a file's name and folder say about it."""

import re
from collections.abc import Iterable
from itertools import takewhile
from pathlib import PurePosixPath

from judge.languages.catalog import language_of, languages
from judge.languages.source import Source

Parts = tuple[str, ...]

_DISCARDED_FOLDER = re.compile(
    r"build|target|out|obj|dist|env|debug|release|cmake-build-.*|cmakefiles|old|backups?|drafts?",
    re.IGNORECASE,
)
_TEST_NAME = re.compile(
    r"(?i:tests?|test[_-].*|.*[_.-](?:tests?|spec)|conftest|setup|.*\.config)|.*Test(s|er)?|Test[A-Z].*|Package"
    r"|(module|package)-info"
)
_DATA_ENDINGS = (
    *(".json", ".txt", ".csv", ".tsv", ".dat", ".bin", ".pkl", ".pickle", ".xml", ".yaml", ".yml"),
    *(".toml", ".ini", ".cfg", ".conf", ".properties"),
    *(".inc", ".inl", ".ipp", ".tpp", ".tcc", ".hxx", ".def"),  # included as text
)
# A program may open such a file in place of standard input whenever it is there.
_TRIAL_DATA = re.compile(
    r"(?i)((std)?(in|out)(put)?|sample|example|test|expected)([\d_ -]|s|case|data|in|out|put)*([.](txt|dat))?"
)
_NOT_DATA = re.compile(
    r".*\.(in|out|ans|log|md|html|css|pdf|docx?|rtf|png|jpe?g|gif|svg|o|obj|a|so|dll|exe|class|jar|pyc|pdb|cache)",
    re.IGNORECASE,
)
_OLD_COPY = re.compile(r"(?i)(?<![a-z])(old|orig(inal)?|backup|bak|copy|draft)(?![a-z])|\(\d+\)")


def folder_of(path: str) -> Parts:
    return tuple(path.split("/")[:-1])


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def stem_of(path: str) -> str:
    return PurePosixPath(path).stem


def shared_depth(folders: Iterable[Parts]) -> int:
    """Returns how many leading parts all the folders have in common."""
    return len(list(takewhile(lambda names: len(set(names)) == 1, zip(*folders, strict=False))))


def nearest(user: str, paths: Iterable[str]) -> list[str]:
    """Returns those of the paths that are the fewest folders away from `user`."""

    def distance(path: str) -> tuple[int, int]:
        shared = shared_depth([folder_of(user), folder_of(path)])
        return -shared, len(folder_of(path)) - shared

    distances = {path: distance(path) for path in paths}
    least = min(distances.values(), default=None)
    return [path for path in distances if distances[path] == least]


def is_in_side_folder(path: str) -> bool:
    """Whether the path is among build output, old versions or examples."""
    folders = folder_of(path.lower())
    return any(_DISCARDED_FOLDER.fullmatch(part) or part in ("examples", "benches") for part in folders)


def may_be_meant(path: str) -> bool:
    """Whether its author may mean this file as the solution: it is no build output, old version or test."""
    is_discarded = any(map(_DISCARDED_FOLDER.fullmatch, folder_of(path))) or is_named_as_old(path)
    return not is_discarded and not is_named_as_test(path)


def is_named_as_test(path: str) -> bool:
    folders = {part.lower() for part in folder_of(path)}
    return bool(_TEST_NAME.fullmatch(stem_of(path)) or folders & {"test", "tests", "__tests__"})


def is_data(path: str) -> bool:
    """Whether a program may need this file although it is not source code."""
    name = name_of(path)
    return name.lower().endswith(_DATA_ENDINGS) and not _TRIAL_DATA.fullmatch(name)


def may_be_data(path: str) -> bool:
    """Whether the file could be data, although its ending is not a usual one."""
    name = name_of(path)
    return not (_NOT_DATA.fullmatch(name) or _TRIAL_DATA.fullmatch(name) or language_of(name))


def is_named_as_old(path: str) -> bool:
    return bool(_OLD_COPY.search(stem_of(path)))


def is_old_copy_of(path: str, other: str) -> bool:
    """Whether the names are like `maze_old.py` and `maze.py`."""
    unmarked, plain = (
        re.sub(r"[\W_]", "", stem).lower() for stem in (_OLD_COPY.sub("", stem_of(path)), stem_of(other))
    )
    return is_named_as_old(path) and unmarked == plain


def data_files(source: Source) -> list[str]:
    """Returns the files of a source that are not code."""
    language = languages()[source.language]
    endings = language.extensions + language.companions
    return [name for name in list(source.files)[1:] if not name.lower().endswith(endings)]
