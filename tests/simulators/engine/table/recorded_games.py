"""Recorded games, turned into walls and actions for the table."""

from dataclasses import replace
from random import Random

from simulators.engine.riichi.rules import TENHOU
from simulators.engine.standing import Standing
from simulators.engine.table import Action, Move, apply, deal, stacked
from simulators.engine.tiles import Tile, Wind, ordered

KANS = {"daiminkan": Move.KAN, "kakan": Move.ADDED_KAN, "ankan": Move.CLOSED_KAN}
MELDS = {"chi": Move.CHI, "pon": Move.PON, **KANS}


def tiles(codes):
    return tuple(Tile.of(code) for code in codes)


def rules_of(game):
    whole = all(result == int(result) for result in game["events"][-1]["results"])
    return replace(TENHOU, length=game["length"], round_results=whole)


def hands_of(game):
    hands = []
    for event in game["events"][:-1]:
        if event["type"] == "start_kyoku":
            hands.append([])
        if hands:
            hands[-1].append(event)
    return hands


def standing_of(first):
    wind = Wind("ESWN".index(first["bakaze"]))
    return Standing(tuple(first["scores"]), wind, first["oya"], first["honba"], first["kyotaku"])


def dealt(rules, events):
    first, draws, replacements, after_kan = events[0], [], [], False
    for event in events:
        if event["type"] == "tsumo":
            (replacements if after_kan else draws).append(event["pai"])
        after_kan = event["type"] in KANS or (after_kan and event["type"] != "tsumo")
    wall = stacked(
        rules,
        Random(0),
        [tiles(first["tehais"][(first["oya"] + wind) % 4]) for wind in range(4)],
        tiles(draws),
        replacements=tiles(replacements),
        indicators=tiles(event["dora_marker"] for event in events if "dora_marker" in event),
        ura=tiles(max((event.get("ura_markers") or [] for event in events), key=len)),
    )
    return deal(rules, standing_of(first), wall)


def recorded_actions(events):
    """The record's actions, with None wherever play went on without a claim."""
    previous = None
    for event in events:
        kind, seat = event["type"], event.get("actor")
        if kind == "dahai":
            move = Move.RIICHI if previous == "reach" else Move.DISCARD
            yield Action(seat, move, tiles([event["pai"]]))
        elif kind in MELDS:
            own = [event["pai"]] if kind == "kakan" else event["consumed"]
            yield Action(seat, MELDS[kind], ordered(tiles(own)))
        elif kind == "hora":
            yield Action(seat, Move.WIN)
        elif event.get("reason") in ("triple_ron", "nine_terminals"):
            move = Move.WIN if event["reason"] == "triple_ron" else Move.NINE_TERMINALS
            yield from (Action(one, move) for one in event["seats"])
        elif kind == "tsumo":
            yield None
        if kind != "dora":
            previous = kind
    yield None


def steps(rules, events):
    """Each table of a hand with the action taken at it, passes included; the last has None."""
    table = dealt(rules, events)
    for action in recorded_actions(events):
        if action is None or (table.offer and action.move is Move.DISCARD):
            for seat in table.waiting if table.offer else ():
                yield table, Action(seat, Move.PASS)
                table = apply(table, Action(seat, Move.PASS))
        if action:
            yield table, action
            table = apply(table, action)
    yield table, None
