from django.apps import AppConfig

from .catalogues.compiling import compile_stale


class SiteConfig(AppConfig):
    name = "mahjong_site"

    def ready(self) -> None:
        compile_stale()
