from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "lessons.classes"

    def ready(self) -> None:
        from lessons.progress import signals

        from . import members, moving

        signals.merging.connect(moving.on_merging)
        signals.forgetting.connect(members.on_forgetting)
