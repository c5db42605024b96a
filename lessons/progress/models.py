"""Every row is unique by what it records, so an answer that arrives twice is stored once."""

from django.db import models
from django.utils import timezone


class Learner(models.Model):
    last_used = models.DateField(default=timezone.localdate, db_index=True)

    def __str__(self) -> str:
        return f"learner {self.pk}"


class Device(models.Model):
    """One browser's cookie. After a transfer several devices share a learner."""

    digest = models.CharField(max_length=64, primary_key=True)
    learner = models.ForeignKey(Learner, models.CASCADE)

    def __str__(self) -> str:
        return f"device of learner {self.learner_id}"


class TransferLink(models.Model):
    digest = models.CharField(max_length=64, primary_key=True)
    learner = models.ForeignKey(Learner, models.CASCADE)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"link of learner {self.learner_id}"


class FinishedStep(models.Model):
    """`step` is `lesson/step`, by their slugs, so steps can be added and reordered."""

    learner = models.ForeignKey(Learner, models.CASCADE, db_index=False)
    step = models.CharField(max_length=100)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("learner", "step"), name="step_once"),)

    def __str__(self) -> str:
        return self.step


class DrillAnswer(models.Model):
    """The first answer to one generated question."""

    learner = models.ForeignKey(Learner, models.CASCADE, db_index=False)
    drill = models.CharField(max_length=40)
    game = models.CharField(max_length=20)
    level = models.SmallIntegerField()
    number = models.IntegerField()
    edition = models.SmallIntegerField(db_default=1)
    right = models.BooleanField()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=("learner", "drill", "game", "level", "number", "edition"),
                name="drill_answer_once",
            ),
        )

    def __str__(self) -> str:
        return f"{self.drill} {self.level}/{self.number}"


class Sprint(models.Model):
    """The latest timed run of a drill, in which `number` is the open question, and the best."""

    learner = models.ForeignKey(Learner, models.CASCADE, db_index=False)
    drill = models.CharField(max_length=40)
    game = models.CharField(max_length=20)
    level = models.SmallIntegerField()
    number = models.IntegerField()
    edition = models.SmallIntegerField()
    rules = models.TextField()
    ends = models.DateTimeField()
    right = models.IntegerField(default=0)
    missed = models.SmallIntegerField(default=0)
    best = models.IntegerField(default=0)
    best_before = models.IntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=("learner", "drill", "game", "level"), name="sprint_once"
            ),
        )

    def __str__(self) -> str:
        return f"{self.drill} {self.level}"


class ReviewItem(models.Model):
    """A missed question. `turn` counts its reviews; once it is learnt, `due` is None."""

    learner = models.ForeignKey(Learner, models.CASCADE, db_index=False)
    source = models.CharField(max_length=40)
    key = models.CharField(max_length=200)
    payload = models.JSONField()
    streak = models.SmallIntegerField(default=0)
    turn = models.IntegerField(default=0)
    due = models.DateTimeField(null=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("learner", "source", "key"), name="review_once"),
        )
        indexes = (
            models.Index(fields=("learner", "due", "id"), name="review_next"),
            models.Index(fields=("learner", "source", "due", "id"), name="review_next_of_source"),
        )

    def __str__(self) -> str:
        return f"{self.source} {self.key}"


class HourlyCount(models.Model):
    """How much of a limit one address has used in one hour. `address` is a keyed hash of both."""

    address = models.CharField(max_length=64)
    hour = models.DateTimeField(db_index=True)
    used = models.IntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("address", "hour"), name="hourly_count_once"),
        )

    def __str__(self) -> str:
        return f"{self.used} from {self.hour}"
