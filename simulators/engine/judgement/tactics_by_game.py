"""The tactics of each game."""

from typing import Any

from ..variant import Rules, variant_of
from .hong_kong import HongKongTactics
from .riichi import RiichiTactics
from .tactics import Tactics

TACTICS: dict[str, type[Tactics[Any]]] = {"hong-kong": HongKongTactics, "riichi": RiichiTactics}


def tactics_for(rules: Rules) -> Tactics[Any]:
    return TACTICS[variant_of(rules).slug](rules)
