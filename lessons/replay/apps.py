from django.apps import AppConfig


class ReplayConfig(AppConfig):
    name = "lessons.replay"

    def ready(self) -> None:
        from lessons.learn import review_sources

        from .question import recall
        from .review import SOURCE

        review_sources.register(SOURCE, recall)
