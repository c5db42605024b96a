"""Whole games played by policies: functions from a view and a Random to an action."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

from simulators.engine import bots
from simulators.engine.judgement.ranking import Judgement
from simulators.engine.judgement.targets import Distance, Holding
from simulators.engine.table import Action, Move, apply, deal, shuffled, start, view_of

Z_95 = 1.96


def bot(level):
    return lambda view, rng: bots.choose(view, level, rng)


def by_efficiency(view):
    """The legal discards: nearest to ready first, then those with most useful tiles."""
    position = Judgement(view).position
    distance = Distance(Holding(view.hand.concealed, view.hand.melds), position.shapes)

    def merit(tile):
        missing, helps = distance(tile)
        return missing, -position.left(helps), tile.red, not tile.is_honour, not tile.is_orphan

    return sorted((one.tiles[0] for one in view.legal if one.move is Move.DISCARD), key=merit)


def efficient(view, rng):
    """Pure tile efficiency: it never calls or defends, and always declares riichi."""
    if len(view.legal) == 1 or view.legal[0].move in (Move.WIN, Move.TENPAI):
        return view.legal[0]
    if view.offer:
        return Action(view.seat, Move.PASS)
    riichi = Action(view.seat, Move.RIICHI, (by_efficiency(view)[0],))
    return riichi if riichi in view.legal else riichi._replace(move=Move.DISCARD)


def play_hand(table, policies, rng, watch=None):
    while table.waiting:
        seat = rng.choice(table.waiting)
        table = apply(table, policies[seat](view_of(table, seat), rng))
        if watch:
            watch(table)
    return table


def play_game(rules, policies, seed, watch=None):
    """Yields each finished hand. The walls depend on the seed alone."""
    walls, rng, standing = Random(f"walls {seed}"), Random(seed), start(rules)
    while True:
        table = play_hand(deal(rules, standing, shuffled(rules, walls)), policies, rng, watch)
        yield table
        if table.result.settlement.game_over:
            return
        standing = table.result.settlement.after


def rotated(rules, hero, others, seed):
    """Four games on the same walls, as (seat, hands), with the hero in each seat in turn."""
    for seat in range(4):
        policies = [hero if number == seat else others for number in range(4)]
        yield seat, list(play_game(rules, policies, seed))


def mean_and_margin(samples):
    """The mean of independent samples and half of its 95% confidence interval."""
    return fmean(samples), Z_95 * stdev(samples) / sqrt(len(samples))


def ratio_and_margin(groups):
    """The same for hits out of tries, from independent groups of (hits, tries)."""
    tries = sum(total for _, total in groups)
    ratio = sum(hits for hits, _ in groups) / tries
    _, margin = mean_and_margin([hits - ratio * total for hits, total in groups])
    return ratio, margin * len(groups) / tries
