from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_safe

from simulators.display.games import GAMES
from simulators.inputs.house_rules import house_rules
from simulators.inputs.learnt_game import learnt_game
from simulators.web.htmx import page_or_fragment, wants_fragment

from .catalogue import SIMULATORS
from .runner import run
from .simulator import Simulator


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    groups = {
        games: [one for one in SIMULATORS.values() if set(one.chapters) == set(games)]
        for games in (*((slug,) for slug in GAMES), tuple(GAMES))
    }
    context = {"groups": groups, "learnt": learnt_game(request)}
    response = render(request, "simulators/index.jinja", context)
    patch_vary_headers(response, ["Cookie"])
    return response


@require_safe
def simulator(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in SIMULATORS:
        raise Http404
    return simulator_page(request, SIMULATORS[slug])


def simulator_page(request: HttpRequest, simulator: Simulator) -> HttpResponse:
    text = request.META.get("QUERY_STRING", "")
    # A link with a query means the same for everybody. A bare one opens the game being learnt.
    learnt = None if text else learnt_game(request)
    game = learnt if learnt in simulator.chapters else None
    context = run(simulator, text, house_rules(request), game)
    response: HttpResponse
    # House rules must reach the address bar, or a copied link would give others another result.
    if context["rules_unnamed"] and not wants_fragment(request):
        response = redirect(context["link"])
    else:
        context["canonical_query"] = context["state"] if text else ""
        response = page_or_fragment(request, simulator.page, simulator.template, context)
    patch_vary_headers(response, ["Cookie"])
    return response
