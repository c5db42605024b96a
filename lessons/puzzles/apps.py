from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "lessons.puzzles"

    def ready(self) -> None:
        from lessons.learn import review_sources
        from lessons.progress import signals

        from . import asking, records, views

        review_sources.register(asking.SOURCE, asking.recall)
        signals.merging.connect(records.on_merging)
        signals.summarising.connect(views.on_summarising)
