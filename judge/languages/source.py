"""A program's text."""

from msgspec import Struct

from judge.core.cache import digest_of


class Source(Struct, frozen=True):
    language: str  # a language's id, such as "cpp"
    files: dict[str, bytes]  # by relative name, exactly as submitted; the main file comes first

    @property
    def main(self) -> str:
        return next(iter(self.files))

    @property
    def digest(self) -> str:
        """Equal for sources that must behave alike. A lone file's name makes no difference."""
        content = self.files if len(self.files) > 1 else self.files[self.main]
        return digest_of(self.language, content)
