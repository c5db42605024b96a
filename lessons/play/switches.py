"""The moves that a player has asked the table to make for them."""

from simulators.engine.table import Action, Move, Table, legal

from .models import Seat

SWITCHES = ("no_calls", "auto_discard", "auto_win")
FIELDS = ("no_calls_in", "auto_discard", "auto_win")


def switched_on(seat: Seat, hand_number: int) -> list[str]:
    states = (seat.no_calls_in == hand_number, seat.auto_discard, seat.auto_win)
    return [name for name, is_on in zip(SWITCHES, states, strict=True) if is_on]


def set_switch(seat: Seat, name: str, hand_number: int, *, on: bool) -> None:
    if name == "no_calls":
        seat.no_calls_in = hand_number if on else 0
    else:
        setattr(seat, name, on)


def automatic_move(table: Table, seat: Seat, hand_number: int) -> Action | None:
    """No switch gives up a win, and in riichi a kong that is allowed is still asked about."""
    if not (switches := switched_on(seat, hand_number)):
        return None
    choices = legal(table, seat.number)
    if (win := Action(seat.number, Move.WIN)) in choices:
        return win if "auto_win" in switches else None
    if "no_calls" in switches and (decline := Action(seat.number, Move.PASS)) in choices:
        return decline
    if "auto_discard" in switches and table.players[seat.number].riichi and len(choices) == 1:
        return choices[0]
    return None
