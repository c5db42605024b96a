"""The placement test. Its address holds the results so far, and nothing is stored until the end."""

import re

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect

from simulators.display.games import GAMES
from simulators.inputs.learnt_game import remember_game
from simulators.web.addresses import url

from .. import courses, runner
from ..content.placement import PROBES


@runner.takes_answers
def placement(request: HttpRequest, game: str) -> HttpResponse:
    probes = PROBES.get(game, ())
    results = request.GET.get("results", "")  # a 1 for each right answer, and a 0 for each other
    if not probes or not re.fullmatch(rf"[01]{{0,{len(probes)}}}", results):
        raise Http404
    attempt, unsaved = None, ""
    if len(results) < len(probes):
        attempt = runner.read_attempt(request, probes[len(results)].question)
        if attempt.verdict:
            results += str(int(attempt.right))
            attempt = next((runner.Attempt(one.question) for one in probes[len(results) :]), None)
    marks = [(probe, mark == "1") for probe, mark in zip(probes, results, strict=False)]
    known = [lesson for probe, is_right in marks if is_right for lesson in probe.lessons]
    if not attempt and "skip" in request.POST:
        _saved, unsaved = runner.store(request, lambda learner: courses.skip(learner, known))
        if not unsaved:
            is_past_basics = all(lesson in known for lesson in courses.COURSES[game])
            onward = url("learn:second-course" if is_past_basics else "learn:course", game)
            return HttpResponseRedirect(onward, status=303)
    here = url("learn:placement", game) + f"?results={results}" * bool(results)
    context = {
        "game": GAMES[game],
        "attempt": attempt,
        "marks": marks,
        "total": len(probes),
        "known": known,
        "unsaved": unsaved,
        "here": here,
        "address": here,
    }
    return remember_game(request, runner.respond(request, "placement", context), game)
