from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from ...retention import UNUSED_DAYS, remove_unused

MOST_DAYS = 36_500


class Command(BaseCommand):
    help = "Delete learners who have saved nothing for a long time, and expired transfer links."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, default=UNUSED_DAYS, help="default: %(default)s")

    def handle(self, *args: Any, **options: Any) -> None:
        if not 1 <= options["days"] <= MOST_DAYS:
            raise CommandError(f"--days must be from 1 to {MOST_DAYS}.")
        self.stdout.write(f"Learners removed: {remove_unused(options['days'])}")
