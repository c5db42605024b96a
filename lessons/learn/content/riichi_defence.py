"""Riichi, second course: reading a riichi, folding, and when not to."""

from django.utils.translation import gettext_lazy as _

from simulators.engine.games import RIICHI
from simulators.engine.hands import Hand
from simulators.engine.notation import parse
from simulators.engine.table import View
from simulators.engine.tiles import Wind

from ..lesson import Lesson, Step
from ..questions.calls import IsFuriten
from ..questions.decisions import BestDiscard
from ..questions.safety import SujiTiles
from ..sketches import LEFT, OPPOSITE, RIGHT, YOU, Shown, sketch
from .positions import RIICHI_RULES as RULES
from .tables import push_or_fold


def _facing(
    hand: str,
    drawn: str,
    pond: str,
    wind: Wind = Wind.SOUTH,
    indicator: str = "",
    others: dict[int, Shown] | None = None,
    turn: int = 0,
) -> View:
    """The player on your left has just declared riichi. That is the dealer if you are South."""
    shown = {LEFT: Shown(pond, riichi=True), **(others or {})}
    turn = turn or len(parse(pond)) + (wind is Wind.EAST)
    return sketch(RULES, hand, drawn, turn=turn, wind=wind, indicator=indicator, shown=shown)


SUJI = Lesson(
    "suji",
    _("Suji and walls of four"),
    "4p",
    {RIICHI: "defence"},
    _(
        "A discarded 4, 5 or 6 protects the tiles that are three away. That is suji. "
        "A 4, 5 or 6 itself needs suji on both sides. Four of a tile in sight are a "
        "wall. Neither suji nor a wall rules out every wait."
    ),
    (
        Step(
            "four",
            SujiTiles(_facing("2356m135p35688s8m", "6p", "1z9m3z7z4p2z")),
            _(
                "A two-sided wait wins on two tiles that are three apart. A player who has "
                "discarded one of them is furiten, and cannot call ron on the other. That link "
                "is called suji."
            ),
            [("", "147m"), ("", "258m"), ("", "369m")],
        ),
        Step("five", SujiTiles(_facing("3467m2346p34678s", "7p", "4z9p1m6z5s3z"))),
        Step(
            "middle",
            SujiTiles(_facing("3456m4567p24567s", "8m", "2z1m9s2p5z8p")),
            _(
                "Two different two-sided waits win on a 4, 5 or 6. Such a tile is suji only if "
                "the discards rule out both."
            ),
        ),
        Step("all", SujiTiles(_facing("23579m1478p2458s", "6p", "3z1s7z6m9p4z5s"), True)),
        Step(
            "wall",
            SujiTiles(
                _facing(
                    "3467m23569p3457s",
                    "6s",
                    "1z9m3z1s7z2z",
                    others={OPPOSITE: Shown(melds="888p"), RIGHT: Shown("8p")},
                )
            ),
            _(
                "If you can see all four of a tile, nobody can be waiting with it. That is "
                "called a wall, or kabe. Four 8s protect the 9, and four 7s protect the 8 and"
                " the 9. The low numbers work the same way."
            ),
        ),
        Step(
            "own-wall",
            SujiTiles(
                _facing("12333m4567p3467s", "6m", "4z9s1p6z9m2z", others={RIGHT: Shown("3m")}), True
            ),
            _("The tiles in your own hand count towards a wall too."),
        ),
        Step(
            "together",
            SujiTiles(
                _facing(
                    "1467m2356p57789s",
                    "8p",
                    "2z9m6z1s5p3z1p",
                    others={OPPOSITE: Shown("7s"), RIGHT: Shown("7s")},
                ),
                True,
            ),
        ),
        Step(
            "trap",
            IsFuriten(Hand.of("13m456p789p234s88s"), parse("1z9s4z5m")),
            _(
                "Suji is no promise. This hand has discarded a 5 and waits on the 2, in a "
                "gap. Suji does not rule out edge waits or waits with pairs either."
            ),
        ),
    ),
    "suji-and-walls",
)

FOLDING = Lesson(
    "folding",
    _("Folding"),
    "3z",
    {RIICHI: "defence"},
    _(
        "To fold is to give up the hand and discard the safest tile: first one that is certainly "
        "safe, then an honour that is nearly gone, then a 1 or 9 behind suji or a wall."
    ),
    (
        Step(
            "break-a-set",
            BestDiscard(_facing("3467m33567p3467s", "7s", "1z9m3z7z2z5p", indicator="6p", turn=14)),
            _(
                "To fold is to give up on winning. Forget the shape of your hand, and look only "
                "for the safest tile."
            ),
        ),
        Step(
            "since-the-riichi",
            BestDiscard(
                sketch(
                    RULES,
                    "3467m3457p33467s",
                    "6p",
                    turn=14,
                    wind=Wind.WEST,
                    shown={
                        OPPOSITE: Shown("1z9m3z1s7z9p2z1p4z", riichi=True),
                        LEFT: Shown("7m"),
                    },
                )
            ),
            _("Watch everybody’s discards. Every tile discarded since the riichi is safe too."),
        ),
        Step(
            "honour",
            BestDiscard(
                _facing(
                    "3467m357p3467s55z",
                    "4p",
                    "1z9m3z1s7z9p2z1p",
                    others={RIGHT: Shown("5z"), OPPOSITE: Shown("5z")},
                )
            ),
            _(
                "With no certain tile, look for an honour of which you can see three or four. "
                "Hardly any wait is left for it."
            ),
        ),
        Step(
            "suji",
            BestDiscard(_facing("3467m1356p3467s7s", "5m", "1z9m3z1s7z4p2z6z")),
            _("Next best is a 1 or 9 that is suji: no gap or edge can wait on it."),
        ),
        Step(
            "wall",
            BestDiscard(
                _facing(
                    "3467m3457p3399s7p",
                    "6p",
                    "1z9m3z1p7z2z4z6z",
                    others={OPPOSITE: Shown("8s8s"), RIGHT: Shown("8s8s")},
                    turn=14,
                )
            ),
        ),
        Step(
            "two-riichi",
            BestDiscard(
                _facing(
                    "3467m357p3467s66p",
                    "4m",
                    "1z9m3z1s6s9p2z3p",
                    Wind.WEST,
                    others={OPPOSITE: Shown("4z1p7z9s7m3p6z1m", riichi=True)},
                    turn=12,
                )
            ),
            _("Against two players in riichi, find a tile that is safe against both."),
        ),
        Step(
            "open-hand",
            BestDiscard(
                sketch(
                    RULES,
                    "456m11344679p57z",
                    "9p",
                    turn=15,
                    indicator="5z",
                    shown={LEFT: Shown("4m5s6m3s5m", "666z 123p 789p")},
                )
            ),
            _(
                "An open hand can be as dangerous as a riichi. If three sets point to one "
                "suit and hold dora, keep that suit and the honours."
            ),
        ),
    ),
    "safe-tile",
)

PUSH_OR_FOLD = Lesson(
    "push-or-fold",
    _("Push or fold"),
    "6p",
    {RIICHI: "push-or-fold"},
    _(
        "Push if you are tenpai with a good wait or a high value. Fold if you are further away. "
        "Fold sooner against the dealer, against two players, and late in the hand."
    ),
    (
        Step(
            "good-wait",
            push_or_fold(_facing("234567m678p3488s", "4p", "1z9m3z1s7z2m", Wind.WEST), "4p", "2m"),
            _(
                "To push is to play on although your discard is dangerous. Ask three questions: "
                "am I tenpai, is my wait good, and is my hand worth much?"
            ),
        ),
        Step(
            "far-away",
            push_or_fold(_facing("13m789m24p89p55s79s", "5m", "1z9m3z1s7z2z6z"), "5m", "9m"),
            _("A hand that is far from tenpai must survive many discards before it has a chance."),
        ),
        Step(
            "high-value",
            push_or_fold(
                _facing("24m067m345p678s77s", "6p", "1z9m3z1s7z8s", Wind.WEST, "6s"), "6p", "8s"
            ),
            _("A high value makes up for a poor wait."),
        ),
        Step(
            "one-away",
            push_or_fold(_facing("13m789m123p79p11s5s", "5m", "1z9s3z7z2z6z4z1p1s"), "5m", "1s"),
            _("One step from tenpai is not tenpai. With a cheap hand and poor blocks, fold."),
        ),
        Step(
            "dealer",
            push_or_fold(_facing("123567m789p2399s", "5p", "1z4z3z7z2z9p", Wind.EAST), "5p", "9p"),
            _("As the dealer you win half as much again, and keep the deal. Push more."),
        ),
        Step(
            "cheap-and-poor",
            push_or_fold(
                _facing(
                    "13m789p456s99s",
                    "5p",
                    "1z9m3z1s7z2z6z1p8m9s",
                    indicator="4p",
                    others={YOU: Shown(melds="555z"), RIGHT: Shown("2m"), OPPOSITE: Shown("2m")},
                ),
                "5p",
                "9s",
            ),
            _("Tenpai alone is not enough, if the win is tiny and the discard is the dora."),
        ),
        Step(
            "two-riichi",
            push_or_fold(
                _facing(
                    "234m79m123p13s99s7p",
                    "6p",
                    "1z9m3z1s7z2z4z9s",
                    Wind.WEST,
                    others={OPPOSITE: Shown("4z1p7z9s2z1m6z9p", riichi=True)},
                ),
                "6p",
                "9s",
            ),
        ),
        Step(
            "late",
            push_or_fold(
                _facing("234m79m123p13s99s7p", "6p", "1z9m3z1s7z2z6z1p4z1m5z3z1z9s"), "6p", "9s"
            ),
        ),
    ),
    "push-or-fold",
)
