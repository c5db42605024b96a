"""Sentences about a hand that needs one more tile. Each game has its own word for it."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from .common import Text


class ReadyWords:
    """For Hong Kong, and for the first lessons, which both courses share."""

    ready: Text = _("Ready")
    after_discard: Text = _("Discarding %(tile)s leaves you ready: one tile from complete.")
    after_better_discard: Text = _("Another discard leaves you ready.")
    after_move: Text = _("This move leaves you ready, waiting for %(tiles)s.")
    still: Text = _("You stay ready, waiting for %(tiles)s.")
    opponent: Text = _(
        "Another player may be ready, and this move is safer than the fastest discard."
    )
    how_far: Text = _("How far is this hand from ready?")
    how_to_count: Text = _(
        "Count the tiles that the hand needs to be complete. It is ready one tile sooner."
    )

    def away(self, count: int) -> str:
        # Translators: a label for a Hong Kong hand that needs so many more tiles before it waits
        # for its last one. Write a short sentence if your language has no word for "ready".
        return ngettext("%(count)s tile from ready", "%(count)s tiles from ready", count)

    def away_after_discard(self, count: int) -> str:
        return ngettext(
            "Discarding %(tile)s leaves you %(count)s tile from ready.",
            "Discarding %(tile)s leaves you %(count)s tiles from ready.",
            count,
        )

    def away_after_better_discard(self, count: int) -> str:
        return ngettext(
            "Another discard leaves you only %(count)s tile from ready.",
            "Another discard leaves you only %(count)s tiles from ready.",
            count,
        )

    def away_without_last_tile(self, count: int) -> str:
        return ngettext(
            "Without its last tile, the hand is %(count)s tile from ready. These would help: "
            "%(tiles)s",
            "Without its last tile, the hand is %(count)s tiles from ready. These would help: "
            "%(tiles)s",
            count,
        )


class TenpaiWords(ReadyWords):
    ready = _("Tenpai")
    after_discard = _("Discarding %(tile)s leaves you tenpai: one tile from complete.")
    after_better_discard = _("Another discard leaves you tenpai.")
    after_move = _("This move leaves you tenpai, waiting for %(tiles)s.")
    still = _("You stay tenpai, waiting for %(tiles)s.")
    opponent = _("Another player may be tenpai, and this move is safer than the fastest discard.")
    how_far = _("How far is this hand from tenpai?")
    how_to_count = _(
        "Count the tiles that the hand needs to be complete. It is tenpai one tile sooner."
    )

    def away(self, count: int) -> str:
        return ngettext("%(count)s tile from tenpai", "%(count)s tiles from tenpai", count)

    def away_after_discard(self, count: int) -> str:
        return ngettext(
            "Discarding %(tile)s leaves you %(count)s tile from tenpai.",
            "Discarding %(tile)s leaves you %(count)s tiles from tenpai.",
            count,
        )

    def away_after_better_discard(self, count: int) -> str:
        return ngettext(
            "Another discard leaves you only %(count)s tile from tenpai.",
            "Another discard leaves you only %(count)s tiles from tenpai.",
            count,
        )

    def away_without_last_tile(self, count: int) -> str:
        return ngettext(
            "Without its last tile, the hand is %(count)s tile from tenpai. These would help: "
            "%(tiles)s",
            "Without its last tile, the hand is %(count)s tiles from tenpai. These would help: "
            "%(tiles)s",
            count,
        )


READY, TENPAI = ReadyWords(), TenpaiWords()
