"""Keeps compiled Jinja templates in the cache, since compiling one takes longer than using it."""

from contextlib import suppress
from pathlib import Path

from jinja2 import FileSystemBytecodeCache
from jinja2.bccache import Bucket

from judge.core.paths import cache_folder


class CompiledTemplates(FileSystemBytecodeCache):
    """A cache that cannot be read or written only costs time."""

    def __init__(self, environment_name: str, version: str = "") -> None:
        """`version` must change with any filter that is used on a constant: the compiler applies those."""
        super().__init__(str(cache_folder() / "templates" / environment_name))
        self._version = version

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(self._version + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)
