from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from ...catalogues import extracting


class Command(BaseCommand):
    help = "Bring the catalogues in locale/ up to date with the English texts."

    def handle(self, *args: Any, **options: Any) -> None:
        wanted = extracting.templates()
        for code, name in settings.LANGUAGES:
            if code != settings.LANGUAGE_CODE:
                self.stdout.write(f"{name}: {extracting.update(code, wanted)} to translate")
