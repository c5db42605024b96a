"""The site's own settings, with a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

os.environ["MAHJONG_DATA_DIR"] = tempfile.mkdtemp(prefix="mahjong-test-")
atexit.register(shutil.rmtree, os.environ["MAHJONG_DATA_DIR"], ignore_errors=True)
# Playwright's event loop makes Django think that it is called from async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from mahjong_site.settings import *  # noqa: E402, F403
