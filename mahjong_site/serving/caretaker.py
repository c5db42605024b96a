"""A worker's background thread: it ends outages and deletes what has expired."""

import logging
from threading import Thread
from time import monotonic, sleep

from django.conf import settings
from django.db import Error, connection

from .. import clean_up, database
from .outages import Outages

RETRY_SECONDS = 0.2
PAUSE_SECONDS = 2  # after work that is too heavy to repeat at once
FIRST_CLEAN_UP_SECONDS = 5
CLEAN_UP_EVERY_SECONDS = 3600
logger = logging.getLogger(__name__)


class Caretaker(Thread):
    def __init__(self, outages: Outages, migrated: bool) -> None:
        super().__init__(name="caretaker", daemon=True)
        self._outages, self._migrated = outages, migrated
        if not migrated:
            outages.failed.set()

    def run(self) -> None:
        clean_up_at = monotonic() + FIRST_CLEAN_UP_SECONDS
        while True:
            try:
                if self._outages.failed.wait(max(0, clean_up_at - monotonic())):
                    self._try_again()
                else:
                    clean_up_at = monotonic() + CLEAN_UP_EVERY_SECONDS
                    self._clean_up()
            except Exception:
                logger.exception("The caretaker failed.")
                sleep(PAUSE_SECONDS)
            finally:
                connection.close()

    def _try_again(self) -> None:
        try:
            if not self._migrated:
                database.migrate()
                self._migrated = True
            database.try_out()
        except Error:
            sleep(RETRY_SECONDS if self._migrated else PAUSE_SECONDS)
        else:
            self._outages.end()

    def _clean_up(self) -> None:
        try:
            for _batch in clean_up.batches() if settings.CLEAN_UP else ():
                if self._outages.failed.wait(RETRY_SECONDS):  # requests get their turn to write
                    return
        except Error as error:
            logger.error("The clean-up failed: %s", error)
