"""Each course's last lesson: a fixed wall, and the guide's words at each decision."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from simulators.display.words.common import Text
from simulators.engine.games import HONG_KONG, RIICHI
from simulators.engine.hong_kong.rules import HongKongRules
from simulators.engine.riichi.rules import TENHOU
from simulators.engine.variant import Rules


class GuideStep(NamedTuple):
    """`tiles` fills the placeholders of `words`."""

    move: str
    words: Text
    tiles: Mapping[str, str]


class Script(NamedTuple):
    """The learner deals. `draws` is every seat's draws, with a space at each learner's discard."""

    rules: Rules
    hand: str
    draws: str
    dead_wall: Mapping[str, str]
    steps: tuple[GuideStep, ...]


_HONG_KONG = Script(
    HongKongRules(minimum=3, rounds=1),
    hand="14m236799p59s477z",
    draws="6s 2z9m7s1f 7z 1s3z4p 8m5z2s4z 2m9p",
    dead_wall={"replacements": "8p"},
    steps=(
        GuideStep(
            "discard:1m",
            _(
                "You deal, so you start. A win here needs 3 fan, and a hand of only dots and "
                "honours is worth just that. Tap %(tile)s to discard it."
            ),
            {"tile": "1m"},
        ),
        GuideStep(
            "pass",
            _(
                "You could claim %(tile)s for a chow. But a set of bamboo would spoil your plan "
                "of dots and honours, so pass."
            ),
            {"tile": "7s"},
        ),
        GuideStep(
            "discard:9s",
            _(
                "You drew %(flower)s. It is set aside, and its replacement completes %(set)s. "
                "Go on clearing the other suits: discard %(tile)s."
            ),
            {"flower": "1f", "set": "678p", "tile": "9s"},
        ),
        GuideStep(
            "pon:77z",
            _(
                "You hold a pair of %(tile)s, and a pung can be claimed from anybody. "
                "A pung of dragons earns a fan, so claim it."
            ),
            {"tile": "7z"},
        ),
        GuideStep(
            "discard:4m",
            _("Your pung now lies face up. After a claim you do not draw. Discard %(tile)s."),
            {"tile": "4m"},
        ),
        GuideStep(
            "chi:23p",
            _(
                "A chow can be claimed only from the player on your left. "
                "This one fits your plan, so claim %(set)s."
            ),
            {"set": "234p"},
        ),
        GuideStep(
            "discard:5s",
            _("That makes three sets. The last two bamboo tiles must go. Start with %(tile)s."),
            {"tile": "5s"},
        ),
        GuideStep(
            "discard:6s",
            _(
                "Discard %(tile)s and you are ready. A third tile for either pair, %(first)s or "
                "%(second)s, will complete your hand."
            ),
            {"tile": "6s", "first": "99p", "second": "44z"},
        ),
        GuideStep(
            "win",
            _("There is %(tile)s! It gives you four sets and a pair. Call “Mahjong” to win."),
            {"tile": "9p"},
        ),
    ),
)
_RIICHI = Script(
    replace(TENHOU, length="east"),
    hand="23467m4588p39s34z",
    draws="1p 9m2z1s8m 6z8p1z4s 9p1m5z6p 7z9s2z1z 1p5s",
    dead_wall={"indicators": "6m", "ura": "3z"},
    steps=(
        GuideStep(
            "discard:3z",
            _(
                "You deal, so you start. A lone wind is hard to build on, and this one would "
                "earn you no yaku. Tap %(tile)s to discard it."
            ),
            {"tile": "3z"},
        ),
        GuideStep(
            "discard:4z",
            _(
                "Your draw completes %(set)s. The indicator in the middle is %(indicator)s, so "
                "your %(dora)s is a dora, worth an extra han. Discard %(tile)s."
            ),
            {"set": "678m", "indicator": "6m", "dora": "7m", "tile": "4z"},
        ),
        GuideStep(
            "pass",
            _(
                "You could call pon on %(tile)s. But that takes away your only pair, and an "
                "open hand cannot declare riichi. Pass."
            ),
            {"tile": "8p"},
        ),
        GuideStep(
            "discard:9s",
            _(
                "Now you have two sequences, a pair, and both %(first)s and %(second)s to "
                "build on. %(tile)s fits none of them, so discard it."
            ),
            {"first": "45p", "second": "34s", "tile": "9s"},
        ),
        GuideStep(
            "riichi:1p",
            _(
                "Without %(tile)s you are tenpai, and %(first)s or %(second)s will win. Your "
                "hand is closed, so press “Riichi” and then the tile to discard: "
                "you bet a stick and gain a yaku."
            ),
            {"tile": "1p", "first": "2s", "second": "5s"},
        ),
        GuideStep(
            "discard:1z",
            _("After riichi your hand is locked. %(tile)s does not win, so you must discard it."),
            {"tile": "1z"},
        ),
        GuideStep(
            "win",
            _(
                "There is %(tile)s! Call “Ron” to win. If you let it go, you are furiten and "
                "can win only on your own draw."
            ),
            {"tile": "5s"},
        ),
    ),
)
SCRIPTS = {HONG_KONG: _HONG_KONG, RIICHI: _RIICHI}
