"""Playing a puzzle's hand to its end."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from lessons.puzzles.bank import BANK
from simulators.engine.bots import TOP
from simulators.web.htmx import page_with_form

from .. import turns
from ..models import LiveTable
from .failures import needs_database
from .opening import open_and_enter


@page_with_form
@needs_database
def play_on(request: HttpRequest, name: str) -> HttpResponse:
    """Opens a table just before the puzzle's decision."""
    if name not in BANK.puzzles:
        raise Http404
    if request.method != "POST":
        return redirect("puzzles:puzzle", name)
    puzzle = BANK.puzzles[name]
    position = BANK.table(puzzle)
    return open_and_enter(
        request,
        position.rules,
        seat_number=puzzle.seat,
        begin=lambda room: turns.resume(room, position, []),
        kind=LiveTable.Kind.SOLO,
        level=TOP,
        hand_limit=1,
        from_replay=True,
    )
