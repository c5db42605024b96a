from django.apps import AppConfig


class LearnConfig(AppConfig):
    name = "lessons.learn"

    def ready(self) -> None:
        from lessons.progress import signals

        from .views.summary import on_summarising

        signals.summarising.connect(on_summarising)
