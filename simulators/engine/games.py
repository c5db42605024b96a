"""The games that come with the engine."""

from .hong_kong.variant import HongKong
from .riichi.variant import Riichi
from .variant import register

register(HongKong())
register(Riichi())

HONG_KONG, RIICHI = GAMES = (HongKong.slug, Riichi.slug)
