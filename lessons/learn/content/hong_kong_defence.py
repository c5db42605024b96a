"""Hong Kong, second course: reading the other players, and what a careless discard costs."""

from dataclasses import replace
from functools import partial

from django.utils.translation import gettext_lazy as _

from simulators.engine.games import HONG_KONG
from simulators.engine.table import View
from simulators.engine.tiles import COPIES, SEAT_COUNT, Tile

from ..lesson import Lesson, Step
from ..questions.liability import LiablePayment, WouldBeLiable
from ..questions.payments import FanPayment
from ..questions.plans import CollectedSuit, PossiblePlans, opponent_scene
from ..questions.tiles import FindTiles, Wanted
from ..sketches import LEFT, OPPOSITE, RIGHT, YOU, Shown, sketch
from .positions import NO_FLOWERS as RULES
from .tables import push_or_fold

WITH_LIABILITY = replace(RULES, liability=True)
_ANY_HAND = "147m258p369s1234z"


def _watching(side: int, melds: str, pond: str = "", turn: int = 8) -> View:
    return sketch(RULES, _ANY_HAND, "9m", turn=turn, shown={side: Shown(pond, melds)})


def _facing(hand: str, drawn: str, melds: str, pond: str = "", own: str = "") -> View:
    """Late in the hand, the player on your right shows `melds`."""
    return sketch(
        RULES, hand, drawn, turn=16, shown={RIGHT: Shown(pond, melds), YOU: Shown(melds=own)}
    )


def _tiles_for_bamboo() -> FindTiles:
    view = sketch(RULES, "2378m459p1468s35z", "6m", shown={RIGHT: Shown(melds="234s 999s")})
    wanted = Wanted(
        _("This player is collecting one suit. Tap every tile of yours that could fit their hand."),
        lambda tile: tile.suit in "sz",
        _("A hand in one suit may hold honours too."),
    )
    return FindTiles(view.hand.concealed, wanted, partial(opponent_scene, view, RIGHT))


def _no_use_for_pungs() -> FindTiles:
    shown = {
        RIGHT: Shown("3z8s", "222m 777s 666z"),
        OPPOSITE: Shown("4p3z9m"),
        LEFT: Shown("3z4p8s4p"),
    }
    view = sketch(RULES, "139m2469p158s237z", "5z", turn=9, shown=shown)
    in_sight = view.seen + view.hand.tiles
    wanted = Wanted(
        _("Tap every tile of yours of which you can see all four."),
        lambda tile: in_sight.count(tile) == COPIES,
        _("Look through everybody’s discards, and count your own tile too."),
    )
    return FindTiles(view.hand.concealed, wanted, partial(opponent_scene, view, RIGHT))


def _just_discarded() -> FindTiles:
    shown = {RIGHT: Shown("9p5s3m7s", "123p 678p 666z"), LEFT: Shown("4p")}
    view = sketch(RULES, "12345679p1257z8p", "3z", turn=11, shown=shown)
    last = view.seats[(view.seat + LEFT) % SEAT_COUNT].pond[-1].tile
    wanted = Wanted(
        _("Every tile of yours would fit this player’s hand. Tap the safest."),
        lambda tile: tile == last,
        _("The latest discard has a ring round it."),
    )
    return FindTiles(view.hand.concealed, wanted, partial(opponent_scene, view, RIGHT))


def _feeding(melds: str, tile: str) -> WouldBeLiable:
    view = sketch(
        WITH_LIABILITY, "134m267p4589s124z", tile, turn=10, shown={RIGHT: Shown(melds=melds)}
    )
    return WouldBeLiable(view, RIGHT, Tile.of(tile))


READING = Lesson(
    "reading-sets",
    _("Reading exposed sets"),
    "8s",
    {HONG_KONG: "strategy"},
    _(
        "Exposed sets show which plans are left to a player, and their discards show which one "
        "they follow. A player who lets their own suit go is probably ready."
    ),
    (
        Step(
            "chow",
            PossiblePlans(_watching(RIGHT, "345p"), RIGHT),
            _("Your opponents need 3 fan too. Every set that they claim rules some plans out."),
        ),
        Step("pung", PossiblePlans(_watching(LEFT, "888s 666z"), LEFT)),
        Step("two-suits", PossiblePlans(_watching(OPPOSITE, "222m 777p"), OPPOSITE)),
        Step(
            "discards",
            CollectedSuit(_watching(LEFT, "777z", "3p5s7p4s6p2s8s4p"), LEFT),
            _(
                "A set of honours fits every plan. Then look for the suit that is missing from "
                "the discards."
            ),
        ),
        Step(
            "spare-tile",
            CollectedSuit(_watching(OPPOSITE, "555z", "5m4p3m6p8m7p2m3p6m2s", 11), OPPOSITE),
            _(
                "A player who begins to discard their own suit has tiles to spare. Assume that "
                "the hand is ready."
            ),
        ),
        Step("fitting-tiles", _tiles_for_bamboo()),
        Step("chow-and-honours", PossiblePlans(_watching(RIGHT, "678m 333z 555z", turn=11), RIGHT)),
    ),
    "choose-the-plan",
)

HOLDING_BACK = Lesson(
    "holding-back",
    _("Defence"),
    "5z",
    {HONG_KONG: "strategy"},
    _(
        "Compare what you can win with what you can lose. Against a big hand, hold "
        "back the tiles that would help it, unless you are ready with a good hand "
        "yourself. A drawn hand costs nothing."
    ),
    (
        Step(
            "give-up",
            push_or_fold(
                _facing("12357m5p24689s11z", "8m", "555z 666z 123p", "5s7s6m2p3m"), "5p", "3m"
            ),
            _(
                "To push is to play on although your discard is dangerous. To fold is to give up "
                "and discard safely. First count the fan that lie on the table."
            ),
        ),
        Step(
            "ready-and-big",
            push_or_fold(_facing("2345678m99m1m", "5p", "234p 111z", "5s3m7s", "666m"), "5p", "3m"),
            _("If you are ready with a big hand, the risk is worth it."),
        ),
        Step(
            "cannot-win",
            push_or_fold(
                _facing("234m567s78s99m", "5p", "111p 777z 666z", "5s3m7s6m", "345s"), "5p", "3m"
            ),
            _("Before you push, check that your own hand reaches the minimum."),
        ),
        Step(
            "third-dragon",
            FanPayment(8, RULES, total=True),
            _(
                "Beside two pungs of dragons, the third dragon can make a hand of 8 fan. Know the "
                "price before you discard that tile."
            ),
        ),
        Step(
            "all-pungs",
            _no_use_for_pungs(),
            _(
                "A hand of pungs waits to finish a pair or a pung. A tile of which you can see "
                "every copy is no use to such a hand."
            ),
        ),
        Step(
            "just-discarded",
            _just_discarded(),
            _(
                "A player may win on a tile that they discarded earlier. But what the player on "
                "your left has just discarded is nearly always safe: no hand has changed since."
            ),
        ),
        Step(
            "small-threat",
            push_or_fold(_facing("23456s99s666z", "5m", "345m", "4s", "111s"), "5m", "4s"),
        ),
    ),
)

LIABILITY = Lesson(
    "liability",
    _("Liability"),
    "7z",
    {HONG_KONG: "variants"},
    _(
        "Where liability is played, do not feed a third set of dragons or a fourth exposed set. "
        "If that player then wins by self-draw, you pay for everyone."
    ),
    (
        Step(
            "third-dragon",
            _feeding("555z 666z", "7z"),
            _(
                "Some tables punish a reckless discard. If you give a player their third set "
                "of dragons, you are liable for their hand. Ask whether your table plays this"
                " way."
            ),
        ),
        Step("second-dragon", _feeding("555z 678m", "7z")),
        Step(
            "fourth-set",
            _feeding("123s 777s 666z", "2s"),
            _("You are also liable if your discard gives a player their fourth exposed set."),
        ),
        Step("third-set", _feeding("123s 777s", "2s")),
        Step(
            "price",
            LiablePayment(4, WITH_LIABILITY),
            _(
                "After a self-draw, each opponent pays half the points. A liable player pays all "
                "three shares alone."
            ),
        ),
        Step("great-dragons", LiablePayment(8, WITH_LIABILITY)),
        Step(
            "on-a-discard",
            LiablePayment(7, WITH_LIABILITY, self_draw=False),
            _("Under these rules, a win on a discard is paid as usual."),
        ),
    ),
    "hong-kong-payment",
)
