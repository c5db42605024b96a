from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "lessons.play"

    def ready(self) -> None:
        from lessons.learn import review_sources
        from lessons.progress import signals

        from . import learning
        from .question import DecisionAgain

        review_sources.register(learning.SOURCE, DecisionAgain)
        signals.merging.connect(learning.on_merging)
        signals.forgetting.connect(learning.on_forgetting)
