from django.apps import AppConfig


class BookConfig(AppConfig):
    name = "lessons.book"

    def ready(self) -> None:
        from lessons.learn import review_sources

        from .quiz import asking

        review_sources.register(asking.SOURCE, asking.recall)
