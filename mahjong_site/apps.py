from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.utils.autoreload import BaseReloader, autoreload_started

from simulators.engine import cache

from .catalogues.compiling import compile_stale


class SiteConfig(AppConfig):
    name = "mahjong_site"

    def ready(self) -> None:
        compile_stale()
        cache.set_enabled(settings.CACHE_ENABLED)
        autoreload_started.connect(_watch_content)


def _watch_content(sender: BaseReloader, **_: Any) -> None:
    """Chapters and templates end up in the cache, so `runserver` restarts when one changes."""
    for package in ("mahjong_site", "lessons", "simulators"):
        for pattern in ("**/*.md", "**/*.jinja"):
            sender.watch_dir(settings.PACKAGES / package, pattern)
