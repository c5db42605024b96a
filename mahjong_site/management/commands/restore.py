from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from ...backups.copying import in_plain_words, restore, store


class Command(BaseCommand):
    help = "Check a backup and make it the site's data. The site must be stopped."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("backup", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="even over stored data, of which a copy is kept"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        with in_plain_words():
            contents, kept = restore(options["backup"], replace=options["replace"])
        if kept:
            self.stdout.write(f"What was stored before is kept in {kept}.")
        self.stdout.write(f"Restored {store()}, and checked it ({contents}).")
