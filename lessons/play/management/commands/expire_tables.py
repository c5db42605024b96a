from django.core.management.base import BaseCommand

from ...models import KEPT_DAYS
from ...seating import remove_expired

BATCH = 200  # short transactions, so that the site keeps answering


class Command(BaseCommand):
    help = f"Delete the tables at which nothing has happened for {KEPT_DAYS} days."

    def handle(self, *arguments: object, **options: object) -> None:
        removed = sum(iter(lambda: remove_expired(BATCH), 0))
        self.stdout.write(f"Tables removed: {removed}")
