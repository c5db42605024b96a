from django.urls import path
from django.utils.translation import gettext

from simulators.display.games import GAMES
from simulators.web.addresses import url

from . import library, views
from .handouts import HANDOUTS
from .inline import full_title

app_name = "book"
urlpatterns = [
    path("rules/", views.index, name="index"),
    *(path(f"rules/{one}/", views.general, {"name": one}, name=one) for one in library.GENERAL),
    path("rules/first-evening/<slug:slug>/", views.handout, name="handout"),
    path("rules/<slug:game>/", views.contents, name="contents"),
    path("rules/<slug:game>/questions/", views.questions, name="questions"),
    path("rules/<slug:game>/sheet/", views.sheet, name="sheet"),
    path("rules/<slug:game>/<slug:slug>/", views.chapter, name="chapter"),
    path("glossary/", views.glossary, name="glossary"),
    path("search/", views.search, name="search"),
]


def pages_to_read() -> list[tuple[str, str]]:
    """The address and title of every page but search."""
    pages = [(url("book:index"), gettext("The rule book"))]
    for game in GAMES.values():
        pages.append((url("book:contents", game), str(game.book_title)))
        pages.append((url("book:sheet", game), f"{gettext('Printable sheet')} · {game.name}"))
    pages += [(library.address(name), full_title(name)) for name in library.names()]
    return pages + [(url("book:handout", slug), str(one.title)) for slug, one in HANDOUTS.items()]


def public_paths() -> list[str]:
    return [*dict(pages_to_read()), url("book:search")]
