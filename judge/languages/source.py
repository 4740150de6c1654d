"""A program's text."""

from pathlib import PurePosixPath
from typing import Literal, get_args

from msgspec import Struct

from judge.core.cache import digest_of
from judge.errors import UsageError

Style = Literal["auto", "function", "program"]

# The judge's own language. Every host has it, so it is the default, and that of the programs that we write.
HOST_LANGUAGE = "python"


def checked_style(style: Style) -> Style:
    if style not in get_args(Style):
        raise UsageError(f"There is no style called {style!r}.", "The styles are auto, function and program.")
    return style


class Source(Struct, frozen=True, omit_defaults=True):
    language: str  # a language's id, such as "cpp"
    files: dict[str, bytes]  # by relative name, exactly as submitted; the main file comes first
    style: Style = "auto"  # whether it is called as a function or run as a whole program
    alternatives: tuple[dict[str, bytes], ...] = ()  # other sets of files that may be the program instead
    notes: tuple[str, ...] = ()  # for its owner: what the judge chose or changed in it

    @property
    def main(self) -> str:
        return next(iter(self.files))

    @property
    def named_for_class(self) -> bool:
        """Whether the main file may have the name of one of its classes, which can decide where it starts."""
        return f"class {PurePosixPath(self.main).stem}".encode(errors="replace") in self.files[self.main]

    @property
    def digest(self) -> str:
        """Equal for sources that must behave alike. A lone file's name seldom makes a difference."""
        content = self.files if len(self.files) > 1 or self.named_for_class else self.files[self.main]
        style = [] if self.style == "auto" else [self.style]
        return digest_of(self.language, content, *style, *self.alternatives)
