"""Backups of PostgreSQL, made and read by its own programs, in pg_dump's custom format."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management.base import CommandError
from django.db import connection, transaction
from django.db.backends.postgresql.client import DatabaseClient

from .contents import MIGRATIONS, Contents, Store, is_own

_ROWS_FOLLOW = re.compile(r'COPY \S+\."?(\w+)"? .*FROM stdin;')


def _run(program: str, *arguments: str, connected: bool = True) -> None:
    (_psql, *address), secrets = DatabaseClient.settings_to_cmd_args_env(
        connection.settings_dict, []
    )
    command = [program, *arguments, *(address if connected else ())]
    try:
        done = subprocess.run(command, env=os.environ | (secrets or {}), capture_output=True)
    except FileNotFoundError:
        raise CommandError(f"{program} is missing: install PostgreSQL's client programs.") from None
    if done.returncode:
        raise CommandError(f"{done.stderr.decode(errors='replace').strip()}\nNothing was changed.")


@contextmanager
def _script_of(backup: Path) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        script = Path(folder, "script.sql")
        options = ("--no-owner", "--no-privileges", f"--file={script}")
        _run("pg_restore", *options, str(backup.resolve()), connected=False)
        yield script


def _own_tables() -> list[str]:
    return list(filter(is_own, connection.introspection.table_names()))


class PostgreSQLStore(Store):
    suffix = ".dump"

    def __str__(self) -> str:
        return f"the PostgreSQL database {connection.settings_dict['NAME']}"

    def live_contents(self) -> Contents:
        with connection.cursor() as cursor:
            return Contents.counted(cursor, _own_tables())

    def contents_of(self, backup: Path) -> Contents:
        found = Contents({}, set())
        with _script_of(backup) as script, script.open(encoding="latin-1") as lines:
            for table in (start[1] for start in map(_ROWS_FOLLOW.match, lines) if start):
                rows = takewhile(lambda line: line != "\\.\n", lines)
                if table == MIGRATIONS:
                    applied = [row.split("\t") for row in rows]
                    found.migrations.update((app, name) for _id, app, name, _time in applied)
                    found.rows[table] = len(applied)
                elif is_own(table):
                    found.rows[table] = sum(1 for _row in rows)
        return found

    def write(self, backup: Path) -> Contents:
        with transaction.atomic(), connection.cursor() as cursor:
            # pg_dump sees the same moment as the count.
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            (snapshot,) = cursor.execute("SELECT pg_export_snapshot()").fetchone()
            tables = (f"--table={table}" for table in _own_tables())
            _run("pg_dump", "-Fc", f"--snapshot={snapshot}", f"--file={backup}", *tables)
            return self.live_contents()

    def read(self, backup: Path) -> None:
        """`pg_restore --clean` would stumble over the tables that are newer than the backup."""
        drops = [f'--command=DROP TABLE "{table}" CASCADE' for table in _own_tables()]
        with _script_of(backup) as script:
            options = ("--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1")
            _run("psql", *options, *drops, f"--file={script}")
