"""The stored form of a table. docs/playing.md describes it; `room.py` alone changes one."""

import secrets
from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from lessons.progress.models import Learner

FORMAT = 1
KEPT_DAYS = 30
NAME_LENGTH = 20
COACH_MODES = ("on", "ask", "off")


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def oldest_kept() -> datetime:
    return timezone.now() - timedelta(days=KEPT_DAYS)


class LiveTable(models.Model):
    class Kind(models.TextChoices):
        SOLO = "solo"
        GUIDED = "guided"
        FRIENDS = "friends"

    format = models.SmallIntegerField(default=FORMAT)
    kind = models.CharField(max_length=10, choices=Kind)
    invitation = models.CharField(max_length=40, unique=True, default=new_secret)
    rules = models.JSONField()
    level = models.CharField(max_length=10)
    coach_allowed = models.BooleanField(default=True)
    clock = models.SmallIntegerField(default=0)

    # `version` counts every change. Browsers get only `shown`, which leaves out an answer to a
    # call while others are still to answer; so does `moved`.
    version = models.IntegerField(default=0)
    shown = models.IntegerField(default=0)
    moved = models.DateTimeField(default=timezone.now, db_index=True)

    number = models.IntegerField(default=0)  # of the hand in play; 0 until the game starts
    hand = models.JSONField(default=dict)
    take_backs = models.IntegerField(default=0)
    ready = models.JSONField(default=list)  # the seats that have asked for the next hand
    winners = models.JSONField(default=list)  # the seats that have won since the last rematch

    class Meta:
        db_table = "play_game"

    def __str__(self) -> str:
        return f"table {self.pk}"


class PastHand(models.Model):
    live_table = models.ForeignKey(LiveTable, models.CASCADE, db_index=False, db_column="game_id")
    number = models.IntegerField()
    hand = models.JSONField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("live_table", "number"), name="hand_once"),)

    def __str__(self) -> str:
        return f"hand {self.number} of table {self.live_table_id}"


class Seat(models.Model):
    """A person's seat. A bot plays a seat that has no row, or whose person is away."""

    live_table = models.ForeignKey(LiveTable, models.CASCADE, db_index=False, db_column="game_id")
    number = models.SmallIntegerField(db_column="place")
    secret = models.CharField(max_length=40, unique=True, default=new_secret)
    learner = models.ForeignKey(Learner, models.CASCADE)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    coach = models.CharField(max_length=3, default="on")
    away = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("live_table", "number"), name="place_once"),)

    def __str__(self) -> str:
        return f"seat {self.number} of table {self.live_table_id}"


class TablesOpened(models.Model):
    """How many tables one address has opened in one hour. The address is kept as a keyed hash."""

    address = models.CharField(max_length=64)
    hour = models.DateTimeField(db_index=True)
    used = models.IntegerField(default=0)

    class Meta:
        db_table = "play_allowance"
        constraints = (models.UniqueConstraint(fields=("address", "hour"), name="hour_once"),)

    def __str__(self) -> str:
        return f"{self.used} tables from {self.hour}"
