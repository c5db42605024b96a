"""The pages of a `GameRecord`: the whole game, and one hand. The caller supplies their links."""

from collections.abc import Callable
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from markupsafe import Markup

from lessons.positions.fields import editor_link
from simulators.display import hand_result, narration, pictures
from simulators.display.games import game_for
from simulators.display.score_chart import score_chart
from simulators.engine import coach
from simulators.engine.tiles import SEATS
from simulators.web.htmx import page_or_fragment, wants_fragment

from .game_record import GameRecord
from .report import game_report, report_of
from .review import Moment
from .summary import summarise
from .vantage import read_vantage


class ReviewLinks(NamedTuple):
    """`hand` takes a hand's number in the game, and `share` is the read-only address.

    `queued` says that the reader's mistakes are in their review queue. With `play_on`, a
    hand's address takes a POST that opens a game at its position.
    """

    hand: Callable[[int], str]
    game: str = ""
    back: str = ""
    share: str = ""
    queued: bool = False
    play_on: bool = False


class Rematch(NamedTuple):
    """Where the form is sent, and its `at`."""

    address: str
    moment: str


def game_page(
    request: HttpRequest,
    record: GameRecord,
    you: int | None,
    links: ReviewLinks,
    rematch: Rematch | None = None,
) -> HttpResponse:
    """`you` is the reader's seat, if they had one."""
    report = game_report(record, you) if you is not None and record.hands else None
    context = _common(record, you, links) | _overview(record)
    context |= {"rematch": rematch, "report": report}
    return render(request, "replay/game.jinja", context)


def review_page(
    request: HttpRequest, record: GameRecord, number: int, you: int | None, links: ReviewLinks
) -> HttpResponse:
    if not 1 <= number <= len(record.hands):
        raise Http404
    review, vantage, problems = read_vantage(request, record, number, you)
    moment = review.at(vantage.step, advise_all=vantage.hands == "open")
    shown = SEATS if vantage.hands == "open" else [vantage.seat]
    context = _common(record, you, links) | {
        "vantage": vantage,
        "problems": problems,
        "action": moment.action,
        "actor_view": moment.actor_view,
        "view": moment.view,
        "advice": moment.advice,
        "cost": moment.cost,
        "in_editor": editor_link(moment.actor_view) if moment.advice and moment.actor_view else "",
        "open_hands": {seat: _concealed(moment, seat) for seat in shown},
        "tags": narration.bot_tags(record.names),
        "labels": hand_result.seat_labels(moment.position),
        "hand_number": number,
        "last_number": len(record.hands),
        "steps": review.steps,
        "step_by_seat": [review.step_for(seat, vantage.step) for seat in SEATS],
        "own_steps": review.own_steps,
    }
    if not wants_fragment(request):
        assessment = review.assessment()
        mistakes = assessment.mistakes[: coach.REVIEWED]
        context |= _overview(record) | {
            "decisions": [(review.step_of(one), one) for one in mistakes],
            "report": report_of(assessment.summary, record.rules),
        }
    return page_or_fragment(request, "replay/review.jinja", "replay/step.jinja", context)


def _concealed(moment: Moment, seat: int) -> Markup:
    """With the tiles marked that are about to leave the hand."""
    table, action = moment.position, moment.action
    drawn = table.drawn if seat == table.turn else None
    leaving = action.tiles if action and action.seat == seat else ()
    return pictures.concealed(table.players[seat].concealed, drawn, leaving)


def _common(record: GameRecord, you: int | None, links: ReviewLinks) -> dict[str, object]:
    return {
        "game": game_for(record.rules),
        "rules": record.rules,
        "names": narration.player_names(record.names, as_stranger=you is None),
        "you": you,
        "links": links,
    }


def _overview(record: GameRecord) -> dict[str, object]:
    summary = summarise(record)
    chart = score_chart(summary.history) if summary.hands else None
    return {"summary": summary, "chart": chart, "closing": record.closing}
