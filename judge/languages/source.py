"""A program's text."""

import hashlib

import msgspec
from msgspec import Struct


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
        return hashlib.sha256(msgspec.msgpack.encode((self.language, content))).hexdigest()
