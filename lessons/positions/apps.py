from django.apps import AppConfig


class PositionsConfig(AppConfig):
    name = "lessons.positions"

    def ready(self) -> None:
        from lessons.learn import review_sources
        from lessons.progress import signals

        from . import asking, saved

        review_sources.register(asking.SOURCE, asking.recall)
        signals.merging.connect(saved.on_merging)
