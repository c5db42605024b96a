"""The site's name for each of the engine's codes. One thing has one name, and it stands here."""

from ..tile_names import INITIALS, SUITS, WIND_CHOICES, WINDS, tile_name
from . import hong_kong, options, riichi
from .common import ADJUSTMENT, WAITS
from .refusals import flag_name

__all__ = [
    "ADJUSTMENT",
    "INITIALS",
    "SUITS",
    "WAITS",
    "WINDS",
    "WIND_CHOICES",
    "flag_name",
    "hong_kong",
    "options",
    "riichi",
    "tile_name",
]
