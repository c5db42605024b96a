from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "lessons.classes"

    def ready(self) -> None:
        from lessons.progress import signals

        from . import members

        signals.merging.connect(members.on_merging)
        signals.forgetting.connect(members.on_forgetting)
