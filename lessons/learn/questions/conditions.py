"""What each pattern or yaku that is offered as a wrong choice would need."""

from django.utils.translation import gettext_lazy as _

from simulators.display.words.common import Text
from simulators.engine.hands import Win
from simulators.engine.hong_kong.patterns import PATTERNS
from simulators.engine.riichi.yaku import YAKUMAN
from simulators.engine.variant import Score

_SELF_DRAWN = _("You must draw the winning tile yourself.")
_ALIKE = _("You need four sets of tiles alike.")
_MIXED = _("You need one suit together with honours, and nothing else.")
_PURE = _("You need one suit only, with no honours.")
_DRAGON = _("You need three of that dragon.")
_SEAT = _("You need three of your seat wind.")
_ROUND = _("You need three of the round wind.")

CONDITIONS = {
    "self_drawn": _SELF_DRAWN,
    "concealed": _("You must not have claimed a set before the winning tile."),
    "all_chows": _("You need four chows."),
    "all_pungs": _ALIKE,
    "mixed_one_suit": _MIXED,
    "pure_one_suit": _PURE,
    "dragon_pung": _("You need three of one dragon."),
    "seat_wind": _SEAT,
    "round_wind": _ROUND,
    "riichi": _("You must have declared riichi."),
    "menzen_tsumo": _("You need a closed hand that draws its winning tile."),
    "tanyao": _("Every tile must be a number from 2 to 8."),
    "pinfu": _(
        "You need a closed hand of four sequences, a two-sided wait, and a pair that is not "
        "dragons, your seat wind or the round wind."
    ),
    "iipeikou": _("You need a closed hand with the same sequence twice."),
    "haku": _DRAGON,
    "hatsu": _DRAGON,
    "chun": _DRAGON,
    "jikaze": _SEAT,
    "bakaze": _ROUND,
    "chiitoitsu": _("You need seven different pairs."),
    "sanshoku_doujun": _("You need the same sequence in all three suits."),
    "ittsu": _("You need the sequences 1-2-3, 4-5-6 and 7-8-9 in one suit."),
    "toitoi": _ALIKE,
    "honitsu": _MIXED,
    "chinitsu": _PURE,
}


_YAKUMAN = _("This hand is a yakuman, and beside a yakuman no ordinary yaku counts.")
_CLOSED_ONLY = _("Under these rules this yaku needs a closed hand.")
_REPLACED = _("A greater pattern of this hand takes its place.")
# By the greater yaku, the one whose condition it meets too.
_LESSER_YAKU = {"ryanpeikou": ("iipeikou", "chiitoitsu"), "double_riichi": ("riichi",)}


def _replaces(greater: str, key: str) -> bool:
    if greater in PATTERNS:
        return PATTERNS[greater].fan is None or key in PATTERNS[greater].includes
    return key in _LESSER_YAKU.get(greater, ())


def why_not(key: str, win: Win, result: Score) -> Text:
    """A hand can meet a pattern's condition and still not earn it."""
    if any(line.key in YAKUMAN for line in result.lines):
        return _YAKUMAN
    if any(_replaces(line.key, key) for line in result.lines):
        return _REPLACED
    if key == "tanyao" and not any(tile.is_orphan for tile in win.hand.tiles):
        return _CLOSED_ONLY
    return CONDITIONS[key]
