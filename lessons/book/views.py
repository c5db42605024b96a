"""The book's pages."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_cookie

from lessons.learn.courses import lessons_for_chapter
from simulators.display.games import GAMES
from simulators.display.games.game import Game
from simulators.inputs.house_rules import house_rules
from simulators.inputs.query import Query
from simulators.pages.embedding import embed, field_names
from simulators.web.htmx import page_or_fragment
from simulators.web.language import current_language
from simulators.web.page_cache import public_page

from . import glossary as terms
from . import handouts, library, rendering
from .figures import FIGURES
from .rendering import TOOLS
from .search.index import LONGEST_QUERY, find


def _game(slug: str) -> Game[Any]:
    if slug not in GAMES:
        raise Http404
    return GAMES[slug]


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return public_page(request, _draw_index)


def _draw_index(request: HttpRequest) -> HttpResponse:
    return render(request, "book/index.jinja", TOOLS)


@require_safe
def contents(request: HttpRequest, game: str) -> HttpResponse:
    return public_page(request, _draw_contents, _game(game).slug)


def _draw_contents(request: HttpRequest, game: str) -> HttpResponse:
    return render(request, "book/contents.jinja", TOOLS | {"game": GAMES[game]})


@require_safe
def chapter(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    if slug not in library.CHAPTERS.get(game, ()):
        raise Http404
    return _page(request, f"{game}/{slug}")


@require_safe
def questions(request: HttpRequest, game: str) -> HttpResponse:
    return _page(request, f"{_game(game)}/questions")


@require_safe
def general(request: HttpRequest, name: str) -> HttpResponse:
    return _page(request, name)


def _page(request: HttpRequest, name: str) -> HttpResponse:
    """Only a query for its simulator changes a page. Any other, such as `?fbclid=1`, is ignored."""
    query = request.META.get("QUERY_STRING", "")
    slug = library.document(name).simulator if query else ""
    if slug and not field_names(slug, library.game_of_page(name) or None).isdisjoint(
        Query.parse(query)
    ):
        return _draw_page(request, name)
    return public_page(request, _draw_page, name)


def _draw_page(request: HttpRequest, name: str) -> HttpResponse:
    game, page = library.game_of_page(name), library.document(name)
    query = request.META.get("QUERY_STRING", "")
    fields = query or page.simulator_opening
    simulator = embed(page.simulator, fields, game=game or None) if page.simulator else None
    chapters = library.chapters(game) if game else []
    order = [*chapters, f"{game}/questions"] if game else [name]
    index = order.index(name)
    context = {
        "game": GAMES[game] if game else None,
        "page": page,
        "name": name,
        "body": rendering.body(current_language(), name),
        "simulator": simulator and simulator.html,
        "canonical_query": simulator.state if simulator and query else "",
        "number_in_book": index + 1 if name in chapters else 0,
        "lessons": lessons_for_chapter(game, name.rpartition("/")[2]),
        "previous": order[index - 1] if index else "",
        "following": "".join(order[index + 1 : index + 2]),
    }
    return render(request, "book/chapter.jinja", TOOLS | context)


@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    return public_page(request, _draw_glossary)


def _draw_glossary(request: HttpRequest) -> HttpResponse:
    return render(request, "book/glossary.jinja", TOOLS | {"letters": terms.by_initial()})


@require_safe
@vary_on_cookie
@cache_control(private=True, no_cache=True)
def sheet(request: HttpRequest, game: str) -> HttpResponse:
    found, rules = _game(game), house_rules(request).of(game)
    context = {"game": found, "rules": rules, "figures": FIGURES}
    return render(request, f"book/sheet-{game}.jinja", TOOLS | context)


@require_safe
def handout(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in handouts.HANDOUTS:
        raise Http404
    return public_page(request, _draw_handout, slug)


def _draw_handout(request: HttpRequest, slug: str) -> HttpResponse:
    context = {"handout": handouts.HANDOUTS[slug], "figures": FIGURES}
    return render(request, f"book/handouts/{slug}.jinja", TOOLS | context)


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
