"""Rules and hands as JSON, in format 1. What is written here must stay readable for good."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, cast

from simulators.engine.coach import Summary
from simulators.engine.standing import Standing
from simulators.engine.table import Action, Table, replay
from simulators.engine.tiles import Tile, Wind
from simulators.engine.variant import Rules, variant_named, variant_of

Json = dict[str, Any]


@dataclass(frozen=True)
class HandNotes:
    """What a hand's actions do not tell. A stored hand may lack any of it."""

    repeat: str = ""  # the `dealer_reason` for which the dealer stayed on for this hand
    # Moves that a bot made because a person was late: [action's index, event's index, by clock].
    hurried: list[list[int]] = field(default_factory=list)
    won_before: list[int] = field(default_factory=list)  # in hands that the record leaves out


def rules_json(rules: Rules) -> Json:
    """Every option is written out, so that a later default cannot change a stored game."""
    return {"game": variant_of(rules).slug, "options": asdict(rules)}


def rules_from(data: Json) -> Rules:
    variant, options = variant_named(data["game"]), data["options"]
    # An option that is newer than the stored rules takes the value of their nearest preset.
    preset = variant.nearest_preset(replace(variant.default_rules, **options))
    return cast(Rules, replace(variant.preset_or_default(preset), **options))


def hand_json(table: Table, stood_in: list[int], notes: HandNotes | None = None) -> Json:
    """`stood_in` lists the actions, by index, that were made in a person's seat for them."""
    return {
        "standing": asdict(table.standing),
        "wall": " ".join(map(str, table.wall)),
        "actions": " ".join(map(str, table.actions)),
        "stood_in": stood_in,
        **({"notes": asdict(notes)} if notes and notes != HandNotes() else {}),
    }


def notes_from(data: Json) -> HandNotes:
    return HandNotes(**data.get("notes", {}))


def with_summary(data: Json, seat: int, summary: Summary) -> Json:
    """A finished hand with the coach's summary for a seat, which is slow to work out again."""
    return data | {"summaries": data.get("summaries", {}) | {str(seat): asdict(summary)}}


def summary_from(data: Json, seat: int) -> Summary | None:
    found = data.get("summaries", {}).get(str(seat))
    return Summary(**found) if found else None


def standing_from(data: Json) -> Standing:
    one = data["standing"]
    wind = Wind(one["round_wind"])
    return Standing(tuple(one["scores"]), wind, one["dealer"], one["honba"], one["sticks"])


def table_from(rules: Rules, data: Json) -> Table:
    wall = tuple(map(Tile.of, data["wall"].split()))
    return replay(rules, standing_from(data), wall, map(Action.parse, data["actions"].split()))
