"""Finished games, statistics, presence and the switches of a seat."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import lessons.play.models


class Migration(migrations.Migration):
    dependencies = (
        ("play", "0002_model_names"),
        ("progress", "0001_initial"),
    )

    operations = (
        migrations.RemoveField(
            model_name="livetable",
            name="winners",
        ),
        migrations.AddField(
            model_name="livetable",
            name="ended_early",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="livetable",
            name="first_hand",
            field=models.IntegerField(default=1),
        ),
        migrations.AddField(
            model_name="livetable",
            name="from_replay",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="livetable",
            name="game_number",
            field=models.IntegerField(default=1),
        ),
        migrations.AddField(
            model_name="livetable",
            name="hand_limit",
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="auto_discard",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="auto_win",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="last_seen",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="seat",
            name="no_calls_in",
            field=models.IntegerField(default=0),
        ),
        migrations.CreateModel(
            name="Placing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.IntegerField()),
                ("game", models.CharField(max_length=20)),
                ("place", models.SmallIntegerField()),
                (
                    "learner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="progress.learner"
                    ),
                ),
                (
                    "live_table",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, to="play.livetable"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PlayedHand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.IntegerField()),
                ("game", models.CharField(max_length=20)),
                ("won", models.BooleanField()),
                ("dealt_in", models.BooleanField()),
                ("called", models.BooleanField()),
                (
                    "learner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="progress.learner"
                    ),
                ),
                (
                    "live_table",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, to="play.livetable"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Removal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("secret", models.CharField(max_length=40, unique=True)),
                (
                    "live_table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="play.livetable"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="FinishedGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.IntegerField()),
                ("first_hand", models.IntegerField()),
                ("last_hand", models.IntegerField()),
                ("closing", models.CharField(max_length=10)),
                (
                    "token",
                    models.CharField(
                        default=lessons.play.models.new_secret, max_length=40, unique=True
                    ),
                ),
                (
                    "live_table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="play.livetable",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("live_table", "number"), name="game_once")
                ],
            },
        ),
    )
