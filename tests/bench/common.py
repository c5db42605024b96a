from contextlib import contextmanager
from tempfile import TemporaryDirectory

from tests.support.server import serving


def verdict(met):
    return "met" if met else "not met"


@contextmanager
def fresh_server(**options):
    with TemporaryDirectory() as folder, serving(folder, DATABASE_URL="", **options) as server:
        yield server
