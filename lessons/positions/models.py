from django.db import models

from lessons.progress.models import Learner


class SavedPosition(models.Model):
    """`query` is that of the position's link, and `digest` its hash, by which it is unique."""

    learner = models.ForeignKey(Learner, models.CASCADE, db_index=False)
    digest = models.CharField(max_length=64)
    query = models.TextField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("learner", "digest"), name="position_once"),)

    def __str__(self) -> str:
        return self.query
