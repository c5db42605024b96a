"""The page that reviews one hand of a `GameRecord`. The caller supplies its links."""

from collections.abc import Callable
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse

from simulators.display import narration
from simulators.display.games import game_for
from simulators.inputs.query import Query
from simulators.inputs.reader import FieldReader
from simulators.web.htmx import page_or_fragment, wants_fragment

from .game_record import GameRecord
from .review import HandReview


class ReviewLinks(NamedTuple):
    """`queued` says that the costly decisions are in the reader's review queue."""

    hand: Callable[[int], str]
    back: str = ""
    queued: bool = False


def review_page(
    request: HttpRequest, record: GameRecord, number: int, seat: int, links: ReviewLinks
) -> HttpResponse:
    if not 1 <= number <= len(record.hands):
        raise Http404
    review = HandReview(record, number, seat)
    step = FieldReader(Query(dict(request.GET.lists()))).number("step", 1, review.steps, default=1)
    context = review.at(step)._asdict() | {
        "game": game_for(record.rules),
        "names": narration.player_names(record.names),
        "links": links,
        "hand_number": number,
        "last_number": len(record.hands),
        "steps": review.steps,
        "next_own": next((n for n in review.own_steps if n > step), None),
        "decisions": () if wants_fragment(request) else review.decisions(),
    }
    return page_or_fragment(request, "replay/review.jinja", "replay/step.jinja", context)
