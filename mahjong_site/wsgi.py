import ctypes
import gc
import os
import platform

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

M_ARENA_MAX = -8

# Python's threads take turns, so a heap for each would only keep more freed memory from reuse.
if platform.libc_ver()[0] == "glibc":
    ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mahjong_site.settings")
application = get_wsgi_application()

# What is loaded by now lives as long as the worker; the collector need not walk it again.
get_resolver().url_patterns  # noqa: B018
gc.freeze()
# Young objects are swept rarely, for speed; old ones often enough that garbage cannot pile up.
gc.set_threshold(10_000, 3, 3)
