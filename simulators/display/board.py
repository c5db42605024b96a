"""What lies in front of each seat of the drawn table. parts/board.jinja puts it in place."""

from collections import defaultdict
from typing import NamedTuple

from django.utils.translation import gettext as _
from markupsafe import Markup, escape

from simulators.engine.hands import Meld, MeldKind
from simulators.engine.table import SeatView, View
from simulators.engine.table.actions import CALLS, DISCARDS
from simulators.engine.tiles import SEAT_COUNT, SEATS, without

from . import numbers, pictures
from .games import game_for
from .tile_names import WINDS
from .timeline import Timeline
from .wall_picture import wall

# Three rows of six. As at a real table the third runs on, and then the second does.
_ROWS = (6, 6, 10, 4)
_UPRIGHT_ROWS = (6, 6, 6, 6)  # for upright tiles at the left and right, which take more room
_NEXT_SPOT = Markup('<i class="next-spot"></i>')


class Pond(NamedTuple):
    """`is_long` says that the tiles must shrink to fit."""

    rows: list[Markup]
    is_long: bool


class Side(NamedTuple):
    """`number` counts from the viewer. `shouts` are the new calls, each with its event's index."""

    number: int
    seat: SeatView
    score: Markup
    pond: Pond
    melds: Markup
    bonus: Markup
    riichi_at: int | None
    shouts: list[tuple[int, str]]


class Board:
    """`seen` is as for `Timeline`."""

    def __init__(self, view: View, seen: int | None = None, upright: bool = False) -> None:
        self.view, self.upright = view, upright
        self.timeline = Timeline(view, seen)
        self.timed = self.timeline.timed
        self._indexes: dict[tuple[int, str], list[int]] = defaultdict(list)
        for index, event in enumerate(view.events):
            self._indexes[event.seat, event.kind].append(index)
        self._latest_discard = max(
            (index for seat in SEATS for index in self._events(seat, *DISCARDS)), default=-1
        )

    def wall(self) -> Markup:
        return wall(self.timeline)

    def sides(self) -> list[Side]:
        """In the order of play after the viewer, who comes last."""
        return [self._side(number % SEAT_COUNT) for number in range(1, SEAT_COUNT + 1)]

    def indicators(self) -> Markup:
        """The dora indicators, each in the place of a face-down tile."""
        turned = [-1, *sorted(index for seat in SEATS for index in self._events(seat, "dora"))]
        return Markup().join(
            self.timed(pictures.back(), until=at) + self.timed(pictures.tile(one), at)
            for one, at in zip(self.view.indicators, turned, strict=True)
        )

    def sticks(self) -> Markup:
        """The number of riichi sticks in the middle."""
        view, before = self.view, self.view.standing.sticks
        declared = sorted(index for seat in SEATS for index in self._events(seat, "riichi"))
        # A stick is not put down until its discard has passed.
        counts = {-1: before} | dict(
            zip(declared, range(before + 1, view.sticks + 1), strict=False)
        )
        if view.result:
            counts[view.step - 1] = view.result.settlement.after.sticks
        return self._changing(counts)

    def _score(self, seat: SeatView) -> Markup:
        view = self.view
        scores = {-1: view.standing.scores[seat.seat]}
        scores |= dict.fromkeys(self._events(seat.seat, "riichi"), seat.score)
        if view.result:
            scores[view.step - 1] = view.result.settlement.after.scores[seat.seat]
        return self._changing(scores)

    def _changing(self, figures: dict[int, int]) -> Markup:
        """`figures` are by the index of the event from which each holds, in order."""
        ends = [*figures, None][1:]
        return Markup().join(
            self.timed(escape(numbers.number(figure)), at, until)
            for (at, figure), until in zip(figures.items(), ends, strict=True)
        )

    def laid_open(self, seat: int) -> Markup | None:
        """The concealed tiles that the seat shows at the end: with a win, or in a draw."""
        result = self.view.result
        for winner in result.winners if result else ():
            if winner.seat == seat:
                win = winner.win
                return pictures.concealed(win.hand.concealed, win.tile, (win.tile,))
        shown = dict(result.shown).get(seat) if result else None
        return pictures.tiles(shown.concealed) if shown else None

    def _events(self, seat: int, *kinds: str) -> list[int]:
        return sorted(index for kind in kinds for index in self._indexes[seat, kind])

    def _side(self, number: int) -> Side:
        seat = self.view.seats[(self.view.seat + number) % SEAT_COUNT]
        set_aside = zip(seat.bonus, self._events(seat.seat, "bonus"), strict=True)
        return Side(
            number,
            seat,
            self._score(seat),
            self._pond(seat, number),
            self._melds(seat),
            Markup().join(self.timed(pictures.tile(one), at) for one, at in set_aside),
            next(iter(self._events(seat.seat, "riichi")), None),
            self._shouts(seat.seat),
        )

    def _pond(self, seat: SeatView, number: int) -> Pond:
        """A called tile has left the pond. If it declared riichi, the next one lies sideways."""
        spots, passing, sideways = [], Markup(), False
        for discard, at in zip(seat.pond, self._events(seat.seat, *DISCARDS), strict=True):
            sideways |= discard.riichi
            classes = "side " * sideways + "mark" * (at == self._latest_discard)
            tile = pictures.tile(discard.tile, classes)
            if discard.called:
                passing += self.timed(tile, at, until=at + 1)
            else:
                tile = self.timed(tile, at)
                spots.append(passing + tile if passing else tile)
                passing, sideways = Markup(), False
        lengths = _UPRIGHT_ROWS if self.upright and number % 2 else _ROWS
        is_long = len(spots) > sum(lengths)
        spots.append(passing if number else passing + _NEXT_SPOT)
        rows = []
        for length in (8, 8, 8) if is_long else lengths[:-1]:
            rows.append(spots[:length])
            del spots[:length]
        return Pond([Markup("".join(row)) for row in (*rows, spots) if any(row)], is_long)

    def _melds(self, seat: SeatView) -> Markup:
        events = self.view.events
        added = {events[at].meld: at for at in self._events(seat.seat, "added_kan")}
        html = Markup()
        # A concealed kong has its event before it is laid down, so the events may be one more.
        for meld, at in zip(
            seat.melds, self._events(seat.seat, *CALLS, "closed_kan"), strict=False
        ):
            if (added_at := added.get(meld)) is not None and (fourth := events[added_at].tile):
                pung = Meld(MeldKind.PON, without(meld.tiles, fourth), meld.called, meld.source)
                html += self.timed(self._meld(pung, seat), at, until=added_at)
                html += self.timed(self._meld(meld, seat), added_at)
            else:
                html += self.timed(self._meld(meld, seat), at)
        return html

    def _meld(self, meld: Meld, seat: SeatView) -> Markup:
        picture = pictures.meld(meld, seat.seat)
        if meld.source is None:
            return picture
        title = _("Taken from %(wind)s") % {"wind": WINDS[self.view.seats[meld.source].wind]}
        return Markup('<span class="called" role="group" title="%s">%s</span>') % (title, picture)

    def _shouts(self, seat: int) -> list[tuple[int, str]]:
        game, shouts = game_for(self.view.rules), []
        for at in range(self.timeline.seen, self.view.step):
            event = self.view.events[at]
            if event.seat != seat:
                continue
            if event.meld:
                shouts.append((at, str(game.calls["kan" if event.meld.is_kan else event.kind])))
            elif event.kind == "riichi":
                shouts.append((at, _("Riichi")))
        return shouts
