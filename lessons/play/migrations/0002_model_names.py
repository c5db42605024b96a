# ruff: noqa: RUF012
"""New names in Python only: no table, column or row changes."""

from django.db import migrations, models
from django.db.migrations.operations.base import Operation


def _renamed_link(model: str, constraint: str) -> list[Operation]:
    link = models.ForeignKey("play.LiveTable", models.CASCADE, db_index=False, db_column="game_id")
    return [
        migrations.RemoveConstraint(model, constraint),
        migrations.RenameField(model, "game", "live_table"),
        migrations.AlterField(model, "live_table", link),
        migrations.AddConstraint(
            model, models.UniqueConstraint(fields=("live_table", "number"), name=constraint)
        ),
    ]


class Migration(migrations.Migration):
    dependencies = [("play", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameModel("Game", "LiveTable"),
                migrations.AlterModelTable("LiveTable", "play_game"),
                migrations.RenameModel("Allowance", "TablesOpened"),
                migrations.AlterModelTable("TablesOpened", "play_allowance"),
                *_renamed_link("pasthand", "hand_once"),
                migrations.RenameField("seat", "place", "number"),
                migrations.AlterField(
                    "seat", "number", models.SmallIntegerField(db_column="place")
                ),
                *_renamed_link("seat", "place_once"),
            ]
        )
    ]
