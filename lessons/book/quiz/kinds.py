"""From the arguments of `::ask` to a question. docs/writing.md lists the kinds."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from lessons.learn.questions import Question
from lessons.learn.questions.calls import IsFuriten, MayCall, MayRiichi, MayWin
from lessons.learn.questions.discards import ChooseDiscard, SafeTile
from lessons.learn.questions.patterns import CountFu, CountValue
from lessons.learn.questions.payments import FanPayment, HanPayment, NotenPayment
from lessons.learn.questions.seats import CountHonba, NextDealer, NextTurn, WhoGetsIt
from lessons.learn.questions.sets import IsComplete
from lessons.learn.questions.tiles import FindDora, NameTile
from lessons.learn.questions.waits import DistanceToReady, FindWaits, NameWait
from simulators.display.games import GAMES
from simulators.engine.distance import Limits
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import parse
from simulators.engine.opening import Opening
from simulators.engine.riichi.points import Worth
from simulators.engine.standing import Standing
from simulators.engine.table import start
from simulators.engine.tiles import SEAT_COUNT, Tile, Wind
from simulators.engine.variant import Rules, shapes_of

from .. import examples
from ..arguments import WINDS, Arguments
from .questions import ComesFirst, MayAbort, PickSuji, SouthsResult, WhoseRow


def _seats(given: Arguments, name: str) -> frozenset[int]:
    return frozenset(WINDS[letter] for letter in given.items(name))


def _discard(given: Arguments) -> Question:
    """Within a plan, only the distance counts; without one, also the number of useful tiles."""
    plan = Limits(given.named.get("suits", Limits().suits), bool(given.number("chows", 1)))
    shapes, wording = shapes_of(given.rules()), GAMES[given.game].ready_words
    return ChooseDiscard(given.hand(), shapes, plan == Limits(), plan, wording)


def _who_gets(given: Arguments) -> Question:
    wanted = {WINDS[item[0]]: item[2:] for item in given.items("wants")}
    return WhoGetsIt(WINDS[given.named["seat"]], cast(dict[int, str], wanted), given.game)


def _hand_end(given: Arguments) -> tuple[Standing, Rules, Wind | None, frozenset[int]]:
    before = replace(start(given.rules()), honba=given.number("honba"))
    return before, given.rules(), given.seat("winner"), _seats(given, "tenpai")


def _pay(given: Arguments) -> Question:
    return FanPayment(
        given.number("fan"),
        cast(HongKongRules, given.rules()),
        self_draw="self" in given.switches,
        total=True,
        players=given.number("players", SEAT_COUNT),
    )


def _price(given: Arguments) -> Question:
    worth = Worth(given.number("han"), given.number("fu", 30))
    return HanPayment(worth, given.riichi_rules(), dealer="dealer" in given.switches)


KINDS: dict[str, Callable[[Arguments], Question]] = {
    "name": lambda it: NameTile(Tile.of(it.words[0]), it.tiles("among")),
    "complete": lambda it: IsComplete(it.hand(), shapes_of(it.rules())),
    "wait": lambda it: FindWaits(it.hand(), shapes_of(it.rules()), it.tiles("among")),
    "wait-kind": lambda it: NameWait(it.hand()),
    "distance": lambda it: DistanceToReady(
        it.hand(), shapes_of(it.rules()), GAMES[it.game].ready_words
    ),
    "discard": _discard,
    "safe": lambda it: SafeTile(it.hand(), it.tiles("pond"), it.tiles("passed")),
    "suji": lambda it: PickSuji(parse(it.words[0]), it.tiles("pond")),
    "dora": lambda it: FindDora(parse(it.words[0])),
    "call": lambda it: MayCall(
        it.hand(), it.tiles("tile")[0], examples.SIDES[it.named["from"]], it.rules()
    ),
    "who-gets": _who_gets,
    "next-turn": lambda it: NextTurn(WINDS[it.named["seat"]]),
    "break": lambda it: WhoseRow(Opening.of(it.number("total"), it.rules())),
    "may-win": lambda it: MayWin(it.win(), it.rules(), it.tiles("pond")),
    "may-riichi": lambda it: MayRiichi(it.hand(), it.riichi_rules()),
    "furiten": lambda it: IsFuriten(it.hand(), it.tiles("pond")),
    "nine": lambda it: MayAbort(examples.orphans(it)),
    "value": lambda it: CountValue(it.win(), it.rules()),
    "fu": lambda it: CountFu(it.win(), it.riichi_rules()),
    "pay": _pay,
    "price": _price,
    "noten": lambda it: NotenPayment(_seats(it, "tenpai")),
    "next-dealer": lambda it: NextDealer(*_hand_end(it)),
    "honba": lambda it: CountHonba(*_hand_end(it)),
    "result": lambda it: SouthsResult(examples.results(it)["results"]),
    "overtake": lambda it: ComesFirst(examples.overtake(it), WINDS[it.named["discarder"]]),
}
