from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "lessons.play"

    def ready(self) -> None:
        from lessons.progress import signals

        from . import learning, statistics

        signals.merging.connect(learning.on_merging)
        signals.forgetting.connect(learning.on_forgetting)
        signals.summarising.connect(statistics.on_summarising)
