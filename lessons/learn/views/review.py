"""Missed questions, one at a time."""

from itertools import chain
from typing import NamedTuple

from babel.dates import format_timedelta
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from lessons.progress import review_queue
from lessons.progress.access import read_progress
from lessons.progress.models import Learner, ReviewItem
from simulators.inputs.whole_numbers import whole_number
from simulators.web.addresses import query_string, url
from simulators.web.language import babel_locale, current_language

from .. import runner
from ..review_sources import Recalled, recall


class ReviewQuestion(NamedTuple):
    item: ReviewItem
    recalled: Recalled


def _next_question(learner: Learner, wanted: int | None, source: str) -> ReviewQuestion | None:
    """The item that was asked for, or the first one due that still names a question.

    The latest items of `source` go first, for a link from the game that has just queued them.
    """
    items = (
        review_queue.due(learner) if wanted is None else learner.reviewitem_set.filter(pk=wanted)
    )
    preferred = [items.filter(source=source).reverse()] if source else []
    for item in chain.from_iterable(map(review_queue.one_by_one, [*preferred, items])):
        if recalled := recall(item.source, item.payload):
            return ReviewQuestion(item, recalled)
    return None


def _wait(item: ReviewItem | None) -> str:
    if item is None or item.due is None:
        return ""
    return format_timedelta(
        item.due - timezone.now(), threshold=0.95, locale=babel_locale(current_language())
    )


@runner.takes_answers
@never_cache
def review(request: HttpRequest) -> HttpResponse:
    # An answer belongs to the item in its address, and never to whichever is due by now.
    wanted = turn = None
    if request.method == "POST" or "item" in request.GET:
        wanted, turn = (whole_number(request.GET.get(name, "")) or 0 for name in ("item", "turn"))
    source = request.GET.get("source", "")
    source = source if source.isalpha() else ""
    due, readable = read_progress(request, lambda learner: _next_question(learner, wanted, source))
    if due is None and wanted is not None and request.method != "POST":
        due, readable = read_progress(request, lambda one: _next_question(one, None, source))
        turn = None
    if due is None:
        first, _readable = read_progress(request, lambda one: review_queue.later(one).first())
        context = {"attempt": None, "readable": readable, "wait": _wait(first)}
        return runner.respond(request, "review", context)
    item, attempt = due.item, runner.read_attempt(request, due.recalled.question)
    asked = item.turn if turn is None else turn
    runner.save(
        request, attempt, lambda learner: review_queue.answer(item, asked, right=attempt.right)
    )
    asking = query_string([("item", item.pk), ("turn", asked), ("source", source)])
    here = f"{url('learn:review')}?{asking}"
    shown = {
        "attempt": attempt,
        "left": read_progress(request, review_queue.count_due)[0] or 0,
        "setting": due.recalled.setting,
        "here": here,
        "address": here,
        "onward": f"{url('learn:review')}?{query_string([('source', source)])}".removesuffix("?"),
    }
    return runner.respond(request, "review", shown)
