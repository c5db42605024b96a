"""The generator for push or fold. It never asks the coach, whose figures may change."""

from random import Random
from typing import NamedTuple

from simulators.engine.distance import discard_table
from simulators.engine.hands import Hand
from simulators.engine.notation import write
from simulators.engine.riichi.dora import dora_of
from simulators.engine.table import Action, Move
from simulators.engine.tiles import PLAYING, Tile, Wind
from simulators.engine.variant import Rules

from ..questions import Question
from ..questions.decisions import PushOrFold
from ..sketches import LEFT, Shown, sketch
from .dealing import Dealer, first_fit


class Situation(NamedTuple):
    """`useful` is the range of useful tiles, and `dora` is `pair`, `drawn` or empty."""

    steps: int
    useful: range
    dora: str
    wind: Wind  # the riichi comes from the left, and so from the dealer if this is South
    turns: range


_GOOD_WAIT = Situation(0, range(6, 20), "", Wind.WEST, range(5, 10))
_FAR_OFF = Situation(2, range(100), "drawn", Wind.SOUTH, range(8, 13))
_DEAR_BUT_NARROW = Situation(0, range(3, 5), "pair", Wind.EAST, range(5, 10))
_CHEAP_AND_NEAR = Situation(1, range(4, 13), "drawn", Wind.SOUTH, range(10, 14))
_DEAR_AND_NEAR = Situation(1, range(19, 100), "pair", Wind.EAST, range(4, 6))
_CHEAP_AND_NARROW = Situation(0, range(2, 4), "drawn", Wind.SOUTH, range(13, 16))
_BY_LEVEL = (
    (_GOOD_WAIT, _FAR_OFF),
    (_GOOD_WAIT, _DEAR_BUT_NARROW, _CHEAP_AND_NEAR, _FAR_OFF),
    (_DEAR_BUT_NARROW, _DEAR_AND_NEAR, _CHEAP_AND_NEAR, _CHEAP_AND_NARROW),
)


def push_or_fold(random: Random, rules: Rules, level: int) -> Question:
    situation = random.choice(_BY_LEVEL[level - 1])
    question = first_fit(lambda: _deal(Dealer(random, rules), situation), bool, tries=2000)
    assert question
    return question


def _deal(dealer: Dealer, situation: Situation) -> PushOrFold | None:
    """The drawn tile is a loose middle one, and the only safe tile is needed in the hand."""
    random = dealer.random
    style = random.choice(("chows", "simples")) if situation.dora == "pair" else "free"
    style = "simples" if situation is _FAR_OFF else style
    hand = dealer.short_of_one(dealer.hand(style, swaps=2 * situation.steps))
    kinds = [tile.kind for tile in hand.concealed]
    drawn = dealer.draw(lambda t: not t.is_honour and 3 <= t.rank <= 7 and t.kind not in kinds)
    after = discard_table(hand.plus(drawn))
    costly = [tile for tile, one in after.items() if one.shanten > situation.steps]
    is_nearest = after[drawn].shanten == situation.steps == min(o.shanten for o in after.values())
    # With a spare honour or terminal in the hand, nobody would push with the middle tile.
    is_nearest &= all(tile in costly for tile in after if tile.is_orphan)
    indicator = _indicator(dealer, situation, hand, drawn)
    if not (costly and is_nearest and after[drawn].left in situation.useful and indicator):
        return None
    safe = random.choice(costly)
    suji = [t for t in PLAYING if t.suit == drawn.suit and abs(t.rank - drawn.rank) == 3]
    if not dealer.has((safe.plain,)) or safe.plain in suji:
        return None
    turn, safe_copy = random.choice(situation.turns), dealer.take([safe])[0]
    pond = list(dealer.pond(turn - 1, without=(*hand.tiles, drawn, *suji)))
    pond.insert(random.randint(2, len(pond)), safe_copy)
    view = sketch(
        dealer.rules,
        write(hand.concealed),
        str(drawn),
        turn=turn + (situation.wind is Wind.EAST),
        wind=situation.wind,
        indicator=indicator,
        shown={LEFT: Shown(write(pond), riichi=True)},
    )
    riichi = Action(view.seat, Move.RIICHI, (drawn,))
    push = riichi if riichi in view.legal else riichi._replace(move=Move.DISCARD)
    return PushOrFold(view, (push, Action(view.seat, Move.DISCARD, (safe,))))


def _indicator(dealer: Dealer, situation: Situation, hand: Hand, drawn: Tile) -> str:
    """Empty if no tile that is left makes the dora that the situation asks for."""
    held = [tile.plain for tile in hand.concealed]

    def fits(tile: Tile) -> bool:
        if situation.dora == "drawn":
            return dora_of(tile) == drawn.plain
        return held.count(dora_of(tile)) == (2 if situation.dora else 1)

    return str(dealer.draw(fits)) if any(map(fits, dealer.stock)) else ""
