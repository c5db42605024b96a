from django.apps import AppConfig
from django.conf import settings

from simulators.engine import cache

from .catalogues.compiling import compile_stale


class SiteConfig(AppConfig):
    name = "mahjong_site"

    def ready(self) -> None:
        compile_stale()
        cache.set_enabled(settings.CACHE_ENABLED)
