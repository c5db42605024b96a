"""Finds where each game of a stored table ended, and counts its hands and places."""

from typing import Any

from django.db import migrations

from lessons.replay import stored
from lessons.replay.summary import conduct, final_places


def count_earlier_games(apps: Any, _schema_editor: Any) -> None:
    tables = apps.get_model("play", "LiveTable").objects.filter(format=1, number__gt=0)
    for row in tables.exclude(kind="guided").iterator():
        _count_table(apps, row)


def _count_table(apps: Any, row: Any) -> None:
    def create(model: str, **fields: object) -> None:
        apps.get_model("play", model).objects.create(live_table=row, **fields)

    rules, people = stored.rules_from(row.rules), list(row.seat_set.all())
    past = row.pasthand_set.order_by("number").values_list("number", "hand")
    for number, hand in [*past, (row.number, row.hand)]:
        table = stored.table_from(rules, hand)
        if not table.result:
            continue
        owners = {s.number: {"learner_id": s.learner_id, "game": row.rules["game"]} for s in people}
        for seat, owner in owners.items():
            create("PlayedHand", number=number, **owner, **conduct(table, seat)._asdict())
        if not table.result.settlement.game_over:
            continue
        hands = {"first_hand": row.first_hand, "last_hand": number}
        create("FinishedGame", number=row.game_number, closing="rules", **hands)
        places = final_places(table.result.settlement.after, rules)
        for seat, owner in owners.items():
            create("Placing", number=row.game_number, place=places[seat], **owner)
        if number < row.number:
            row.game_number, row.first_hand = row.game_number + 1, number + 1
    row.save(update_fields=["game_number", "first_hand"])


class Migration(migrations.Migration):
    dependencies = (("play", "0003_games_and_switches"),)
    operations = (migrations.RunPython(count_earlier_games, migrations.RunPython.noop),)
