"""What a seat can do, and its text form, which is stored and must therefore never change."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import NamedTuple

from ..notation import write
from ..refusals import Illegal, Unreadable
from ..tiles import SEATS, Tile, Tiles, ordered


class Move(StrEnum):
    DISCARD = "discard"
    RIICHI = "riichi"
    CHI = "chi"
    PON = "pon"
    KAN = "kan"
    ADDED_KAN = "added_kan"
    CLOSED_KAN = "closed_kan"
    WIN = "win"
    PASS = "pass"
    NINE_TERMINALS = "nine_terminals"
    TENPAI = "tenpai"
    NOTEN = "noten"


DISCARDS = (Move.DISCARD, Move.RIICHI)
CALLS = (Move.CHI, Move.PON, Move.KAN)
OWN_KANS = (Move.ADDED_KAN, Move.CLOSED_KAN)
EXTRA_MOVES = (Move.RIICHI, Move.NINE_TERMINALS)  # only in a game that offers them
_TILES_NAMED = {
    **dict.fromkeys((*DISCARDS, Move.ADDED_KAN), 1),
    **{Move.CHI: 2, Move.PON: 2, Move.KAN: 3, Move.CLOSED_KAN: 4},
}
_TEXT = re.compile(r"([0-9]):([a-z_]+)(?::([0-9]{1,4})([mpsz]))?")


class Action(NamedTuple):
    """`tiles` are those that leave the seat's concealed hand, in order."""

    seat: int
    move: Move
    tiles: Tiles = ()

    @property
    def is_well_formed(self) -> bool:
        return len(self.tiles) == _TILES_NAMED.get(self.move, 0)

    def __str__(self) -> str:
        return f"{self.seat}:{self.move}" + (f":{write(self.tiles)}" if self.tiles else "")

    @staticmethod
    def parse(text: str) -> Action:
        """
        >>> str(Action.parse("2:chi:40m"))
        '2:chi:40m'
        """
        if found := _TEXT.fullmatch(text):
            try:
                tiles = ordered(Tile.of(digit + found[4]) for digit in found[3] or "")
                action = Action(int(found[1]), Move(found[2]), tiles)
            except (Unreadable, ValueError):
                raise Illegal("no_such_action") from None
            if action.seat in SEATS and action.is_well_formed:
                return action
        raise Illegal("no_such_action")
