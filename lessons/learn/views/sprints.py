"""A drill against the clock. The server keeps the time and the score."""

from math import ceil
from secrets import randbelow
from typing import Any

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse

from lessons.progress import sprints
from lessons.progress.access import read_progress
from lessons.progress.achievements import Exercise
from lessons.progress.models import Learner, Sprint
from simulators.inputs import house_rules
from simulators.inputs.reader import reader_of
from simulators.inputs.whole_numbers import whole_number

from .. import runner
from ..drills import DRILLS, LAST_NUMBER, generate
from ..review_sources import queue_drill_question
from ..setting import setting_of
from .drills import drill_address, read_game_and_level, switches


@runner.takes_answers
def sprint(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in DRILLS:
        raise Http404
    drill, reader = DRILLS[slug], reader_of(request)
    game, level = read_game_and_level(request, drill, reader)
    unsaved = ""
    if "start" in request.POST:
        first = Exercise(slug, game, level, randbelow(LAST_NUMBER // 2), drill.edition)
        rules = house_rules.encode(house_rules.house_rules(request))
        _saved, unsaved = runner.store(request, lambda one: sprints.start(one, first, rules))
    run, readable = read_progress(request, lambda one: sprints.find(one, slug, game, level))
    address = drill_address(drill, game, level, page="learn:sprint")
    context: dict[str, Any] = {
        "drill": drill,
        "errors": reader.problems.values(),
        "run": run,
        "attempt": None,
        "judged": None,
        "readable": readable,
        "unsaved": unsaved,
        "address": address,
        "here": address,
        "most_misses": sprints.MISSES,
        **switches(drill, game, level, is_sprint=True),
    }
    if run:
        context |= _asked(request, run, address)
    return runner.respond(request, "sprint", context)


def _asked(request: HttpRequest, run: Sprint, address: str) -> dict[str, Any]:
    """Judges the answer, if it is to the open question, and puts the next one."""
    rules, answered = house_rules.decode(run.rules).of(run.game), sprints.exercise_of(run)
    attempt = judged = None
    if request.method == "POST" and sprints.takes_answer(
        run, whole_number(request.GET.get("n", ""))
    ):
        attempt = sent = runner.read_attempt(request, generate(answered, rules))

        def write(learner: Learner) -> None:
            with transaction.atomic():
                if not sent.right:
                    queue_drill_question(learner, answered, run.rules)
                sprints.answer(run, right=sent.right)

        runner.save(request, sent, write)
        if sent.verdict:
            attempt, judged = None, sent
    if not sprints.is_running(run):
        return {"judged": judged}
    return {
        "judged": judged,
        "attempt": attempt or runner.Attempt(generate(sprints.exercise_of(run), rules)),
        "seconds": ceil(sprints.seconds_left(run)),
        "setting": setting_of(rules, DRILLS[run.drill].options),
        "here": f"{address}&n={run.number}",
    }
