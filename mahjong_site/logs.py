"""Keeps private links out of the log."""

import logging
import re

# Every secret in an address is a run of at least 24 URL-safe characters; no slug is that long.
# The codes of a class are 8 or 12 digits.
_SECRET = re.compile(r"(?<=[/=])(?:[\w-]{24,}|\d{8,})")


class WithoutSecrets(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub("[private]", super().format(record))
