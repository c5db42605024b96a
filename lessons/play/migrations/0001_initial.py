# ruff: noqa: RUF012

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import lessons.play.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("progress", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("format", models.SmallIntegerField(default=1)),
                (
                    "kind",
                    models.CharField(
                        choices=[("solo", "Solo"), ("guided", "Guided"), ("friends", "Friends")],
                        max_length=10,
                    ),
                ),
                (
                    "invitation",
                    models.CharField(
                        default=lessons.play.models.new_secret, max_length=40, unique=True
                    ),
                ),
                ("rules", models.JSONField()),
                ("level", models.CharField(max_length=10)),
                ("coach_allowed", models.BooleanField(default=True)),
                ("clock", models.SmallIntegerField(default=0)),
                ("version", models.IntegerField(default=0)),
                ("shown", models.IntegerField(default=0)),
                ("moved", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("number", models.IntegerField(default=0)),
                ("hand", models.JSONField(default=dict)),
                ("take_backs", models.IntegerField(default=0)),
                ("ready", models.JSONField(default=list)),
                ("winners", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="Allowance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("address", models.CharField(max_length=64)),
                ("hour", models.DateTimeField(db_index=True)),
                ("used", models.IntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("address", "hour"), name="hour_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="PastHand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.IntegerField()),
                ("hand", models.JSONField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, to="play.game"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="hand_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("place", models.SmallIntegerField()),
                (
                    "secret",
                    models.CharField(
                        default=lessons.play.models.new_secret, max_length=40, unique=True
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=20)),
                ("coach", models.CharField(default="on", max_length=3)),
                ("away", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, to="play.game"
                    ),
                ),
                (
                    "learner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="progress.learner"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "place"), name="place_once")
                ],
            },
        ),
    ]
