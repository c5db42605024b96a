"""Keeps private links out of the log."""

import logging
import re

# Every secret in an address is one long run of URL-safe characters, and no slug is that long
# without being all lower case.
_SECRET = re.compile(r"(?<=[/=])(?=[\w-]*[A-Z\d])[\w-]{20,}")


class WithoutSecrets(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub("[private]", super().format(record))
