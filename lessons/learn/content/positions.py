"""Short ways to write a question in notation."""

from django.utils.functional import lazy

from simulators.display.tile_names import tile_name
from simulators.display.words.readiness import READY, ReadyWords
from simulators.engine.hands import Hand, Win
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.notation import parse
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.standing import Standing
from simulators.engine.tiles import SEAT_COUNT, Tile, Wind
from simulators.engine.variant import Rules

from ..lesson import Figure
from ..questions.calls import MayCall
from ..questions.discards import ChooseDiscard
from ..questions.sets import GroupHand, IsComplete, PickSet
from ..questions.tiles import FindTiles, NameTile, Wanted
from ..questions.waits import DistanceToReady, FindWaits

# Lessons keep to fixed rules, which their text describes; drills follow the house rules.
NO_FLOWERS = HongKongRules(flowers=False)
WITH_FLOWERS = HongKongRules()
RIICHI_RULES = TENHOU
# The shared lessons use only hands that both games judge alike.
PLAIN = NO_FLOWERS.shapes
_lazy_name = lazy(tile_name, str)


def labelled(tiles: str) -> list[Figure]:
    return [(_lazy_name(tile), str(tile)) for tile in parse(tiles)]


def find(tiles: str, wanted: Wanted) -> FindTiles:
    return FindTiles(parse(tiles), wanted)


def name(tile: str, options: str) -> NameTile:
    return NameTile(Tile.of(tile), parse(options))


def pick(tiles: str, size: int = 3) -> PickSet:
    return PickSet(parse(tiles), size)


def group(tiles: str) -> GroupHand:
    return GroupHand(parse(tiles))


def complete(hand: str, melds: str = "") -> IsComplete:
    return IsComplete(Hand.of(hand, melds), PLAIN)


def finish(hand: str, options: str, melds: str = "") -> FindWaits:
    return FindWaits(Hand.of(hand, melds), PLAIN, parse(options))


def waits(hand: str) -> FindWaits:
    return FindWaits(Hand.of(hand), PLAIN)


def distance(hand: str) -> DistanceToReady:
    return DistanceToReady(Hand.of(hand), PLAIN)


def discard(hand: str, *, widest: bool = False, wording: ReadyWords = READY) -> ChooseDiscard:
    return ChooseDiscard(Hand.of(hand), PLAIN, widest, wording=wording)


def call(hand: str, tile: str, source: int, rules: Rules, *, every: bool = False) -> MayCall:
    return MayCall(Hand.of(hand), Tile.of(tile), source, rules, every)


def win(
    hand: str,
    tile: str,
    melds: str = "",
    *,
    drawn: bool = False,
    seat: Wind = Wind.SOUTH,
    flags: str = "",
    bonus: str = "",
    dora: str = "",
    ura: str = "",
) -> Win:
    """`hand` is written without the winning tile. The round is East."""
    whole, extras = Hand.of(hand + tile, melds), (parse(bonus), parse(dora), parse(ura))
    return Win(whole, Tile.of(tile), drawn, seat, Wind.EAST, frozenset(flags.split()), *extras)


def standing(dealer: int = 0, round_wind: Wind = Wind.EAST, honba: int = 0) -> Standing:
    return Standing((RIICHI_RULES.start_points,) * SEAT_COUNT, round_wind, dealer, honba)
