"""Questions on paper: worded for a pencil, and the room that they take."""

from math import ceil, inf

from django.utils.translation import gettext as _

from lessons.learn.questions import Control, Question
from lessons.learn.questions.discards import ChooseDiscard
from lessons.learn.questions.safety import SujiTiles
from lessons.learn.questions.tiles import FindDora
from lessons.learn.questions.waits import FindWaits

_LARGE_TILES_ACROSS = 18


def paper_prompt(question: Question) -> str:
    match question:
        case FindWaits(options=()):
            return _("Circle every tile that would complete this hand.")
        case FindWaits():
            return _("Circle a tile that completes this hand.")
        case ChooseDiscard(widest=True):
            return _(
                "Circle the discard that leaves you closest to winning, with the most useful tiles."
            )
        case ChooseDiscard():
            return _("Circle the discard that leaves you closest to winning.")
        case FindDora(hand=None):
            return _("Circle the tile that this indicator makes dora.")
        case FindDora(red_fives=True):
            return _("Circle every dora in your hand. Red fives count too.")
        case FindDora():
            return _("Circle every dora in your hand.")
        case SujiTiles(every=True):
            return _("Circle every tile on which the riichi cannot win with a two-sided wait.")
        case SujiTiles():
            return _("Circle a tile on which the riichi cannot win with a two-sided wait.")
    return question.prompt()


def lines_across(question: Question) -> float:
    """About how many rows of large tiles it is high, if it has the page's whole width."""
    scene, is_tiles = question.scene(), question.control in (Control.TILE, Control.TILES)
    if scene.table or scene.facts:
        return inf
    choices = len(question.choices())
    return len(scene.rows) + (ceil(choices / _LARGE_TILES_ACROSS) if is_tiles else choices / 4)
