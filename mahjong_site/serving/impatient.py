"""Connections for requests. They wait briefly, and not at all while the database is failing."""

import sqlite3
from collections.abc import Callable
from threading import Event
from typing import Any

from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3 import base as sqlite

from .outages import Outages

PATIENCE_SECONDS = 2


class Impatient(BaseDatabaseWrapper):
    Database: Any
    timeout_option: str

    def __init__(self, settings: dict[str, Any], outages: Outages) -> None:
        options = settings["OPTIONS"] | {self.timeout_option: PATIENCE_SECONDS}
        super().__init__(settings | {"OPTIONS": options})
        self.outages = outages
        self.failed: Event = outages.failed

    def close_if_health_check_failed(self) -> None:
        """Django calls this before every statement. A transaction that has begun may finish."""
        if self.autocommit and self.failed.is_set():
            self.close()
        super().close_if_health_check_failed()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if self.failed.is_set():
            raise self.Database.OperationalError("the database does not answer")
        try:
            return super().get_new_connection(conn_params)
        except self.Database.OperationalError as error:
            self.outages.begin(error)
            raise


class ImpatientSQLite(Impatient, sqlite.DatabaseWrapper):
    timeout_option = "timeout"

    def __init__(self, settings: dict[str, Any], outages: Outages) -> None:
        super().__init__(settings, outages)
        self.execute_wrappers.append(self._notice_lock)

    def _notice_lock(self, execute: Callable[..., Any], *statement: Any) -> Any:
        try:
            return execute(*statement)
        except OperationalError as error:
            if getattr(error.__cause__, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                self.outages.begin(error)
            raise
