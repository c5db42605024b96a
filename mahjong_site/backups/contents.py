"""What a database or a backup holds, in enough detail to compare the two."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, NamedTuple

from django.apps import apps

MIGRATIONS = "django_migrations"
_NAMED = {"learners": "progress_learner", "tables": "play_game", "classes": "classes_classroom"}


def is_own(table: str) -> bool:
    """By its app's label, since a backup may have tables that are gone by now."""
    return table == MIGRATIONS or table.partition("_")[0] in apps.app_configs


class Contents(NamedTuple):
    rows: dict[str, int]
    migrations: set[tuple[str, str]]

    @classmethod
    def counted(cls, cursor: Any, tables: list[str]) -> "Contents":
        rows = {
            table: cursor.execute(f'SELECT COUNT(*) FROM "{table}"').fetchone()[0]
            for table in filter(is_own, tables)
        }
        applied = (
            cursor.execute(f"SELECT app, name FROM {MIGRATIONS}") if MIGRATIONS in rows else ()
        )
        return cls(rows, set(applied))

    @property
    def is_empty(self) -> bool:
        return not any(count for table, count in self.rows.items() if table != MIGRATIONS)

    def __str__(self) -> str:
        return ", ".join(f"{name}: {self.rows.get(table, 0)}" for name, table in _NAMED.items())


class Store(ABC):
    """The site's database. As text, it is its name for the operator."""

    suffix: str

    @abstractmethod
    def live_contents(self) -> Contents: ...

    @abstractmethod
    def contents_of(self, backup: Path) -> Contents:
        """Reads all of it, and raises `CommandError` if that fails."""

    @abstractmethod
    def write(self, backup: Path) -> Contents:
        """Returns what the database held at the moment that was copied."""

    @abstractmethod
    def read(self, backup: Path) -> None:
        """Replaces everything, or nothing."""
