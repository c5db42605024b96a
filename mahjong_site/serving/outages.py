"""Whether the database answers, as far as one worker knows."""

import logging
from dataclasses import dataclass, field
from threading import Event

logger = logging.getLogger(__name__)


@dataclass
class Outages:
    """A request keeps the `failed` of the moment it came.

    So all that queued behind a failure give up at once, however soon the database is back.
    """

    failed: Event = field(default_factory=Event)

    def begin(self, cause: object) -> None:
        if not self.failed.is_set():
            self.failed.set()
            logger.warning("The database does not answer, so nothing is saved: %s", cause)

    def end(self) -> None:
        self.failed = Event()
        logger.warning("The database answers again.")
