import gc
import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mahjong_site.settings")
application = get_wsgi_application()

# What is loaded by now lives as long as the worker; the collector need not walk it again.
get_resolver().url_patterns  # noqa: B018
gc.freeze()
gc.set_threshold(10_000)
