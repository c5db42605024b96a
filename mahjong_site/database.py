"""Bringing the database up to date, trying it, and leaving it in one file."""

from contextlib import suppress

from django.conf import settings
from django.core.management import call_command
from django.db import Error, connection, transaction
from django.utils.text import slugify
from filelock import FileLock, Timeout

_MIGRATING = int.from_bytes(b"mahjong")


def migrate() -> None:
    """Workers and machines that start together take turns."""
    with FileLock(settings.DATA_DIR / "migrating.lock"):
        try:
            if connection.vendor == "postgresql":
                connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_MIGRATING])
            call_command("migrate", verbosity=0, skip_checks=True)
        finally:
            connection.close()


def try_out() -> None:
    """Raises unless the tables are there. With SQLite the transaction takes the write lock too."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM progress_learner LIMIT 1")


def put_away() -> None:
    """Moves SQLite's latest changes from the -wal file into the database's own."""
    if connection.vendor == "sqlite":
        with suppress(Error):  # the next start finds them where they are
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
        connection.close()


def serving_lock(host: str, port: int) -> FileLock:
    """Held by a server for as long as it runs."""
    return FileLock(settings.DATA_DIR / f"serving-{slugify(host)}-{port}.lock")


def is_being_served() -> bool:
    try:
        for path in settings.DATA_DIR.glob("serving-*.lock"):
            with FileLock(path, blocking=False):
                pass
    except Timeout:
        return True
    return False
