"""What games add to the progress page: games played, places, and three rates."""

from typing import Any, NamedTuple

from django.db.models import Count, Q
from django.http import HttpRequest
from django.template.loader import render_to_string
from markupsafe import Markup

from lessons.progress.access import read_progress
from lessons.progress.models import Learner
from simulators.display.games import GAMES
from simulators.engine.tiles import SEATS

from .models import Placing, PlayedHand


class PlayTally(NamedTuple):
    """For one game. `places` counts the first to the fourth; the last three count hands."""

    places: list[int]
    hands: int
    won: int
    dealt_in: int
    called: int


def tallies(learner: Learner) -> dict[str, PlayTally]:
    placings = Placing.objects.filter(learner=learner).values_list("game", "place")
    times = {(game, place): count for game, place, count in placings.annotate(Count("pk"))}
    by_game = PlayedHand.objects.filter(learner=learner).values_list("game")
    rows = by_game.annotate(
        hands=Count("pk"),
        wins=Count("pk", filter=Q(won=True)),
        deal_ins=Count("pk", filter=Q(dealt_in=True)),
        calls=Count("pk", filter=Q(called=True)),
    )
    return {
        game: PlayTally([times.get((game, seat + 1), 0) for seat in SEATS], *figures)
        for game, *figures in rows.order_by("game")
        if game in GAMES
    }


def on_summarising(request: HttpRequest, **_: Any) -> Markup:
    context = {"tallies": read_progress(request, tallies)[0]}
    return Markup(render_to_string("play/parts/statistics.jinja", context))
