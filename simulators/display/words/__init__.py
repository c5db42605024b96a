"""The site's name for each of the engine's codes. One thing has one name, and it stands here."""

from ..tile_names import SUITS, WIND_CHOICES, WINDS, tile_name
from . import hong_kong, options, riichi
from .common import CALLS, GAME_TITLES, GAMES, GROUPS, KINDS, WAITS, WIN_WAYS, Name
from .refusals import flag_name, refusal

PATTERNS = {"hong-kong": hong_kong.PATTERNS, "riichi": riichi.YAKU}

__all__ = [
    "CALLS",
    "GAMES",
    "GAME_TITLES",
    "GROUPS",
    "KINDS",
    "PATTERNS",
    "SUITS",
    "WAITS",
    "WINDS",
    "WIND_CHOICES",
    "WIN_WAYS",
    "Name",
    "flag_name",
    "hong_kong",
    "options",
    "refusal",
    "riichi",
    "tile_name",
]
