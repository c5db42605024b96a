"""Backups of SQLite, which are SQLite databases in one file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection

from .contents import Contents, Store


class Damaged(CommandError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path} is damaged, or is no SQLite database ({cause}).")


def _live_path() -> Path:
    return Path(connection.settings_dict["NAME"])


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path, timeout=15, isolation_level=None)) as database:
            yield database
    except sqlite3.OperationalError as error:
        raise CommandError(f"Cannot copy {path}: {error}.") from None
    except sqlite3.DatabaseError as error:
        raise Damaged(path, error) from None


def _contents(database: sqlite3.Connection) -> Contents:
    tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return Contents.counted(database, [name for (name,) in tables])


def set_aside(folder: Path) -> Path:
    """For a database that can no longer be copied."""
    folder.mkdir()
    for path in _live_path().parent.glob(f"{_live_path().name}*"):
        path.rename(folder / path.name)
    return folder


class SQLiteStore(Store):
    suffix = ".sqlite3"

    def __str__(self) -> str:
        return str(_live_path())

    def live_contents(self) -> Contents:
        return self.contents_of(_live_path()) if _live_path().exists() else Contents({}, set())

    def contents_of(self, backup: Path) -> Contents:
        with _opened(backup) as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise Damaged(backup, " ".join(verdict.split()))
            return _contents(database)

    def write(self, backup: Path) -> Contents:
        with _opened(_live_path()) as live, _opened(backup) as copy:
            live.execute("BEGIN")  # so that what is counted is what is copied
            contents = _contents(live)
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            return contents

    def read(self, backup: Path) -> None:
        with _opened(backup) as copy, _opened(_live_path()) as live:
            copy.backup(live)
