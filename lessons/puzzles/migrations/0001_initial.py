import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = (("progress", "0002_sprints_and_editions"),)

    operations = (
        migrations.CreateModel(
            name="RatingShift",
            fields=[
                ("puzzle", models.CharField(max_length=12, primary_key=True, serialize=False)),
                ("points", models.FloatField(default=0)),
                ("attempts", models.IntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="PuzzleAttempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("puzzle", models.CharField(max_length=12)),
                ("game", models.CharField(max_length=20)),
                ("rating", models.SmallIntegerField()),
                ("right", models.BooleanField()),
                ("made", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "learner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="progress.learner",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("learner", "puzzle"), name="attempt_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="SolvingDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                (
                    "learner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="progress.learner",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("learner", "day"), name="solving_day_once")
                ],
            },
        ),
    )
