from typing import Any

from django.core.management.base import BaseCommand

from ...classrooms import SWEEP, remove_expired
from ...limits import KEPT_DAYS


class Command(BaseCommand):
    help = f"Delete the classes that nobody has used for {KEPT_DAYS} days."

    def handle(self, *args: Any, **options: Any) -> None:
        removed = sum(iter(lambda: remove_expired(SWEEP), 0))
        self.stdout.write(f"Classes removed: {removed}")
