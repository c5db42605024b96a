"""Hands set up tile by tile. Seat 0 deals, so seats are winds."""

from random import Random

import pytest

from simulators.engine.notation import parse
from simulators.engine.refusals import Illegal
from simulators.engine.table import Action, Move, apply, deal, legal, stacked, start
from simulators.engine.table.wall import tiles_of
from simulators.engine.tiles import without


def scene(rules, hands, draws="", *, standing=None, **dead_wall):
    """`hands` maps seats to tiles; short or missing hands are filled with scattered ones."""
    named = {name: parse(text) for name, text in dead_wall.items()}
    given = [parse(hands.get(seat, "")) for seat in range(4)]
    stock = list(without(tiles_of(rules), *sum((*given, *named.values()), parse(draws))))
    full = []
    for hand in given:
        while len(hand) < 13:
            tile = min((t for t in stock if not t.is_bonus), key=lambda t: _ties(t, hand))
            stock.remove(tile)
            hand = (*hand, tile)
        full.append(hand)
    wall = stacked(rules, Random(0), full, parse(draws), **named)
    return deal(rules, standing or start(rules), wall)


def _ties(tile, hand):
    reach = 0 if tile.is_honour else 2
    near = sum(
        3 - abs(t.rank - tile.rank)
        for t in hand
        if t.suit == tile.suit and abs(t.rank - tile.rank) <= reach
    )
    return near, tile.red


def play(table, script):
    """Applies the actions. Seats pass on any tile that the script does not claim."""
    for text in script.split():
        action = Action.parse(text)
        if action.move in (Move.DISCARD, Move.RIICHI, Move.CLOSED_KAN, Move.ADDED_KAN):
            table = all_pass(table)
        table = apply(table, action)
    return table


def all_pass(table):
    for seat in table.waiting if table.offer else ():
        table = apply(table, Action(seat, Move.PASS))
    return table


def settled(table, script):
    return all_pass(play(table, script))


def throw_draws(table, count):
    """The next seats each discard what they drew, and nobody claims it."""
    for _ in range(count):
        table = all_pass(table)
        table = apply(table, Action(table.turn, Move.DISCARD, (table.drawn,)))
    return table


def with_left(table, left):
    """The same hand with fewer tiles to draw: the coming draws stay, the later ones are gone."""
    gone, front = table.left - left, table.front
    wall = table.wall[:front] + table.wall[front + left :][:gone] + table.wall[front:][:left]
    return table._replace(wall=wall + table.wall[len(wall) :], front=front + gone)


def offered(table, seat):
    return {str(action) for action in legal(table, seat)}


def refusal(table, text):
    with pytest.raises(Illegal) as caught:
        apply(table, Action.parse(text))
    assert text not in offered(table, int(text[0]))
    return caught.value.code
