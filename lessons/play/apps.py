from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "lessons.play"

    def ready(self) -> None:
        from lessons.learn import review_sources
        from lessons.progress import signals
        from lessons.replay.question import DecisionAgain

        from . import learning

        review_sources.register(learning.SOURCE, DecisionAgain)
        signals.merging.connect(learning.on_merging)
        signals.forgetting.connect(learning.on_forgetting)
