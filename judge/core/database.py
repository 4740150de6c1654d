"""Opens SQLite files, and brings older ones up to date with numbered migrations."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from judge.errors import HostError

LOCK_TIMEOUT_S = 20  # how long to wait for another process's write

# The SQL statements that take a file from one format to the next. A released migration never changes.
Migration = Sequence[str]


@contextmanager
def open_database(
    path: Path | str, migrations: Sequence[Migration], *, if_damaged: str, page_bytes: int = 4096
) -> Iterator[sqlite3.Connection]:
    """Yields a connection to a file of the latest format, which is the number of migrations.

    An SQLite error becomes a HostError, with `if_damaged` as its hint where the file is not a sound database.
    """
    try:
        with closing(sqlite3.connect(path, timeout=LOCK_TIMEOUT_S, isolation_level="IMMEDIATE")) as database:
            database.execute(f"PRAGMA page_size = {page_bytes}")  # an existing file keeps its own
            if _format_of(database, path, len(migrations)) < len(migrations):
                _migrate(database, path, migrations)
            # A write-ahead log needs shared memory, which network disks lack. A rollback journal does not.
            database.execute("PRAGMA journal_mode = TRUNCATE")
            database.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut
            yield database
            database.execute("PRAGMA journal_mode = DELETE")  # removes the empty journal
    except sqlite3.Error as error:
        if type(error) is sqlite3.DatabaseError:
            raise HostError(f"{path} is damaged: {error}.", if_damaged) from None
        hint = "Check its permissions. If the disk is full, make room. Then run the same command again."
        raise HostError(f"{path} cannot be used: {error}.", hint) from None


def _format_of(database: sqlite3.Connection, path: Path | str, latest: int) -> int:
    found = int(database.execute("PRAGMA user_version").fetchone()[0])
    if found > latest:
        message = f"{path} has format {found}, and this Gridjudge reads up to format {latest}."
        raise HostError(message, "Upgrade Gridjudge.")
    return found


def _migrate(database: sqlite3.Connection, path: Path | str, migrations: Sequence[Migration]) -> None:
    """Applies the missing migrations in one transaction, so that a failure leaves the file as it was."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        # Another process may have migrated the file while this one waited for the lock.
        for migration in migrations[_format_of(database, path, len(migrations)) :]:
            for statement in migration:
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {len(migrations)}")
