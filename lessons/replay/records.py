"""Rules and hands as JSON, in format 1. What is written here must stay readable for good."""

from dataclasses import asdict, replace
from typing import Any

from simulators.engine.games import RIICHI, Rules, game_of
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.rules import PRESETS, RiichiRules
from simulators.engine.standing import Standing
from simulators.engine.table import Action, Table, replay
from simulators.engine.tiles import Tile, Wind
from simulators.inputs.links import nearest_preset

Record = dict[str, Any]


def rules_record(rules: Rules) -> Record:
    """Every option is written out, so that a later default cannot change a stored game."""
    return {"game": game_of(rules), "options": asdict(rules)}


def rules_from(record: Record) -> Rules:
    return _rules(record["game"], tuple(record["options"].items()))


def _rules(game: str, options: tuple[tuple[str, Any], ...]) -> Rules:
    if game != RIICHI:
        return HongKongRules(**dict(options))
    # An option that is newer than the record takes the value of the record's nearest preset.
    preset = PRESETS[nearest_preset(RiichiRules(**dict(options)))]
    return replace(preset, **dict(options))


def hand_record(table: Table, stood_in: list[int]) -> Record:
    """`stood_in` lists the actions, by index, that a bot made in a person's seat."""
    return {
        "standing": asdict(table.standing),
        "wall": " ".join(map(str, table.wall)),
        "actions": " ".join(map(str, table.actions)),
        "stood_in": stood_in,
    }


def standing_from(record: Record) -> Standing:
    one = record["standing"]
    wind = Wind(one["round_wind"])
    return Standing(tuple(one["scores"]), wind, one["dealer"], one["honba"], one["sticks"])


def table_from(rules: Rules, record: Record) -> Table:
    return _replayed(rules, standing_from(record), record["wall"], record["actions"])


def _replayed(rules: Rules, standing: Standing, wall: str, actions: str) -> Table:
    """Kept, since all four seats ask for each position."""
    tiles = tuple(map(Tile.of, wall.split()))
    return replay(rules, standing, tiles, map(Action.parse, actions.split()))
