"""Keeps private links out of the log, and repeats too."""

import logging
import re
from time import monotonic

# Every secret in an address is a run of at least 24 URL-safe characters; no slug is that long.
# The codes of a class are 8 or 12 digits.
_SECRET = re.compile(r"(?<=[/=])(?:[\w-]{24,}|\d{8,})")
QUIET_SECONDS = 60


class WithoutSecrets(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub("[private]", super().format(record))


class WithoutRepeats(logging.Filter):
    """One line a minute of each kind: a failing database fails every poll of every phone."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[tuple[object, ...], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name.startswith("django.security."):
            record.exc_info = None  # the request is at fault, such as one with a wrong Host
        if record.exc_info or record.levelno < logging.ERROR or record.name == "django.server":
            return True
        kind = (record.name, record.pathname, record.lineno, getattr(record, "status_code", 0))
        if monotonic() < self._quiet_until.get(kind, 0):
            return False
        self._quiet_until[kind] = monotonic() + QUIET_SECONDS
        return True
