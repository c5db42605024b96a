"""What each pattern or yaku that is offered as a wrong choice would need."""

from django.utils.translation import gettext_lazy as _

_SELF_DRAWN = _("A winning tile that you drew yourself.")
_ALIKE = _("Four sets of tiles alike.")
_MIXED = _("One suit together with honours, and nothing else.")
_PURE = _("One suit only, with no honours.")
_DRAGON = _("Three of that dragon.")
_SEAT = _("Three of your seat wind.")
_ROUND = _("Three of the round wind.")

CONDITIONS = {
    "self_drawn": _SELF_DRAWN,
    "concealed": _("No set made with a claim, except by the winning tile."),
    "all_chows": _("Four chows."),
    "all_pungs": _ALIKE,
    "mixed_one_suit": _MIXED,
    "pure_one_suit": _PURE,
    "dragon_pung": _("Three of one dragon."),
    "seat_wind": _SEAT,
    "round_wind": _ROUND,
    "riichi": _("A declaration of riichi."),
    "menzen_tsumo": _("A closed hand that draws its winning tile."),
    "tanyao": _("Only tiles from 2 to 8."),
    "pinfu": _(
        "A closed hand of four sequences, a two-sided wait, and a pair that is not dragons, your "
        "seat wind or the round wind."
    ),
    "iipeikou": _("A closed hand with the same sequence twice."),
    "haku": _DRAGON,
    "hatsu": _DRAGON,
    "chun": _DRAGON,
    "jikaze": _SEAT,
    "bakaze": _ROUND,
    "chiitoitsu": _("Seven different pairs."),
    "sanshoku_doujun": _("The same sequence in all three suits."),
    "ittsu": _("The sequences 1-2-3, 4-5-6 and 7-8-9 in one suit."),
    "toitoi": _ALIKE,
    "honitsu": _MIXED,
    "chinitsu": _PURE,
}
