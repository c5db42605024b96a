"""The stored form of a table. docs/playing.md describes it; `room.py` alone changes one."""

import secrets
from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from lessons.progress.models import Learner

FORMAT = 1
KEPT_DAYS = 30
NAME_LENGTH = 20
SHORT_GAME = 4  # hands at most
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

    # A rematch begins the table's next game. Hands are numbered on through all of them.
    game_number = models.IntegerField(default=1)
    first_hand = models.IntegerField(default=1)
    hand_limit = models.SmallIntegerField(default=0)  # 0 for as many as the rules bring
    ended_early = models.BooleanField(default=False)
    from_replay = models.BooleanField(default=False)  # the game began in mid-hand, tiles known

    # For a class. Tables with the same `deal_seed` have the same walls in their first game.
    class_number = models.BigIntegerField(null=True)
    watched = models.BooleanField(db_default=False, default=False)  # a teacher sees every hand
    deal_seed = models.CharField(max_length=40, blank=True, db_default="")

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
    last_seen = models.DateTimeField(default=timezone.now)

    no_calls_in = models.IntegerField(default=0)  # the number of the hand for which it holds
    auto_discard = models.BooleanField(default=False)
    auto_win = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("live_table", "number"), name="place_once"),)

    def __str__(self) -> str:
        return f"seat {self.number} of table {self.live_table_id}"


class Removal(models.Model):
    """The address of a seat whose guest was removed, kept in order to tell them."""

    live_table = models.ForeignKey(LiveTable, models.CASCADE)
    secret = models.CharField(max_length=40, unique=True)

    def __str__(self) -> str:
        return f"removal from table {self.live_table_id}"


class FinishedGame(models.Model):
    """`token` opens its replay and nothing else. `closing` is as in `GameRecord`."""

    live_table = models.ForeignKey(LiveTable, models.CASCADE, db_index=False)
    number = models.IntegerField()
    first_hand = models.IntegerField()
    last_hand = models.IntegerField()
    closing = models.CharField(max_length=10)
    token = models.CharField(max_length=40, unique=True, default=new_secret)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("live_table", "number"), name="game_once"),)

    def __str__(self) -> str:
        return f"game {self.number} of table {self.live_table_id}"


class PlayedHand(models.Model):
    """One hand in a learner's statistics. Like a `Placing`, it outlasts its table."""

    learner = models.ForeignKey(Learner, models.CASCADE)
    live_table = models.ForeignKey(LiveTable, models.SET_NULL, null=True)
    number = models.IntegerField()
    game = models.CharField(max_length=20)
    won = models.BooleanField()
    dealt_in = models.BooleanField()
    called = models.BooleanField()

    def __str__(self) -> str:
        return f"hand of learner {self.learner_id}"


class Placing(models.Model):
    """A learner's place at the end of a game. `number` is the game's at its table."""

    learner = models.ForeignKey(Learner, models.CASCADE)
    live_table = models.ForeignKey(LiveTable, models.SET_NULL, null=True)
    number = models.IntegerField()
    game = models.CharField(max_length=20)
    place = models.SmallIntegerField()

    def __str__(self) -> str:
        return f"place {self.place} of learner {self.learner_id}"
