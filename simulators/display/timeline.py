"""The order in which a page shows the events that are new to it.

A page is drawn as the table now stands. Parts that came or went with a new event carry that
event's index, so that pace.js can take them back and play them one by one. All of it is read from
a `View`, and so holds no hidden tile.
"""

from typing import NamedTuple

from markupsafe import Markup

from simulators.engine.table import View
from simulators.engine.tiles import SEAT_COUNT

TAKES = ("draw", "replacement")


class Beat(NamedTuple):
    """One event. `side` counts round the table from the viewer; `left` is the wall after it."""

    at: int
    kind: str
    side: int
    left: int


class Timeline:
    def __init__(self, view: View, seen: int | None = None) -> None:
        """The page has shown `seen` events already; by default all."""
        self.view = view
        self.seen = view.step if seen is None else min(seen, view.step)

    def side_of(self, seat: int) -> int:
        return (seat - self.view.seat) % SEAT_COUNT

    def beats(self) -> list[Beat]:
        beats, left = [], self.view.left
        for at in reversed(range(self.seen, self.view.step)):
            event = self.view.events[at]
            beats.append(Beat(at, event.kind, self.side_of(event.seat), left))
            left += event.kind in TAKES
        return beats[::-1]

    def timed(self, html: Markup, at: int = -1, until: int | None = None) -> Markup:
        """A part that is there from the event `at` on, and goes with the event `until`."""
        if until is not None and until < self.seen:
            return Markup()
        times = f' data-at="{at}"' if at >= self.seen else ""
        times += "" if until is None else f' data-until="{until}" hidden'
        return Markup(f'<span class="timed"{times}>{html}</span>') if times else html
