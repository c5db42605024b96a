"""Backing up and restoring. A copy counts only once it has been read back."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management.base import CommandError
from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from .. import database
from .contents import Contents, Store
from .postgresql import PostgreSQLStore
from .sqlite import Damaged, SQLiteStore, set_aside


def store() -> Store:
    return SQLiteStore() if connection.vendor == "sqlite" else PostgreSQLStore()


@contextmanager
def in_plain_words() -> Iterator[None]:
    try:
        yield
    except (OSError, Error) as error:
        raise CommandError(error) from None


def back_up(target: Path) -> tuple[Path, Contents]:
    """A folder gets a file that is named by the time."""
    source = store()
    if target.is_dir():
        target /= _dated("mahjong") + source.suffix
    if os.path.lexists(target):
        raise CommandError(f"{target} exists already, and is left alone. Name a new file.")
    if not target.parent.is_dir():
        raise CommandError(f"There is no folder {target.parent}.")
    if source.live_contents().is_empty:
        raise CommandError(
            f"Nothing is stored in {source}, so no backup was made. "
            "Set MAHJONG_DATA_DIR or DATABASE_URL as the site has them."
        )
    with TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "draft")
        draft.touch(0o600)  # it holds every private link
        contents = source.write(draft)
        if source.contents_of(draft) != contents:
            raise CommandError("The copy differs from the database, so it was not kept.")
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.rename(target)
    return target, contents


def restore(backup: Path, *, replace: bool) -> tuple[Contents, Path | None]:
    """Returns what was restored, and where the data that it replaced is kept."""
    target = store()
    if not backup.is_file():
        raise CommandError(f"There is no file {backup}.")
    contents = target.contents_of(backup)
    _refuse_unfit(backup, contents)
    if database.is_being_served():
        raise CommandError("The site is running. Stop it first.")
    kept = _keep_what_is_there(target, replace)
    target.read(backup)
    if target.live_contents() != contents:
        raise CommandError(f"{target} differs from the backup after restoring it.")
    database.migrate()
    database.put_away()
    return contents, kept


def _keep_what_is_there(target: Store, replace: bool) -> Path | None:
    advice = "Add --replace to restore all the same; what is there now is kept in the data folder."
    try:
        present = target.live_contents()
    except Damaged as damage:
        if not replace:
            raise CommandError(f"{damage} {advice}") from None
        return set_aside(settings.DATA_DIR / _dated("damaged"))
    if present.is_empty:
        return None
    if not replace:
        raise CommandError(f"{target} is not empty ({present}). {advice}")
    return back_up(settings.DATA_DIR / f"{_dated('before-restore')}{target.suffix}")[0]


def _dated(name: str) -> str:
    return f"{name}-{timezone.now():%Y%m%d-%H%M%S}"


def _refuse_unfit(backup: Path, contents: Contents) -> None:
    if contents.is_empty:
        raise CommandError(f"{backup} holds no data of Mahjong School, so nothing was changed.")
    if contents.migrations - MigrationLoader(None).disk_migrations.keys():
        raise CommandError(f"{backup} is from a later version of the site. Upgrade first.")
