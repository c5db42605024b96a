from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from ...backups.copying import back_up, in_plain_words, store


class Command(BaseCommand):
    help = "Copy all stored data to a new file, and check the copy. The site may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("target", type=Path, help="a new file, or a folder to put one in")

    def handle(self, *args: Any, **options: Any) -> None:
        with in_plain_words():
            path, contents = back_up(options["target"])
        self.stdout.write(f"Copied {store()} to {path}, and checked it ({contents}).")
