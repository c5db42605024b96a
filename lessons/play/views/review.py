"""A seat's way to the review of its table's finished hands."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from lessons.replay.pages import ReviewLinks, review_page
from simulators.web.addresses import url

from ..room import room_of
from .failures import needs_database


@require_safe
@needs_database
def review(request: HttpRequest, secret: str, number: int) -> HttpResponse:
    room = room_of(secret)
    links = ReviewLinks(
        partial(url, "play:review", secret), url("play:seat", secret), queued=not room.guided
    )
    return review_page(request, room.record(), number, room.seat_with(secret).number, links)
