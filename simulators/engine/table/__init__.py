"""One state machine for both games: a table and an action give a new table, or `Illegal`."""

from .actions import Action, Move
from .play import apply, deal, history, legal, replay, start
from .state import Blocked, Discard, Event, Furiten, Offer, Result, Table, Victory
from .view import SeatView, View, view_of
from .wall import shuffled, stacked

__all__ = [
    "Action",
    "Blocked",
    "Discard",
    "Event",
    "Furiten",
    "Move",
    "Offer",
    "Result",
    "SeatView",
    "Table",
    "Victory",
    "View",
    "apply",
    "deal",
    "history",
    "legal",
    "replay",
    "shuffled",
    "stacked",
    "start",
    "view_of",
]
