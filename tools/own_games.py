"""Writes tests/data/own-games.jsonl afresh: python -m tools.own_games.

A line with `game` names the rules, and each line after it is one hand. The bots play on seeded
walls, with whims that bring about what good play avoids. The results are the engine's own.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from simulators.engine import bots
from simulators.engine.games import HONG_KONG
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import write
from simulators.engine.riichi.rules import PRESETS
from simulators.engine.table import Action, Move, Table, apply, deal, shuffled, start, view_of
from simulators.engine.variant import Rules
from simulators.engine.waits import waits

FILE = Path(__file__).parents[1] / "tests" / "data" / "own-games.jsonl"
# A seed, a preset and the options that differ from it. Some forbidden moves are rare: if the
# tests miss one after a new run, try other seeds.
GAMES: list[tuple[int, str, dict[str, Any]]] = [
    (4, "tenhou", {}),
    (4, "mahjong-soul", {}),
    (4, "m-league", {"length": "east"}),
    (4, "ema", {}),
    (4, "wrc", {"length": "east", "swap_calling": True}),
    (1, HONG_KONG, {"rounds": 1}),
    (0, HONG_KONG, {"rounds": 1, "minimum": 1, "flowers": False, "payment": "traditional"}),
    (
        0,
        HONG_KONG,
        {
            "rounds": 2,
            "minimum": 0,
            "payment": "everyone",
            "seven_pairs": True,
            "dealer_stays_on_draw": False,
            "passed_win_bar": True,
        },
    ),
]
# How often a seat makes such a move just because it can.
WHIMS = {
    Move.CLOSED_KAN: 1.0,
    Move.ADDED_KAN: 1.0,
    Move.KAN: 0.7,
    Move.NINE_TERMINALS: 1.0,
    Move.NOTEN: 0.3,
    Move.RIICHI: 0.5,
    Move.CHI: 0.1,
}
LETS_A_WIN_GO = 0.4


def rules_of(preset: str, options: dict[str, Any]) -> Rules:
    return replace(HongKongRules() if preset == HONG_KONG else PRESETS[preset], **options)


def teasing_discards(table: Table, choices: tuple[Action, ...]) -> list[Action]:
    """Those that complete the hand of a seat in furiten, which takes a look at its tiles."""
    others = [view_of(table, seat) for seat in range(4) if seat != table.turn]
    wanted = {tile for view in others if view.furiten for tile in waits(view.hand)}
    return [one for one in choices if one.move is Move.DISCARD and one.tiles[0].plain in wanted]


def choose(table: Table, seat: int, rng: Random) -> Action:
    view = view_of(table, seat)
    if Action(seat, Move.WIN) in view.legal:
        lets_go = view.offer and rng.random() < LETS_A_WIN_GO
        return Action(seat, Move.PASS if lets_go else Move.WIN)
    for move, chance in WHIMS.items():
        fitting = [action for action in view.legal if action.move is move]
        if fitting and rng.random() < chance:
            return rng.choice(fitting)
    if teasing := teasing_discards(table, view.legal):
        return rng.choice(teasing)
    return bots.choose(view, bots.MIDDLE, rng)


def hands(rules: Rules, rng: Random) -> Iterator[dict[str, object]]:
    standing, over = start(rules), False
    while not over:
        table = deal(rules, standing, shuffled(rules, rng))
        while table.result is None:
            table = apply(table, choose(table, rng.choice(table.waiting), rng))
        standing, over = table.result.settlement.after, table.result.settlement.game_over
        yield {
            "wall": write(table.wall),
            "actions": " ".join(map(str, table.actions)),
            "ending": table.result.kind,
            "winners": [one.seat for one in table.result.winners],
            "scores": standing.scores,
        }


def lines() -> Iterator[dict[str, object]]:
    for number, (seed, preset, options) in enumerate(GAMES, 1):
        yield {"game": f"{number}-{preset}", "preset": preset, "options": options}
        yield from hands(rules_of(preset, options), Random(f"{seed} {number}"))


if __name__ == "__main__":
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines())
    FILE.write_text(text, encoding="utf-8")
