"""What the address of a replayed hand asks to see."""

from typing import NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest

from simulators.display.sentences import Problem
from simulators.engine.tiles import SEATS
from simulators.inputs.reader import reader_of
from simulators.web.table_preferences import CHOICES, preferences_of

from .game_record import GameRecord
from .review import HandReview


class Vantage(NamedTuple):
    """`hands` is `open` or `hidden`, for the other seats. `tiles` is as in `Preferences`."""

    step: int
    seat: int
    hands: str
    tiles: str

    def query(self, **changes: object) -> str:
        return "?" + urlencode(self._asdict() | changes)


def read_vantage(
    request: HttpRequest, record: GameRecord, number: int, you: int | None
) -> tuple[HandReview, Vantage, list[Problem]]:
    """A value that cannot be read gives a problem, and its default is shown."""
    reader = reader_of(request)
    review = HandReview(record, number, reader.number("seat", 0, SEATS[-1], default=you or 0))
    vantage = Vantage(
        reader.number("step", 1, review.steps, default=1),
        review.seat,
        reader.choice("hands", ("open", "hidden"), "open"),
        reader.choice("tiles", CHOICES["tiles"], preferences_of(request).tiles),
    )
    return review, vantage, list(reader.problems.values())
