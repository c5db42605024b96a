"""Two sets of threads, so that a page without the database never queues behind one with it."""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connections

from .impatient import Impatient, ImpatientSQLite
from .outages import Outages

T = TypeVar("T")
READING_THREADS = 2
DATABASE_THREADS = 3  # each keeps one connection, and the caretaker has a fourth
RECOVERY_SECONDS = 0.4
WITHOUT_DATABASE = re.compile(
    r"/(?:$|healthz$|[\w.-]+\.\w+$|(?:static|api|language)/"
    r"|[\w-]+/(?:manifest\.|(?:rules|simulators|glossary|search|house-rules|about|offline)/))"
)


class Lanes:
    def __init__(self, outages: Outages) -> None:
        self._outages = outages
        self._reading = ThreadPoolExecutor(READING_THREADS, "reading")
        self._database = ThreadPoolExecutor(DATABASE_THREADS, "database", self._connect)

    async def run_for(self, path: str, work: Callable[[], T]) -> T:
        if WITHOUT_DATABASE.match(path):
            return await asyncio.get_running_loop().run_in_executor(self._reading, work)
        return await self.run_with_database(work)

    async def run_with_database(self, work: Callable[[], T]) -> T:
        if self._outages.failed.is_set():
            await asyncio.sleep(RECOVERY_SECONDS)  # the caretaker may be about to find it back
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._database, _run, work, self._outages.failed)

    def _connect(self) -> None:
        usual = connections[DEFAULT_DB_ALIAS]
        kind: type[Impatient] = ImpatientSQLite
        if usual.vendor == "postgresql":
            from .impatient_postgresql import ImpatientPostgreSQL

            kind = ImpatientPostgreSQL
        connections[DEFAULT_DB_ALIAS] = kind(usual.settings_dict, self._outages)


def _run(work: Callable[[], T], failed: Event) -> T:
    cast(Impatient, connections[DEFAULT_DB_ALIAS]).failed = failed
    return work()
