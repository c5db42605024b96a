"""The book's pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_cookie

from lessons.learn.courses import lessons_for_chapter
from simulators.engine.games import GAMES
from simulators.engine.riichi.rules import PRESETS, RiichiRules
from simulators.inputs.house_rules import house_rules
from simulators.inputs.links import nearest_preset
from simulators.inputs.rule_fields import contradictions
from simulators.pages.embedding import embed
from simulators.web.htmx import page_or_fragment
from simulators.web.page_cache import ready_made

from . import glossary as terms
from . import library, rendering
from .figures import FIGURES
from .rendering import TOOLS
from .search.index import LONGEST_QUERY, find


def _check_game(game: str) -> None:
    if game not in GAMES:
        raise Http404


def _page(request: HttpRequest, name: str, **more: object) -> HttpResponse:
    game, body = library.game_of_page(name), rendering.body(name)
    query = request.META.get("QUERY_STRING", "")
    simulator = embed(body.simulator, query, game=game or None) if body.simulator else None
    context = {
        "game": game,
        "page": library.document(name),
        "body": body,
        "simulator": simulator and simulator.html,
        "canonical_query": simulator.state if simulator and query else "",
        "number_in_book": 0,
        "lessons": (),
        "previous": "",
        "following": "",
    }
    return render(request, "book/chapter.jinja", TOOLS | context | more)


@require_safe
@ready_made
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "book/index.jinja", TOOLS)


@require_safe
@ready_made
def contents(request: HttpRequest, game: str) -> HttpResponse:
    _check_game(game)
    return render(request, "book/contents.jinja", TOOLS | {"game": game})


@require_safe
@ready_made
def chapter(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    if slug not in library.CHAPTERS.get(game, ()):
        raise Http404
    order = ["", *library.chapters(game), f"{game}/questions"]
    place = order.index(f"{game}/{slug}")
    return _page(
        request,
        order[place],
        number_in_book=place,
        previous=order[place - 1],
        following=order[place + 1],
        lessons=lessons_for_chapter(game, slug),
    )


@require_safe
@ready_made
def questions(request: HttpRequest, game: str) -> HttpResponse:
    _check_game(game)
    return _page(request, f"{game}/questions", previous=library.chapters(game)[-1])


@require_safe
@ready_made
def compare(request: HttpRequest) -> HttpResponse:
    return _page(request, "compare")


@require_safe
@ready_made
def glossary(request: HttpRequest) -> HttpResponse:
    return render(request, "book/glossary.jinja", TOOLS | {"letters": terms.by_initial()})


@require_safe
@vary_on_cookie
@cache_control(private=True, no_cache=True)
def sheet(request: HttpRequest, game: str) -> HttpResponse:
    _check_game(game)
    rules = house_rules(request).of(game)
    context: dict[str, object] = {"game": game, "rules": rules, "figures": FIGURES}
    context["warnings"] = contradictions(rules).values()
    if isinstance(rules, RiichiRules):
        preset = nearest_preset(rules)
        context |= {"preset": preset, "changed": rules.differences(PRESETS[preset])}
    return render(request, f"book/sheet-{game}.jinja", TOOLS | context)


@require_safe
def search(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "")
    too_long = len(query) > LONGEST_QUERY
    context = {
        "query": query,
        "too_long": too_long,
        "longest": LONGEST_QUERY,
        "found": [] if too_long else find(query),
    }
    return page_or_fragment(request, "book/search.jinja", "book/results.jinja", context)
