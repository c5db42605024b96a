"""Words that both games need, each in its own way."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    Text = StrOrPromise
else:
    Text = str


class Name(NamedTuple):
    """A pattern's translated name, its Chinese or Japanese one, and how that is pronounced."""

    text: Text
    original: str
    spoken: str


GAMES = {"hong-kong": _("Hong Kong"), "riichi": _("Riichi")}
GAME_TITLES = {"hong-kong": _("Hong Kong mahjong"), "riichi": _("Riichi mahjong")}
CALLS = {
    "hong-kong": {
        "chi": _("Chow"),
        "pon": _("Pung"),
        "kan": _("Kong"),
        "added_kan": _("Added kong"),
        "closed_kan": _("Concealed kong"),
        "win": pgettext_lazy("call", "Mahjong"),
    },
    "riichi": {
        "chi": _("Chii"),
        "pon": _("Pon"),
        "kan": _("Kan"),
        "added_kan": _("Added kan"),
        "closed_kan": _("Closed kan"),
        "win": _("Ron"),
    },
}
GROUPS = {
    "hong-kong": {"chow": _("Chow"), "pung": _("Pung"), "kong": _("Kong"), "pair": _("Pair")},
    "riichi": {"chow": _("Sequence"), "pung": _("Triplet"), "kong": _("Kan"), "pair": _("Pair")},
}
# Indexed by `self_draw`.
WIN_WAYS = {
    "hong-kong": (_("On a discard"), _("Self-drawn")),
    "riichi": (_("Ron"), _("Tsumo")),
}
# How a hand can end, beside riichi.OUTCOMES.
KINDS = {
    "discard": WIN_WAYS["hong-kong"][0],
    "self_draw": WIN_WAYS["hong-kong"][1],
    "draw": _("Nobody wins"),
    "false_win": _("False win"),
    # Translators: points that the scorekeeper gives or takes by hand, such as a penalty.
    "adjustment": _("Adjustment"),
}
WAITS = {
    "two_sided": _("Two-sided wait"),
    "closed": _("Closed wait"),
    "edge": _("Edge wait"),
    "pair": _("Pair wait"),
    "two_pairs": _("Two-pair wait"),
    "orphans": _("Thirteen orphans"),
}
