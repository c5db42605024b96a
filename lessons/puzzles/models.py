"""A learner's rating is not stored: it follows from their attempts, and so survives any merge."""

from django.db import models
from django.utils import timezone

from lessons.progress.models import Learner


class PuzzleAttempt(models.Model):
    """The first answer to a puzzle, and that puzzle's rating at the time."""

    learner = models.ForeignKey(Learner, models.CASCADE, db_index=False)
    puzzle = models.CharField(max_length=12)
    game = models.CharField(max_length=20)
    rating = models.SmallIntegerField()
    right = models.BooleanField()
    made = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("learner", "puzzle"), name="attempt_once"),)

    def __str__(self) -> str:
        return f"attempt at {self.puzzle}"


class SolvingDay(models.Model):
    """A day on which the learner solved a puzzle, at whichever attempt."""

    learner = models.ForeignKey(Learner, models.CASCADE, db_index=False)
    day = models.DateField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("learner", "day"), name="solving_day_once"),)

    def __str__(self) -> str:
        return str(self.day)


class RatingShift(models.Model):
    """How far everybody's attempts have moved a puzzle from its first rating. It names nobody."""

    puzzle = models.CharField(max_length=12, primary_key=True)
    points = models.FloatField(default=0)
    attempts = models.IntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.puzzle} {self.points:+.0f}"
